"""Toasts: which notices ring and when, through the system or in a window of our own."""
