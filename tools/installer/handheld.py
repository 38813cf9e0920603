"""Works out which handheld a drive is for, and tries its settings with the board's own code."""

from dataclasses import dataclass
from pathlib import Path

from sim import SimulatorError
from sim.described import check_keys, described
from sim.models import MODELS, Model, model_with_id

from . import InstallError
from .boards import (
    CUSTOM,
    board_names,
    claims,
    constants_in,
    files_on,
    makers_files,
    name_of,
    our_files,
    tidy_board,
)
from .settings import settings_in

UNKNOWN_ID = "simulated"
# The installer runs no code from a drive, so these take the place of a maker's own.
_STAND_INS = {
    "open_display": """
def open_display():
    import busdisplay, busio, fourwire, microcontroller
    clock, data, command = map(microcontroller.Pin, ("its clock", "its data", "its command"))
    bus = fourwire.FourWire(busio.SPI(clock, data), command=command)
    return busdisplay.BusDisplay(bus, b"", width=480, height=320)
""",
    "open_touch": "open_touch = None",
}


@dataclass
class Tried:
    """`model` is None if only the board can tell, and `doubt` then says why."""

    file: Path | None
    model: Model | None = None
    doubt: str = ""

    @property
    def size(self) -> tuple[int, int] | None:
        """Of the screen, if it is certain."""
        model = self.model
        is_sure = model and (model.glass.controller or model.glass.built_in and model_with_id(model.board_id))
        return model.glass.size if model and is_sure else None


def is_wired(settings: dict[str, str]) -> bool:
    """Whether the game takes these settings to say it all, on a board that no file claims."""
    return not settings.keys().isdisjoint(("GIN_BUTTON_A", "GIN_SHIFT_ORDER", "GIN_DISPLAY"))


def file_for(drive: Path, board: str) -> Path | None:
    """The one that the game will find for this name or id. A maker's comes before ours."""
    files = [path for path in makers_files(drive) + our_files() if claims(path, board)]
    named = [path for path in files if name_of(path) == tidy_board(board)]
    return next(iter(named + files), None)


def board_to_keep(drive: Path, settings: dict[str, str], board_id: str) -> str | None:
    """What GIN_BOARD must say for the game to go on as it is, where this release would choose otherwise."""
    if settings.get("GIN_BOARD"):
        return None
    ours = next((path for path in our_files() if claims(path, board_id)), None)
    makers = [path for path in makers_files(drive) if claims(path, board_id)]
    if makers and ours:
        return None if name_of(makers[0]) == name_of(ours) else name_of(makers[0])
    used = next((path for path in files_on(drive) if claims(path, board_id)), None)
    if used:
        return name_of(used) if not ours and name_of(used) in board_names() else None
    is_installed = files_on(drive) != makers_files(drive)
    return CUSTOM if ours and is_installed and is_wired(settings) else None


def likely_id(drive: Path, settings: dict[str, str]) -> str:
    """For a folder that no board has started from: the id of the board that its settings are meant for."""
    named = settings.get("GIN_BOARD", "")
    file = file_for(drive, named)
    if file and file in our_files():
        is_id = tidy_board(named) != name_of(file)
        return tidy_board(named).replace("-", "_") if is_id else MODELS[name_of(file)].board_id
    ids = (constants_in(file) or {}).get("BOARD_IDS") if file else None
    return str(ids[0]) if ids and isinstance(ids, tuple | list) else UNKNOWN_ID


def try_settings(drive: Path, content: bytes, board_id: str) -> Tried:
    """Refuses what the board would refuse, in its words."""
    settings = settings_in(content)
    named = settings.get("GIN_BOARD", "")
    file = None if tidy_board(named) == CUSTOM else file_for(drive, named or board_id)
    try:
        if not (board_id or named or "GIN_DISPLAY" in settings):
            check_keys(content)
            return Tried(None, doubt="no board has started from this folder, and GIN_BOARD names none")
        if tidy_board(named) == CUSTOM and settings.keys() <= {"GIN_BOARD", "GIN_DEAL", "GIN_SET"}:
            return Tried(None, doubt="settings.toml has none yet. Describe it there, and install again")
        makers = makers_files(drive)
        copies = {f"{path.stem}.py": _harmless_copy(path) for path in makers}
        if file and file in makers and not copies[f"{file.stem}.py"]:
            check_keys(content)
            return Tried(file, doubt=f"only running {file.name} would tell its settings")
        return Tried(file, described(board_id or likely_id(drive, settings), content, copies))
    except SimulatorError as error:
        raise InstallError(str(error)) from None


def _harmless_copy(path: Path) -> bytes:
    """Only its constants. Nothing, if they are not all written out."""
    constants = constants_in(path)
    if constants is None:  # What does not parse cannot run, and gets the board's own complaint.
        return path.read_bytes() if path.suffix == ".py" else b""
    kept = {
        name: constants[name]
        for name in ("BOARD_IDS", "SETTINGS", "PLAIN_PANEL", "FINGERTIP")
        if name in constants
    }
    if ... in kept.values():
        return b""
    lines = [f"{name} = {value!r}" for name, value in kept.items()]
    return "\n".join(
        ["", *lines, *(text for name, text in _STAND_INS.items() if name in constants), ""]
    ).encode()
