"""The legend's actions as targets: its own words under a mouse, and buttons in their place under a finger."""

from __future__ import annotations

from micropython import const

from gin.ui.draw.colours import GOLD, NIGHT
from gin.ui.draw.items import Item
from gin.ui.touch.button import SLATE, Button
from gin.ui.touch.target import Target

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.draw.stage import Stage
    from gin.ui.touch.target import Box
    from handheld.canvas import Canvas

_SIGNS = "ⒶⒷ◀▶▲▼"
_KEYS = ("a", "b", "left", "right", "up", "down")
_SWIPES = {"◀": "right", "▶": "left"}  # A page is pulled in from the side to which its arrow points.
_COLUMN = const(76)  # The width of the buttons beside a screen that is held sideways.
_LEAST_STAGE = const(312)


def _actions(cell: str) -> list[tuple[str, str]]:
    """(sign, words) for each key of a cell such as "◀▶ Turn". A cell that names no key has no sign."""
    if "  " in cell:
        return [action for part in cell.split("  ") for action in _actions(part)]
    signs, _, words = cell.partition(" ")
    if signs and all(sign in _SIGNS for sign in signs):
        return [(sign, words) for sign in signs]
    return [("", cell)] if cell.strip() else []


def _name(sign: str, words: str, paired: bool) -> str:
    return words if not paired else (sign + " " + words if sign in "◀▲" else words + " " + sign).strip()


def _target(sign: str, words: str, actions: list[tuple[str, str]]) -> Target:
    paired = sum([other == words for _, other in actions]) > 1
    swipe = _SWIPES.get(sign, "") if paired else ""
    return Target(_name(sign, words, paired), _KEYS[_SIGNS.index(sign)], swipe=swipe)


def _label(target: Target) -> str:
    """An arrow is enough for one of a pair."""
    return "".join([sign for sign in "◀▶▲▼" if sign in target.name]) or target.name


def legend_targets(stage: Stage) -> list[Target]:
    """Of the legend as a handheld with buttons shows it."""
    legend, found = stage.legend, []
    font, top, bottom = stage.font, stage.bottom, stage.canvas.height
    runs = font.lay_out(legend.text, legend.right - legend.left, font.height, 0)[0]
    for cell, run in zip([cell for cell in legend.text.split("\t") if cell], runs):
        actions, x = _actions(cell), legend.left + run[0]
        # Each action reaches from its sign to the next one's.
        edges = [x + font.width(cell[: cell.index(sign)]) for sign, _ in actions] + [x + font.width(cell)]
        for place, (sign, words) in enumerate(actions):
            if sign:
                target = _target(sign, words, actions)
                target.box, target.swipe = (edges[place], top, edges[place + 1], bottom), ""
                found.append(target)
    return found


class Buttons(Item):
    """They lie under the stage, or beside it on a wide screen. The way back is always in one place."""

    def __init__(self, stage: Stage, tip: int, row: int) -> None:
        self._tip = tip
        width, height = stage.canvas.width, stage.canvas.height
        self._beside = width > height and width - _COLUMN >= _LEAST_STAGE
        x, y = (width - _COLUMN, 0) if self._beside else (0, height - (tip if height >= 400 else row))
        super().__init__(stage, x, y, width - x, height - y, NIGHT)
        stage.legend.hide()
        # It paints these itself, so the stage's items stay as a screen left them.
        self.parts: list[Item] = []
        self._shown: list[tuple[str, str]] = []

    def take_room(self, wanted: bool) -> None:
        """From the stage, which has the whole screen if no buttons are wanted."""
        stage = self.stage
        stage.width, stage.bottom = (wanted and self.left) or self.right, (wanted and self.top) or self.bottom
        del stage.bands[1:]  # The legend's. The buttons paint their own ground.
        stage.indent(0)
        stage.marks.move_to(
            stage.width - stage.margin - stage.marks.right + stage.marks.left, stage.marks.top
        )
        self.hide(not wanted)

    def targets(self, extras: list[Target], instead_of: str) -> list[Target]:
        return [target for _, target in self._laid_out(extras, instead_of) if target.key]

    def show(self, extras: list[Target], instead_of: str) -> None:
        stage, buttons = self.stage, self._laid_out(extras, instead_of)
        shown = [(label, target.key) for label, target in buttons]
        if shown == self._shown:
            return
        self._shown, first = shown, len(stage.items)
        for label, target in buttons:
            leads = target.key == "a" or label == "Knock"
            Button(stage, label, target.box, GOLD if leads else SLATE if target.key else NIGHT)
        self.parts, stage.items = stage.items[first:], stage.items[:first]
        self.touch()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for part in self.parts:
            if part.left < canvas.right and part.right > canvas.left:
                part.paint(canvas)

    def _laid_out(self, extras: list[Target], instead_of: str) -> list[tuple[str, Target]]:
        """Each with its label."""
        buttons = []
        for cell in self.stage.legend.text.split("\t"):
            actions = _actions(cell)
            for sign, words in actions:
                if not sign:
                    buttons.append((words, Target(words, "")))
                elif sign not in instead_of:
                    target = _target(sign, words, actions)
                    buttons.append((_label(target), target))
        # Their own copies, since an offer's place among the buttons may change with the legend.
        buttons += [
            (_label(each), Target(each.name, each.key, each.box, each.spot, each.swipe)) for each in extras
        ]
        back = [button for button in buttons if button[1].key == "b"]
        buttons = (
            [button for button in buttons if button[1].key == "a"]
            + [button for button in buttons if button[1].key not in ("a", "b")]
            + back
        )
        for place in range(1, len(buttons) * self._beside):  # A column is stacked from its foot.
            if (buttons[place - 1][0], buttons[place][0]) == ("◀", "▶"):
                buttons[place - 1], buttons[place] = buttons[place], buttons[place - 1]
        boxes = self._column(len(buttons), bool(back)) if self._beside else self._row(buttons, bool(back))
        for (_, target), box in zip(buttons, boxes):
            target.box = box
        return buttons

    def _column(self, count: int, back: bool) -> list[Box]:
        """From the foot, where the thumb is."""
        left, right, bottom = self.left, self.right, self.bottom
        height = min(bottom // max(count, 1), self._tip * 3 // 2)
        tops = [bottom - (place + 1) * height for place in range(count - back)] + [0] * back
        return [(left, top, right, top + height) for top in tops]

    def _row(self, buttons: list[tuple[str, Target]], back: bool) -> list[Box]:
        top, right, bottom = self.top, self.right, self.bottom
        widths = [max(self.stage.font.width(label) + 8, self._tip) for label, _ in buttons]
        spare, x, boxes = right - sum(widths), 0, []
        if back:
            wider = min(spare // len(widths), max(right // 4 - widths[-1], 12))
            spare -= wider
            right -= widths.pop() + wider
        for place, width in enumerate(widths):
            width += (spare + place) // len(widths)
            boxes.append((x, top, x + width, bottom))
            x += width
        return boxes + [(right, top, self.right, bottom)] * back
