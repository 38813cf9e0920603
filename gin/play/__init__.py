"""A game on the table: its set-up, its moves, settling a hand, and the shelf where other games wait."""
