"""Adafruit PyGamer."""

BOARD_IDS = ("pygamer",)
PLAIN_PANEL = True  # The firmware sets it up with no offsets.
SETTINGS = {
    "GIN_SHIFT_CLOCK": "BUTTON_CLOCK",
    "GIN_SHIFT_DATA": "BUTTON_OUT",
    "GIN_SHIFT_LATCH": "BUTTON_LATCH",
    "GIN_SHIFT_ORDER": "b a menu hint",
    "GIN_BUTTON_PRESSED": "high",
    "GIN_STICK_X": "JOYSTICK_X",
    "GIN_STICK_Y": "JOYSTICK_Y",
    "GIN_LABEL_MENU": "START",
    "GIN_LABEL_HINT": "SELECT",
    "GIN_SPEAKER": "SPEAKER",
    "GIN_SPEAKER_ENABLE": "SPEAKER_ENABLE",
    "GIN_BATTERY": "A6",
    "GIN_BATTERY_DIVIDER": "2",
    "GIN_LINK_TX": "TX",
    "GIN_LINK_RX": "RX",
}
