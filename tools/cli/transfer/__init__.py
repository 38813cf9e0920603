"""Copies the save from and to a board, over its serial console."""
