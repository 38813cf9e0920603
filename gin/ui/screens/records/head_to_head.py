"""Two sides' figures, side by side."""

from __future__ import annotations

from gin.career.head_to_head import against_robots, forget_pair, pairs_of, room_for_a_pair
from gin.ui.draw.colours import GOLD, ORANGE, PALE, WHITE
from gin.ui.draw.items import Item
from gin.ui.draw.text import CENTRE, Text
from gin.ui.shell.input import KEY
from gin.ui.widgets.backdrop import begin_page, trim_page
from gin.ui.widgets.menu import CHOOSE, Menu, ask
from gin.words import decimal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen


def people(app: App) -> Screen:
    stage, profile = app.stage, app.director.profile
    pairs = pairs_of(profile)
    if not pairs:
        words = "Play a friend, or seat two people in a game or on the score pad. Initials keep the record."
        return app.router.replace(app.routes.NOTICE, "People", words)
    begin_page(stage, "People" if room_for_a_pair(profile) else "People: no room for more", CHOOSE)
    rows = [
        f"{pair.first.name} v {pair.second.name}\t{pair.first.games}-{pair.second.games}"
        for pair in reversed(pairs)
    ]
    row = yield from Menu(stage, app.router.here, rows).pick()
    return row >= 0 and app.router.open(app.routes.HEAD_TO_HEAD, len(pairs) - 1 - row)


def head_to_head(app: App, pair: int = -1) -> Screen:
    """Between a pair of people, or else between the player and all the robots."""
    stage, profile = app.stage, app.director.profile
    record = against_robots(profile) if pair < 0 else pairs_of(profile)[pair]
    hands, first, second = record.hands, record.first, record.second
    begin_page(stage, f"{hands} hand{'s' * (hands != 1)} played", "▼ Forget them\t" * (pair >= 0) + "Ⓑ Back")
    top, foot = trim_page(stage, 320)
    air = (foot - top) // 36
    y = (
        Text(stage, f"{first.name}\t{second.name}", stage.margin, top + air + 1, GOLD, stage.inner).bottom
        + air
    )
    pitch = (foot - y) // 5
    for name, left, right, figures in (
        ("Games won", first.games, second.games, ""),
        ("Hands won", first.hands, second.hands, ""),
        ("Gins", first.gins, second.gins, ""),
        ("Undercuts", first.undercuts, second.undercuts, ""),
        (
            "Points a hand",
            first.points,
            second.points,
            f"{decimal(first.tenths_a_hand)}\t{decimal(second.tenths_a_hand)}",
        ),
    ):
        bottom = Text(stage, figures or f"{left}\t{right}", stage.margin, y, WHITE, stage.inner).bottom
        Text(stage, name, stage.width // 2, y, PALE, align=CENTRE)
        Item(
            stage,
            stage.margin,
            bottom,
            stage.inner,
            pitch // 5,
            ORANGE if left or right else stage.look.shade,
        )
        Item(stage, stage.margin, bottom, stage.inner * left // max(left + right, 1), pitch // 5, PALE)
        y += pitch
    while True:
        key = yield KEY
        if key == "down" and pair >= 0:
            return app.router.replace(app.routes.FORGET_PAIR, pair)
        if key in ("a", "b", "menu"):
            return None


def forget(app: App, pair: int) -> Screen:
    """Makes room for another pair."""
    profile = app.director.profile
    record = pairs_of(profile)[pair]
    question = f"Forget the record of {record.first.name} and {record.second.name}? This cannot be undone."
    if (yield from ask(app.stage, "People", question, "Keep it", "Forget it")):
        forget_pair(profile, pair)
    return None
