"""The throw-away board of `--demo`."""
