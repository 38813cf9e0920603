"""Runs the real code.py, in a window or from a list of keys and touches."""

import os
import runpy
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING
from unittest import mock

from sim.device import PRESS_MS, Device

# isort: split
from gin.ui.shell.loop import Loop
from handheld import KEYS
from handheld.console import Handheld
from sim import SimulatorError
from sim.circuit import Clock, SwitchedOff
from sim.entry import board_file
from sim.models import Model, model_named
from sim.reading import read
from sim.savefile import usual_path

if TYPE_CHECKING:
    from handheld.port import Port
    from sim.reading import Reading

_WAITING_MS = 1000  # The game naps this long only when it waits for a key.
_THINKING_MS = 400  # the scripted player's pause before each key

Settings = Mapping[str, int | str]  # As in settings.toml.
Touch = tuple[tuple[int, int], ...]  # The point of a tap, or the points of a drag.


def play_in_window(board: str | Model, settings: Settings, save: Path | None = None) -> None:
    """Without `save` it is the player's own that is used, unless the settings fix the deal."""
    from sim.window.window import Window  # Only a window needs pygame's video and sound.

    if save is None and "GIN_DEAL" not in settings:
        save = usual_path()
    model = model_named(board)
    window = Window(model)
    # The device comes first, so that no window flashes up if the save is refused.
    with Device(model, save, settings, clock=window.clock) as device, window:
        window.attach(device)
        _run(lambda handheld, _ms: window.update(handheld.labels))


def play_keys(
    board: str | Model,
    keys: Sequence[str | Touch],
    settings: Settings,
    save: Path | None = None,
    shot: Path | None = None,
) -> "Reading":
    """Presses and touches in virtual time, with no window, and gives what the screen then shows."""
    if shot and not shot.parent.is_dir():
        raise SimulatorError(f"cannot write {shot}: its folder does not exist")
    if shot and save and _same_file(shot, save):
        raise SimulatorError(f"{shot} is the save; name another file for the picture")
    model = model_named(board)
    name = board if isinstance(board, str) else model.title
    width, height = model.glass.size
    for x, y in (point for touch in keys if not isinstance(touch, str) for point in touch):
        if not (0 <= x < width and 0 <= y < height):
            raise SimulatorError(
                f"{x},{y} is off the screen of the {name}, which goes from 0,0 to {width - 1},{height - 1}"
            )
    if lacking := [key for key in keys if key in KEYS and key not in model.keys]:
        raise SimulatorError(
            f"the {name} has no {lacking[0].capitalize()} button" + "; tap it, as in 160,120" * model.touch
        )
    with Device(model, save, settings, clock=_ScriptClock()) as device:
        script = _script(device, keys)
        with mock.patch.object(Loop, "run", autospec=True, side_effect=Loop.run) as running:
            _run(lambda _handheld, ms: next(script) if ms >= _WAITING_MS else None)
        if shot:
            device.screenshot(shot)
        return read(running.call_args.args[0])


def _same_file(shot: Path, save: Path) -> bool:
    if os.path.exists(shot) and os.path.exists(save):
        return os.path.samefile(shot, save)
    return os.path.realpath(shot) == os.path.realpath(save)


class _ScriptClock(Clock):
    def sleep(self, seconds: float) -> None:
        if seconds >= 10:
            raise SimulatorError("code.py stopped before it read the keys")
        super().sleep(seconds)


def _script(device: Device, keys: Sequence[str | Touch]) -> Iterator[None]:
    """Yields until the game waits again: after each key, and at each point of a touch."""
    for key in keys:
        device.advance(_THINKING_MS)
        if isinstance(key, str):
            device.press(key)
        else:
            for point in key:
                device.finger.record(point)
                yield
                device.advance(PRESS_MS)
            device.finger.record(None)
        yield
    raise SwitchedOff


def _run(before_wait: Callable[[Handheld, int], None]) -> None:
    """Run code.py until it is switched off."""
    board_wait = Handheld.wait

    def wait(handheld: Handheld, ms: int, port: "Port | None" = None) -> None:
        before_wait(handheld, ms)
        board_wait(handheld, ms, port)

    with mock.patch.object(Handheld, "wait", wait), suppress(SwitchedOff):
        runpy.run_path(str(board_file("code.py")), run_name="__main__")
