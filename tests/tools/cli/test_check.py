"""pocket-gin check over a pseudo-terminal: to a model of a board's console, and to real firmware."""

import sys

import pytest

from sim.entry import board_file
from tests.support.firmware import BOARD, FIRMWARE, needs_firmware
from tests.tools.cli.test_backup import Cable, ModelBoard
from tools.cli.main import main
from tools.cli.transfer import console

REPORT = "--- Pocket Gin check ---\r\nGIN_BUTTON_A: GP6\r\n--- end of check ---\r\n"


class Answering(ModelBoard):
    def __init__(self, answer):
        super().__init__()
        self._answer = answer

    def _run(self):
        return "OK" + self._answer


def check(board):
    with Cable(board) as cable:
        return main(["check", "--port", cable.port])


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    monkeypatch.setattr(console, "PATIENCE_SECONDS", 2)


def test_into_a_file_goes_just_the_report_and_the_game_starts_again(capsys):
    board = Answering(REPORT + "GIN_BUTTON_A: GP6 pressed\r\n")
    assert (check(board), board.state, capsys.readouterr().out) == (0, "playing", REPORT.replace("\r", ""))


def test_a_terminal_gets_the_presses_too_until_ctrl_c(capsys, monkeypatch):
    def interrupted(line, **_):
        if line.endswith("released"):
            raise KeyboardInterrupt
        print(line)

    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setattr("tools.cli.check.print", interrupted, raising=False)
    board = Answering(REPORT + "GP6 pressed\r\nGP6 released\r\n")
    assert (check(board), board.state) == (0, "playing") and capsys.readouterr().out.endswith("pressed\n")


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("GIN_BUTTON_B is not set.\r\n", "did not open: GIN_BUTTON_B is not set"),
        ("\x04Traceback\r\nTypeError: takes 0 arguments\r\n\x04>", "(TypeError: takes 0 arguments); run"),
        ("Hello World!\r\n\x04\x04>", "run pocket-gin install"),
    ],
)
def test_a_page_that_does_not_open_is_explained(capsys, answer, cause):
    assert check(Answering(answer)) == 2 and cause in capsys.readouterr().err


def test_each_kind_of_code_py_has_the_one_call_that_it_changes(linked):
    assert [text.count("main()") for text in (linked.code, board_file("code.py").read_text("utf-8"))] == [
        1,
        1,
    ]


@needs_firmware
def test_it_opens_the_page_on_real_firmware(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(console, "PATIENCE_SECONDS", 60)  # The emulator is slower than a board.
    main(["install", str(tmp_path), "--board", BOARD.NAME])
    with BOARD(FIRMWARE, tmp_path) as board:
        board.wait(6000)
        first_screen = board.screen()
        assert check(board) == 0
        board.wait(8000)
        assert board.screen() == first_screen
    assert capsys.readouterr().out.count(": good") == 2
