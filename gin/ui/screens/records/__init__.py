"""The rating, statistics, head-to-heads and trophies."""
