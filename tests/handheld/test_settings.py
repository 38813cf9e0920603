"""settings.toml as people type it, makers' own boards, and what a wrong setting is told."""

import re
from dataclasses import replace

import pytest

from sim.device import Device

# isort: split
import handheld
from handheld import KEYS
from sim.models import MODELS, Glass, Model
from tests.support import ROOT
from tests.support.firmware import BOARD, FIRMWARE, drive_with, needs_firmware

DOCS = ROOT / "docs"
STRANGER = replace(MODELS["pico-lcd"], board_id="waveshare_rp2040_zero", settings=b"")
# The board that docs/new-board.md builds.
BREADBOARD = Model(
    "Breadboard",
    "breadboard_pico",
    "rp2040",
    Glass((320, 240), False, "GP18", "GP19", "GP16", "GP17", "GP20"),
    switches={f"GP{number}": key for number, key in enumerate(KEYS[:6], 2)},
    spare=("GP21",),
)


def example(language, number=0):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / "new-board.md").read_text("utf-8"), re.S)[number]


def assert_plays(device, keys):
    opened = device.open()
    assert device.circuit.panel.awake and device.circuit.panel.on and device.brightness == 100
    for key in keys:
        device.press(key)
        assert opened.buttons.poll() == key
    return opened


AS_TYPED = [
    'GIN_BOARD = "pico-lcd"',
    '"GIN_BOARD" = "pico-lcd"',
    "'gin_board'='pico-lcd'",
    "# mine\r“GIN_BOARD”\xa0=\xa0“pico-lcd”\t\r",
    "gin_board='Pico_LCD'  # mine\r\n",
    'CIRCUITPY_WIFI_SSID = "café"\n# GIN_BOARD = "pybadge"\n\n  GIN_BOARD = "pico_lcd"',
    'GIN_BOARD = "pico lcd"\nGIN_DISPLAY_ROTATION = "270"\nGIN_DISPLAY_WIDTH = 240\ngin_display_bgr=No',
    'GIN_BOARD = "pico-lcd"\nGIN_BUTTON_A = 15\nGIN_BUTTON_B = "board.gp17"',
]
AS_SAVED = [
    *(text.encode() for text in AS_TYPED),
    "Gin_Board = PICO-LCD\n".encode("utf-8-sig"),
    "# café\nGIN_BOARD = pico-lcd".encode("cp1252"),
    b"A = 1\r\n" + "GIN_BOARD = pico-lcd\r\n".encode("utf-16-le"),  # Windows PowerShell's >>
]
NOT_UTF_8 = ["GIN_BOARD = pico-lcd".encode("utf-16"), 'WIFI = "café"\n'.encode("cp1252")]
READING = """\
import time
from handheld import SetupError
from handheld.settings import parse_settings
time.sleep(0.5)
for content in {!r}:
    try:
        print(sorted(parse_settings(content).items()))
    except SetupError as error:
        print(error)
print("done")
"""


@pytest.mark.parametrize("content", AS_SAVED)
def test_settings_work_as_people_type_and_save_them(content):
    with Device(STRANGER, settings=content, paint=False) as device:
        assert_plays(device, KEYS)


@pytest.mark.parametrize("content", NOT_UTF_8)
@pytest.mark.parametrize("board", ["pybadge", "pico-lcd"])
def test_a_file_that_is_not_utf_8_is_named_and_no_unknown_pin_is_driven(board, content, capsys):
    with Device(board, settings=content) as device:
        with pytest.raises(handheld.SetupError):
            device.open()
        assert any(device.pixels()) if board == "pybadge" else not device.circuit.claimed
    assert "settings.toml is not UTF-8" in capsys.readouterr().out


@needs_firmware
def test_real_firmware_reads_each_file_as_the_desktop_does(tmp_path, capsys):
    program = READING.format(AS_SAVED + NOT_UTF_8)
    exec(program, {})
    with BOARD(FIRMWARE, drive_with(tmp_path, program, "settings")) as board:
        board.until("done\r\n")
    assert capsys.readouterr().out in board.console.replace("\r", "")


def test_a_deal_reaches_the_game_and_an_empty_value_sets_nothing():
    with Device("pybadge", settings=b"gin_deal = 42\nGIN_BOARD =", paint=False) as device:
        opened = device.open()
        assert (opened.deal, opened.has_speaker) == ("42", True)


def test_settings_change_or_remove_a_known_boards_parts():
    settings = {
        "GIN_BUTTON_A": "SW_B",
        "GIN_BUTTON_B": "SW_A",
        "GIN_BUTTON_HINT": "None",
        "GIN_SPEAKER": "none",
    }
    with Device("picosystem", settings=settings, paint=False) as device:
        opened = device.open()
        device.press("hint")
        device.press("b")
        assert (opened.buttons.poll(), opened.labels, opened.has_speaker) == ("a", {"menu": "X"}, False)


@pytest.mark.parametrize(
    ("typed", "hertz"),
    [
        ("62.5", 62_500_000),
        ('"31,25"', 31_250_000),
        ("24", 24_000_000),
        ("24.0", 24_000_000),
        ("63", 62_500_000),
    ],
)
def test_the_spi_clock_may_have_decimals(typed, hertz):
    with Device("pico-lcd", settings=f"GIN_DISPLAY_MHZ = {typed}".encode(), paint=False) as device:
        assert assert_plays(device, KEYS).bus._frequency == hertz


@pytest.mark.parametrize(("mode", "shows"), [("", True), ("3", True), ("0", False)])
def test_an_st7789_with_no_cs_pin_gets_spi_mode_3(mode, shows):
    pico = MODELS["pico-lcd"]
    settings = {"GIN_DISPLAY_CS": "none", "GIN_DISPLAY_SPI_MODE": mode}
    with Device(
        replace(pico, glass=replace(pico.glass, select="")), settings=settings, paint=False
    ) as device:
        device.open()
        assert device.circuit.panel.on == shows


def test_the_documented_settings_make_a_new_board():
    with Device(BREADBOARD, settings=example("toml").encode(), paint=False) as device:
        assert assert_plays(device, KEYS[:6]).labels == {}


def test_the_documented_file_makes_a_new_board(boards_folder):
    (boards_folder / "breadboard.py").write_text(example("python"))
    (boards_folder / "._breadboard.py").write_bytes(b"\0what macOS leaves on a drive")
    with Device(BREADBOARD, paint=False) as device:
        assert_plays(device, KEYS[:6])


def test_a_board_file_can_start_its_own_display(boards_folder):
    hook = """
def open_display():
    import board, busdisplay, busio, fourwire
    bus = fourwire.FourWire(busio.SPI(board.GP18, board.GP19), command=board.GP16, chip_select=board.GP17)
    return busdisplay.BusDisplay(bus, b"\\x11\\0\\x29\\0", width=200, height=150, backlight_pin=board.GP20)
"""
    (boards_folder / "Mine.py").write_text(example("python") + hook)
    with Device(BREADBOARD, settings={"GIN_BOARD": "mine"}, paint=False) as device:
        assert assert_plays(device, KEYS[:6]).display.width == 200


@pytest.mark.parametrize("source", ["SETTINGS = {", "def open_display():\n    return 1 / 0"])
def test_a_broken_board_file_is_reported(boards_folder, source):
    (boards_folder / "mine.py").write_text(source)
    with Device("pybadge", settings={"GIN_BOARD": "mine"}) as device:
        with pytest.raises(handheld.SetupError, match="GIN_BOARD.*board file"):
            device.open()


def test_an_unknown_board_is_told_what_to_set(capsys):
    with Device(replace(MODELS["pybadge"], board_id="hallowing_m4")) as device:
        with pytest.raises(handheld.SetupError):
            device.open()
        assert any(device.pixels())
    told = capsys.readouterr().out
    assert all(word in told for word in ("hallowing_m4", "settings.toml", "GIN_BOARD", *MODELS))


@pytest.mark.parametrize("board_id", ["waveshare_rp2040_zero", "raspberry_pi_pico", "raspberry_pi_pico2_w"])
@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ("", "GIN_BOARD"),
        ("GIN_BOARD = gameboy", "GIN_BOARD"),
        ("GIN_BUTTON_A = GP10", "GIN_DISPLAY"),
        ("GIN_BOARD = pico-lcd\nGIN_BUTTON_B = GP10", "GIN_BUTTON_B"),
        ("GIN_BOARD = pico-lcd\nGIN_DISPLAY_DC = GP99", "GIN_DISPLAY_DC"),
    ],
)
def test_no_pin_is_driven_on_a_guess_or_against_a_switch(board_id, settings, named, capsys):
    with Device(replace(STRANGER, board_id=board_id), settings=settings.encode()) as device:
        with pytest.raises(handheld.SetupError):
            device.open()
        assert not device.circuit.claimed and not device.circuit.levels
    assert named in capsys.readouterr().out


@pytest.mark.parametrize(
    ("board", "line"),
    [
        ("pybadge", "GIN_BOARD = gameboy"),
        ("pybadge", "GIN_BORD = pybadge"),
        ("pybadge", "GIN_BOARD pybadge"),
        ("pybadge", "GIN-BOARD = pybadge"),
        ("pybadge", "GIN_SHIFT_ORDER = a b"),
        ("pybadge", "GIN_DISPLAY_ROTATION = 90"),
        ("pybadge", "GIN_SPEAKER_ENABLE = TFT_CS"),
        ("pybadge", "GIN_BATTERY = D2"),
        ("pygamer", "GIN_STICK_Y = none"),
        ("pico-lcd", "GIN_DISPLAY = oled"),
        ("pico-lcd", "GIN_DISPLAY = builtin"),
        ("pico-lcd", "GIN_DISPLAY_WIDTH = 128"),
        ("pico-lcd", "GIN_DISPLAY_HEIGHT = tall"),
        ("pico-lcd", "GIN_DISPLAY_ROTATION = 45"),
        ("pico-lcd", "GIN_DISPLAY_INVERT = maybe"),
        ("pico-lcd", "GIN_DISPLAY_HEIGHT = 400"),
        ("pico-lcd", "GIN_DISPLAY_ROWSTART = 81"),
        ("pico-lcd", "GIN_DISPLAY_MIRROR = maybe"),
        ("pico-lcd", "GIN_DISPLAY_BACKLIGHT_ON = yes"),
        ("pico-lcd", "GIN_DISPLAY_ROTATION = ２７０"),
        ("pico-lcd", "GIN_CHECK = please"),
        ("pybadge", "GIN_DISPLAY_MIRROR = yes"),
        ("pygamer", "GIN_STICK_KIND = wheel"),
        ("pico-lcd", "GIN_DISPLAY_MHZ = 63.5"),
        ("pico-lcd", "GIN_DISPLAY_MHZ = 0.5"),
        ("pico-lcd", "GIN_DISPLAY_MHZ = 6.2.5"),
        ("pico-lcd", "GIN_DISPLAY_MHZ = ."),
        ("pico-lcd", "GIN_DISPLAY_SPI_MODE = 4"),
        ("pico-lcd", "GIN_DISPLAY_DIRECT = fast"),
        ("pico-lcd", "GIN_BUTTON_A = GP17"),
        ("pico-lcd", "GIN_BUTTON_UP = none"),
        ("pico-lcd", "GIN_BUTTON_LEFT = board_id"),
        ("picosystem", "GIN_BUTTON_A = TFT_DC"),
        ("picosystem", "GIN_BUTTON_PRESSED = down"),
        ("picosystem", "GIN_LABEL_MENU = far too long"),
        ("picosystem", "GIN_LABEL_MENU = MENÜ"),
        ("picosystem", "GIN_BATTERY_DIVIDER = -3"),
    ],
)
def test_a_wrong_setting_is_named_on_the_console_and_the_screen(board, line, capsys):
    with Device(board, settings=line.encode()) as device:
        with pytest.raises(handheld.SetupError):
            device.open()
        assert any(device.pixels()) and device.brightness == 100
    assert line.split()[0] in capsys.readouterr().out


def test_every_setting_is_documented():
    from handheld.setup.wiring import _KEYS

    documented = set(re.findall(r"GIN_([A-Z_]+)`", (DOCS / "boards.md").read_text("utf-8")))
    assert documented == set(_KEYS.split())
