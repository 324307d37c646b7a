"""The settings page and the editor of the board's columns."""
