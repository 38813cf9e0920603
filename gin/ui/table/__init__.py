"""The table, a turn at it, and the showdown."""
