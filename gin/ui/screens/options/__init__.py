"""Setting up a game, the house rules and the settings."""
