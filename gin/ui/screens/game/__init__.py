"""A game from its deal to its winner."""
