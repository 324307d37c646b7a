"""The list of commands. Only the module of the one that runs is imported.

A command `NAME` is two functions in its module: `configure_NAME(parser)` and `run_NAME(args, context)`.
"""

# Heading -> command -> (module, summary). A command without a module reads its own arguments.
GROUPS: dict[str, dict[str, tuple[str | None, str]]] = {
    "The app": {
        "serve": ("app_commands", "Run the board without a window"),
        "stop": ("app_commands", "Stop the board, and wait until it has"),
        "url": ("app_commands", "Print the bridge's address"),
        "token": ("app_commands", "Print the bridge's token"),
    },
    "Agent clients": {
        "connect": ("agent_commands", "Put the board's tools and hooks into an agent client's settings"),
        "disconnect": ("agent_commands", "Take them out again"),
        "doctor": ("agent_commands", "Check each link to the agent clients, and say how to mend it"),
        "mcp": (None, "Serve MCP on standard input and output; an agent client runs this"),
        "hook": (None, "Pass on an agent client's event; its hooks run this"),
    },
}

COMMANDS = {name: entry for group in GROUPS.values() for name, entry in group.items()}
