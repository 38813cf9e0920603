"""uGame 22 and uGame S3. O is A and X is B. Their amplifiers take I2S, which the game does not play."""

BOARD_IDS = ("ugame22", "deshipu_ugame_s3")
PLAIN_PANEL = True  # The firmware sets them up with no offsets.
SETTINGS = {
    "GIN_BUTTON_UP": "BUTTON_UP",
    "GIN_BUTTON_DOWN": "BUTTON_DOWN",
    "GIN_BUTTON_LEFT": "BUTTON_LEFT",
    "GIN_BUTTON_RIGHT": "BUTTON_RIGHT",
    "GIN_BUTTON_A": "BUTTON_O",
    "GIN_BUTTON_B": "BUTTON_X",
    "GIN_BUTTON_MENU": "BUTTON_Z",
    "GIN_LABEL_MENU": "Z",
    "GIN_LINK_TX": "P1",  # Only the S3 has these pins.
    "GIN_LINK_RX": "P2",
}
