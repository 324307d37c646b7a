"""The sources of the window's list of actions, one for each subject."""
