"""The localhost server: guards, HTTP, WebSocket, MCP and OpenAPI."""
