"""Hardkernel ODROID-GO."""

BOARD_IDS = ("hardkernel_odroid_go",)
PLAIN_PANEL = True  # The firmware sets it up with no offsets.
SETTINGS = {
    "GIN_BUTTON_A": "BTN_A",
    "GIN_BUTTON_B": "BTN_B",
    "GIN_BUTTON_MENU": "BTN_MENU",
    "GIN_BUTTON_HINT": "BTN_SELECT",
    "GIN_STICK_X": "BTN_AXIS_X",
    "GIN_STICK_Y": "BTN_AXIS_Y",
    "GIN_STICK_KIND": "ladder",
    "GIN_LABEL_HINT": "SELECT",
    "GIN_SPEAKER": "SPEAKER_IN_P",
    "GIN_SPEAKER_ENABLE": "SPEAKER_IN_M",
    "GIN_BATTERY": "BATTERY",
    "GIN_BATTERY_DIVIDER": "2",
    "GIN_LINK_TX": "EXT4",
    "GIN_LINK_RX": "EXT5",
}
