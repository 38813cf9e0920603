"""A friend on another device: waiting for word of them, and their side of the table."""
