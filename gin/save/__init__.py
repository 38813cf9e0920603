"""The save's format: its layout, reading and checking it, and upgrading older ones."""
