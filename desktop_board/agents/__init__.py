"""Agent clients: their hooks, the MCP relay, and connecting them. Light to import."""
