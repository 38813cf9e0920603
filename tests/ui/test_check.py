"""The check page: how it is reached, and what it finds."""

import sys
from dataclasses import replace

import pytest

from tests.handheld.test_settings import example
from tests.support.firmware import BOARD, FIRMWARE, needs_firmware, needs_pico
from tools.autoplay.monkey import ODD_SIZES, with_panel
from tools.autoplay.player import Player
from tools.autoplay.sitting import largest_save
from tools.cli.main import main
from tools.emulator.pico import Pico

# isort: split
from PIL import Image, ImageChops

from gin.release import RELEASE
from handheld.recover import open_journal
from sim import standins
from sim.described import described
from sim.device import Device
from sim.models import MODELS, model_with_id
from sim.nvm import Nvm

GOLD = bytes((0xFF, 0xD3, 0x39))


def open_check(player, page=1):
    player.choose("More", "Check")
    player.press("a " * (page > 1) + "a a" * (page > 2))
    assert player.title.startswith(f"Check {page}/3")
    return player.text()


@pytest.mark.parametrize("board", [name for name in MODELS if MODELS[name].keys])
def test_every_page_fits_and_names_every_button(board):
    with Player(board) as player:
        assert len(open_check(player, 2).splitlines()) >= len(MODELS[board].keys) + 3
        player.press("a a")
        assert f"Pocket Gin\t{RELEASE}" in player.text() and MODELS[board].board_id in player.text()
        assert ("Battery 3.95 V" in player.text()) == bool(MODELS[board].battery)
        assert (81 in player.device.notes) == bool(MODELS[board].speaker)
        player.press("b")
        assert player.screen == "more"


@pytest.mark.parametrize("board_id", ["pyportal", "pyportal_titano"])
def test_a_touch_turns_each_page(board_id):
    with Player(model_with_id(board_id)) as player:
        player.touch("More", "Check", "Next", "Next")
        assert player.title.startswith("Check 3/3")


@pytest.mark.parametrize(
    "model", [MODELS["pybadge"], model_with_id("pyportal_titano"), *map(with_panel, ODD_SIZES)]
)
def test_the_frame_lies_on_the_outermost_pixels(model):
    with Player(model, paint=True, settings={"GIN_CHECK": "yes"}) as player:
        picture = Image.frombytes("RGB", model.glass.size, player.device.pixels())
    width, height = picture.size
    for box in (
        (0, 0, width, 1),
        (0, height - 1, width, height),
        (0, 0, 1, height),
        (width - 1, 0, width, height),
    ):
        assert picture.crop(box).tobytes() == GOLD * max(box[2] - box[0], box[3] - box[1])


def test_a_row_is_lit_while_its_button_is_down_and_marked_afterwards(capsys):
    with Player("pico-lcd", paint=True) as player:
        open_check(player, 2)
        pictures = [player.device.pixels()]
        for change in (player.device.hold, player.device.release):
            player.device.advance(300)
            change("b")
            player.idle(2)
            pictures.append(player.device.pixels())
        assert len(set(pictures)) == 3 and player.screen == "check"
        assert "GIN_BUTTON_B: GP17 pressed\nGIN_BUTTON_B: GP17 released" in capsys.readouterr().out
        player.press("b")
        assert player.screen == "more"


@pytest.mark.parametrize("board", ["pybadge", "pygamer", "pico-lcd", "odroid-go"])
@pytest.mark.parametrize("key", ["a", "left"])
def test_any_button_held_at_the_start_opens_it_and_does_nothing_else(board, key):
    with Device(board, paint=False) as device:
        device.hold(key)
        handheld = device.open()
        assert handheld.checking and not handheld.buttons.poll()


@pytest.mark.parametrize("held", ["", "b"])
def test_firmware_that_reports_the_keys_that_are_up_is_understood(held, monkeypatch):
    def report_up(queue):
        queue._events.extend(standins.Event(at, False) for at, key in enumerate(queue._keys) if key != held)

    monkeypatch.setattr(standins.EventQueue, "report_held", report_up)
    with Device("pybadge", paint=False) as device:
        assert device.open().checking == bool(held)


def test_with_no_button_it_turns_its_own_pages_and_then_rests(capsys):
    settings = {"GIN_CHECK": "yes", "CIRCUITPY_WIFI_PASSWORD": "secret", "GIN_BUTTON_PRESSED": "high"}
    with Player("picosystem", settings=settings) as player:
        assert player.device.notes.count(81) == 3 and player.loop.waiting
    console = capsys.readouterr().out
    assert console.isascii() and "secret" not in console and console.count("Pocket Gin check") == 1
    assert "GIN_BUTTON_A: SW_A" in console and 'GIN_BUTTON_PRESSED = "high"' in console


@pytest.mark.parametrize(("pressed", "warned"), [("high", True), ("low", False)])
def test_a_pico_2_is_warned_of_buttons_that_pull_high(pressed, warned, monkeypatch):
    model = replace(MODELS["pico-lcd"], pressed_high=pressed == "high")
    with Player(model, settings={"GIN_BUTTON_PRESSED": pressed}) as player, monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "RP2350")
        assert ("E9" in open_check(player, 2)) == warned


@pytest.mark.parametrize("board", ["pybadge", "pico-lcd"])
@pytest.mark.parametrize("save", [False, True])
def test_both_places_are_tried_and_each_then_holds_the_save_unchanged(board, save):
    nvm = Nvm(MODELS[board].chip, largest_save() if save else b"")
    before = open_journal(nvm).blob
    with Player(board, nvm=nvm, settings={"GIN_CHECK": "yes"}) as player:
        player.press("a a a")
        assert player.text().count("✓ good") == 2
        assert open_journal(nvm).blob == open_journal(None, nvm.drive.ring()).blob != b""
        assert open_journal(nvm).blob == before or not save


@pytest.mark.parametrize("board", ["pybadge", "pico-lcd"])
@pytest.mark.parametrize(
    ("fault", "told"),
    [
        ("worn nvm", "Save in nvm: PROBLEM, fails\nSave on drive: good"),
        ("worn drive", "Save in nvm: good\nSave on drive: PROBLEM, fails"),
        ("missing", "Save in nvm: good\nSave on drive: PROBLEM, install again"),
        ("locked", "Save on drive: PROBLEM, press reset"),
    ],
)
def test_a_place_that_fails_is_named(board, fault, told, capsys, monkeypatch):
    nvm = Nvm(MODELS[board].chip)
    nvm.drive.missing, nvm.drive.locked = fault == "missing", fault == "locked"
    if fault == "worn nvm":
        monkeypatch.setattr(Nvm, "__setitem__", lambda *_: None)
    elif fault == "worn drive":
        monkeypatch.setattr(nvm.drive, "write", len)
    with Player(board, nvm=nvm, settings={"GIN_CHECK": "yes"}):
        assert told in capsys.readouterr().out


def test_another_programs_data_is_not_written_over(capsys):
    nvm = Nvm("samd51", b"high score 9000")
    with Player("pybadge", nvm=nvm, settings={"GIN_CHECK": "yes"}):
        assert nvm.steps == 0 and "Save in nvm: not tried" in capsys.readouterr().out


@needs_firmware
def test_it_opens_on_a_board_with_the_largest_save_while_a_button_is_held(tmp_path):
    assert main(["install", str(tmp_path), "--board", BOARD.NAME]) == 0
    with BOARD(FIRMWARE, tmp_path, save=largest_save()) as board:
        board.hold("up")
        board.until("end of check", 20_000)
        board.release("up")
        board.wait(25_000)
    assert board.console.count(": good") == 2 and "KB" in board.console and "Traceback" not in board.console
    assert " released" not in board.console.partition("end of check")[0] and " pressed" in board.console


@needs_pico
def test_the_documented_example_deals_a_hand_on_a_pico_that_is_wired_so(tmp_path):
    class Breadboard(Pico):
        wiring = described("raspberry_pi_pico", example("toml").encode(), {})

    (tmp_path / "settings.toml").write_text(example("toml") + "GIN_DEAL = 7\n")
    assert main(["install", str(tmp_path)]) == 0
    with Breadboard(FIRMWARE, tmp_path) as board, Player(Breadboard.wiring, 7, True) as player:
        board.wait(4000)
        board.press("a")
        board.wait(6000)
        player.press("a")
        simulated = Image.frombytes("RGB", (320, 240), player.device.pixels())
        assert len(player.hand()) == 10
        # The two round a pixel's low bits differently.
        assert max(high for _, high in ImageChops.difference(board.screen(), simulated).getextrema()) < 8
