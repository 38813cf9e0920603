"""backup and restore over a pseudo-terminal: to a model of a board's console, and to real firmware."""

import binascii
import builtins
import contextlib
import io
import os
from pathlib import Path
from types import SimpleNamespace

import pytest
import serial

from gin.release import RELEASE
from handheld.log import SIZE
from handheld.recover import open_journal
from handheld.ring import RING_FILE
from sim.nvm import Nvm
from sim.savefile import SaveFile
from tests.support import ROOT
from tests.support.firmware import BOARD, FIRMWARE, needs_firmware
from tools.cli.main import main
from tools.cli.transfer import console, port
from tools.installer.install import install

Cable = pytest.importorskip("tools.emulator.cable", reason="needs pseudo-terminals").Cable

SAVES = ROOT / "tests/saves"
MINE, OTHER = (
    (SAVES / f"1-{name}.nvm").read_bytes().ljust(SIZE, b"\xff") for name in ("score-pad", "standard")
)


class ModelBoard:
    """A board that is playing, with as much of the raw REPL as the commands use."""

    def __init__(self, data=b"", chip="rp2040", drive="no drive"):
        self.nvm, self.drive = Nvm(chip, data), drive
        self.console = ""
        self.state = "playing"
        self.on_stop = lambda: None
        self.garble = lambda text: text
        modules = {
            "binascii": binascii,
            "microcontroller": SimpleNamespace(nvm=self.nvm),
            "os": SimpleNamespace(stat=lambda place: os.stat(drive + place)),
        }
        own = {"__import__": lambda name, *_: modules[name], "open": self._open}
        self._line, self._names = "", {"__builtins__": vars(builtins) | own}

    def wait(self, _ms):
        """It answers at once."""

    def type(self, letter):
        if self.state == "playing":
            if letter == "\x03":
                self.on_stop()
                self._enter("stopped", "Appuyez sur n'importe quelle touche pour utiliser le REPL.\r\n")
        elif self.state == "stopped" or letter == "\x02":
            self._enter("friendly", ">>> ")
        elif letter == "\x01":
            self._enter("raw", "raw REPL; CTRL-B to exit\r\n>")
        elif letter == "\x03":
            self._line = ""
        elif letter == "\x04" and self.state == "raw":
            self._enter("raw", self._run())
        elif letter == "\x04":
            self._enter("playing", "soft reboot\r\n")
        else:
            self._line += letter

    def _enter(self, state, text):
        self.state, self._line = state, ""
        self.console += text

    def _open(self, place, mode):
        if place == RING_FILE:
            return self.nvm.drive.open(place, mode)
        return io.BytesIO(Path(self.drive + place).read_bytes())

    def _run(self):
        output, error = io.StringIO(), ""
        self._names["print"] = lambda *words: print(*words, file=output)
        try:
            exec(self._line, self._names)
        except RuntimeError as fault:
            error = f"Traceback (most recent call last):\r\nRuntimeError: {fault}\r\n"
        text = self.garble(output.getvalue())
        return f"OK{text[:2]}\x1b]0;🐍REPL | 10.2.1\x1b\\{text[2:]}\x04{error}\x04>"


@pytest.fixture(autouse=True)
def found(monkeypatch, tmp_path):
    """The ports that are found. No test looks at the computer's own."""
    ports = []
    monkeypatch.setattr(port, "repl_comports", lambda: [SimpleNamespace(device=name) for name in ports])
    monkeypatch.chdir(tmp_path)
    return ports


@pytest.fixture
def gin(found, capsys):
    def gin(command, board=None, **cable):
        with Cable(board, **cable) if board else contextlib.nullcontext() as plugged:
            if plugged:
                found[:] = [plugged.port]
            status = main(command.split())
        out, err = capsys.readouterr()
        assert (status, err.count("\n"), bool(out)) in ((0, 0, True), (2, 1, False))
        return err or out

    return gin


@pytest.fixture
def brisk(monkeypatch):
    monkeypatch.setattr(console, "_TRIES", 200)


def held(board):
    return bytes(board.nvm)[:SIZE]


def files():
    return {path.name: path.read_bytes() for path in Path().iterdir() if path.suffix != ".lock"}


@pytest.mark.parametrize("chips", [("rp2040", "samd51"), ("samd51", "rp2040")])
def test_a_save_moves_from_board_to_board_and_what_it_replaces_is_kept(gin, brisk, chips):
    first, second = ModelBoard(MINE, chips[0]), ModelBoard(OTHER, chips[1])
    assert gin("backup game", first) == "Copied the board's save to game.\n"
    assert "earlier save is in game.replaced." in gin("restore game", second)
    assert "earlier" not in gin("restore game", second)
    assert (held(second), files()) == (MINE, {"game": MINE, "game.replaced": OTHER})
    assert (first.nvm.erases, second.nvm.erases, first.state, second.state) == (0, 1, "playing", "playing")


def test_a_backup_has_what_the_game_saved_as_it_stopped_and_keeps_the_file_it_replaces(gin, brisk):
    board = ModelBoard(OTHER, "samd51")
    board.on_stop = lambda: board.nvm.__setitem__(slice(0, SIZE), MINE)
    Path("game").write_bytes(OTHER)
    assert "game.old" in gin("backup game", board)
    assert "game.old" not in gin("backup game", board)
    assert files() == {"game": MINE, "game.old": OTHER}


@pytest.mark.parametrize("chip", ["samd51", "rp2040"])
def test_a_game_that_did_not_stop_cleanly_is_backed_up_from_the_drive_and_a_restore_still_wins(
    gin, brisk, chip
):
    board = ModelBoard(MINE, chip)
    journal, mine = open_journal(board.nvm, board.nvm.drive.ring()), open_journal(board.nvm).blob
    journal.write(later := open_journal(Nvm(chip, OTHER)).blob)
    journal.flush()
    journal.rest()
    if chip == "rp2040":
        board.nvm.data[:] = b"\xff" * SIZE  # As after a cut in an erase.
    Path("mine").write_bytes(MINE)
    gin("backup later", board)
    gin("restore mine", board)
    assert open_journal(board.nvm, board.nvm.drive.ring()).blob == mine
    assert [open_journal(Nvm(chip, files()[name])).blob for name in ("later", "mine.replaced")] == [later] * 2


def test_a_new_board_has_nothing_to_back_up_or_to_keep(gin, brisk):
    board = ModelBoard()
    Path("game").write_bytes(MINE)
    assert "no save yet" in gin("backup game", board)
    gin("restore game", board)
    assert (held(board), files()) == (MINE, {"game": MINE})


def test_a_damaged_save_is_backed_up_as_it_is(gin, brisk):
    board = ModelBoard(MINE[:40])
    assert "is damaged" in gin("backup game", board)
    assert files() == {"game": held(board)}


# What each earlier release put on a drive: the first in full, and enough of the others to tell them apart.
FIRST_DRIVE = [line.split()[1] for line in (ROOT / "tests/release/install.txt").read_text().splitlines()[1:]]
DRIVES = {
    "no game": [],
    "the first": FIRST_DRIVE,
    "with the tour": ["gin/engine/hand.mpy", "gin/save/upgrade.mpy"],
    "with the tour, as source": ["gin/engine/hand.py", "gin/save/upgrade.py"],
    "linked": ["gin/engine/hand.mpy", "gin/linked/map.xz"],
    "linked, as source": ["gin/engine/hand.py", "gin/save/upgrade.py", "gin/loader.py"],
}


@pytest.fixture(scope="module")
def todays_save(tmp_path_factory):
    save = tmp_path_factory.mktemp("today") / "save"
    assert main(["--deal", "7", "--keys", "a", "--save", str(save)]) == 0
    return save.read_bytes()


@pytest.mark.parametrize(
    ("release", "too_new"),
    [
        ("no game", []),
        ("the first", ["2-career", "today"]),
        ("with the tour", ["today"]),
        ("with the tour, as source", ["today"]),
        ("linked", ["today"]),
        ("linked, as source", ["today"]),
    ],
)
def test_a_board_too_old_for_the_save_gets_it_with_a_warning(gin, brisk, todays_save, release, too_new):
    install(Path("drive"), dict.fromkeys(["code.py", *DRIVES[release]], b""))
    saves = {name: (SAVES / f"{name}.nvm").read_bytes() for name in ("1-standard", "2-career")}
    for name, save in (saves | {"today": todays_save}).items():
        Path(name).write_bytes(save)
        board = ModelBoard(MINE, drive="drive")
        said = gin(f"restore {name}", board)
        assert ("Warning: the board has release 1.0.0" in said) == (name in too_new)
        assert (held(board), Path(f"{name}.replaced").read_bytes()) == (save.ljust(SIZE, b"\xff"), MINE)


def test_installing_as_the_warning_says_ends_it(gin, brisk, todays_save, monkeypatch):
    # The rest of the game is left out, so that only the number can tell its release.
    monkeypatch.setattr(
        "tools.cli.install.bundle", lambda *_, **__: {"code.py": b"", "gin/engine/hand.mpy": b""}
    )
    install(Path("drive"), dict.fromkeys(FIRST_DRIVE, b""))
    Path("game").write_bytes(todays_save)
    board = ModelBoard(drive="drive")
    assert "run pocket-gin install" in gin("restore game", board)
    gin("install drive")
    assert Path("drive/gin/release.txt").read_text() == f"{RELEASE}\n"
    assert "Warning" not in gin("restore game", board)


def in_a_log(blob):
    nvm = Nvm("rp2040")
    open_journal(nvm).write(blob)
    return bytes(nvm)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "no file"),
        (b"", "is empty"),
        (b"shopping list", "not a Pocket Gin save"),
        (MINE * 3, "not a Pocket Gin save"),
        (MINE[:40], "is damaged"),
        (MINE.rstrip(b"\xff")[:-1], "is cut short"),
        (in_a_log(b"\x01 not a profile"), "is damaged"),
        (in_a_log(b"\x70 from the future"), "newer release"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_before_the_board_is_stopped(gin, content, cause):
    if content is not None:
        Path("game").write_bytes(content)
    board = ModelBoard(OTHER)
    assert cause in gin("restore game", board)
    assert (board.console, held(board)) == ("", OTHER)


def test_a_backup_does_not_replace_a_large_file_or_one_that_a_window_has(gin):
    Path("thesis").write_bytes(b"words" * 5000)
    assert "not a Pocket Gin save" in gin("backup thesis")
    with SaveFile("game"):
        assert "another Pocket Gin window" in gin("backup game")
    assert files() == {"thesis": b"words" * 5000}


@pytest.mark.parametrize("command", ["backup game", "restore game"])
def test_no_board_two_boards_and_a_busy_port(gin, found, brisk, command):
    Path("game").write_bytes(MINE)
    board = ModelBoard(MINE)
    assert "no CircuitPython board" in gin(command)
    assert "cannot open nowhere" in gin(f"{command} --port nowhere")
    assert "cannot open game" in gin(f"{command} --port game")
    with Cable(board) as cable:
        found[:] = [cable.port, "another"]
        assert "2 boards" in gin(command)
        with serial.Serial(cable.port, exclusive=True):
            assert "is busy" in gin(f"{command} --port {cable.port}")
        assert board.console == ""
        assert "pocket-gin:" not in gin(f"{command} --port {cable.port}")
    assert files() == {"game": MINE}


def test_a_board_that_does_not_answer(gin, monkeypatch):
    monkeypatch.setattr(console, "PATIENCE_SECONDS", 0.01)
    monkeypatch.setattr(console, "_TRIES", 1)
    board = ModelBoard(MINE)
    board.type = lambda _letter: None
    assert "no answer" in gin("backup game", board)
    assert files() == {}


@pytest.mark.parametrize("garble", [lambda text: text.replace("/", "+", 1), lambda text: text[:999]])
def test_a_garbled_answer_is_not_kept(gin, brisk, garble):
    board = ModelBoard(MINE)
    board.garble = garble
    assert "garbled" in gin("backup game", board)
    assert files() == {}


@pytest.mark.parametrize(
    ("command", "pulled_at", "kept"),
    [
        ("backup", "\x03", False),
        ("backup", "b2a_base64(data", False),
        ("restore", "b2a_base64(data", False),
        ("restore", "data[192:", True),
        ("restore", "] = data\n", True),
    ],
)
def test_a_cable_pulled_halfway_loses_nothing_and_the_next_try_works(gin, brisk, command, pulled_at, kept):
    Path("game").write_bytes(MINE)
    board = ModelBoard(OTHER)
    said = gin(f"{command} game", board, pull_when=lambda sent: sent.endswith(pulled_at))
    assert "lost the board" in said and ("game.replaced" in said) == kept
    assert (held(board), files()) == (OTHER, {"game": MINE} | ({"game.replaced": OTHER} if kept else {}))
    gin(f"{command} game", board)
    assert held(board) == files()["game"]


@pytest.mark.parametrize(("fails_aloud", "cause"), [(True, "Unable to write"), (False, "does not hold")])
def test_a_write_that_does_not_take_is_reported_with_the_copy(gin, brisk, fails_aloud, cause):
    def spoil(_data):
        if fails_aloud:
            raise RuntimeError("Unable to write to nvm.")
        board.nvm.data[99] ^= 1

    Path("game").write_bytes(MINE)
    board = ModelBoard(OTHER)
    board.nvm.on_write = spoil
    said = gin("restore game", board)
    assert cause in said and "game.replaced" in said and files()["game.replaced"] == OTHER


def test_without_room_for_the_copy_the_board_is_not_written(gin, brisk, monkeypatch):
    def full(_file):
        raise OSError(28, "No space left on device")

    Path("game").write_bytes(MINE)
    board = ModelBoard(OTHER)
    monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in gin("restore game", board)
    assert "No space left" in gin("backup game", board)
    assert (held(board), files()) == (OTHER, {"game": MINE})


@needs_firmware
def test_a_game_goes_from_real_firmware_to_the_desktop_and_back(gin, monkeypatch):
    monkeypatch.setattr(console, "PATIENCE_SECONDS", 60)  # The emulator is slower than a board.
    gin(f"install drive --board {BOARD.NAME}")
    Path("mine").write_bytes(MINE)
    with BOARD(FIRMWARE, Path("drive")) as board:
        board.wait(6000)
        board.press("a")
        board.settle()
        assert gin("backup board", board) == "Copied the board's save to board.\n"
        on_the_board = Path("board").read_bytes()

        said = gin("restore mine", board, pull_when=lambda sent: sent.endswith("data[384:"))
        assert "lost the board" in said
        assert "earlier save is in mine.replaced1." in gin("restore mine", board)
        assert Path("mine.replaced").read_bytes() == Path("mine.replaced1").read_bytes() == on_the_board

        assert main(["--board", "pico-lcd", "--save", "board", "--keys", "a a"]) == 0
        played_on = Path("board").read_bytes()
        assert played_on != on_the_board
        said = gin("restore board", board)
        assert "reads back the same" in said and "Warning" not in said
        restarted = len(board.console)
        board.wait(6000)
        assert "Traceback" not in board.console[restarted:] and len(board.screen().getcolors()) > 8
        gin("backup again", board)
    blobs = [open_journal(Nvm("rp2040", data)).blob for data in (played_on, Path("again").read_bytes())]
    assert blobs[1].startswith(blobs[0])
