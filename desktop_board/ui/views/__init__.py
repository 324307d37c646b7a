"""Lists beside the board: Needs you, Upcoming, Activity and Archive."""
