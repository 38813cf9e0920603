"""Starts the touch panel of a board file that has one."""

from __future__ import annotations

from handheld import SetupError
from handheld.touch_panel import TouchPanel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def open_touch_panel(board_file: Any, width: int, height: int) -> TouchPanel:
    side = min(width, height)
    # A button must hold its words, and leave room for the game. A small screen has room for none.
    most = side // 6 if side >= 240 else 0
    tip = getattr(board_file, "FINGERTIP", min(30, most))
    if type(tip) is not int or not (tip == 0 or 20 <= tip <= most):
        wanted = f"0 or a whole number from 20 to {most}" if most else "0 on so small a screen"
        raise SetupError(f"GIN_BOARD: FINGERTIP in the board file is {tip!r}. Set it to {wanted}.")
    try:
        sensor = board_file.open_touch()
        reading = sensor.touch_point
    except Exception as error:  # A maker's own code can fail in any way.
        raise SetupError(f"GIN_BOARD: open_touch() in the board file failed: {error}") from None
    if reading and not (isinstance(reading, (tuple, list)) and len(reading) >= 2):
        raise SetupError(
            "GIN_BOARD: the touch_point of the board file's open_touch() must be None or (x, y)."
        )
    return TouchPanel(sensor, tip, width, height)
