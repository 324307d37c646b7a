"""The panel at the side that shows and edits one task."""
