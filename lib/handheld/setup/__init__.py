"""Finds the board and starts its parts."""
