"""An ILI9341 and six buttons on a breadboard."""

BOARD_IDS = ("breadboard_pico",)
SETTINGS = {
    "GIN_DISPLAY": "ili9341",
    "GIN_DISPLAY_WIDTH": 320,
    "GIN_DISPLAY_HEIGHT": 240,
    "GIN_DISPLAY_CLOCK": "GP18",
    "GIN_DISPLAY_DATA": "GP19",
    "GIN_DISPLAY_DC": "GP16",
    "GIN_DISPLAY_CS": "GP17",
    "GIN_DISPLAY_RESET": "GP21",
    "GIN_DISPLAY_BACKLIGHT": "GP20",
    "GIN_BUTTON_UP": "GP2",
    "GIN_BUTTON_DOWN": "GP3",
    "GIN_BUTTON_LEFT": "GP4",
    "GIN_BUTTON_RIGHT": "GP5",
    "GIN_BUTTON_A": "GP6",
    "GIN_BUTTON_B": "GP7",
}
