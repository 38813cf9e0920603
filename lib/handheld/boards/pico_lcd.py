"""A Raspberry Pi Pico of any kind on a Waveshare Pico-LCD-1.3.

It claims no board's id: a Pico may be wired to anything, so GIN_BOARD has to name this file.
"""

import board

SETTINGS = {
    "GIN_DISPLAY": "st7789",
    "GIN_DISPLAY_CLOCK": "GP10",
    "GIN_DISPLAY_DATA": "GP11",
    "GIN_DISPLAY_DC": "GP8",
    "GIN_DISPLAY_CS": "GP9",
    "GIN_DISPLAY_RESET": "GP12",
    "GIN_DISPLAY_BACKLIGHT": "GP13",
    "GIN_DISPLAY_WIDTH": "240",
    "GIN_DISPLAY_HEIGHT": "240",
    "GIN_DISPLAY_ROTATION": "270",
    "GIN_DISPLAY_ROWSTART": "80",
    "GIN_BUTTON_UP": "GP2",
    "GIN_BUTTON_DOWN": "GP18",
    "GIN_BUTTON_LEFT": "GP16",
    "GIN_BUTTON_RIGHT": "GP20",
    # The stick's own click, GP3, is left out: it is too easy to press while steering.
    "GIN_BUTTON_A": "GP15",
    "GIN_BUTTON_B": "GP17",
    "GIN_BUTTON_MENU": "GP19",
    "GIN_BUTTON_HINT": "GP21",
    "GIN_LABEL_MENU": "X",
    "GIN_LABEL_HINT": "Y",
    # Some boards with a Pico's pins cannot measure their supply.
    "GIN_BATTERY": "VOLTAGE_MONITOR" if hasattr(board, "VOLTAGE_MONITOR") else "none",
    "GIN_BATTERY_DIVIDER": "3",
    "GIN_LINK_TX": "GP0",
    "GIN_LINK_RX": "GP1",
}
