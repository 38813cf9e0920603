"""Checks that what the installer ships does on MicroPython just what the source does."""
