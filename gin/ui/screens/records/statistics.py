"""The player's record against each robot, and what the coach has noticed."""

from __future__ import annotations

from micropython import const

from gin.career.statistics import Record, average_dealt, usual_opponent
from gin.career.tour import opponents
from gin.coach.progress import LESSONS, Progress, accuracies, average_accuracy, commonest
from gin.coach.words import say
from gin.play.setup import Setup
from gin.robot.levels import PERSON, ROBOT_NAMES
from gin.ui.draw.portrait import CALM, GLUM, PLEASED, Portrait
from gin.ui.shell.input import KEY, way_of
from gin.ui.widgets.backdrop import begin_page, trim_page
from gin.ui.widgets.bar import draw_bar
from gin.ui.widgets.pages import lay_lines
from gin.ui.widgets.words import robot_title
from gin.words import decimal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen
    from gin.ui.draw.stage import Stage

_HEIGHT = const(290)  # The most that a page fills.


def statistics(app: App, level: int = PERSON) -> Screen:
    """A page for each robot that the player may sit down with, and then the coach's."""
    stage, profile, here = app.stage, app.director.profile, app.router.here
    levels = opponents(profile)
    if here.spot < 0:
        wanted = (
            usual_opponent(profile.records, Setup(profile.setup).levels[1], levels)
            if level == PERSON
            else level
        )
        here.spot = levels.index(wanted)
    page, legend = min(here.spot, len(levels)), "◀▶ Turn\t▼ Clear\tⒷ Back"
    if page == len(levels):
        begin_page(stage, "◀ The coach ▶", legend)
        _coach_page(stage, Progress(profile.coach))
    else:
        level = levels[page]
        begin_page(stage, f"◀ {robot_title(level)} ▶", legend)
        _robot_page(stage, Record(profile.records, level))
    while True:
        key = yield KEY
        if key in ("b", "menu"):
            return None
        if key in ("left", "right", "a"):
            here.spot = (page + way_of(key)) % (len(levels) + 1)
            return app.router.stay()
        if key == "down":
            return app.router.open(app.routes.CLEAR_PROGRESS)


def _bar(stage: Stage, x: int, y: int, name: str, part: int, whole: int) -> int:
    """Returns where the next thing can go."""
    return draw_bar(stage, x, y, f"{name}\t{part} of {whole}", part, whole) + (7 if stage.art.large else 2)


def _coach_page(stage: Stage, progress: Progress) -> None:
    top, bottom = trim_page(stage, _HEIGHT)
    y = _bar(
        stage, stage.margin, top + (bottom - top) // 24, "Lessons done", len(progress.lessons_done), LESSONS
    )
    lines = [f"Best puzzle streak\t{progress.best_streak}"]
    games, mistake = accuracies(progress), commonest(progress)
    if games:
        recent = f"last {len(games)} games" if len(games) > 1 else "last game"
        lines.append(f"Accuracy, {recent}\t{average_accuracy(progress)}%")
        if len(games) > 1:
            lines.append("#Latest\t" + " → ".join([f"{percent}%" for percent in games[-3:]]))
    keys = ["empty"] if not games else ["faultless"] if mistake < 0 else [f"fault{mistake}", f"cure{mistake}"]
    lines += ["#Commonest mistake"] + [say("review", key) for key in keys]
    lay_lines(stage, stage.font.wrap("\n".join(lines), stage.inner), y, bottom)


def _robot_page(stage: Stage, record: Record) -> None:
    level = record.level
    name, games, won = ROBOT_NAMES[level], record.games, record.games_won
    top, bottom = trim_page(stage, _HEIGHT)
    y = top + (bottom - top) // 24
    face = Portrait(stage, level, stage.margin, y + stage.px(3))
    face.show(level, CALM if 2 * won == games else GLUM if 2 * won > games else PLEASED)
    x = face.right + stage.px(4)
    heading = "Won unaided" if record.helped else "Games won"
    y = _bar(stage, x, y, heading, record.unaided_won, record.unaided)
    y = _bar(stage, x, y, "Hands won", record.hands_won, record.hands)
    lines = [
        f"Gins\t{record.gins}",
        f"Undercuts\t{record.undercuts}",
        f"Best hand\t{record.best_hand}",
        f"Wins in a row\t{record.streak}, best {record.best_streak}",
        "#Luck: average deadwood dealt",
    ]
    if record.helped:  # A small screen has no room for another line.
        lines[:2] = [
            f"Won with help\t{record.helped_won} of {record.helped}",
            f"Gins, undercuts\t{record.gins}, {record.undercuts}",
        ]
    if record.hands:
        mine, theirs = average_dealt(record)
        luckier = "You" if mine < theirs else name
        lines += [
            f"You {decimal(mine)}\t{name} {decimal(theirs)}",
            "Even so far" if abs(mine - theirs) < 10 else luckier + " got the better cards",
        ]
    else:
        lines.append(f"Play a hand against {name} to see.")
    lay_lines(stage, lines, y, bottom)
