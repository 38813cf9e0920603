"""The player's record against each robot, and what the coach has noticed."""

from __future__ import annotations

from gin.career.opponents import opponents
from gin.career.statistics import (
    BEST_HAND,
    BEST_STREAK,
    GAMES,
    GAMES_WON,
    GINS,
    HANDS,
    HANDS_WON,
    STREAK,
    UNDERCUTS,
    average_dealt,
    first_page,
    helped,
    record_of,
)
from gin.coach.progress import BEST_PUZZLE_STREAK, LESSONS, accuracies, commonest
from gin.coach.words import say
from gin.play.setup import Setup
from gin.robot.levels import PERSON, ROBOT_NAMES
from gin.ui.draw.colours import GOLD, WHITE
from gin.ui.draw.items import Item
from gin.ui.draw.portrait import CALM, GLUM, PLEASED, Portrait
from gin.ui.draw.text import Text
from gin.ui.shell.input import KEY, way_of
from gin.ui.widgets.backdrop import begin_page
from gin.ui.widgets.pages import lay_lines
from gin.ui.widgets.words import robot_title

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen
    from gin.ui.draw.stage import Stage


def statistics(app: App, level: int = PERSON) -> Screen:
    """A page for each robot that the player may sit down with, and then the coach's."""
    stage, profile, here = app.stage, app.director.profile, app.router.here
    levels = opponents(profile)
    if here.spot < 0:
        wanted = first_page(profile.records, Setup(profile.setup).levels[1], levels) if level < 0 else level
        here.spot = levels.index(wanted)
    page, legend = min(here.spot, len(levels)), "◀▶ Turn\t▼ Clear\tⒷ Back"
    if page == len(levels):
        begin_page(stage, "◀ The coach ▶", legend)
        _coach_page(stage, profile.coach)
    else:
        level = levels[page]
        begin_page(stage, f"◀ {robot_title(level)} ▶", legend)
        _robot_page(stage, record_of(profile.records, level), helped(profile.records, level), level)
    while True:
        key = yield KEY
        if key in ("b", "menu"):
            return None
        if key in ("left", "right", "a"):
            here.spot = (page + way_of(key)) % (len(levels) + 1)
            return app.router.stay()
        if key == "down":
            return app.router.open("afresh.afresh")


def _bar(stage: Stage, x: int, y: int, name: str, part: int, whole: int) -> int:
    """Returns where the next thing can go."""
    width = stage.width - stage.margin - x
    y = Text(stage, f"{name}\t{part} of {whole}", x, y, WHITE, width).bottom
    height = 8 if stage.art.large else 3
    Item(stage, x, y, width, height, stage.look.shade)
    Item(stage, x, y, width * min(part, whole) // max(whole, 1), height, GOLD)
    return y + height + (7 if stage.art.large else 2)


def _coach_page(stage: Stage, saved: bytearray) -> None:
    y = _bar(stage, stage.margin, stage.top + stage.px(4), "Lessons done", bin(saved[LESSONS]).count("1"), 8)
    lines = [f"Best puzzle streak\t{saved[BEST_PUZZLE_STREAK]}"]
    games, mistake = accuracies(saved), commonest(saved)
    if games:
        recent = f"last {len(games)} games" if len(games) > 1 else "last game"
        lines.append(f"Accuracy, {recent}\t{sum(games) // len(games)}%")
        if len(games) > 1:
            lines.append("#Latest\t" + " → ".join([f"{percent}%" for percent in games[-3:]]))
    keys = ["empty"] if not games else ["faultless"] if mistake < 0 else [f"fault{mistake}", f"cure{mistake}"]
    lines += ["#Commonest mistake"] + [say("review", key) for key in keys]
    lay_lines(stage, stage.font.wrap("\n".join(lines), stage.inner), y)


def _robot_page(stage: Stage, record: list[int], with_help: list[int], level: int) -> None:
    name, games, won = ROBOT_NAMES[level], record[GAMES], record[GAMES_WON]
    face = Portrait(stage, level, stage.margin, stage.top + stage.px(7))
    face.show(level, CALM if 2 * won == games else GLUM if 2 * won > games else PLEASED)
    x = face.right + stage.px(4)
    heading = "Won unaided" if with_help[0] else "Games won"
    y = _bar(stage, x, stage.top + stage.px(4), heading, won - with_help[1], games - with_help[0])
    y = _bar(stage, x, y, "Hands won", record[HANDS_WON], record[HANDS])
    lines = [
        f"Gins\t{record[GINS]}",
        f"Undercuts\t{record[UNDERCUTS]}",
        f"Best hand\t{record[BEST_HAND]}",
        f"Wins in a row\t{record[STREAK]}, best {record[BEST_STREAK]}",
        "#Luck: average deadwood dealt",
    ]
    if with_help[0]:  # A small screen has no room for another line.
        lines[:2] = [
            f"Won with help\t{with_help[1]} of {with_help[0]}",
            f"Gins, undercuts\t{record[GINS]}, {record[UNDERCUTS]}",
        ]
    if record[HANDS]:
        mine, theirs = average_dealt(record)
        luckier = "You" if mine < theirs else name
        lines += [
            f"You {mine // 10}.{mine % 10}\t{name} {theirs // 10}.{theirs % 10}",
            "Even so far" if abs(mine - theirs) < 10 else luckier + " got the better cards",
        ]
    else:
        lines.append(f"Play a hand against {name} to see.")
    lay_lines(stage, lines, y)
