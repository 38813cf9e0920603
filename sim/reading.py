"""Reads the screen as a player would: its words, the cards that lie face up, and where the cursor is.

The browser runs this too, so it keeps to what MicroPython has.
"""

from __future__ import annotations

from collections import namedtuple

from gin.engine.cards import name
from gin.ui.draw.items import Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NotRequired, TypedDict

    from gin.ui.draw.stage import Stage
    from gin.ui.shell.loop import Loop
    from gin.ui.touch.target import Target

    class Reading(TypedDict):
        """What `pocket-gin play --json` prints."""

        screen: str
        text: list[str]
        hand: list[str]
        cursor: str | None
        targets: dict[str, list[int]]
        waits_for: NotRequired[str]


# A piece of text, of one line or several, and the box that it has. Only a label in a grid has a pitch.
Words = namedtuple("Words", ("text", "left", "top", "right", "bottom", "clipped", "pitch"))


def read(loop: Loop) -> Reading:
    stage = loop.app.stage
    hand = stage.hand.cards if stage.hand else []
    seen: Reading = {
        "screen": loop.route.__name__,
        "text": [line.strip() for _, _, line in lines(stage)],
        "hand": [name(card) for card in hand if 0 <= card < 52],
        "cursor": _cursor(stage),
        "targets": {target.name: list(target.middle) for target in targets(stage)},
    }
    if loop.app.wire:
        seen["waits_for"] = "friend" if loop.awaits_friend else "press"
    return seen


def targets(stage: Stage) -> list[Target]:
    """All that can be touched, from the top and with each name once."""
    assert stage.finger
    named = {target.name: target for target in reversed(stage.finger.targets()) if target.name}
    return sorted(
        named.values(), key=lambda target: (target.box[0] >= stage.width, target.box[1], target.box[0])
    )


def _shown(stage: Stage, attribute: str) -> list[Any]:
    return [item for item in stage.items if not item.hidden and hasattr(item, attribute)]


def _covered(stage: Stage, item: Any) -> bool:
    """Whether a box across the screen, such as the coach's panel, lies on top of it."""
    boxes = [box for box in stage.items[stage.items.index(item) + 1 :] if type(box) is Item]
    middle = (item.top + item.bottom) // 2
    return any(
        not box.hidden and box.right - box.left == stage.width and box.top < middle < box.bottom - 1
        for box in boxes
    )


def words(stage: Stage) -> list[Words]:
    found = [
        Words(item.text, item.left, item.top, item.right, item.bottom, item.clipped, 0)
        for item in _shown(stage, "text")
        if item.text and not _covered(stage, item)
    ]
    for grid in stage.grids:
        labels: list[Any] = [grid[index] for index in range(len(grid))]
        for label in labels:
            x, y = grid.x + label.x, grid.y + label.y
            found.append(
                Words(label.text, x, y, x + label.width, y + label.height, label.clipped, label.pitch)
            )
    return found


def lines(stage: Stage) -> list[tuple[int, int, str]]:
    """(y, x, line) from the top. The cells of a row of a grid are one line, with tabs between them."""
    rows: dict[tuple[int, int], list[tuple[int, str]]] = {}
    for piece in words(stage):
        for row, line in enumerate(piece.text.split("\n")):
            if line.strip():
                y = piece.top + row * (piece.pitch or stage.font.pitch)
                rows.setdefault((y, -1 if piece.pitch else piece.left), []).append((piece.left, line))
    return sorted(
        (y, min(cells)[0], "\t".join(cell for _, cell in sorted(cells))) for (y, _), cells in rows.items()
    )


def fans(stage: Stage) -> list[Any]:
    """The rows of cards."""
    return _shown(stage, "cards")


def cards(stage: Stage) -> list[tuple[int, int, int]]:
    """(y, x, card) of each card that lies face up."""
    return sorted(
        (fan.at(place)[1], fan.at(place)[0], card)
        for fan in fans(stage)
        for place, card in enumerate(fan.cards)
        if 0 <= card < 52
    )


def _cursor(stage: Stage) -> str | None:
    for pointer in _shown(stage, "fan"):
        card = pointer.fan.cards[pointer.place]
        return name(card) if card < 52 else "stock"
    if stage.hand and stage.hand.lifted >= 0:
        return name(stage.hand.cards[stage.hand.lifted])
    for deck in _shown(stage, "chosen"):
        return name(deck.chosen)
    if stage.frame:
        left, top, right, bottom = stage.frame.inside
        framed = [line.strip() for y, x, line in lines(stage) if left <= x < right and top <= y < bottom]
        return framed[0] if framed else " "
    return None
