"""Playing a friend on another device: the wire, what is said on it, and what follows from that."""
