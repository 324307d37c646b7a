"""The operations, their table, the scheduler and the event feed."""
