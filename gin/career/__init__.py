"""What a player builds up over many games: the tour, the rating, trophies and records."""
