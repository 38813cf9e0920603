"""The hand just finished, turn by turn with the coach's marks."""

from __future__ import annotations

from gin.career.scorer import enter_review
from gin.coach.grading import grade_turns, turns_graded
from gin.coach.hint import advise
from gin.coach.review import MARKS, review_of
from gin.coach.verdicts import verdict_on_hand, verdict_on_turn
from gin.coach.words import say
from gin.play.game import SET
from gin.play.replays import replay_from
from gin.robot.levels import EXPERT, ROBOT_NAMES
from gin.ui.coaching.card_line import fitted
from gin.ui.coaching.replayed_turn import ReplayedTurn
from gin.ui.shell.input import KEY, way_of
from gin.ui.touch.review import offer_turns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.coach.grading import Grades
    from gin.coach.review import Review
    from gin.ui.app import App, Screen


def review(app: App, result: int, grades: Grades | None = None) -> Screen:
    """`result` is the points that the non-dealer won or lost. `grades` are kept over a look elsewhere.

    The spot is the turn. Until the player moves it, the screen follows the coach's work.
    """
    game, keys, here = app.director.game, app.input, app.router.here
    hand = review_of(game, grades)
    grades, played = hand.grades, hand.played
    points = -result if hand.seat else result
    names = [game.setup.name(player) for player in game.last_seats]
    if app.director.replay and game.kind == SET:  # The expert has played the person's cards, for par.
        names[hand.seat] = ROBOT_NAMES[EXPERT]
    shown = ReplayedTurn(app.stage, hand, names, points)
    work, asking = grade_turns(played, grades), False
    to_count = not (app.director.replay or game.last_reviewed)
    app.router.stay_with(app.routes.REVIEW, result, grades)
    while True:
        if hand.done == hand.count:
            work.close()
        if to_count and hand.done == hand.count:
            to_count = False
            enter_review(app.director.profile, game, hand)
        turn = hand.done if here.spot < 0 else here.spot
        shown.show(turn)
        mark, reason = hand.mark_at(turn), ""
        if mark and asking:
            work.close()  # The question comes first, and the grading then begins its turn again.
            work, view = grade_turns(played, grades), played.hand_at(mark.index).view
            why = advise(view, played.styles[1 - view.seat], played.moves[mark.index])
            advice = yield from keys.think(why, shown.words, "The coach is thinking")
            if advice:
                _, _, reason = advice
        _comment(app, shown, reason or _verdict(hand, turn, points, here.spot < 0, names[hand.seat]))
        later = [other.turn for other in hand.marks[:MARKS] if other.turn > turn or turn == hand.count]
        asks, summing = bool(mark and not reason), turn == hand.count
        verb = "Why?" if asks else "Next" if later else "Done" if summing else "Sum up"
        may_try = not summing and any(player in game.setup.people() for player in game.last_seats)
        app.stage.legend.write(
            f"Ⓐ {verb}\t" + "▲ Try\t" * may_try + ("◀▶ Turns" if summing else "▼ Pile") + "\tⒷ Back"
        )
        if app.stage.finger:
            offer_turns(app.stage, hand.count, shown.foot, summing)
        key, keys.pending, asking = keys.pending, "", False
        if hand.done == hand.count:
            key = key or (yield KEY)
        done = hand.done
        while not key and turns_graded(grades) == done:
            key = yield 0
            next(work)
        hand.catch_up()
        if key in ("b", "menu") or (key == "a" and verb == "Done"):
            return None
        if key in ("left", "right"):
            here.spot = (turn + way_of(key)) % (hand.count + 1)
        elif key == "down" and not summing:
            here.spot = turn
            return app.router.open(app.routes.PILE, played.hand_at(hand.start(turn)).views[hand.seat])
        elif key == "up" and may_try:
            here.spot = turn
            index = mark.index if mark else hand.start(turn)
            if app.director.before_try:  # This one takes its place.
                app.router.rejoin()
            replay_from(app.director, index, played.styles)
            return app.router.detour(app.routes.PLAY)
        elif key in ("a", "hint"):
            here.spot, asking = turn if asks else min(later) if later else hand.count, asks


def _verdict(hand: Review, turn: int, points: int, following: bool, name: str) -> str:
    if hand.done < hand.count and (following or turn == hand.count):
        return say("review", "working")
    return verdict_on_hand(hand, points, name) if turn == hand.count else verdict_on_turn(hand, turn, name)


def _comment(app: App, shown: ReplayedTurn, words: str) -> None:
    words, _, line = words.partition("|")
    shown.words.wrap(app.stage.finger.worded(words) if app.stage.finger else words)
    if line:
        shown.line.write(fitted(app.stage, line))
