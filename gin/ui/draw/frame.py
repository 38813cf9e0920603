"""The cursor of menus and wheels."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.draw.stage import Stage


class Frame:
    """Four lines that are sent straight to the panel, so they must lie on bare ground."""

    def __init__(self, stage: Stage, colour: int, thickness: int) -> None:
        self._stage, self._colour, self.thickness = stage, colour, thickness
        self.inside = self._shown = 0, 0, 0, 0  # Left, top, right and bottom.
        stage.frame = self

    def surround(self, x: int, y: int, width: int, height: int) -> None:
        self.inside = x, y, x + width, y + height

    def show(self) -> None:
        if self.inside != self._shown:
            if self._shown[2]:
                self._flood(self._stage.ground)
            self._shown = self.inside
            self._flood(self._colour)

    def _flood(self, colour: int) -> None:
        left, top, right, bottom = self._shown
        flood, thickness = self._stage.canvas.flood, self.thickness
        flood(left, top - thickness, right, top, colour)
        flood(left, bottom, right, bottom + thickness, colour)
        flood(left - thickness, top, left, bottom, colour)
        flood(right, top, right + thickness, bottom, colour)
