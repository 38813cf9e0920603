"""python -m tools.parity [MICROPYTHON]: compares the robots' moves, and then the two builds' screens."""

import shutil
import sys
from pathlib import Path

from ..installer.bundle import bundle
from .runs import ROOT, compare, printed, run_on
from .screens import check_screens


def check_games(program: str) -> None:
    games = Path(__file__).with_name("games.py").read_text("utf-8")
    expected = printed([sys.executable, "-c", "from tools.parity.games import main; main()"], ROOT)
    drive = bundle(program=games) | {"microcontroller.py": b"nvm = None"}
    compare("whole games", CPython=expected, MicroPython=run_on(program, drive, "code.py"))
    played, hands = (sum(line.startswith(word) for line in expected) for word in ("game", "hand"))
    if not played:
        sys.exit("No game was played.")
    print(f"The same moves on both interpreters, in {played} games of {hands} hands in all.", flush=True)


def main(program: str = "micropython") -> None:
    found = shutil.which(program)
    if not found:
        sys.exit(f"no program {program}; install MicroPython's Unix port, or give its path")
    check_games(str(Path(found).absolute()))
    check_screens(str(Path(found).absolute()))


main(*sys.argv[1:2])
