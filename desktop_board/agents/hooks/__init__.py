"""What a run of `desktop-board hook` does. Every event loads this, so it imports little."""
