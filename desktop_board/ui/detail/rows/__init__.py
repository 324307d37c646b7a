"""The panel's rows, one for each field of a task."""
