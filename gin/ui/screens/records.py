"""The records: their menu, the latest games, and everybody's head-to-head."""

from __future__ import annotations

from gin.career.head_to_head import make_room
from gin.career.lists import keep_rows, rows_of
from gin.career.opponents import opponents
from gin.career.statistics import GAMES, GAMES_WON, record_of
from gin.robot.levels import ROBOT_NAMES
from gin.ui.draw.colours import GOLD, ORANGE, PALE, WHITE
from gin.ui.draw.items import Item
from gin.ui.draw.text import CENTRE, Text
from gin.ui.shell.input import KEY
from gin.ui.widgets.backdrop import begin_page
from gin.ui.widgets.menu import CHOOSE, Menu, ask
from gin.ui.widgets.pages import read

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen


def records(app: App) -> Screen:
    begin_page(app.stage, "Records", CHOOSE)
    items = (
        ("Rating", "rating.rating"),
        ("You against the robots", "records.duel"),
        ("Last ten games", "records.games"),
        ("Rivals", "records.rivals"),
        ("People", "records.people"),
        ("Trophies", "trophies.trophies"),
        ("Start afresh", "afresh.afresh"),
    )
    icons = "rating statistics sheet tour people trophy resign"
    row = yield from Menu(app.stage, app.router.here, [item[0] for item in items], icons=icons).pick()
    return row >= 0 and app.router.open(items[row][1])


def games(app: App) -> Screen:
    lines = [
        ("★ Beat " if flags & 1 else "Resigned to " if flags & 4 else "Lost to ")
        + ROBOT_NAMES[level % len(ROBOT_NAMES)]
        + ", helped" * (flags == 3)
        + f"\t{own}-{other}"
        for level, flags, own, other in reversed(rows_of(app.director.profile, "games"))
    ]
    yield from read(app.stage, "Last ten games", lines or ["Finish a game against a robot to see it."])
    return None


def rivals(app: App) -> Screen:
    profile, rows = app.director.profile, []
    levels = opponents(profile)
    for level in levels:
        record = record_of(profile.records, level)
        rows.append(
            f"{ROBOT_NAMES[level]}\twon {record[GAMES_WON]}, lost {record[GAMES] - record[GAMES_WON]}"
        )
    begin_page(app.stage, "Rivals", CHOOSE)
    row = yield from Menu(app.stage, app.router.here, rows).pick()
    return row >= 0 and app.router.open("statistics.statistics", levels[row])


def people(app: App) -> Screen:
    stage, duels = app.stage, rows_of(app.director.profile, "people")
    if not duels:
        words = "Seat two people under Set up a game. Their record is kept by their initials."
        return app.router.replace("trouble.notice", "People", words)
    full = not make_room(app.director.profile, duels[:])
    begin_page(stage, "People: no room for more" if full else "People", CHOOSE)
    rows = [" v ".join(_initials(row[0])) + f"\t{row[2]}-{row[7]}" for row in reversed(duels)]
    row = yield from Menu(stage, app.router.here, rows).pick()
    return row >= 0 and app.router.open("records.duel", len(duels) - 1 - row)


def duel(app: App, pair: int = -1) -> Screen:
    """Between a pair of people, or else between the player and all the robots."""
    stage, px = app.stage, app.stage.px
    row = (rows_of(app.director.profile, "totals" if pair < 0 else "people") or [[0] * 11])[pair]
    names, hands = ["You", "Robots"] if pair < 0 else _initials(row[0]), row[-11]
    begin_page(stage, f"{hands} hand{'s' * (hands != 1)} played", "▼ Forget them\t" * (pair >= 0) + "Ⓑ Back")
    y = Text(stage, "\t".join(names), stage.margin, stage.top + px(3), GOLD, stage.inner).bottom + px(2)
    pitch = (stage.bottom - y) // 5
    for place, name in enumerate(("Games won", "Hands won", "Gins", "Undercuts", "Points a hand")):
        both = row[place - 10], row[place - 5]
        tenths = [(10 * points + hands // 2) // max(hands, 1) for points in both]
        shown = [f"{each // 10}.{each % 10}" for each in tenths] if place == 4 else list(map(str, both))
        bottom = Text(stage, "\t".join(shown), stage.margin, y, WHITE, stage.inner).bottom
        Text(stage, name, stage.width // 2, y, PALE, align=CENTRE)
        Item(stage, stage.margin, bottom, stage.inner, pitch // 5, ORANGE if any(both) else stage.look.shade)
        Item(stage, stage.margin, bottom, stage.inner * both[0] // max(sum(both), 1), pitch // 5, PALE)
        y += pitch
    while True:
        key = yield KEY
        if key == "down" and pair >= 0:
            return app.router.replace("records.forget", pair)
        if key in ("a", "b", "menu"):
            return None


def forget(app: App, pair: int) -> Screen:
    """Makes room for another pair."""
    profile = app.director.profile
    pairs = rows_of(profile, "people")
    question = "Forget the record of {} and {}? This cannot be undone.".format(*_initials(pairs.pop(pair)[0]))
    if (yield from ask(app.stage, "People", question, "Keep it", "Forget it")):
        keep_rows(profile, "people", pairs)
        profile.save()
    return None


def _initials(key: bytes) -> list[str]:
    return ["".join([chr(letter) for letter in half if 47 < letter < 91]) for half in (key[:3], key[3:])]
