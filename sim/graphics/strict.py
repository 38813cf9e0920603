"""Refuses what passes on a desktop and fails, or goes wrong unseen, on a board.

Together with the rest of the simulator, that covers writes outside a Bitmap, tile numbers out of range, float
coordinates, slices of a Group, new attributes on displayio objects, a glyph that the font lacks, a total
scale above 127, a window off the panel's glass, and pixels that do not fill their window.
"""

import functools
import operator
from collections.abc import Callable
from typing import Any

from adafruit_display_text import bitmap_label, label
from displayio import Bitmap, Group, Palette, TileGrid
from vectorio import Rectangle

from sim.graphics.bitmaps import within

_WHOLE_NUMBERS = frozenset(
    ("x", "y", "width", "height", "tile_width", "tile_height", "default_tile", "color_index", "scale")
)


def _before(kind: type, method: str, check: Callable[..., None]) -> None:
    original = getattr(kind, method)

    @functools.wraps(original)
    def checked(*args: Any, **options: Any) -> Any:
        check(*args, **options)
        return original(*args, **options)

    setattr(kind, method, checked)


def _whole(name: str, value: object) -> None:
    if name in _WHOLE_NUMBERS and not isinstance(value, int):
        raise TypeError(f"{name} must be of type int, not {type(value).__name__}")


def _whole_arguments(_self: object, *_args: object, **options: object) -> None:
    for name, value in options.items():
        if value is not None:
            _whole(name, value)


def _seal(sample: object) -> None:
    """A native object has no dictionary for new attributes. An instance of a subclass has."""
    kind = type(sample)
    private = frozenset(vars(sample))

    def set_attribute(self: object, name: str, value: object) -> None:
        if name not in private and type(self) is kind:
            if not isinstance(getattr(kind, name, None), property):
                raise AttributeError(f"can't set attribute '{name}' of a {kind.__name__}")
            _whole(name, value)
        object.__setattr__(self, name, value)

    kind.__setattr__ = set_attribute


def _check_default_tile(_self: TileGrid, bitmap: Bitmap, **options: Any) -> None:
    across = bitmap.width // (options.get("tile_width") or bitmap.width or 1)
    down = bitmap.height // (options.get("tile_height") or bitmap.height or 1)
    within(options.get("default_tile", 0), 0, max(0, across * down - 1), "default_tile")


def _check_cell(self: TileGrid, index: Any) -> None:
    if isinstance(index, tuple | list):
        within(index[0], 0, self._width_in_tiles - 1, "x", IndexError)
        within(index[1], 0, self._height_in_tiles - 1, "y", IndexError)
    else:
        within(index, 0, len(self._tiles) - 1, "index", IndexError)


def _check_tile(self: TileGrid, index: Any, tile: int) -> None:
    _check_cell(self, index)
    within(tile, 0, min(255, self._tiles_in_bitmap - 1), "tile")


def _check_colour(self: Palette, index: int, _colour: object = None) -> None:
    within(index, -len(self), len(self) - 1, "palette index", IndexError)


def _no_slices(_self: Group, index: object, _layer: object = None) -> None:
    if isinstance(index, slice):
        raise NotImplementedError("Slices not supported")


def _check_scale(self: Group) -> None:
    """The firmware keeps the product of the scales in a signed byte."""
    within(self._absolute_transform.scale, 1, 127, "the total scale of a Group")


def _insert(self: Group, index: int, layer: Any) -> None:
    if isinstance(layer, Rectangle) and layer._absolute_transform is not _DETACHED:
        raise ValueError("Layer already in a group")
    count = len(self._layers)
    index = operator.index(index)
    _blinka_insert(self, count if index == count else range(count)[index], layer)


def _check_glyphs(font: Any, text: str | None) -> None:
    for letter in text or "":
        if letter not in "\n\t" and not font.get_glyph(ord(letter)):
            raise ValueError(f"the font has no glyph for {letter!r} in {text!r}")


def _check_label(self: label.Label, new_text: str) -> None:
    _check_glyphs(self._font, new_text)


def _check_bitmap_label(
    self: bitmap_label.Label, font: Any = None, text: str | None = None, **_: Any
) -> None:
    _check_glyphs(self._font if font is None else font, text)


_blinka_insert = Group.insert
_DETACHED = Rectangle(pixel_shader=Palette(1), width=1, height=1, x=0, y=0)._absolute_transform


def install() -> None:
    bitmap, palette = Bitmap(1, 1, 1), Palette(1)
    grid = TileGrid(bitmap, pixel_shader=palette)
    for sample in (
        bitmap,
        palette,
        grid,
        Group(),
        Rectangle(pixel_shader=palette, width=1, height=1, x=0, y=0),
    ):
        _seal(sample)
    for kind in (Group, TileGrid, Rectangle):
        _before(kind, "__init__", _whole_arguments)
    _before(TileGrid, "__init__", _check_default_tile)
    _before(TileGrid, "__getitem__", _check_cell)
    _before(TileGrid, "__setitem__", _check_tile)
    _before(Palette, "__setitem__", _check_colour)
    for method in ("__getitem__", "__setitem__", "__delitem__"):
        _before(Group, method, _no_slices)
    _before(Group, "_update_child_transforms", _check_scale)
    Group.insert = _insert
    _before(label.Label, "_update_text", _check_label)
    _before(bitmap_label.Label, "_reset_text", _check_bitmap_label)
