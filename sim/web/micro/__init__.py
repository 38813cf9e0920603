"""What runs on MicroPython in the page, between the browser and the board's code."""
