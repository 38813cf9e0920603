"""Seeed Wio Terminal. The stick's click is A; the top buttons are, from the left, menu, hint and B."""

BOARD_IDS = ("seeeduino_wio_terminal",)
PLAIN_PANEL = True  # The firmware sets it up with no offsets.
SETTINGS = {
    "GIN_DISPLAY_DIMMABLE": "no",  # The backlight's pin has no timer.
    "GIN_BUTTON_UP": "SWITCH_UP",
    "GIN_BUTTON_DOWN": "SWITCH_DOWN",
    "GIN_BUTTON_LEFT": "SWITCH_LEFT",
    "GIN_BUTTON_RIGHT": "SWITCH_RIGHT",
    "GIN_BUTTON_A": "SWITCH_PRESS",
    "GIN_BUTTON_B": "BUTTON_1",
    "GIN_BUTTON_MENU": "BUTTON_3",
    "GIN_BUTTON_HINT": "BUTTON_2",
    "GIN_LABEL_MENU": "TOP1",
    "GIN_LABEL_HINT": "TOP2",
    "GIN_SPEAKER": "BUZZER",
    "GIN_LINK_TX": "TX",
    "GIN_LINK_RX": "RX",
}
