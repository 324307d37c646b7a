"""The MCP tool sets: the board's operations, named and worded for models. They hold no rule."""
