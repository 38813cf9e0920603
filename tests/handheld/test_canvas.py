"""Straight to the panel or through displayio, the same pixels reach the glass."""

import functools
import io
import random
import zlib
from dataclasses import replace

import pytest

from tools.autoplay.player import Player

# isort: split
import busdisplay

import handheld
from handheld.canvas import CLEAR
from handheld.direct import Direct
from handheld.relay import Relay
from sim.device import Device
from sim.models import MODELS

PICO = MODELS["pico-lcd"]
OUTLETS = {"yes": Direct, "no": Relay}
ROTATIONS = (0, 90, 180, 270)


def custom(size, rotation):
    """A maker's panel, whose glass does not start at the corner of its memory, and the settings for it."""
    glass = replace(PICO.glass, size=size, rotation=rotation, first_column=3, first_row=20)
    numbers = {"WIDTH": size[0], "HEIGHT": size[1], "ROTATION": rotation, "COLSTART": 3, "ROWSTART": 20}
    settings = {f"GIN_DISPLAY_{key}": value for key, value in numbers.items()}
    return replace(PICO, glass=glass), settings | {"GIN_DISPLAY": "st7796"}


def screens_of(board, settings, outlet):
    """(screen, a digest of the glass) at the title and a menu, the table with a card moving, and a hint."""
    with Player(board, 7, True, settings) as p:
        assert type(p.app.handheld.canvas.outlet) is outlet
        seen = []
        for key in ("", *"a right a left hint b b down".split()):
            p.press(key)
            seen.append((p.screen, zlib.crc32(p.device.pixels())))
        assert {"title", "play", "pause"} == {screen for screen, _ in seen} and len(set(seen)) >= 8
        return seen


@functools.cache
def on_a_pybadge():
    return screens_of("pybadge", {}, Direct)


@functools.cache
def upright():
    return screens_of(*custom((171, 133), 0), Direct)


@pytest.mark.parametrize("board", MODELS)
def test_a_known_board_is_painted_directly(board):
    with Device(board, paint=False) as device:
        assert type(device.open().canvas.outlet) is Direct


@pytest.mark.parametrize("board", ["pybadge", "picosystem", "pico-lcd", "picopad"])
def test_each_kind_of_known_screen_looks_the_same_through_displayio(board):
    """Only the title, which covers it all: on a desktop, displayio takes seconds for a large screen."""
    titles = []
    for direct, outlet in OUTLETS.items():
        with Player(board, 7, True, {"GIN_DISPLAY_DIRECT": direct}) as p:
            assert type(p.app.handheld.canvas.outlet) is outlet
            titles.append(p.device.pixels())
    assert titles[0] == titles[1] and len(set(titles[0])) > 10


@pytest.mark.parametrize("direct", OUTLETS)
@pytest.mark.parametrize("rotation", ROTATIONS)
def test_a_custom_panel_looks_the_same_both_ways_in_every_rotation(rotation, direct):
    model, settings = custom((171, 133), rotation)
    assert screens_of(model, settings | {"GIN_DISPLAY_DIRECT": direct}, OUTLETS[direct]) == upright()


@pytest.mark.parametrize("size", [(240, 135), (240, 300), (300, 290)])
def test_other_sizes_of_panel_are_painted_to_their_edges(size):
    assert screens_of(*custom(size, 0), Direct) == screens_of(*custom(size, 90), Direct)


def test_a_built_in_screen_can_be_turned_upside_down():
    badge = MODELS["pybadge"]
    turned = replace(badge, glass=replace(badge.glass, rotation=180))
    assert screens_of(turned, {"GIN_DISPLAY_ROTATION": 180}, Direct) == on_a_pybadge()


def test_an_unknown_boards_own_screen_takes_the_way_through_displayio_by_itself():
    """This one's firmware has offsets, which nothing tells the game."""
    badge = MODELS["pybadge"]
    stranger = replace(badge, board_id="stranger", glass=replace(badge.glass, first_column=2, first_row=1))
    named, usual = {"GIN_BOARD": "pybadge"}, on_a_pybadge()
    assert screens_of(stranger, named, Relay) == usual
    told = {"GIN_DISPLAY_DIRECT": "yes", "GIN_DISPLAY_COLSTART": 2, "GIN_DISPLAY_ROWSTART": 1}
    assert screens_of(stranger, named | told, Direct) == usual


@pytest.mark.parametrize(
    ("lines", "outlet"),
    [
        ("", Relay),
        ("PLAIN_PANEL = True", Direct),
        ("PLAIN_PANEL = True\ndef open_display():\n    return SCREEN", Relay),
    ],
)
def test_a_board_file_may_vouch_for_the_screen_that_is_built_in(boards_folder, lines, outlet, monkeypatch):
    (boards_folder / "mine.py").write_text(
        f"import board\nfrom .pybadge import SETTINGS\nBOARD_IDS = ('own',)\nSCREEN = board.DISPLAY\n{lines}"
    )
    monkeypatch.setattr("displayio.release_displays", lambda: None)
    with Device(replace(MODELS["pybadge"], board_id="own"), paint=False) as device:
        assert type(device.open().canvas.outlet) is outlet


def test_a_display_with_no_bus_plays_and_cannot_be_forced(monkeypatch, capsys):
    usual = on_a_pybadge()
    monkeypatch.delattr(busdisplay.BusDisplay, "bus")
    stranger, named = replace(MODELS["pybadge"], board_id="stranger"), {"GIN_BOARD": "pybadge"}
    assert screens_of(stranger, named, Relay) == usual
    with Device(stranger, settings=named | {"GIN_DISPLAY_DIRECT": "yes"}) as device:
        with pytest.raises(handheld.SetupError):
            device.open()
        assert any(device.pixels())
    assert "GIN_DISPLAY_DIRECT" in capsys.readouterr().out


@pytest.mark.parametrize("rotation", ROTATIONS)
@pytest.mark.parametrize(("width", "height"), [(171, 133), (171, 241)])
def test_the_canvas_paints_what_a_plain_painter_does_across_tiles_and_edges(rotation, width, height):
    rng = random.Random(rotation)
    words = {
        0xFF0000: b"\xf8\0",
        0x00FF00: b"\x07\xe0",
        0x0000FF: b"\0\x1f",
        None: CLEAR.to_bytes(2, "little"),
    }
    expected, strokes = [[0xFFFFFF] * width for _ in range(height)], []

    def plainly(left, top, right, bottom, colour):
        for y in range(max(top, 0), min(bottom, height)):
            for x in range(max(left, 0), min(right, width)):
                expected[y][x] = colour

    bands = [(0, 9, 0xFF0000), (70, 101, 0x0000FF), (101, 102, 0x00FF00), (height - 4, height + 9, 0xFF0000)]
    for top, bottom, colour in bands:
        plainly(0, top, width, bottom, colour)
    for turn in range(90):
        x, y = rng.randrange(-30, width), rng.randrange(-30, height)
        across, down, colour = rng.randint(1, 40), rng.randint(1, 40), rng.choice(list(words)[:3])
        if turn % 3 == 0:
            plainly(x, y, x + across, y + down, colour)
            strokes.append(("fill", x, y, x + across, y + down, colour))
            if turn % 2:
                for side in (x - 1, x + across):
                    plainly(side, y, side + 1, y + down, 0x0000FF)
                for side in (y - 1, y + down):
                    plainly(x, side, x + across, side + 1, 0x0000FF)
                strokes.append(("fill", x, y, x + across, y + down, -1, 0x0000FF))
        elif turn % 3 == 1:
            scale, boxes = rng.choice((1, 1, 2)), [(0, 0, across, 1), (across // 2, 0, across, down)]
            for left, top, right, bottom in boxes:
                plainly(x + left * scale, y + top * scale, x + right * scale, y + bottom * scale, colour)
            strokes.append(
                ("stencil", bytes((across, down, 12, 0, *boxes[0], *boxes[1], 9, 9)), x, y, colour, scale)
            )
        else:
            pixels = rng.choices(list(words), k=across * down)
            for at, pixel in enumerate(pixels):
                if pixel:
                    right = x + across - at // down
                    plainly(right - 1, y + at % down, right, y + at % down + 1, pixel)
            file = io.BytesIO(b"head" + b"".join(map(words.get, pixels)))
            strokes.append(("picture", file, 4 + 2 * across * down, x, y, across, down))
    plainly(5, 7, 170, 60, 0x00FF00)

    model, settings = custom((width, height), rotation)
    with Device(model, settings=settings) as device:
        canvas = device.open().canvas
        for _ in canvas.tiles(0, 0, width, height, 0xFFFFFF, bands):
            for method, *arguments in strokes:
                getattr(canvas, method)(*arguments)
        canvas.flood(5, 7, 170, 60, 0x00FF00)
        assert device.pixels() == b"".join(colour.to_bytes(3) for row in expected for colour in row)
