"""Plays the game by its buttons, for the tests, the benchmarks and the pictures."""
