"""The command line."""

import argparse
import re
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import NoReturn

from gin.duplicate.codes import code_of, set_number, set_of_day
from gin.engine.rules import RULE_SETS
from gin.release import RELEASE
from gin.robot.levels import LEVELS

from ..installer.boards import board_names, tidy_board
from . import UsageError

COMMANDS = ("play", "web", "install", "backup", "restore", "trace", "solve", "score", "bot")
KEYS = ("up", "down", "left", "right", "a", "b", "menu", "hint")
_CARDS_HELP = "Type cards as TH, 10h or h10, or with suit symbols, between spaces or commas."


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def parse(arguments: list[str]) -> argparse.Namespace:
    first = arguments[0] if arguments else "--"
    if not first.startswith("-"):
        _one_of("command", COMMANDS)(first)
        arguments = [first.lower(), *arguments[1:]]
    elif first not in ("-h", "--help", "--version"):
        arguments = ["play", *arguments]
    options, left_over = _parser().parse_known_args(arguments)
    # argparse stops collecting cards at the first option that follows some.
    if "cards" in options and not any(word.startswith("-") for word in left_over):
        options.cards += left_over
    elif left_over:
        raise UsageError(f"{options.command} does not take {' '.join(left_over)}; see pocket-gin --help")
    return options


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="pocket-gin",
        description="Gin Rummy for CircuitPython handhelds. With no command, it plays in the simulator.",
        epilog="pocket-gin COMMAND --help lists a command's options.",
    )
    parser.add_argument("--version", action="version", version=f"pocket-gin {RELEASE}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    boards = ", ".join(board_names())

    def command(name: str, summary: str, details: str = "") -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=f"{summary.capitalize()}. {details}")

    play = command("play", "play in the simulator")
    play.add_argument("--board", type=_board, default="pybadge", help=f"{boards} (default: pybadge)")
    play.add_argument("--deal", type=_deal, metavar="N", help="a deal number, which makes the run repeatable")
    play.add_argument("--set", type=_set, metavar="CODE", help="open this set of duplicate gin, or `today`'s")
    play.add_argument("--save", type=_path, metavar="FILE", help="keep the saved game in this file")
    play.add_argument("--keys", type=_keys, help=f"open no window, and press these: {' '.join(KEYS)}")
    play.add_argument("--shot", type=_path, metavar="FILE", help="open no window, and save the screen")
    play.add_argument("--json", action="store_true", help="open no window, and print what the screen shows")

    web = command("web", "play in a browser", "It builds the site, and serves it to this computer only.")
    where = web.add_mutually_exclusive_group()
    where.add_argument("--port", type=_port, default=8321, help="serve on this port (default: 8321)")
    where.add_argument("--out", type=_path, metavar="DIR", help="serve nothing, and write the site here")

    install = command("install", "put the game on a board")
    install.add_argument(
        "drive", nargs="?", type=_path, metavar="DRIVE", help="a drive or folder (default: find CIRCUITPY)"
    )
    install.add_argument("--board", type=tidy_board, help=f"name the board in settings.toml: {boards}")
    form = install.add_mutually_exclusive_group()
    form.add_argument("--debug", action="store_true", help="keep line numbers, for pocket-gin trace")
    form.add_argument("--source", action="store_true", help="copy .py files as they are; needs a Pico 2")

    backup = command(
        "backup", "copy a plugged-in board's save to a file", "The simulator plays it with --save."
    )
    restore = command("restore", "put the save in a file on a plugged-in board", "What it replaces is kept.")
    for copying in (backup, restore):
        copying.add_argument("file", type=_path, metavar="FILE", help="a save file, as the simulator keeps")
        copying.add_argument("--port", help="the board's serial port (default: find the only board)")

    trace = command(
        "trace", "give a board's traceback the source's names and places", "It is read from standard input."
    )
    trace.add_argument(
        "drive", nargs="?", type=_path, metavar="DRIVE", help="the board's (default: assume this release)"
    )

    solve = command("solve", "lay out a hand with the least deadwood", _CARDS_HELP)
    solve.add_argument("cards", nargs="*", metavar="CARD", help="1 to 11 (default: a hand a line from stdin)")

    score = command("score", "settle a knock", _CARDS_HELP)
    score.add_argument(
        "cards", nargs="*", metavar="KNOCKER / DEFENDER", help="two hands (default: a pair a line from stdin)"
    )
    score.add_argument(
        "--rules",
        type=_one_of("rules", RULE_SETS),
        default="standard",
        metavar="NAME",
        help=f"{', '.join(RULE_SETS)} (default: standard)",
    )
    score.add_argument("--upcard", metavar="CARD", help="the hand's first upcard, which oklahoma needs")
    score.add_argument(
        "--keep-groups", action="store_true", help="keep the knocker's melds as typed, with | between them"
    )
    for answering in (solve, score):
        answering.add_argument("--json", action="store_true", help="answer with one JSON object a line")

    bot = command("bot", "run the robot on standard input and output")
    bot.add_argument(
        "--level",
        type=_one_of("level", LEVELS),
        default="expert",
        help=f"{', '.join(LEVELS)} (default: expert)",
    )
    return parser


def _one_of(kind: str, choices: Sequence[str]) -> Callable[[str], str]:
    def check(text: str) -> str:
        if text.lower() not in choices:
            raise UsageError(f"unknown {kind} {text!r}; choose from {', '.join(choices)}")
        return text.lower()

    return check


def _board(text: str) -> str:
    return _one_of("board", board_names())(tidy_board(text))


def _deal(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}|[0-9]{1,3}([ ,_-][0-9]{3}){1,2}", text.strip()):
        raise UsageError(f"a deal number has one to nine digits, not {text!r}")
    return int(re.sub(r"\D", "", text))


def _port(text: str) -> int:
    if not (re.fullmatch(r"[0-9]{1,5}", text.strip()) and int(text) <= 65535):
        raise UsageError(f"a port is a number up to 65535, not {text!r}")
    return int(text)


def _set(text: str) -> str:
    today = date.today()
    try:
        return code_of(
            set_of_day(today.year, today.month, today.day)
            if text.strip().lower() == "today"
            else set_number(text)
        )
    except ValueError as error:
        raise UsageError(f"{text[:20]!r} is neither today nor a code. {error}") from error


def _keys(text: str) -> list[str]:
    words = text.replace(",", " ").lower().split()
    return [] if words == ["none"] else list(map(_one_of("key", KEYS), words))


def _path(text: str) -> Path:
    # An unset shell variable must not mean the current folder.
    if not text.strip():
        raise UsageError("the name of a file or drive is empty")
    return Path(text).expanduser() if text.startswith("~/") else Path(text)
