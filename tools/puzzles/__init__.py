"""Finds the coach's puzzles, and confirms their answers."""
