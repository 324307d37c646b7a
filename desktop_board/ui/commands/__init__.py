"""What the person can do, whichever surface they do it from."""
