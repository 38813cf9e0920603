"""What lies on the stage. An item paints itself when asked, and tells the stage which area it has changed."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.draw.stage import Stage
    from handheld.canvas import Canvas


class Item:
    """Made, it lies on top of all that came before it. By itself it is a box of one colour."""

    def __init__(self, stage: Stage, x: int, y: int, width: int, height: int, colour: int = 0) -> None:
        self.stage = stage
        self.left, self.right = x, x + width
        self.top, self.bottom = y, y + height
        self.colour = colour
        self.hidden = False
        stage.items.append(self)
        self.touch()

    def paint(self, canvas: Canvas) -> None:
        canvas.fill(self.left, self.top, self.right, self.bottom, self.colour)

    def touch(self) -> None:
        if not self.hidden:
            self.stage.touch(self.left, self.top, self.right, self.bottom)

    def move_to(self, x: int, y: int, width: int = 0) -> None:
        right = x + (width or self.right - self.left)
        if x != self.left or y != self.top or right != self.right:
            self.touch()
            self.bottom += y - self.top
            self.left, self.top, self.right = x, y, right
            self.touch()

    def hide(self, hidden: bool = True) -> None:
        if hidden != self.hidden:
            self.touch()
            self.hidden = hidden
            self.touch()

    def remove(self) -> None:
        self.touch()
        self.stage.items.remove(self)


class Picture(Item):
    """A piece of the art file. A stencil needs a `colour`."""

    def __init__(self, stage: Stage, piece: int, x: int, y: int, colour: int = 0) -> None:
        width, height = stage.art.size(piece)
        super().__init__(stage, x, y, width, height, colour)
        self.piece = piece

    def paint(self, canvas: Canvas) -> None:
        self.stage.art.paint(self.piece, self.left, self.top, self.colour)
