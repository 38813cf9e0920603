"""Keyboard, gamepad and mouse as the handheld's eight keys."""

from collections.abc import Callable

import pygame
from pygame._sdl2 import controller

# The letters follow what the game's own prompts call the buttons.
_KEYBOARD = {
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    **dict.fromkeys((pygame.K_a, pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE), "a"),
    **dict.fromkeys((pygame.K_b, pygame.K_BACKSPACE), "b"),
    **dict.fromkeys((pygame.K_m, pygame.K_x, pygame.K_ESCAPE), "menu"),
    **dict.fromkeys((pygame.K_h, pygame.K_y), "hint"),
}
# The same letters by where they are on a US keyboard, for layouts that have other letters there.
_POSITIONS = {
    pygame.KSCAN_A: "a",
    pygame.KSCAN_B: "b",
    **dict.fromkeys((pygame.KSCAN_M, pygame.KSCAN_X), "menu"),
    **dict.fromkeys((pygame.KSCAN_H, pygame.KSCAN_Y), "hint"),
}
_GAMEPAD = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    **dict.fromkeys((pygame.CONTROLLER_BUTTON_START, pygame.CONTROLLER_BUTTON_X), "menu"),
    **dict.fromkeys((pygame.CONTROLLER_BUTTON_BACK, pygame.CONTROLLER_BUTTON_Y), "hint"),
}
_AXES = {pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"), pygame.CONTROLLER_AXIS_LEFTY: ("up", "down")}
# A gamepad that SDL has no layout for has only numbers: its first four buttons, first two axes and hat.
_NUMBERED = ("a", "b", "menu", "hint")
_FULL_TILT = 32767
_PUSHED, _LET_GO = 20000, 12000


class Controls:
    def __init__(self) -> None:
        controller.init()
        self._gamepads: list[controller.Controller] = []  # SDL reports only on those that are kept open.
        pygame.joystick.init()
        self._unmapped: dict[int, pygame.joystick.JoystickType] = {}
        self.notice = ""  # about the last gamepad that was plugged in
        self._down: dict[tuple[str, int], str] = {}  # each physical control that is down, and its key

    def held(self) -> frozenset[str]:
        return frozenset(self._down.values()) - {""}

    def changes(
        self, event: pygame.Event, key_at: Callable[[tuple[int, int]], str]
    ) -> list[tuple[str, bool]]:
        """The keys that `event` lets go (False) and presses (True). `key_at` finds the one at a point."""
        before = self.held()
        match event.type:
            case pygame.KEYDOWN if not event.mod & (pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI):
                self._down["key", _place(event)] = _KEYBOARD.get(event.key) or _POSITIONS.get(
                    _place(event), ""
                )
            case pygame.KEYUP:
                self._down.pop(("key", _place(event)), None)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._down["mouse", event.button] = key_at(event.pos)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_X1:  # The mouse's back button.
                self._down["mouse", event.button] = "b"
            case pygame.MOUSEBUTTONUP:
                self._down.pop(("mouse", event.button), None)
            case pygame.CONTROLLERBUTTONDOWN:
                self._down["pad", event.button] = _GAMEPAD.get(event.button, "")
            case pygame.CONTROLLERBUTTONUP:
                self._down.pop(("pad", event.button), None)
            case pygame.CONTROLLERAXISMOTION:
                self._tilt("axis", event.axis, event.value)
            case pygame.JOYBUTTONDOWN if event.instance_id in self._unmapped and event.button < len(
                _NUMBERED
            ):
                self._down["numbered", event.button] = _NUMBERED[event.button]
            case pygame.JOYBUTTONUP:
                self._down.pop(("numbered", event.button), None)
            case pygame.JOYAXISMOTION if event.instance_id in self._unmapped:
                self._tilt("axis", event.axis, event.value * _FULL_TILT)
            case pygame.JOYHATMOTION if event.instance_id in self._unmapped:
                self._tilt("hat", 0, event.value[0] * _FULL_TILT)
                self._tilt("hat", 1, -event.value[1] * _FULL_TILT)
            case pygame.JOYDEVICEADDED:
                self._open(event.device_index)
            case pygame.JOYDEVICEREMOVED:
                self._unmapped.pop(event.instance_id, None)
                self._down.clear()
                self.notice = ""
            case pygame.WINDOWFOCUSLOST:
                self._down.clear()
        after = self.held()
        return [(key, False) for key in sorted(before - after)] + [(key, True) for key in after - before]

    def _tilt(self, control: str, axis: int, value: float) -> None:
        if axis in _AXES and abs(value) > _PUSHED:
            self._down[control, axis] = _AXES[axis][value > 0]
        elif abs(value) < _LET_GO:
            self._down.pop((control, axis), None)

    def _open(self, index: int) -> None:
        try:
            if controller.is_controller(index):
                self._gamepads.append(controller.Controller(index))
            else:
                pad = pygame.joystick.Joystick(index)
                self._unmapped[pad.get_instance_id()] = pad
                self.notice = f"{pad.get_name()} has no known layout: buttons 1 to 4 are A, B, menu and hint"
        except pygame.error as error:
            self.notice = f"A gamepad cannot be used: {error}"


def _place(event: pygame.Event) -> int:
    """Where a key is, which stays the same if the layout is switched while it is down."""
    return event.dict.get("scancode") or -event.key
