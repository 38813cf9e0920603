"""Entering digits and letters by touch."""

from __future__ import annotations

from gin.ui.draw.art import CAPITALS
from gin.ui.draw.colours import GOLD, PALE, WHITE
from gin.ui.draw.heading import Heading
from gin.ui.draw.items import Item
from gin.ui.draw.text import CENTRE
from gin.ui.shell.input import KEY
from gin.ui.touch.button import SLATE, Button
from gin.ui.touch.target import Target
from gin.ui.widgets.backdrop import begin_page, paragraph

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.draw.stage import Stage
    from gin.ui.shell.input import Task

_DELETE = "Delete"
_RED = 0x7C3030


def keypad(stage: Stage, title: str, advice: str, start: str, alphabet: str) -> Task[tuple[str, str]]:
    """Returns as many characters as `start` has, and the button that ended it. The first key replaces them.

    A number is filled up with zeros before it, and initials with spaces. A code must be whole.
    """
    finger, size, number = stage.finger, len(start), alphabet.isdigit()
    assert finger
    begin_page(stage, title, "Ⓐ Done\tⒷ Back", True)
    keys = list(alphabet[1:]) + [_DELETE, "0"] if number else list(alphabet.strip()) + [_DELETE]
    spare = max(stage.bottom - stage.top - 260, 0)
    y = paragraph(stage, advice, stage.top + stage.px(3) + spare // 6, PALE, CENTRE).bottom + stage.px(2)
    slots = _slots(stage, size, number, y + spare // 12)
    targets = _keys(stage, keys, slots[0].bottom + stage.px(5))
    typed, finger.earlier_draft = finger.earlier_draft, ""
    while True:
        shown = (str(int(typed or start)) if number else typed or start).rstrip()
        for slot, character in zip(slots, (" " * size + shown)[-size:] if number else shown + " " * size):
            if (slot.text, slot.colour) != (character, WHITE if typed else PALE):
                slot.colour = WHITE if typed else PALE
                slot.write(character)
        finger.offer(targets)
        finger.draft = typed
        key = yield KEY
        if key == _DELETE:
            typed = shown[:-1]
            start = start if typed else ("0" if number else " ") * size
        elif key in keys:
            typed = ((typed.lstrip("0") if number else typed) + key)[:size]
        elif number:
            return ("0" * size + shown)[-size:], key
        elif key == "a" and len(shown) < size and " " not in alphabet:
            stage.title.write(f"It needs all {size} letters")
        elif key != "hint":
            return (shown + alphabet[0] * size)[:size], key


def _slots(stage: Stage, count: int, number: bool, y: int) -> list[Heading]:
    width, height = stage.art.size(CAPITALS + ord("0" if number else "M") - 32)
    pitch, slots = width + stage.px(4), []
    for place in range(count):
        x = (stage.width - pitch * count) // 2 + place * pitch + stage.px(1)
        Item(stage, x, y, pitch - stage.px(2), height + stage.px(3), stage.look.shade)
        Item(stage, x, y + height + stage.px(3), pitch - stage.px(2), 1, GOLD)
        slots.append(Heading(stage, " ", x, y + stage.px(2), pitch - stage.px(2)))
    return slots


def _keys(stage: Stage, keys: list[str], top: int) -> list[Target]:
    """In as many columns as make them largest, at the foot of the stage."""
    across, down = stage.width - stage.px(4), stage.bottom - stage.px(2) - top

    def key_size(columns: int) -> tuple[int, int]:
        return min(across // columns, stage.px(54)), min(down // -(-len(keys) // columns), stage.px(34))

    columns = max(
        range(3, 14), key=lambda count: (min(3 * key_size(count)[0], 4 * key_size(count)[1]), -count)
    )
    (width, height), rows = key_size(columns), -(-len(keys) // columns)
    left, top, targets = (stage.width - columns * width) // 2, top + down - rows * height, []
    for place, key in enumerate(keys):
        x, y = left + place % columns * width, top + place // columns * height
        targets.append(Target(key, key, (x, y, x + width, y + height)))
        label = key if stage.font.width(key) + 6 <= width else "◀"
        Button(stage, label, targets[-1].box, _RED if key == _DELETE else SLATE)
    return targets
