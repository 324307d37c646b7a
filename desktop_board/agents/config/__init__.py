"""Reads and edits the clients' settings files, for `connect`, `disconnect` and `doctor`."""
