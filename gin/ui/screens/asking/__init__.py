"""Asking the coach about a hand with real cards."""
