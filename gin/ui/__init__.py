"""What the player sees and presses. docs/architecture.md says which part may touch which."""
