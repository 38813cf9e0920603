"""VIDI X."""

BOARD_IDS = ("vidi_x",)
PLAIN_PANEL = True  # The firmware sets it up with no offsets.
SETTINGS = {
    "GIN_BUTTON_A": "BTN_A",
    "GIN_BUTTON_B": "BTN_B",
    "GIN_BUTTON_MENU": "MENU",
    "GIN_BUTTON_HINT": "SELECT",
    "GIN_STICK_X": "BTN_L_R",
    "GIN_STICK_Y": "BTN_UP_DOWN",
    "GIN_STICK_KIND": "ladder",
    "GIN_LABEL_HINT": "SELECT",
    "GIN_SPEAKER": "SPEAKER_IN",
}
