"""Blinka's displayio, as the simulator mends and tightens it."""

import io
import random
import struct

import pytest

from sim.device import Device

# isort: split
import bitmaptools
import terminalio
from adafruit_display_text import bitmap_label, label
from displayio import Bitmap, Group, Palette, TileGrid
from vectorio import Rectangle


def rows(bitmap):
    return ["".join(f"{bitmap[x, y]:x}" for x in range(bitmap.width)) for y in range(bitmap.height)]


def grid(**options):
    return TileGrid(Bitmap(8, 4, 4), pixel_shader=Palette(4), tile_width=4, **options)


def box(**options):
    return Rectangle(pixel_shader=Palette(1), width=2, height=2, **options)


def nested(outer, inner):
    group = Group(scale=outer)
    group.append(Group(scale=inner))


def twice(layer):
    Group().append(layer)
    Group().append(layer)


REFUSED = {
    "write past a bitmap": (IndexError, lambda: Bitmap(4, 4, 2).__setitem__((4, 0), 1)),
    "write before a bitmap": (IndexError, lambda: Bitmap(4, 4, 2).__setitem__(-1, 1)),
    "colour beyond a bitmap's depth": (ValueError, lambda: Bitmap(4, 4, 4).__setitem__(0, 4)),
    "fill past a bitmap": (ValueError, lambda: bitmaptools.fill_region(Bitmap(4, 4, 2), 0, 0, 5, 4, 1)),
    "blit left of a bitmap": (ValueError, lambda: bitmaptools.blit(Bitmap(4, 4, 2), Bitmap(2, 2, 2), -1, 0)),
    "blit from a deeper one": (ValueError, lambda: bitmaptools.blit(Bitmap(4, 4, 2), Bitmap(2, 2, 4), 0, 0)),
    "too few pixels to blit": (IndexError, lambda: bitmaptools.arrayblit(Bitmap(2, 2, 2), bytes(3))),
    "file too short": (EOFError, lambda: bitmaptools.readinto(Bitmap(4, 4, 16), io.BytesIO(bytes(7)), 4)),
    "tile number": (ValueError, lambda: grid().__setitem__(0, 2)),
    "default tile": (ValueError, lambda: grid(default_tile=2)),
    "cell": (IndexError, lambda: grid(height=2).__setitem__((1, 0), 0)),
    "palette index": (IndexError, lambda: Palette(2).__setitem__(2, 0)),
    "float for a grid": (TypeError, lambda: grid(x=1.0)),
    "float for a group": (TypeError, lambda: Group(y=0.5)),
    "float for a rectangle": (TypeError, lambda: setattr(box(), "width", 2.0)),
    "slice of a group": (NotImplementedError, lambda: Group()[:]),
    "attribute on a grid": (AttributeError, lambda: setattr(grid(), "card", 1)),
    "attribute on a group": (AttributeError, lambda: setattr(Group(), "_cards", 1)),
    "total scale": (ValueError, lambda: nested(16, 8)),
    "rectangle in two groups": (ValueError, lambda: twice(box())),
    "glyph in a label": (ValueError, lambda: label.Label(terminalio.FONT, text="\U0001f0a1")),
    "glyph in a bitmap label": (ValueError, lambda: bitmap_label.Label(terminalio.FONT, text="\U0001f0a1")),
}


@pytest.mark.parametrize("paint", [True, False])
@pytest.mark.parametrize("fault", REFUSED)
def test_what_fails_on_a_board_is_refused(fault, paint):
    error, action = REFUSED[fault]
    with Device("pybadge", paint=paint), pytest.raises(error):
        action()


def test_a_subclass_of_group_may_have_attributes():
    class Fan(Group):
        pass

    fan = Fan()
    fan.cards = 11
    assert fan.cards == 11


def test_bitmap_tools_paint_what_the_firmware_paints():
    source, target = Bitmap(3, 2, 16), Bitmap(5, 3, 256)
    bitmaptools.readinto(source, io.BytesIO(b"\x10\x2f\x34\x0f"), 4, reverse_pixels_in_element=True)
    assert rows(source) == ["102", "340"]
    target.fill(9)
    bitmaptools.fill_region(target, 0, 2, 2, 3, 7)
    bitmaptools.blit(target, source, 3, 0, skip_source_index=0)
    bitmaptools.blit(target, source, 1, 2, x1=1, y1=1, skip_dest_index=9)
    assert rows(target) == ["99919", "99934", "74999"]


def test_without_paint_nothing_is_drawn():
    with Device("pybadge", paint=False) as device:
        bitmap = Bitmap(2, 1, 2)
        bitmaptools.fill_region(bitmap, 0, 0, 2, 1, 1)
        device.open().display.refresh()
        assert (rows(bitmap), device.circuit.panel.written) == (["00"], 0)


def send_window(board, columns, rows, size):
    with Device(board) as device:
        bus = device.open().display.bus
        bus.send(0x2A, struct.pack(">HH", *columns))
        bus.send(0x2B, struct.pack(">HH", *rows))
        bus.send(0x2C, b"\xff" * size)
        return device.pixels()


@pytest.mark.parametrize(
    ("board", "columns", "rows"),
    [
        ("pybadge", (159, 160), (0, 0)),
        ("pybadge", (0, 0), (127, 128)),
        ("pybadge", (1, 0), (0, 0)),
        ("pico-lcd", (0, 0), (79, 80)),
        ("pico-lcd", (0, 0), (319, 320)),
    ],
)
def test_the_panel_refuses_a_window_that_is_not_on_its_glass(board, columns, rows):
    with pytest.raises(ValueError, match="not all on the glass"):
        send_window(board, columns, rows, 4)


@pytest.mark.parametrize("size", [2, 11, 13, 14])
def test_the_panel_refuses_a_wrong_count_of_bytes(size):
    with pytest.raises(ValueError, match=f"{size} bytes were sent to a window that takes 12"):
        send_window("pybadge", (0, 2), (0, 1), size)


def test_the_panel_takes_its_last_pixel():
    assert send_window("pybadge", (159, 159), (127, 127), 2) == bytes(3 * (160 * 128 - 1)) + b"\xff" * 3


def repaint(display):
    root = display.root_group
    display.root_group = None
    display.root_group = root


def shuffle_scene(display, below, steps):
    """Changes a scene at random in all the ways that a program may, and yields after each refresh."""
    palette = Palette(4)
    for index, colour in enumerate((0, 0xFF0000, 0x00FF00, 0x2040FF)):
        palette[index] = colour
    palette.make_transparent(0)
    sheet, canvas = Bitmap(24, 10, 4), Bitmap(20, 14, 4)
    for at in range(240):
        sheet[at] = below(4)
    root = Group()
    groups = [root, Group(x=9), Group(y=7), Group(x=3, y=3)]
    root.append(groups[1])
    root.append(groups[2])
    groups[2].append(groups[3])
    layers = [TileGrid(sheet, pixel_shader=palette, tile_width=8, width=2) for _ in range(4)]
    layers.append(TileGrid(canvas, pixel_shader=palette))
    layers += [Rectangle(pixel_shader=palette, width=9, height=6, color_index=1) for _ in range(3)]
    homes = [None] * len(layers)
    display.root_group = root
    for _ in range(steps):
        for _ in range(1 + below(4)):
            number, action = below(len(layers)), below(10)
            layer = layers[number]
            if action < 2:
                if homes[number] is not None:
                    homes[number].remove(layer)
                homes[number] = groups[below(4)] if below(5) else None
                if homes[number] is not None:
                    homes[number].insert(below(len(homes[number]) + 1), layer)
            elif action < 5:
                moved = layer if action < 4 else groups[1 + below(3)]
                moved.x, moved.y = below(40) - 8, below(40) - 8
            elif action == 5:
                (layer if below(2) else groups[1 + below(3)]).hidden = below(3) == 0
            elif action == 6:
                palette[1 + below(3)] = 0x404040 | below(256) << 8 * below(3)
            elif action == 7:
                bitmaptools.blit(canvas, sheet, below(20), below(14), x1=below(20), skip_source_index=2)
            elif action == 8 and number < 4:
                layer[below(2)] = below(3)
            elif action == 8 and number > 4:
                layer.width, layer.color_index = 1 + below(20), 1 + below(3)
            elif below(6) == 0:
                repaint(display)
        display.refresh()
        yield


@pytest.mark.parametrize("board", ["pybadge", "pico-lcd"])
def test_drawing_only_what_changed_leaves_no_ghosts(board):
    def pictures(always_repaint):
        with Device(board) as device:
            handheld = device.open()
            for _ in shuffle_scene(handheld.display, random.Random(board).randrange, 250):
                if always_repaint:
                    repaint(handheld.display)
                    handheld.display.refresh()
                yield device.pixels()

    changed, whole = list(pictures(False)), list(pictures(True))
    assert len(set(whole)) > 100
    assert [step for step, picture in enumerate(whole) if changed[step] != picture] == []
