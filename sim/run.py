"""Runs the real code.py, in a window or from a list of keys and touches."""

import os
import runpy
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from time import monotonic
from time import sleep as real_sleep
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
from sim.link.script import AT_THE_END, BEFORE_A_KEY, Patience, looks_for_friend, wires_in_real_time
from sim.models import Model, model_named
from sim.reading import read
from sim.savefile import usual_path

if TYPE_CHECKING:
    from handheld.port import Port
    from sim.link.port import Link
    from sim.reading import Reading

_WAITING_MS = 1000  # The game naps this long only when it waits for a key.
_THINKING_MS = 400  # the scripted player's pause before each key

Settings = Mapping[str, int | str]  # As in settings.toml.
Touch = tuple[tuple[int, int], ...]  # The point of a tap, or the points of a drag.


def play_in_window(
    board: str | Model, settings: Settings, save: Path | None = None, link: str | None = None
) -> None:
    """Without `save` it is the player's own that is used, unless the settings fix the deal."""
    from sim.window.window import Window  # Only a window needs pygame's video and sound.

    if save is None and "GIN_DEAL" not in settings:
        save = usual_path()
    model = model_named(board)
    window = Window(model)
    # The device comes first, so that no window flashes up if the save or the link is refused.
    with _switched_on(model, save, settings, window.clock, link) as (device, port), window:
        window.attach(device)
        _run(lambda handheld, _ms: window.update(handheld.labels), port)


def play_keys(
    board: str | Model,
    keys: Sequence[str | Touch],
    settings: Settings,
    save: Path | None = None,
    shot: Path | None = None,
    link: str | None = None,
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
    clock = _ScriptClock()
    with _switched_on(model, save, settings, clock, link) as (device, port), wires_in_real_time():
        with mock.patch.object(Loop, "run", autospec=True, side_effect=Loop.run) as running:
            script = _script(device, keys, lambda: running.call_args.args[0])

            def follow_script(_handheld: Handheld, ms: int) -> None:
                if ms >= _WAITING_MS:
                    clock.real = next(script)
                else:
                    clock.real = port is not None and looks_for_friend(running.call_args.args[0])

            _run(follow_script, port)
        if shot:
            device.screenshot(shot)
        return read(running.call_args.args[0])


@contextmanager
def _switched_on(
    model: Model, save: Path | None, settings: Settings, clock: Clock, link: str | None
) -> Iterator[tuple[Device, "Link | None"]]:
    """The save is locked first, so that a second window with it cannot take the first one's seat."""
    with Device(model, save, settings, clock=clock) as device:
        if link is None:
            yield device, None
            return
        from sim.link.choosing import link_to  # Its libraries are slow to load.

        with link_to(link, save) as port, mock.patch.multiple(Handheld, linking=True, invited=port.invited):
            device.link = port
            yield device, port


def _same_file(shot: Path, save: Path) -> bool:
    if os.path.exists(shot) and os.path.exists(save):
        return os.path.samefile(shot, save)
    return os.path.realpath(shot) == os.path.realpath(save)


class _ScriptClock(Clock):
    real = False  # whether sleeping takes time

    def sleep(self, seconds: float) -> None:
        if seconds >= 10:
            raise SimulatorError("code.py stopped before it read the keys")
        if self.real:
            began = monotonic()
            real_sleep(seconds)
            seconds = monotonic() - began  # On a busy computer, that is far longer.
        super().sleep(seconds)


def _script(device: Device, keys: Sequence[str | Touch], loop: Callable[[], Loop]) -> Iterator[bool]:
    """Yields until the game waits again: after each key, and at each point of a touch.

    It yields True to wait for a friend, in real time.
    """
    patience = Patience(**BEFORE_A_KEY)
    for key in keys:
        yield from patience.wait(loop())
        device.advance(_THINKING_MS)
        if isinstance(key, str):
            device.press(key)
        else:
            for point in key:
                device.finger.record(point)
                yield False
                device.advance(PRESS_MS)
            device.finger.record(None)
        yield False
    # A friend whose own script is a moment slower to start must not miss the last move.
    yield from Patience(**AT_THE_END).wait(loop(), until_heard=True)
    raise SwitchedOff


def _run(before_wait: Callable[[Handheld, int], None], link: "Link | None") -> None:
    """Run code.py until it is switched off, or the link is refused."""
    board_wait = Handheld.wait

    def wait(handheld: Handheld, ms: int, port: "Port | None" = None) -> None:
        if link and link.refusal:
            raise SwitchedOff
        before_wait(handheld, ms)
        board_wait(handheld, ms, port)

    with mock.patch.object(Handheld, "wait", wait), suppress(SwitchedOff):
        runpy.run_path(str(board_file("code.py")), run_name="__main__")
