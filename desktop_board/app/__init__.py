"""Wiring: the lock, start and stop."""
