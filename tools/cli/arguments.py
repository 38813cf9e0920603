"""The commands, and the options that each takes."""

import os
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from datetime import date
from pathlib import Path
from typing import NoReturn

from gin.duplicate.codes import code_of, set_number, set_of_day
from gin.engine.rules import RULE_SETS
from gin.release import RELEASE
from gin.robot.levels import LEVELS

from ..installer.boards import board_names, tidy_board
from . import UsageError
from .keys import CHOICES, parse_keys

_CARDS_HELP = "Type cards as TH, 10h or h10, or with suit symbols, between spaces or commas."


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def parse(arguments: list[str]) -> Namespace:
    """The first word chooses a command, whose own parser reads the rest."""
    if not arguments or arguments[0].startswith("--") and arguments[0] not in ("--help", "--version"):
        arguments = ["play", *arguments]
    commands = _commands()
    listed = "\n".join(f"  {name:9}{command.description}" for name, command in commands.items())
    parser = _Parser(
        prog="pocket-gin",
        description=f"Gin Rummy for CircuitPython handhelds. With no command, it plays.\n\n{listed}",
        epilog="pocket-gin COMMAND --help lists a command's options.",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"pocket-gin {RELEASE}")
    parser.add_argument("command", type=str.lower, choices=commands, metavar="COMMAND", help="as above")
    options = parser.parse_args(arguments[:1])
    return commands[options.command].parse_intermixed_args(arguments[1:], options)


def _commands() -> dict[str, ArgumentParser]:
    commands: dict[str, ArgumentParser] = {}
    boards = board_names()

    def command(name: str, summary: str, details: str | None = None) -> ArgumentParser:
        commands[name] = _Parser(prog=f"pocket-gin {name}", description=summary, epilog=details)
        return commands[name]

    play = command("play", "Play in the simulator.")
    play.add_argument("--board", type=tidy_board, help=f"{', '.join(boards)} (default: pybadge)")
    play.add_argument(
        "--drive", type=_path, metavar="DIR", help="play the handheld that this folder's settings describe"
    )
    play.add_argument(
        "--hardware",
        type=_setting,
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="build it as this setting says, whatever the game is told",
    )
    play.add_argument("--check", action="store_true", help="start at the check page")
    play.add_argument("--deal", type=_deal, metavar="N", help="a deal number, which makes the run repeatable")
    play.add_argument("--set", type=_set, metavar="CODE", help="open this set of duplicate gin, or `today`'s")
    play.add_argument("--save", type=_path, metavar="FILE", help="keep the saved game in this file")
    play.add_argument(
        "--link",
        type=_link,
        metavar="PORT",
        help="play a friend, over a serial port, socket://HOST:PORT or an invitation",
    )
    play.add_argument("--keys", type=parse_keys, help=f"open no window, and do these: {', '.join(CHOICES)}")
    play.add_argument("--shot", type=_path, metavar="FILE", help="open no window, and save the screen")
    play.add_argument("--json", action="store_true", help="open no window, and print what the screen shows")

    web = command("web", "Play in a browser.", "It builds the site, and serves it with a relay for friends.")
    web.add_argument(
        "--host", type=_host, help="serve on this address; 0.0.0.0 is all (default: this computer only)"
    )
    where = web.add_mutually_exclusive_group()
    where.add_argument("--port", type=_port, default=8321, help="serve on this port (default: 8321)")
    where.add_argument("--out", type=_path, metavar="DIR", help="serve nothing, and write the site here")
    web.add_argument("--relay", type=_relay, metavar="URL", help="with --out: the relay that the page uses")

    install = command("install", "Put the game on a board.")
    install.add_argument(
        "drive", nargs="?", type=_path, metavar="DRIVE", help="a drive or folder (default: find CIRCUITPY)"
    )
    install.add_argument("--board", type=tidy_board, help=f"name it in settings.toml: {', '.join(boards)}")
    form = install.add_mutually_exclusive_group()
    form.add_argument("--debug", action="store_true", help="keep line numbers, for pocket-gin trace")
    form.add_argument("--source", action="store_true", help="copy .py files as they are; needs a Pico 2")

    backup = command("backup", "Copy a plugged-in board's save to a file.", "Play it here with --save.")
    restore = command("restore", "Put the save in a file on a plugged-in board.", "What it replaces is kept.")
    for copying in (backup, restore):
        copying.add_argument("file", type=_path, metavar="FILE", help="a save file, as the simulator keeps")
    check = command("check", "Open a plugged-in board's check page, and print its report.")
    for plugged_in in (backup, restore, check):
        plugged_in.add_argument("--port", help="the board's serial port (default: find the only board)")

    trace = command(
        "trace", "Give a board's traceback the source's names and places.", "It is read from standard input."
    )
    trace.add_argument(
        "drive", nargs="?", type=_path, metavar="DRIVE", help="the board's (default: assume this release)"
    )

    solve = command("solve", "Lay out a hand with the least deadwood.", _CARDS_HELP)
    solve.add_argument("cards", nargs="*", metavar="CARD", help="1 to 11 (default: a hand a line from stdin)")

    score = command("score", "Settle a knock.", _CARDS_HELP)
    score.add_argument(
        "cards", nargs="*", metavar="KNOCKER / DEFENDER", help="two hands (default: a pair a line from stdin)"
    )
    score.add_argument(
        "--keep-groups", action="store_true", help="keep the knocker's melds as typed, with | between them"
    )

    advise = command("advise", "Ask the coach about a hand with real cards.", _CARDS_HELP)
    advise.add_argument(
        "cards", nargs="+", metavar="CARD", help="10 to ask about the draw, 11 about the throw"
    )
    advise.add_argument("--pile", metavar="CARDS", help="from the bottom, so the last is the upcard")
    advise.add_argument("--took", metavar="CARDS", help="those that they took from the pile, and still hold")
    advise.add_argument("--stock", type=_stock, metavar="N", help="its cards (default: all that are left)")
    advise.add_argument("--score", type=_points, nargs=2, metavar=("MINE", "THEIRS"), help="default: 0 0")
    advise.add_argument("--just-took", metavar="CARD", help="the one of your 11 that came from the pile")

    for judging in (score, advise):
        judging.add_argument(
            "--rules", type=str.lower, choices=RULE_SETS, default="standard", help="default: standard"
        )
        judging.add_argument("--upcard", metavar="CARD", help="the hand's first upcard, which oklahoma reads")
    for answering in (solve, score, advise):
        answering.add_argument("--json", action="store_true", help="answer with one JSON object a line")

    bot = command("bot", "Run the robot on standard input and output.")
    bot.add_argument("--level", type=str.lower, choices=LEVELS, default="expert", help="default: expert")
    return commands


def _deal(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}|[0-9]{1,3}([ ,_-][0-9]{3}){1,2}", text.strip()):
        raise ArgumentTypeError(f"a deal number has one to nine digits, not {text!r}")
    return int(re.sub(r"\D", "", text))


def _stock(text: str) -> int:
    if not (re.fullmatch(r"[0-9]{1,2}", text.strip()) and 2 <= int(text) <= 31):
        raise ArgumentTypeError(f"the stock has 2 to 31 cards, not {text!r}")
    return int(text)


def _points(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,4}", text.strip()):
        raise ArgumentTypeError(f"a score is a whole number of up to four digits, not {text!r}")
    return int(text)


def _setting(text: str) -> tuple[str, str]:
    key, _, value = (part.strip(" \"'") for part in text.partition("="))
    if not re.fullmatch(r"GIN_\w+", key.upper(), re.ASCII) or not re.fullmatch(r"[\w., -]+", value):
        raise ArgumentTypeError(f"give a setting and its value, as in GIN_DISPLAY_MIRROR=yes, not {text!r}")
    return key.upper(), value


def _port(text: str) -> int:
    if not (re.fullmatch(r"[0-9]{1,5}", text.strip()) and int(text) <= 65535):
        raise ArgumentTypeError(f"a port is a number up to 65535, not {text!r}")
    return int(text)


def _link(text: str) -> str:
    if not text.strip():
        raise ArgumentTypeError("give a serial port, socket://HOST:PORT or an invitation")
    return text


def _host(text: str) -> str:
    host = text.strip().removeprefix("[").removesuffix("]")
    # An unset shell variable must not mean every address.
    if not re.fullmatch(r"[\w-]{1,63}(\.[\w-]{1,63})*\.?|[0-9a-fA-F]*(:[0-9a-fA-F.]*){2,7}", host, re.ASCII):
        raise ArgumentTypeError(f"give an address alone, such as 0.0.0.0 or 192.168.1.20, not {text!r}")
    return host


def _relay(text: str) -> str:
    url = text.strip()
    if not re.fullmatch(r"((https?|wss?)://|/)[!-~]+", url, re.IGNORECASE) or "#" in url:
        raise ArgumentTypeError(f"give its whole address, such as https://example.org/relay, not {text!r}")
    return url


def _set(text: str) -> str:
    if text.strip().lower() == "today":
        today = date.today()
        return code_of(set_of_day(today.year, today.month, today.day))
    try:
        return code_of(set_number(text))
    except ValueError as error:
        raise ArgumentTypeError(f"{text[:20]!r} is neither today nor a code. {error}") from error


def _path(text: str) -> Path:
    # An unset shell variable must not mean the current folder.
    if not text.strip():
        raise ArgumentTypeError("the name of a file or drive is empty")
    return Path(os.path.expanduser(text))
