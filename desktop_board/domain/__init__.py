"""The board's rules. Pure: no I/O, and the time is passed in."""
