"""Entering digits and initials with a d-pad, or on a keypad for whoever touches the screen."""

from __future__ import annotations

from gin.ui.draw.art import CAPITALS
from gin.ui.draw.colours import GOLD, PALE, WHITE
from gin.ui.draw.frame import Frame
from gin.ui.draw.heading import Heading
from gin.ui.draw.items import Item
from gin.ui.draw.text import CENTRE
from gin.ui.shell.input import KEY, way_of
from gin.ui.touch.keypad import keypad
from gin.ui.touch.target import POINT, Target
from gin.ui.widgets.backdrop import begin_page, paragraph

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.draw.stage import Stage
    from gin.ui.shell.input import Task

DIGITS = "0123456789"


def enter(stage: Stage, title: str, advice: str, start: str, alphabet: str) -> Task[str | None]:
    """One wheel for each character of `start`. Returns None if the player backs out."""
    if stage.finger and stage.finger.in_use:
        start, key = yield from keypad(stage, title, advice, start, alphabet)
        if key in ("a", "b", "menu"):
            return start if key == "a" else None
    begin_page(stage, title, "▲▼ Change\tⒶ Done\tⒷ Back")
    paragraph(stage, advice, stage.centred_top() + stage.px(8), PALE, CENTRE)
    width, height = stage.art.size(CAPITALS + ord("0" if alphabet == DIGITS else "M") - 32)
    width, height = width + stage.px(3), height + stage.px(6)
    pitch = width + stage.px(3)
    left, y = (stage.width - pitch * len(start) + stage.px(3)) // 2, stage.centred_top() + stage.px(54)
    wheels = []
    for place, character in enumerate(start):
        Item(stage, left + place * pitch, y, width, height, stage.look.shade)
        wheels.append(Heading(stage, character, left + place * pitch, y + stage.px(4), width))
        wheels[place].colour = WHITE
    frame, place = Frame(stage, GOLD, 2), 0
    while True:
        frame.surround(left + place * pitch, y, width, height)
        if stage.finger:
            box = left - pitch, y - stage.px(6), left + (len(start) + 1) * pitch, y + height + stage.px(6)
            stage.finger.offer([Target("Keypad", POINT, box)], "▲▼")
        key = yield KEY
        if key in ("left", "right"):
            place = (place + way_of(key)) % len(wheels)
        elif key in ("up", "down"):
            wheels[place].write(alphabet[(alphabet.index(wheels[place].text) - way_of(key)) % len(alphabet)])
        elif stage.finger and key == POINT:
            return (yield from enter(stage, title, advice, "".join(wheel.text for wheel in wheels), alphabet))
        elif key != "hint":
            return "".join(wheel.text for wheel in wheels) if key == "a" else None


def enter_number(stage: Stage, title: str, value: int, low: int, high: int, advice: str = "") -> Task[int]:
    """Asks until the number is in range. Backing out keeps `value`."""
    limits = f"From {low} to {high}. " + advice
    digits, complaint = ("0000" + str(max(value, 0)))[-len(str(high)) :], ""
    while True:
        entered = yield from enter(stage, title, (complaint + limits).strip(), digits, DIGITS)
        if entered is None:
            return value
        if low <= int(entered) <= high:
            return int(entered)
        digits, complaint = entered, f"{int(entered)} is out of range.\n"
