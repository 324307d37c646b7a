"""The list of commands. Only the module of the one that runs is imported.

A command `NAME` is two functions in its module: `configure_NAME(parser)` and `run_NAME(args, context)`.
"""

# Heading -> command -> (module, summary). A command without a module reads its own arguments.
GROUPS: dict[str, dict[str, tuple[str | None, str]]] = {
    "Tasks": {
        "add": ("edit_commands", "Post a task"),
        "list": ("read_commands", "List or search tasks"),
        "show": ("read_commands", "Show one task in full"),
        "edit": ("edit_commands", "Change a task's fields"),
        "reorder": ("reorder_command", "Move a subtask, or a task in Today, above or below another"),
        "comment": ("edit_commands", "Comment on a task"),
        "archive": ("archive_commands", "Put a task in the archive"),
        "unarchive": ("archive_commands", "Bring a task back from the archive"),
        "rm": ("archive_commands", "Delete a task"),
        "undelete": ("archive_commands", "Bring back a task deleted in the last 30 days"),
        "history": ("history_commands", "Show what has happened, on the board or to one task"),
        "undo": ("history_commands", "Revert your own edit, move, archiving or deletion"),
    },
    "Work": {
        "claim": ("work_commands", "Take a task, or the next one"),
        "heartbeat": ("work_commands", "Renew the lease of a task that you hold"),
        "release": ("work_commands", "Give a task back for others to take"),
        "move": ("work_commands", "Move a task to a status, or within its column"),
        "done": ("work_commands", "Complete a task"),
        "cancel": ("work_commands", "Finish a task without doing it"),
        "report": ("talk_commands", "Say how this session's current task is going"),
        "ask": ("talk_commands", "Ask the person a question, without waiting"),
        "answer": ("talk_commands", "Answer a task's question"),
        "changes": ("review_commands", "Show what an agent changed for a task"),
        "review": ("review_commands", "Accept a task, or send it back"),
        "inbox": ("talk_commands", "Read and acknowledge your notices"),
    },
    "Reminders": {
        "remind": ("reminder_commands", "Set, clear or list reminders"),
        "snooze": ("reminder_commands", "Have a reminder ring again later"),
        "when": ("reminder_commands", "Show what a time phrase means"),
        "trace": ("trace_command", "Explain why a reminder did or did not ring"),
    },
    "The board": {
        "status": ("board_commands", "Show the counts, the work under way and what needs you"),
        "statuses": ("statuses_command", "List, add, change or remove statuses"),
        "projects": ("project_commands", "List projects, or colour, rename or merge one"),
        "facets": ("read_commands", "List the projects, tags and assignees in use"),
        "sessions": ("board_commands", "List agent sessions, or switch one's tracking"),
        "goto": ("goto_command", "Go to the terminal of a session, or of the agent that has a task"),
        "requests": ("request_commands", "Show what agents are asking in their terminals"),
        "tell": ("request_commands", "Send a session a message, or give it a task"),
        "settings": ("settings_command", "Show or change the settings"),
    },
    "Your data": {
        "import": ("import_command", "Bring in tasks from a file or another board"),
        "export": ("export_command", "Write the whole board as JSON, CSV, Markdown or iCalendar"),
        "backup": ("backup_commands", "Back up the board now"),
        "restore": ("backup_commands", "Put a backup in the board's place"),
    },
    "The app": {
        "open": ("app_commands", "Bring the window to the front, or open a task in it"),
        "quick-add": ("app_commands", "Open the bar for a new task, over whatever is in front"),
        "serve": ("app_commands", "Run the board without a window"),
        "stop": ("app_commands", "Stop the board, and wait until it has"),
        "url": ("app_commands", "Print the bridge's address"),
        "token": ("app_commands", "Print the bridge's token"),
        "shortcut": ("shortcut_command", "Put the app in the system's menu, or take it out"),
    },
    "Agent clients": {
        "connect": ("agent_commands", "Put the board's tools and hooks into an agent client's settings"),
        "disconnect": ("agent_commands", "Take the board's entries out of an agent client's settings"),
        "doctor": ("agent_commands", "Check each link to the agent clients, and say how to fix it"),
        "mcp": (None, "Serve MCP on standard input and output; an agent client runs this"),
        "hook": (None, "Pass on an agent client's event; its hooks run this"),
    },
}

COMMANDS = {name: entry for group in GROUPS.values() for name, entry in group.items()}
