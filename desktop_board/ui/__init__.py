"""The window, the tray and the toasts: a client of the bridge that holds no rule."""
