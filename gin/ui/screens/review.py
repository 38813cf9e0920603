"""The hand just finished, turn by turn with the coach's marks."""

from __future__ import annotations

from gin.career.trophies import FAULTLESS, award
from gin.coach.grading import grade_turns
from gin.coach.hint import advise
from gin.coach.progress import count_review
from gin.coach.review import MARKS, review_of
from gin.coach.verdicts import of_hand, of_turn
from gin.coach.words import say
from gin.play.game import SET
from gin.play.starting import start_again_from
from gin.robot.levels import ROBOT_NAMES
from gin.ui.coaching.card_line import fitted
from gin.ui.coaching.replayed_turn import ReplayedTurn
from gin.ui.shell.input import KEY, way_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.coach.review import Grades, Review
    from gin.ui.app import App, Screen


def review(app: App, result: int, grades: Grades | None = None) -> Screen:
    """`result` is the points that the non-dealer won or lost. `grades` are kept over a look elsewhere.

    The spot is the turn. Until the player moves it, the screen follows the coach's work.
    """
    game, keys, here = app.director.game, app.input, app.router.here
    hand = review_of(game, grades)
    grades = hand.grades
    points = -result if hand.seat else result
    names = [game.setup.name(player) for player in game.last_seats]
    if app.director.replay and game.kind == SET:  # The expert has played the person's cards, for par.
        names[hand.seat] = ROBOT_NAMES[3]
    shown = ReplayedTurn(app.stage, hand, names, points)
    work, asking = grade_turns(hand.played(), grades), False
    app.router.stay(result, grades)
    while True:
        if hand.done == hand.count and not game.last_reviewed:
            _count(app, hand)
        turn = hand.done if here.spot < 0 else here.spot
        shown.show(turn)
        mark, advice = hand.mark_at(turn), None
        if mark and asking:
            work.close()  # The question comes first, and the grading then begins its turn again.
            work, view = grade_turns(hand.played(), grades), hand.hand_at(mark.move).view
            why = advise(view, hand.styles[1 - view.seat], hand.moves[mark.move])
            advice = yield from keys.think(why, shown.words, "The coach is thinking")
        _comment(app, shown, advice[2] if advice else _verdict(hand, turn, points, here.spot < 0))
        later = [other.turn for other in hand.marks[:MARKS] if other.turn > turn or turn == hand.count]
        asks, summing = bool(mark and not advice), turn == hand.count
        verb = "Why?" if asks else "Next" if later else "Done" if summing else "Sum up"
        may_try = not summing and any(player in game.setup.people() for player in game.last_seats)
        app.stage.legend.write(
            f"Ⓐ {verb}\t" + "▲ Try\t" * may_try + ("◀▶ Turns" if summing else "▼ Pile") + "\tⒷ Back"
        )
        key, keys.pending, asking = keys.pending, "", False
        if hand.done == hand.count:
            key = key or (yield KEY)
        done = hand.done
        while not key and grades[0] == done:
            key = yield 0
            next(work)
        hand.catch_up()
        if key in ("b", "menu") or (key == "a" and verb == "Done"):
            return None
        if key in ("left", "right"):
            here.spot = (turn + way_of(key)) % (hand.count + 1)
        elif key == "down" and not summing:
            here.spot = turn
            return app.router.open("pile.pile", hand.hand_at(hand.start(turn)).views[hand.seat])
        elif key == "up" and may_try:
            here.spot = turn
            index = mark.move if mark else hand.start(turn)
            start_again_from(app.director, index, hand.styles[0] + hand.styles[1])
            return app.router.detour("play.play")
        elif key in ("a", "hint"):
            here.spot, asking = turn if asks else min(later) if later else hand.count, asks


def _verdict(hand: Review, turn: int, points: int, following: bool) -> str:
    if hand.done < hand.count and (following or turn == hand.count):
        return say("review", "working")
    return of_hand(hand, points) if turn == hand.count else of_turn(hand, turn)


def _comment(app: App, shown: ReplayedTurn, words: str) -> None:
    words, _, line = words.partition("|")
    shown.words.wrap(words)
    if line:
        shown.line.write(fitted(app.stage, line))


def _count(app: App, hand: Review) -> None:
    """A hand counts in the coach's figures once, and only where they are one person's."""
    game, profile = app.director.game, app.director.profile
    people = game.setup.people()
    if not app.director.replay and len(people) == 1 and people[0] in game.last_seats:
        game.last_reviewed = True
        count_review(profile.coach, bytes(game.match.sheet.lines), hand.sound, hand.decisions, hand.mistakes)
        if hand.sound == hand.decisions >= 10 and not game.helped and game.kind != SET:
            award(profile, 1 << FAULTLESS)
        profile.save()
