"""Switching on: the first screen, the way back to where one was, and any trouble."""
