"""Pajenicko Picopad."""

BOARD_IDS = ("pajenicko_picopad",)
PLAIN_PANEL = True  # The firmware sets it up with no offsets.
SETTINGS = {
    "GIN_BUTTON_UP": "SW_UP",
    "GIN_BUTTON_DOWN": "SW_DOWN",
    "GIN_BUTTON_LEFT": "SW_LEFT",
    "GIN_BUTTON_RIGHT": "SW_RIGHT",
    "GIN_BUTTON_A": "SW_A",
    "GIN_BUTTON_B": "SW_B",
    "GIN_BUTTON_MENU": "SW_X",
    "GIN_BUTTON_HINT": "SW_Y",
    "GIN_LABEL_MENU": "X",
    "GIN_LABEL_HINT": "Y",
    "GIN_SPEAKER": "AUDIO",
    "GIN_BATTERY": "BAT_SENSE",
    "GIN_BATTERY_DIVIDER": "3",
    "GIN_BATTERY_DROP": "310",  # The cell is measured behind a diode.
    "GIN_LINK_TX": "TX",
    "GIN_LINK_RX": "RX",
}
