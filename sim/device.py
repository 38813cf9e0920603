"""A simulated handheld that a test or the window can hold. Importing this installs the stand-in modules."""

import importlib
import os
import shutil
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from time import sleep as real_sleep
from types import ModuleType, SimpleNamespace
from typing import TYPE_CHECKING, Any, Self
from unittest import mock

import sim.graphics  # noqa: F401 (it has to come before anything that imports displayio)

# isort: split
import displayio
from busdisplay import BusDisplay
from fourwire import FourWire

from handheld import KEYS, SetupError, boards
from handheld.buttons import Buttons
from handheld.canvas import Canvas
from handheld.console import Handheld
from handheld.finger import Finger
from handheld.setup.assemble import open_handheld
from handheld.setup.touch import open_touch_panel
from sim import SimulatorError
from sim.circuit import Circuit, Clock
from sim.models import Glass, Model, model_named
from sim.nvm import Nvm
from sim.savefile import SaveFile
from sim.standins import SPI, Pin

if TYPE_CHECKING:
    from handheld.port import Port

PRESS_MS = 30  # how long `press` holds a key, and then rests

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


class Device:
    """Use it in a `with`. `settings` is a mapping, or the bytes of settings.toml.

    `link` is the port that leads to a friend. `linking` is as a `Handheld` has it.
    """

    def __init__(
        self,
        board: str | Model,
        save: str | os.PathLike[str] | None = None,
        settings: Mapping[str, object] | bytes | None = None,
        paint: bool = True,
        nvm: Nvm | None = None,
        clock: Clock | None = None,
        link: "Port | None" = None,
        linking: bool = False,
    ) -> None:
        self.link, self.linking = link, linking
        self.model = model_named(board)
        self.size = self.model.glass.size
        self.finger = Finger(self.model.fingertip)
        self._undo = ExitStack()
        file = None if save is None else self._undo.enter_context(SaveFile(save))
        self.nvm = Nvm(self.model.chip, file.data if file else b"") if nvm is None else nvm
        self.nvm.on_write = file.write if file else None
        self.circuit = Circuit(self.model, self.nvm, clock or Clock(), paint)
        if not isinstance(settings, bytes):
            settings = "".join(f'{key} = "{value}"\n' for key, value in (settings or {}).items()).encode()
        self._settings = self.model.settings + settings

    def __enter__(self) -> Self:
        """Switch on. A device that was on already waits until this one is switched off."""
        undo = self._undo
        # A board file may look at the board's pins as it loads, so what another board loaded will not do.
        for name in [name for name in sys.modules if name.startswith("handheld.boards.")]:
            del sys.modules[name]
        drive = Path(undo.enter_context(tempfile.TemporaryDirectory()))
        if self.model.board_files:
            folder = Path(shutil.copytree(boards.__path__[0], drive / "boards"))
            for name, content in self.model.board_files.items():
                (folder / name).write_bytes(content)
            undo.enter_context(
                mock.patch.multiple(boards, __file__=str(folder / "__init__.py"), __path__=[str(folder)])
            )
        file = drive / "settings.toml"
        file.write_bytes(self._settings)
        undo.enter_context(mock.patch("handheld.settings.SETTINGS_FILE", str(file)))
        undo.enter_context(mock.patch("handheld.setup.saving.open", self.nvm.drive.open, create=True))
        undo.enter_context(self.running())
        undo.enter_context(mock.patch.object(displayio, "displays", []))
        undo.enter_context(mock.patch("handheld.setup.controls.Buttons", self._with_a_mouse))
        undo.enter_context(mock.patch.multiple(Handheld, host_port=self._port, linking=self.linking))
        if self.model.touch:
            undo.enter_context(mock.patch("handheld.setup.controls.open_touch_panel", self._mouse_as_panel))
        if self.model.glass.built_in:
            self.circuit.display = _built_in(self.model.glass)
        return self

    def __exit__(self, *_exception: object) -> None:
        self._undo.close()

    @contextmanager
    def running(self) -> Iterator[None]:
        """Makes the stand-in modules serve this board. A game that has been opened needs no more."""
        self._thread = threading.current_thread()
        with ExitStack() as undo:
            undo.enter_context(mock.patch.object(os, "sync", self.nvm.drive.sync, create=True))
            undo.enter_context(mock.patch.object(time, "sleep", self._sleep))
            undo.enter_context(mock.patch.object(Circuit, "live", self.circuit))
            if not self.circuit.paint:
                undo.enter_context(mock.patch.object(Canvas, "tiles", lambda *_area: ()))
            yield

    def open(self) -> Handheld:
        return open_handheld()

    def _sleep(self, seconds: float) -> None:
        """Other threads, such as that of a link, are no part of the device."""
        if threading.current_thread() is self._thread:
            self.circuit.clock.sleep(seconds)
        else:
            real_sleep(seconds)

    def _port(self) -> "Port":
        if self.link is None:
            raise SetupError(
                "Start the game with --link and a serial port or an invitation, to play a friend."
            )
        return self.link

    def _with_a_mouse(self, *parts: Any) -> Buttons:
        """Any simulated screen can be clicked. A board file's own touch panel takes the place of this."""
        buttons = Buttons(*parts)
        buttons.finger = self.finger
        return buttons

    def _mouse_as_panel(self, board_file: ModuleType, width: int, height: int) -> Finger:
        untouched = vars(board_file) | {"open_touch": lambda: SimpleNamespace(touch_point=None)}
        self.finger.tip = open_touch_panel(SimpleNamespace(**untouched), width, height).tip
        return self.finger

    def touch(self, *path: tuple[int, int]) -> None:
        """A tap at one point, or a drag through several."""
        for point in (*path, None):
            self.finger.record(point)
            self.advance(PRESS_MS)

    def hold(self, key: str) -> None:
        self.circuit.switch(checked_key(key), True)

    def release(self, key: str) -> None:
        self.circuit.switch(checked_key(key), False)

    def press(self, key: str) -> None:
        self.hold(key)
        self.advance(PRESS_MS)
        self.release(key)
        self.advance(PRESS_MS)

    def advance(self, ms: int) -> None:
        self.circuit.clock.advance(ms)

    @property
    def volts(self) -> float:
        """Of the cell."""
        return self.circuit.volts

    @volts.setter
    def volts(self, volts: float) -> None:
        self.circuit.volts = volts

    @property
    def notes(self) -> list[int]:
        """The MIDI notes heard so far."""
        return list(self.circuit.notes)

    @property
    def brightness(self) -> int:
        """Of the backlight, in percent."""
        glass = self.model.glass
        if not glass.backlight:
            return 100  # It is wired to the supply.
        level = self.circuit.levels.get(glass.backlight)
        if level is None:
            return 0  # Nothing drives its pin.
        return round(100 * (1 - level if glass.lit_when_low else level))

    def pixels(self) -> bytes:
        """RGB, row by row, the way up that the player holds it, whatever the backlight."""
        return self.circuit.panel.pixels()

    def screenshot(self, path: str | os.PathLike[str]) -> None:
        """Save the screen at its true size, as a PNG. With its backlight off, it is black."""
        pygame = importlib.import_module("pygame")  # Most tests need none, and it is slow to load.
        pixels = self.pixels() if self.brightness else bytes(len(self.pixels()))
        try:
            with open(path, "wb") as file:
                pygame.image.save(pygame.image.frombytes(pixels, self.size, "RGB"), file, "png")
        except OSError as error:
            raise SimulatorError(f"cannot write {path}: {error.strerror}") from None


def _built_in(glass: Glass) -> BusDisplay:
    # mypy knows the firmware's pins, buses and display, which these stand in for.
    pin: Any = Pin
    spi: Any = SPI(pin(glass.clock), pin(glass.data))
    width, height = glass.size[::-1] if glass.turned % 180 else glass.size
    display: Any = BusDisplay
    return display(
        FourWire(spi, command=pin(glass.command), chip_select=pin(glass.select)),
        b"",
        width=width,
        height=height,
        rotation=(glass.rotation - glass.turned) % 360,
        reverse_bytes_in_word=not glass.low_byte_first,
        colstart=glass.first_column,
        rowstart=glass.first_row,
        backlight_pin=pin(glass.backlight) if glass.backlight else None,
    )


def checked_key(key: str) -> str:
    if key not in KEYS:
        raise SimulatorError(f"unknown key {key!r}; choose from {' '.join(KEYS)}")
    return key
