"""The hand just finished, turn by turn with the coach's marks."""

from __future__ import annotations

from gin.coach.progress import count_review
from gin.coach.review import review_of
from gin.ui.shell.input import KEY, way_of
from gin.ui.table.replayed import ReplayedTurn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.coach.review import Grades, Review
    from gin.ui.app import App, Screen


def review(app: App, grades: Grades | None = None, asking: bool = False) -> Screen:
    """The spot is the turn. Until the player moves it, the screen follows the coach's work."""
    game, keys, here = app.director.game, app.input, app.router.here
    grades = [] if grades is None else grades
    hand = review_of(game, grades)
    shown = ReplayedTurn(app.stage, hand, [game.setup.name(player) for player in game.last_seats])
    work = app.doors.grade(hand.played(), grades)
    app.router.stay(grades, asking)
    while True:
        if hand.done == hand.count and app.director.claim_review():
            _count(app, hand)
        turn = hand.done if here.spot < 0 else here.spot
        shown.show(turn)
        mark, advice = hand.mark_at(turn), None
        if mark and asking:
            view = hand.hand_at(mark.move).view
            why = app.doors.advise(view, hand.styles[1 - view.seat], hand.moves[mark.move])
            advice = yield from keys.think(why, shown.words, "The coach is thinking")
            work = app.doors.grade(hand.played(), grades)
            app.router.stay(grades, False)
        shown.words.wrap(advice[1] if advice else shown.comment(turn, here.spot < 0))
        later = [other.turn for other in hand.marks if other.turn > turn or turn == hand.count]
        asks = bool(mark and not advice)
        verb = "Why?" if asks else "Next mark" if later else "Done" if turn == hand.count else "Sum up"
        app.stage.legend.write("Ⓐ " + verb + "\t◀▶ Turns\tⒷ Back")
        key, keys.pending, asking = keys.pending, "", False
        if hand.done == hand.count:
            key = key or (yield KEY)
        done = hand.done
        while not key and len(grades) == done:
            key = yield 0
            next(work)
        hand.catch_up()
        if key in ("b", "menu") or (key == "a" and verb == "Done"):
            return None
        if key in ("left", "right"):
            here.spot = (turn + way_of(key)) % (hand.count + 1)
        elif key:
            here.spot, asking = turn if asks else min(later) if later else hand.count, asks
            app.router.stay(grades, asking)


def _count(app: App, hand: Review) -> None:
    profile, sheet = app.director.profile, bytes(app.director.game.match.sheet.lines)
    count_review(profile.coach, sheet, hand.sound, hand.decisions, hand.mistakes)
    profile.save()
