"""`play --drive`: a maker's own handheld in the simulator, its faults, and the settings that mend them."""

import json
import re

import pytest
from PIL import Image

from tests.handheld.test_settings import DOCS, example
from tools.autoplay.player import Player
from tools.cli.main import main

# isort: split
from handheld import KEYS
from sim.described import described

DOCUMENTED = example("toml")
SQUARE = 'GIN_BOARD = "pico-lcd"\n'
DRIVER = """
def open_display():
    import board, fourwire, some_driver
    return some_driver.Screen(fourwire.FourWire(board.SPI(), command=board.D10, chip_select=board.D9))
"""
LIBRARY = """
import busdisplay
def Screen(bus):
    return busdisplay.BusDisplay(bus, b"\\x11\\0\\x29\\0", width=280, height=240, rowstart=20, rotation=90)
"""
# The settings, and how the hardware differs from them. The setting that mends each has the hardware's value.
FAULTS = [
    (DOCUMENTED, "GIN_DISPLAY_INVERT=yes"),
    (DOCUMENTED, "GIN_DISPLAY_BGR=no"),
    (DOCUMENTED, "GIN_DISPLAY_ROTATION=180"),
    (SQUARE, "GIN_DISPLAY_ROTATION=0"),
    (DOCUMENTED, "GIN_DISPLAY_MIRROR=yes"),
    (SQUARE, "GIN_DISPLAY_MIRROR=yes"),
    (SQUARE + "GIN_DISPLAY_ROWSTART = 0\n", "GIN_DISPLAY_ROWSTART=80"),
    (SQUARE + "GIN_DISPLAY_HEIGHT = 135\n", "GIN_DISPLAY_COLSTART=53"),
    ('GIN_BOARD = "pybadge"\n', "GIN_DISPLAY_DIRECT=no"),
    (DOCUMENTED, "GIN_DISPLAY_MHZ=10"),
    (SQUARE, "GIN_DISPLAY_CS=none"),
    (DOCUMENTED, "GIN_DISPLAY_BACKLIGHT_ON=low"),
]


@pytest.fixture
def play(tmp_path, capsys):
    def play(settings, *options, status=0):
        """What it prints, what it says besides, and the screen."""
        if settings is not None:
            (tmp_path / "settings.toml").write_text(settings)
        command = [
            "play",
            "--drive",
            str(tmp_path),
            "--deal",
            "7",
            "--json",
            "--shot",
            str(tmp_path / "s.png"),
        ]
        assert main([*command, *options]) == status
        out, told = capsys.readouterr()
        return told if status else (json.loads(out), told, Image.open(tmp_path / "s.png").copy())

    return play


def add_board_file(folder, source):
    (folder / "lib/handheld/boards").mkdir(parents=True)
    (folder / "lib/handheld/boards/mine.py").write_text(source)


def test_the_documented_example_goes_from_an_empty_folder_to_a_dealt_hand(play, tmp_path):
    assert "GIN_BOARD" in play(None, status=2)
    screen, told, picture = play(DOCUMENTED, "--keys", "a")
    assert (screen["screen"], len(screen["hand"]), picture.size, told) == ("play", 10, (320, 240), "")
    assert {path.name for path in tmp_path.iterdir()} == {"settings.toml", "s.png"}


def test_a_board_file_is_found_and_shows_the_same(play, tmp_path):
    add_board_file(tmp_path, example("python"))
    assert play(None, "--keys", "a") == play(DOCUMENTED, "--keys", "a")


def test_a_board_file_may_use_a_driver_from_the_drive(play, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path / "elsewhere")  # So that the path is put back.
    add_board_file(tmp_path, example("python") + DRIVER)
    (tmp_path / "lib/some_driver.py").write_text(LIBRARY)
    same = DOCUMENTED + "GIN_DISPLAY_WIDTH = 280"
    assert play(None, "--keys", "a")[2] == play(same, "--keys", "a")[2]


@pytest.mark.parametrize(
    ("settings", "fault"), FAULTS, ids=[f"{fault} {len(settings)}" for settings, fault in FAULTS]
)
def test_a_fault_shows_on_the_check_page_and_its_setting_mends_it(play, settings, fault):
    key = fault.partition("=")[0]
    right = play(settings, "--check")[2]
    screen, console, wrong = play(settings, "--check", "--hardware", fault)
    assert wrong != right and key in console
    # With no CS there is nothing to see, so only the console names it.
    assert key.removeprefix("GIN_DISPLAY_") in "\n".join(screen["text"]) or not wrong.getbbox()
    assert play(settings + fault, "--check", "--hardware", fault)[2] == right


@pytest.mark.parametrize("mended", [False, True])
def test_a_backlight_that_cannot_dim_goes_dark_on_the_check_page_until_that_is_set(mended):
    fault = {"GIN_DISPLAY_DIMMABLE": "no"}
    with Player(
        described("raspberry_pi_pico", DOCUMENTED.encode(), {}, fault), settings=fault if mended else {}
    ) as player:
        player.choose("More")
        player.go_to("Check")
        player.tap("a")
        lights = [player.step() or player.device.brightness for _ in range(6)]
        assert "DIMMABLE" in player.text() and (0 in lights) != mended and lights[-1] == 100


def test_every_fault_in_the_docs_is_tried():
    table = (
        (DOCS / "new-board.md")
        .read_text("utf-8")
        .partition("## If the picture is wrong")[2]
        .split("\n## ")[0]
    )
    first_keys = {re.search(r"GIN_\w+", row)[0] for row in table.splitlines() if re.match(r"\|.*GIN_", row)}
    assert first_keys - {fault.partition("=")[0] for _, fault in FAULTS} == {"GIN_DISPLAY_DIMMABLE"}


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
@pytest.mark.parametrize(
    ("chip", "size"), [("st7789", 170), ("st7735", 128), ("ili9341", 200), ("st7796", 200)]
)
def test_a_mirror_is_left_for_right_on_every_controller(chip, size, rotation):
    if chip == "st7735" and not rotation % 180:
        rotation += 90  # It is too narrow otherwise.
    settings = f"GIN_DISPLAY={chip}\nGIN_DISPLAY_WIDTH={max(size, 160)}\nGIN_DISPLAY_HEIGHT={size}\n"
    settings += f"GIN_DISPLAY_ROTATION={rotation}\nGIN_DISPLAY_ROWSTART=1\nGIN_DISPLAY_COLSTART=2"
    model, pictures = described("", (DOCUMENTED + settings).encode(), {}), []
    for mirror in ("no", "yes"):
        with Player(model, 7, True, {"GIN_DISPLAY_MIRROR": mirror}) as player:
            pictures.append(Image.frombytes("RGB", model.glass.size, player.device.pixels()))
    assert pictures[0] != pictures[1] == pictures[0].transpose(Image.Transpose.FLIP_LEFT_RIGHT)


@pytest.mark.parametrize(("size", "rotation"), [((480, 320), 0), ((320, 480), 90)])
def test_an_st7796_plays_at_its_full_size(play, size, rotation):
    settings = "GIN_DISPLAY=st7796\nGIN_DISPLAY_WIDTH={}\nGIN_DISPLAY_HEIGHT={}\nGIN_DISPLAY_ROTATION={}"
    screen, _, picture = play(DOCUMENTED + settings.format(*size, rotation), "--keys", "a")
    assert len(screen["hand"]) == 10 and picture.size == size and len(picture.getcolors(10_000)) < 500


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("GIN_BUTTON_DOWN = GP2", "GIN_BUTTON_DOWN is .* GIN_BUTTON_UP has this one"),
        ("GIN_BUTON_LEFT = GP4", "GIN_BUTON_LEFT is not a setting"),
        ("GIN_BUTTON_B =", "GIN_BUTTON_B is not set"),
        ("GIN_BUTTON_A = GP6é", "GIN_BUTTON_A has a letter beyond ASCII"),
        ("GIN_DISPLAY_WIDTH = 481", "GIN_DISPLAY_WIDTH is .* to 480"),
        ("GIN_DISPLAY_WIDTH = 480", "more than an ili9341 has"),
        ("GIN_DISPLAY_ROTATION = 90", "GIN_DISPLAY_ROTATION is .* 0 or 180"),
    ],
)
def test_wrong_settings_get_the_boards_own_message(play, line, message):
    assert re.search(message, play(DOCUMENTED + line, status=2))


def test_a_known_board_has_only_its_own_pins_and_any_other_has_all(play, tmp_path):
    assert play(DOCUMENTED + "GIN_BUTTON_A = IO44", "--keys", "a")[0]["screen"] == "play"
    assert "A Pico would refuse" in play(DOCUMENTED + "GIN_DISPLAY_CLOCK = GP8")[1]
    (tmp_path / "boot_out.txt").write_text("Board ID:raspberry_pi_pico")
    for line in ("GIN_BUTTON_A = IO44", "GIN_DISPLAY_CLOCK = GP8", "GIN_BATTERY = GP9"):
        assert line.split()[0] in play(DOCUMENTED + line, status=2)
    assert "has this one" in play(DOCUMENTED + "GIN_BUTTON_A = GP26\nGIN_BUTTON_B = A0", status=2)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--keys", "menu"], "has no Menu button"),
        (["--hardware", "mirror"], "GIN_DISPLAY_MIRROR=yes"),
        (["--hardware", "GIN_MIRROR=yes"], "--hardware: GIN_MIRROR is not a setting"),
        (["--hardware", "GIN_DISPLAY_DIRECT=no"], "only a built-in screen"),
        (["--drive", "nowhere"], "no folder"),
    ],
)
def test_bad_options_name_their_cause(play, options, cause):
    assert cause in play(DOCUMENTED, *options, status=2)


def test_a_screen_that_is_only_assumed_is_told_of(play):
    buttons = "".join(line for line in DOCUMENTED.splitlines(True) if "BUTTON" in line)
    _, told, picture = play(buttons + "GIN_DISPLAY_WIDTH = 240")
    assert "built in" in told and picture.size == (240, 240)


def test_a_miswired_button_is_dead_in_the_simulator_too(play):
    assert play(DOCUMENTED, "--keys", "a", "--hardware", "GIN_BUTTON_A=GP8")[0]["screen"] == "title"


def test_a_shift_register_and_a_ladder_may_be_on_any_pins():
    lines = "GIN_SHIFT_CLOCK=1\nGIN_SHIFT_DATA=8\nGIN_SHIFT_LATCH=9\nGIN_SHIFT_ORDER=a none b hint menu\n"
    lines += "GIN_STICK_X=26\nGIN_STICK_Y=27\nGIN_STICK_KIND=ladder"
    with Player(described("raspberry_pi_pico", (DOCUMENTED + lines).encode(), {})) as player:
        buttons = player.app.handheld.buttons
        assert [player.device.press(key) or [*iter(buttons.poll, "")] for key in KEYS] == [
            [key] for key in KEYS
        ]
