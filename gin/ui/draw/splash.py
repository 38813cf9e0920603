"""The first picture, which shows while the rest of the game loads."""

from __future__ import annotations

from gin.ui.draw.art import LOGO, Art
from gin.ui.draw.colours import Look

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.canvas import Canvas


def show_logo(canvas: Canvas) -> None:
    art = Art(canvas)
    width, height = art.size(LOGO)
    x, y = (canvas.width - width) // 2, (canvas.height - height) // 2
    felt = Look().felt
    canvas.flood(0, 0, canvas.width, canvas.height, felt)
    for _ in canvas.tiles(x, y, x + width, y + height, felt):
        art.paint(LOGO, x, y)
