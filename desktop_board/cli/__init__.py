"""The `desktop-board` commands and their output."""
