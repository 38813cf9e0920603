"""The game in a browser: a static site, on which MicroPython runs the board's code."""
