"""Adding a task from one line."""
