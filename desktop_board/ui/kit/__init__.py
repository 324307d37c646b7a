"""The theme as Qt values, and the small widgets that every surface is made of."""
