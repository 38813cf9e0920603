"""The coach's panels: hints, the guard, a first game's prompts, and a review's turns."""
