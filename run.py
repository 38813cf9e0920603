"""Plays or tests Pocket Gin from a fresh clone, after setting up .venv beside this file.

python3 run.py [ARGUMENTS]         runs pocket-gin
python3 run.py test [ARGUMENTS]    runs pytest: on every core, or in one process for a chosen file or test
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
OLDEST_PYTHON = (3, 11)


def step(command: "list[str]", failure: str) -> None:
    # Standard input and output belong to the command that follows, such as `bot`.
    if subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit(f"run.py: {failure}")


def has_pip() -> bool:
    """False also for an environment that was left half made, or whose Python has gone."""
    if not PYTHON.exists():
        return False
    return subprocess.run([str(PYTHON), "-P", "-m", "pip", "--version"], capture_output=True).returncode == 0


def set_up(testing: bool) -> None:
    """Installs the checkout, unless this was done since it last moved or changed its needs."""
    stamp = VENV / ("ready-to-test" if testing else "ready-to-play")
    needs = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == needs:
        return
    print("Setting up .venv. This happens once, and takes about a minute.", file=sys.stderr, flush=True)
    if not has_pip():
        step(
            [sys.executable, "-P", "-m", "venv", "--clear", str(VENV)],
            "could not make .venv; on Debian and Ubuntu, install the package python3-venv",
        )
    pip = [str(PYTHON), "-P", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    step(
        [*pip, "--editable", f"{ROOT}[test]" if testing else str(ROOT)],
        "could not install the dependencies; check the network, then run this again",
    )
    stamp.write_text(needs)
    (VENV / "ready-to-play").write_text(needs)


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"run.py: Pocket Gin needs Python 3.11 or later, and this is {sys.version.split()[0]}")
    testing = arguments[:1] == ["test"]
    set_up(testing)
    if testing:
        os.chdir(ROOT)
        # -P keeps our code.py from hiding the standard module of that name while pytest starts.
        command = [str(PYTHON), "-P", "-m", "pytest", *arguments[1:]]
    else:
        command = [str(PROGRAMS / "pocket-gin"), *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
