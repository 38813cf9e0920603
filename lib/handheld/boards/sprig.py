"""Hack Club Sprig. L is A and K is B. Its amplifier takes I2S, which the game does not play."""

BOARD_IDS = ("hack_club_sprig",)
PLAIN_PANEL = True  # The firmware sets it up with no offsets.
SETTINGS = {
    "GIN_BUTTON_UP": "BUTTON_W",
    "GIN_BUTTON_DOWN": "BUTTON_S",
    "GIN_BUTTON_LEFT": "BUTTON_A",
    "GIN_BUTTON_RIGHT": "BUTTON_D",
    "GIN_BUTTON_A": "BUTTON_L",
    "GIN_BUTTON_B": "BUTTON_K",
    "GIN_BUTTON_MENU": "BUTTON_I",
    "GIN_BUTTON_HINT": "BUTTON_J",
    "GIN_LABEL_MENU": "I",
    "GIN_LABEL_HINT": "J",
    "GIN_LINK_TX": "GP0",
    "GIN_LINK_RX": "GP1",
}
