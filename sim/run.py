"""Runs the real code.py, in a window or from a list of keys."""

import os
import runpy
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TYPE_CHECKING
from unittest import mock

from sim.device import Device, checked_key

# isort: split
from gin.ui.shell.loop import Loop
from handheld.console import Handheld
from sim import SimulatorError
from sim.circuit import Clock, SwitchedOff
from sim.entry import board_file
from sim.models import model_named
from sim.reading import read
from sim.savefile import usual_path

if TYPE_CHECKING:
    from sim.reading import Reading

_WAITING_MS = 1000  # The game naps this long only when it waits for a key.
_THINKING_MS = 400  # the scripted player's pause before each key
_LAST_DEAL = 999_999_999


def play(
    board: str,
    deal: int | None = None,
    save: str | os.PathLike[str] | None = None,
    keys: str | Iterable[str] | None = None,
    shot: str | os.PathLike[str] | None = None,
    tell: Callable[["Reading"], None] | None = None,
    code: str | None = None,
) -> None:
    """Play as `board`. With `keys`, `shot` or `tell` there is no window, and time is virtual.

    `tell` is given what the screen shows after the keys. `code` opens a set of duplicate gin.

    Only ordinary play in a window uses the player's own save, unless `save` names one.
    """
    model = model_named(board)
    if deal is not None and not 0 <= deal <= _LAST_DEAL:
        raise SimulatorError(f"a deal number is from 0 to {_LAST_DEAL}, not {deal}")
    settings = {key: value for key, value in (("GIN_DEAL", deal), ("GIN_SET", code)) if value is not None}
    if keys is not None or shot is not None or tell:
        names = keys.replace(",", " ").split() if isinstance(keys, str) else keys or ()
        script = deque(checked_key(name.lower()) for name in names)
        if shot is not None and not os.path.isdir(os.path.dirname(shot) or "."):
            raise SimulatorError(f"cannot write {shot}: its folder does not exist")
        if shot is not None and save is not None and _same_file(shot, save):
            raise SimulatorError(f"{shot} is the save; name another file for the picture")
        with Device(model, save, settings, clock=_ScriptClock()) as device:
            with mock.patch.object(Loop, "run", autospec=True, side_effect=Loop.run) as running:
                _run(lambda _handheld, ms: _press_next(device, script, ms))
            if tell:
                tell(read(running.call_args.args[0]))
            if shot is not None:
                device.screenshot(shot)
        return

    from sim.window.window import Window  # Only a window needs pygame's video and sound.

    if save is None and deal is None:
        save = usual_path()
    window = Window(model)
    # The device comes first, so that no window flashes up if the save is refused.
    with Device(model, save, settings, clock=window.clock) as device, window:
        window.attach(device)
        _run(lambda handheld, _ms: window.update(handheld.labels))


def _same_file(shot: str | os.PathLike[str], save: str | os.PathLike[str]) -> bool:
    save = os.path.expanduser(save)
    if os.path.exists(shot) and os.path.exists(save):
        return os.path.samefile(shot, save)
    return os.path.realpath(shot) == os.path.realpath(save)


class _ScriptClock(Clock):
    def sleep(self, seconds: float) -> None:
        if seconds >= 10:
            raise SimulatorError("code.py stopped before it read the keys")
        super().sleep(seconds)


def _press_next(device: Device, script: deque[str], ms: int) -> None:
    if ms >= _WAITING_MS:
        if not script:
            raise SwitchedOff
        device.advance(_THINKING_MS)
        device.press(script.popleft())


def _run(before_wait: Callable[[Handheld, int], None]) -> None:
    """Run code.py until it is switched off."""
    board_wait = Handheld.wait

    def wait(handheld: Handheld, ms: int) -> None:
        before_wait(handheld, ms)
        board_wait(handheld, ms)

    with mock.patch.object(Handheld, "wait", wait), suppress(SwitchedOff):
        runpy.run_path(str(board_file("code.py")), run_name="__main__")
