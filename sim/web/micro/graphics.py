"""`displayio` and `bitmaptools` on MicroPython's `framebuf`, as far as the canvas and the labels use them.

Every pixel is 16 bits. A colour is RGB565 with its high byte first, as the canvas makes it for a panel.
"""

from array import array

from framebuf import RGB565, FrameBuffer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Bitmap(array):  # type: ignore[type-arg]
    """The canvas takes a memoryview of it, which only a built-in type can give."""

    def __init__(self, width: int, height: int, value_count: int) -> None:
        super().__init__("H", bytes(2 * width * height))  # type: ignore[call-arg]
        self.width, self.height = width, height
        self.frame = FrameBuffer(self, width, height, RGB565)
        self.changed = True

    def fill(self, value: int) -> None:
        fill_region(self, 0, 0, self.width, self.height, value)


def fill_region(bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    bitmap.frame.fill_rect(x1, y1, x2 - x1, y2 - y1, value)
    bitmap.changed = True


def arrayblit(bitmap: Bitmap, data: memoryview, x1: int, y1: int, x2: int, y2: int, skip_index: int) -> None:
    bitmap.frame.blit((data, x2 - x1, y2 - y1, RGB565), x1, y1, skip_index)
    bitmap.changed = True


class Palette:
    """Labels have no clear colours."""

    def __init__(self, count: int) -> None:
        self.pixels = bytearray(2 * count)

    def __setitem__(self, index: int, colour: int) -> None:
        packed = colour >> 8 & 0xF800 | colour >> 5 & 0x7E0 | colour >> 3 & 0x1F
        self.pixels[2 * index : 2 * index + 2] = packed.to_bytes(2, "big")

    def make_opaque(self, index: int) -> None:
        """It always is."""


class TileGrid:
    """Of one tile."""

    def __init__(self, bitmap: Bitmap, *, pixel_shader: Palette, x: int = 0, y: int = 0) -> None:
        self.bitmap, self.pixel_shader, self.x, self.y = bitmap, pixel_shader, x, y
        self.shown: object = None  # Its place and its colours, when it was last drawn.


class Group:
    scale = 1  # No label is scaled. It is not set below, since a label makes a property of it.

    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        self.x, self.y = x, y
        self._layers: list[Group | TileGrid] = []

    def append(self, layer: "Group | TileGrid") -> None:
        self._layers.append(layer)

    def pop(self) -> "Group | TileGrid":
        return self._layers.pop()

    def __len__(self) -> int:
        return len(self._layers)

    def __getitem__(self, index: int) -> "Group | TileGrid":
        return self._layers[index]

    def __contains__(self, layer: object) -> bool:
        return layer in self._layers

    def placed(self, x: int, y: int) -> "Iterator[tuple[TileGrid, int, int]]":
        """Each tile grid from the bottom up, with where it is if this group is at `x` and `y`."""
        for layer in self._layers:
            if isinstance(layer, Group):
                yield from layer.placed(x + layer.x, y + layer.y)
            else:
                yield layer, x + layer.x, y + layer.y


class Display:
    """The glass. It is also the canvas's outlet."""

    rotation = 0

    def __init__(self, width: int, height: int) -> None:
        self.glass = Bitmap(width, height, 65536)
        self.root_group = Group()

    def send(self, left: int, top: int, right: int, bottom: int, pixels: memoryview) -> None:
        arrayblit(self.glass, pixels, left, top, right, bottom, -1)

    def refresh(self) -> None:
        """Draws what has changed. Where a label has gone, the stage paints the ground again by itself."""
        for grid, x, y in self.root_group.placed(0, 0):
            bitmap, colours = grid.bitmap, bytes(grid.pixel_shader.pixels)
            if bitmap.changed or grid.shown != (x, y, colours):
                bitmap.changed, grid.shown = False, (x, y, colours)
                self.glass.frame.blit(bitmap.frame, x, y, -1, (colours, len(colours) // 2, 1, RGB565))
                self.glass.changed = True
