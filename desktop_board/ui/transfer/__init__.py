"""Import, export and backup in the window."""
