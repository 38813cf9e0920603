"""The main loop, and the owners of navigation, presses and the battery."""
