"""The window, and the real-time clock that keeps it alive whenever the game naps."""

import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import sleep as real_sleep  # `time.sleep` itself belongs to the device while it is on.
from typing import Self

from sim.device import PRESS_MS, Device

# isort: split
import pygame

from sim import SimulatorError
from sim.circuit import Clock, SwitchedOff
from sim.models import Model
from sim.window.case import Case, best_size, least_size
from sim.window.controls import Controls
from sim.window.mouse import Mouse
from sim.window.tone import Tone

_FRAME_MS = 12


class WallClock(Clock):
    def __init__(self, idle: Callable[[], None]) -> None:
        super().__init__()
        self._idle = idle
        self._start = time.monotonic()

    def now(self) -> int:
        return super().now() + int((time.monotonic() - self._start) * 1000)

    def sleep(self, seconds: float) -> None:
        # As on a board, in whole milliseconds. Blinka's bus naps for less, and must not show half a frame.
        end = time.monotonic() + round(seconds, 3)
        while (left := end - time.monotonic()) > 0:
            real_sleep(min(left, _FRAME_MS / 1000))
            self._idle()


@contextmanager
def _quiet() -> Iterator[None]:
    """While SDL looks for a display and a sound card, system libraries chatter on standard error."""
    sys.stderr.flush()
    kept = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


class Window:
    def __init__(self, model: Model) -> None:
        self.clock = WallClock(self.update)
        self._model = model
        self._title = f"Pocket Gin on a {model.title}"
        self._undo = ExitStack()
        self._device: Device | None = None
        self._labels: dict[str, str] = {}
        self._released: dict[str, int] = {}
        self._shown: object = None
        self._shown_at = -_FRAME_MS

    def __enter__(self) -> Self:
        size = self._model.glass.size
        try:
            with _quiet():
                pygame.display.init()
                # With no display SDL quietly picks a driver that shows nothing.
                driver = pygame.display.get_driver()
                if driver in ("offscreen", "dummy") and driver != os.environ.get("SDL_VIDEODRIVER"):
                    raise pygame.error("none was found")
                desktop = pygame.display.get_desktop_sizes()[0]
                self._window = pygame.Window(
                    self._title,
                    best_size(size, desktop),
                    resizable=True,
                    allow_high_dpi=True,
                )
                self._window.minimum_size = least_size(size)
                self._window.get_surface()
                self._tone = Tone()
        except pygame.error as error:
            pygame.quit()
            raise SimulatorError(f"no display for a window ({error}); --keys and --shot need none") from None
        pygame.font.init()
        self._case = Case(self._model)
        self._window.set_icon(self._case.icon())
        self._controls = Controls()
        # SDL turns SIGTERM into a request to close. Losing the terminal is one too, unless under nohup.
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
            signal.signal(signal.SIGHUP, lambda *_: pygame.event.post(pygame.Event(pygame.QUIT)))
            self._undo.callback(signal.signal, signal.SIGHUP, signal.SIG_DFL)
        return self

    def __exit__(self, *_exception: object) -> None:
        self._undo.close()
        self._window.destroy()
        pygame.quit()

    def attach(self, device: Device) -> None:
        self._device = device
        self._mouse = Mouse(device.finger, self._case)
        device.circuit.on_tone = self._tone.play
        device.circuit.on_tune = self._tone.play_tune

    def update(self, labels: dict[str, str] | None = None) -> None:
        """Pass on the player's keys and clicks, and show what has changed."""
        if self._device is None:
            return
        self._labels = labels or self._labels
        for event in pygame.event.get():
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                raise SwitchedOff
            if event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
                self._shown = None
            self._mouse.follow(event)
            for key, down in self._controls.changes(event, self._case.key_at):
                self._switch(self._device, key, down)
            if event.type in (pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED):
                self._window.title = self._controls.notice or self._title
        self._show(self._device)

    def _switch(self, device: Device, key: str, down: bool) -> None:
        if down:
            # Two taps that arrive in one batch would look like a bouncing switch.
            device.advance(max(0, self._released.get(key, -PRESS_MS) + PRESS_MS - self.clock.now()))
            device.hold(key)
        else:
            device.release(key)
            self._released[key] = self.clock.now()

    def _show(self, device: Device) -> None:
        panel = device.circuit.panel
        held = self._controls.held()
        state = (panel.written, panel.awake, device.brightness, held, self._labels)
        if state == self._shown or self.clock.now() - self._shown_at < _FRAME_MS:
            return
        self._shown, self._shown_at = state, self.clock.now()
        picture = pygame.image.frombytes(device.pixels(), device.size, "RGB")
        # The eye does not see a backlight's share of time linearly.
        light = round(255 * (device.brightness / 100) ** 0.45)
        if light < 255:
            picture.fill((light, light, light), special_flags=pygame.BLEND_RGB_MULT)
        if not panel.awake and panel.on:
            words = pygame.Font(None, 18).render("Asleep: press a key", False, "gray40")
            picture.blit(words, words.get_rect(center=picture.get_rect().center))
        surface = self._window.get_surface()
        self._case.density = surface.width / self._window.size[0]
        self._case.draw(surface, picture, self._labels, held)
        self._window.flip()
