"""Adafruit PyPortal, PyPortal Pynt and PyPortal Titano, which are played by touch."""

import board

BOARD_IDS = ("pyportal", "pyportal_titano")
PLAIN_PANEL = True  # The firmware sets it up with no offsets.
SETTINGS = {
    "GIN_SPEAKER": "SPEAKER",
    "GIN_SPEAKER_ENABLE": "SPEAKER_ENABLE",
    "GIN_LINK_TX": "D3",
    "GIN_LINK_RX": "D4",
}
_TITANO = board.board_id == "pyportal_titano"
FINGERTIP = 40 if _TITANO else 30


def open_touch() -> object:
    from adafruit_touchscreen import Touchscreen

    pins = [getattr(board, "TOUCH_" + edge) for edge in ("XL", "XR", "YD", "YU")]
    size = (480, 320) if _TITANO else (320, 240)
    return Touchscreen(*pins, calibration=((5200, 59000), (5800, 57000)), size=size)
