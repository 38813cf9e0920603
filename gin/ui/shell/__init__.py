"""The main loop, and the owners of navigation, presses, the heap and the battery."""
