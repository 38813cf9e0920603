"""The coach's own screens."""
