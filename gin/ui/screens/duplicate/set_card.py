"""The card of a duplicate set: each deal's points beside par, and how the expert made that."""

from __future__ import annotations

from gin.duplicate.codes import code_of
from gin.duplicate.scoring import best_result, kept_card, mark_card, play_for_par, score_deal, with_gains
from gin.engine.outcome import Outcome
from gin.play.game import DEALS_IN_A_SET, SET
from gin.play.shelf import unfinished_event
from gin.play.starting import take_up_set
from gin.ui.draw.colours import GOLD, ORANGE, PALE, WHITE
from gin.ui.draw.frame import Frame
from gin.ui.draw.items import Item
from gin.ui.draw.text import CENTRE, LEFT, RIGHT, Text
from gin.ui.shell.input import KEY, way_of
from gin.ui.touch.target import Target
from gin.ui.widgets.backdrop import begin_page
from gin.ui.widgets.menu import ask
from gin.words import signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gin.ui.app import App, Screen
    from gin.ui.draw.stage import Stage


def card(app: App, number: int, in_play: bool = False, par_of: int = -1, reviewed: bool = False) -> Screen:
    """`in_play` if a showdown has led here. It shows the `par_of` a deal, until that is `reviewed`."""
    director, router, stage = app.director, app.router, app.stage
    profile, here, own = director.profile, router.here, app.routes.SET_CARD
    if reviewed:
        director.leave_table()
        router.rejoin()
        return router.stay_with(own, number, in_play)
    mark_card(profile, number, in_play)
    if in_play and profile.news:
        return router.open(app.routes.TROPHY_WON)
    event = director.game.event if in_play else unfinished_event(profile, SET)
    other = event.set_number if event else number
    scored, helped = kept_card(profile, number)
    if event and other == number:
        scored, helped = event.scored, in_play and director.game.helped
    done = len(scored)
    finished = in_play and done == DEALS_IN_A_SET
    begin_page(stage, f"Set {code_of(number)}", " \tⒷ Back")
    top, pitch, line = _draw(stage, scored)

    # While the power was off, too, a deal may have ended and not been scored.
    due = in_play and not finished and bool(director.game.last_moves)
    if due or par_of >= 0:
        line.write("Onyx plays your cards")
        yield from app.input.frame(0)
        for_par = yield from app.input.think(play_for_par(number, done if due else par_of), line, line.text)
        if not for_par:
            app.input.pending = ""
            return router.open(app.routes.PAUSE) if due else router.stay_with(own, number, in_play)
        if due:
            score_deal(profile, for_par)
            here.spot = done
            return router.stay()
        director.replay = for_par
        router.stay_with(own, number, in_play, reviewed=True)
        router.detour(app.routes.REVIEW, Outcome(for_par.match.hand).points_for(0))
        router.here.spot = 0  # From the first turn, as the point is how it was done.
        return True

    best = best_result(profile, number)
    if helped:
        line.write("With help, so it sets no best.")
    else:
        line.write("Bolt is the opponent." if best is None else f"Your best is {signed(best)}.")
    leave = "Ⓑ Menu" if in_play and not finished else "Ⓑ Back"
    coming = "Done" if finished else "Again" if done == DEALS_IN_A_SET else f"Deal {done + 1}"
    stage.legend.write(f"Ⓐ {coming}\t" + "▶ See par\t" * bool(done) + leave)
    frame = Frame(stage, GOLD, 1) if done else None
    here.spot = max(here.spot, 0)
    if stage.finger:
        for deal in range(done):
            box = stage.margin, top + deal * pitch, stage.width - stage.margin, top + (deal + 1) * pitch
            stage.finger.lasting.append(Target(f"Par of deal {deal + 1}", "right", box, deal))
    yield from app.input.present()
    while True:
        if frame:
            frame.surround(stage.margin, top + here.spot * pitch, stage.inner, pitch - 1)
        key = yield KEY
        if key in ("up", "down") and done:
            here.spot = (here.spot + way_of(key)) % done
        elif key in ("right", "hint") and done:
            return router.stay_with(own, number, in_play, par_of=here.spot)
        elif key in ("a", "b", "menu") and finished:
            router.home(app.routes.TITLE)
            return router.open(app.routes.SETS)
        elif key == "a" and other != number:
            return router.open(app.routes.OTHER_SET, code_of(other), number)
        elif key == "a":
            take_up_set(director, number)
            return app.go_to_table()
        elif key in ("b", "menu"):
            return in_play and router.open(app.routes.PAUSE)


def other_set(app: App, code: str, number: int) -> Screen:
    """Asks before a set takes the place of the unfinished one with this `code`."""
    question = f"Set {code} is unfinished. Give it up?"
    if not (yield from ask(app.stage, "New set", question, "Keep it", "Resign")):
        return None
    take_up_set(app.director, number)
    return app.go_to_table()


def _draw(stage: Stage, scored: list[tuple[int, ...]]) -> tuple[int, int, Text]:
    """Returns where the first deal's row begins, the pitch of the rows, and the line under them."""
    px, gains = stage.px, with_gains(scored)
    room = stage.bottom - stage.top - px(4)
    pitch = other = min(room // (DEALS_IN_A_SET + 3), px(32))  # Of the deals, and of the other three lines.
    if stage.finger and pitch < stage.finger.row:
        pitch = stage.finger.row
        other = (room - DEALS_IN_A_SET * pitch) // 3
    top, down = stage.top + px(1) + other, (other - stage.font.height + 1) // 2
    foot = top + DEALS_IN_A_SET * pitch
    _draw_row(stage, top - other + down, (("Deal", PALE), ("You", PALE), ("Par", PALE), ("Gain", PALE)))
    for deal in range(DEALS_IN_A_SET):
        cells = _cells(str(deal + 1), WHITE, gains[deal]) if deal < len(scored) else [(str(deal + 1), PALE)]
        _draw_row(stage, top + deal * pitch + (pitch - stage.font.height + 1) // 2, cells)
    _draw_row(stage, foot + down + px(3), _cells("Total", GOLD, gains[-1]) if scored else [("Total", GOLD)])
    Item(stage, stage.margin, foot + px(1), stage.inner, 1, stage.look.inlay)
    return (
        top,
        pitch,
        Text(stage, "", stage.margin, foot + other + down + px(3), PALE, stage.inner, 1, CENTRE),
    )


def _cells(name: str, colour: int, figures: tuple[int, int, int]) -> list[tuple[str, int]]:
    points, par, gain = figures
    return [
        (name, colour),
        (signed(points), WHITE),
        (signed(par), WHITE),
        (signed(gain), ORANGE if gain < 0 else GOLD),
    ]


def _draw_row(stage: Stage, y: int, cells: Sequence[tuple[str, int]]) -> None:
    for column, (words, colour) in enumerate(cells):
        x = stage.inner * (column + 1) // 4 - stage.px(3) if column else stage.px(3)
        Text(stage, words, stage.margin + x, y, colour, align=RIGHT if column else LEFT)
