"""Duplicate gin."""
