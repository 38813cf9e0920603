"""The mouse as a finger on the screen."""

import pygame

from handheld.finger import LIFTED, LOST, Finger
from sim.window.case import Case


class Mouse:
    """A drag that leaves the screen stays at its edge, and does nothing if it is let go out there."""

    def __init__(self, finger: Finger, case: Case) -> None:
        self._finger, self._case = finger, case
        self._down = False

    def follow(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._end(LOST)
                if self._case.on_screen(event.pos):
                    self._down = True
                    self._finger.record(self._case.pixel_at(event.pos))
            case pygame.MOUSEMOTION if self._down and event.buttons[0]:
                self._finger.record(self._case.pixel_at(event.pos))
            case pygame.MOUSEBUTTONUP if self._down and event.button == pygame.BUTTON_LEFT:
                self._finger.record(self._case.pixel_at(event.pos))
                self._end(LIFTED if self._case.on_screen(event.pos) else LOST)
            case pygame.MOUSEMOTION | pygame.WINDOWFOCUSLOST:  # The button may have come up unseen.
                self._end(LOST)

    def _end(self, ending: int) -> None:
        self._down = False
        self._finger.record(None, ending)
