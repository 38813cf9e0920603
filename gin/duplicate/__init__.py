"""Duplicate gin: sets of six deals that are scored against par, and their codes."""
