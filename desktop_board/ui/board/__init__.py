"""The columns and their painted cards."""
