"""HEIA-FR Picomo V2 and V3. The middle button is A; the top ones are, from the left, B and menu."""

BOARD_IDS = ("heiafr_picomo_v2", "heiafr_picomo_v3")
SETTINGS = {
    "GIN_BUTTON_UP": "SW_UP",
    "GIN_BUTTON_DOWN": "SW_DOWN",
    "GIN_BUTTON_LEFT": "SW_LEFT",
    "GIN_BUTTON_RIGHT": "SW_RIGHT",
    "GIN_BUTTON_A": "SW_MID",
    "GIN_BUTTON_B": "SW_TOPL",
    "GIN_BUTTON_MENU": "SW_TOPR",
    "GIN_LABEL_MENU": "TOPR",
    "GIN_SPEAKER": "BUZZER",
    "GIN_DISPLAY_DIRECT": "yes",
    "GIN_DISPLAY_ROWSTART": "20",  # As the firmware sets it up.
}
