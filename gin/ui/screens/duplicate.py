"""The card of a duplicate set: each deal's points beside par, and how the expert made that."""

from __future__ import annotations

import struct

from gin.career.lists import rows_of
from gin.duplicate.codes import code_of
from gin.duplicate.scoring import game_of, number_of, play_out, results, score_deal
from gin.engine.outcome import Outcome
from gin.play.game import SET
from gin.play.shelf import waiting
from gin.save.bookmark import SET_CARD
from gin.ui.draw.colours import GOLD, ORANGE, PALE, WHITE
from gin.ui.draw.frame import Frame
from gin.ui.draw.items import Item
from gin.ui.draw.text import CENTRE, RIGHT, Text, signed
from gin.ui.seating import sit_down_to_set
from gin.ui.shell.input import KEY, way_of
from gin.ui.widgets.backdrop import begin_page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.hand import Hand
    from gin.play.game import Game
    from gin.ui.app import App, Screen
    from gin.ui.draw.stage import Stage
    from gin.ui.shell.input import Task


def card(app: App, number: int, in_play: bool = False, asked: int = -1) -> Screen:
    """`in_play` if a showdown has led here. `asked` is the deal whose par is to be shown, or 6 once it is."""
    director, router, stage = app.director, app.router, app.stage
    profile, here = director.profile, router.here
    if asked == 6:
        director.leave_table()
        router.rejoin()
        return router.stay(number, in_play)
    profile.mark(SET_CARD, struct.pack("<HB", number, in_play))
    if in_play and profile.news:
        return router.open("trophies.won")
    unfinished = waiting(profile, SET)
    event = director.game.event if in_play else unfinished[0] if unfinished else b""
    other = number_of(event) if event else number
    scored = results(event) if other == number else []
    done = len(scored)
    begin_page(stage, f"Set {code_of(number)}", " \tⒷ Back")
    top, pitch, line = _draw(stage, scored)

    # While the power was off, too, a deal may have ended and not been scored.
    due = in_play and done < 6 and bool(director.game.last_moves)
    if due or asked >= 0:
        index = done if due else asked
        game = game_of(number, index)
        hand = yield from _play_for_par(app, game, line)
        if hand is None:
            app.input.pending = ""
            return router.open("pause.pause") if due else router.stay(number, in_play)
        par = Outcome(hand).points_for(index % 2)
        if due:
            score_deal(profile, Outcome(director.game.last_hand()).points_for(index % 2), par)
            here.spot = index
            return router.stay()
        game.last_seats, game.last_number, game.last_moves = (
            game.match.seats,
            hand.number,
            bytes(hand.view.moves),
        )
        director.replay = game
        router.stay(number, in_play, 6)
        router.detour("review.review", -par if index % 2 else par)
        router.here.spot = 0  # From the first turn, as the point is how it was done.
        return True

    best = [row[1] for row in rows_of(profile, "sets") if row[0] == number]
    if in_play and director.game.helped:
        line.write("With help, so it sets no best.")
    else:
        line.write(f"Your best is {signed(best[0])}." if best else "Bolt is the opponent.")
    leave = "Ⓑ Menu" if in_play and done < 6 else "Ⓑ Back"
    stage.legend.write(
        ("Ⓐ Done\t" if done == 6 else f"Ⓐ Deal {done + 1}\t") + "▶ See par\t" * bool(done) + leave
    )
    frame = Frame(stage, GOLD, 1) if done else None
    here.spot = max(here.spot, 0)
    yield from app.input.present()
    while True:
        if frame:
            frame.surround(stage.margin, top + here.spot * pitch, stage.inner, pitch - 1)
        key = yield KEY
        if key in ("up", "down") and done:
            here.spot = (here.spot + way_of(key)) % done
        elif key in ("right", "hint") and done:
            return router.stay(number, in_play, here.spot)
        elif key in ("a", "b", "menu") and done == 6:
            router.home("home.title")
            return router.open("sets.sets")
        elif key == "a":
            return (
                sit_down_to_set(app, number)
                if other == number
                else router.open("instead.other_set", code_of(other), number)
            )
        elif key in ("b", "menu"):
            return in_play and router.open("pause.pause")


def _play_for_par(app: App, game: Game, line: Text) -> Task[Hand | None]:
    """None if the player will not wait."""
    line.write("Onyx plays your cards")
    yield from app.input.frame(0)
    return (yield from app.input.think(play_out(game), line, line.text))


def _draw(stage: Stage, scored: list[tuple[int, ...]]) -> tuple[int, int, Text]:
    """Returns where the first deal's row begins, the pitch of the rows, and the line under them."""
    font, px = stage.font, stage.px
    pitch = (stage.bottom - stage.top - px(4)) // 9
    left, top, down = stage.margin + px(3), stage.top + px(1) + pitch, (pitch - font.height + 1) // 2
    sums = [sum(row[column] for row in scored) for column in (0, 1)]
    for row in range(-1, 7):
        y = top + row * pitch + down + px(3) * (row == 6)
        name = "Deal" if row < 0 else "Total" if row == 6 else str(row + 1)
        Text(stage, name, left, y, GOLD if row == 6 else WHITE if 0 <= row < len(scored) else PALE)
        figures = sums if row == 6 and scored else scored[row] if 0 <= row < len(scored) else ()
        gain = figures[0] - figures[1] if figures else 0
        cells = [signed(figure) for figure in (figures[0], figures[1], gain)] if figures else []
        for column, words in enumerate(["You", "Par", "Gain"] if row < 0 else cells):
            colour = PALE if row < 0 else WHITE if column < 2 else ORANGE if gain < 0 else GOLD
            x = stage.margin + stage.inner * (column + 2) // 4 - px(3)
            Text(stage, words, x, y, colour, align=RIGHT)
    Item(stage, stage.margin, top + 6 * pitch + px(1), stage.inner, 1, stage.look.inlay)
    return (
        top,
        pitch,
        Text(stage, "", stage.margin, top + 7 * pitch + down + px(3), PALE, stage.inner, 1, CENTRE),
    )
