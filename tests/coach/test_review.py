"""The review's marks, the five mistakes, and the figures that are kept."""

import random
from array import array

import pytest

from gin.coach import progress
from gin.coach.faults import FED_PICK, HIGH_PAIR, IDLE_TAKE, OTHER, SHORT_STOCK, WAITED
from gin.coach.grading import Played
from gin.coach.lessons import dealt, move_named, moves_named
from gin.coach.puzzles import count_answer
from gin.coach.review import Review, review_of
from gin.coach.verdicts import verdict_on_hand, verdict_on_turn
from gin.engine.hand import Hand
from gin.engine.moves import KNOCK, PASS, STOCK, TAKE
from gin.engine.rules import Rules
from gin.robot.levels import PERSON
from tests.support import plain
from tests.support.playing import deal_from, stacked
from tools.benchmarks import coach as benchmark

FINE = -1
GIN_IN_REACH = 13
# Cards that are drawn and thrown at once, by each player in turn.
LATE = "pass pass AD 2C 2H 3C 3H 4C 4H 6C 6H 6D 7C 7D 8C 8H 8D 9C 9D 9H TD TH JD JH QD KD"
EIGHT_TURNS = "pass pass KD KC QC QD QH AS JD TC JC AD TD 2S 9C 2C 3D 4D +KS"

CASES = {
    "a high pair with one card left, kept at a meld's cost": (
        "3C 4C 5C 6D 7D 2H 3H KD KS 4S JD", "pass pass KH QC 9S TC QS 9C JC TS +AD", "4S", HIGH_PAIR),
    "a dead high pair": (
        "3C 4C 5C 6D 7D 2H 3H QD QH 4S JD", "pass pass KH QC 9S TC QS 9C JC TS +AD", "4S", HIGH_PAIR),
    "a live high pair on the first turn": (
        "3C 4C 5C 6D 7D 2H 3H QD QH 9S KC", "pass pass +AD", "9S", FINE),
    "a high pair broken in time": (
        "3C 4C 5C 6D 7D 2H 3H QD QH 4S JD", "pass pass KH QC 9S TC QS 9C JC TS +AD", "QD", FINE),
    "the card between two pick-ups": (
        "2C 3C 4C 6H 7H 5S 5D TD KH 9D JD", "pass take KC +AS 9D take KS +2H", "TD", FED_PICK),
    "a rank that they have taken twice": (
        "2C 3C 4C 6H 7H 5S 5D JS KH JC JD", "pass take KC +AS JC take KS +2H", "JS", FED_PICK),
    "the same card when they took nothing": (
        "2C 3C 4C 6H 7H 5S 5D TD KH 9D JD", "pass pass +AS 9D + JS +2H", "TD", FINE),
    "a card far from the pick-ups": (
        "2C 3C 4C 6H 7H 5S 5D TD KH 9D JD", "pass take KC +AS 9D take KS +2H", "KH", FINE),
    "an early knock refused": ("3C 4C 5C JD JH JS AH 2D 6S KC 9D", "pass pass +AS", "KC", WAITED),
    "an early knock refused, far from gin": (
        "AC 2C 3C KD KH KS AH 2D 4S QC 9D", "pass pass QH TC +3H", "QC", WAITED),
    "a late wait with many cards for gin": (
        "4H 5H 6H 8C 8D 8S 9S TS JS 7D KH", EIGHT_TURNS, "KS", FINE),
    "a throw when no knock is allowed": ("3C 4C 5C JD JH JS AH 2D 7S KC 9D", "pass pass +AS", "KC", FINE),
    "a late knock with many cards for gin": (
        "4H 5H 6H 8C 8D 8S 9S TS JS 7D KH", EIGHT_TURNS, "!KS", GIN_IN_REACH),
    "a lone king taken": ("3D 4D 5D 7S 8S 2H 2C 6C 9H AS QC", "pass pass JH KC", "take", IDLE_TAKE),
    "a card taken for a pair": ("3D 4D 5D 7S 8S 2H 2C 6C JH AS QC", "pass pass KH JC", "take", IDLE_TAKE),
    "a card taken for a meld": ("3D 4D 5D 7S 8S 2H 2C 6C JH AS QC", "pass pass KH 9S", "take", FINE),
    "a low card taken to knock": ("3D 4D 5D 7S 8S 9S 2H 2C AS KH QC", "pass pass JH AH", "take", FINE),
    "no knock with two draws left": (
        "2D 3D 4D 5C 5H 5S JC QC KC AH 5D", LATE + " 2S TC +7S", "7S", SHORT_STOCK),
    "a high near-meld kept with two draws left": (
        "2D 3D 4D 5C 5H 5S JC QC 2S AH 5D", LATE + " KS JS +AS", "2S", SHORT_STOCK),
    "a knock with two draws left": ("2D 3D 4D 5C 5H 5S JC QC KC AH 5D", LATE + " 2S TC +7S", "!7S", FINE),
    "a high near-meld broken in time": ("2D 3D 4D 5C 5H 5S JC QC 2S AH 5D", LATE + " KS JS +AS", "QC", FINE),
    "a near-meld kept with a long stock": ("4D 5D 6D 9C 9H 9S JC QC 2C 7H 8S", "pass pass +AS", "7H", FINE),
}  # fmt: skip


@pytest.mark.parametrize("case", CASES)
def test_mistakes_are_named_and_near_misses_are_not(case):
    deal, moves, played, fault = CASES[case]
    view = dealt(deal)
    for move, drawn in moves_named(view, moves):
        assert not (view.turn == view.seat and view.refusal(move))
        view.see(move, drawn)
    move = move_named(played)[0]
    assert not view.refusal(move)
    verdict = benchmark.judged(view, move)
    assert verdict[2] == fault, verdict


def reviews(level, games):
    for number in range(games):
        styles = [bytearray(4), bytearray(4)]
        for game in benchmark.hands((benchmark.robot(level), benchmark.robot(number % 3)), str(number), 0):
            game.setup.levels[:2] = PERSON, number % 3
            yield benchmark.finished(review_of(game, None)), [styles[player] for player in game.last_seats]
            styles = [style[:] for style in game.styles]


def test_the_expert_is_not_nagged_and_is_judged_by_what_it_knew():
    flagged = decisions = learned = 0
    for review, styles in reviews(3, 6):
        flagged, decisions = flagged + review.decisions - review.sound, decisions + review.decisions
        for found, known in zip(review.played.styles, styles):
            assert max(abs(a - b) for a, b in zip(found, known)) <= 1
            learned += any(known)
    assert decisions > 250 and learned > 5
    assert flagged <= decisions / 50


def test_a_beginners_costliest_turns_are_marked():
    marked = 0
    for review, _ in reviews(0, 2):
        hand, costs, turn = review.played.hand_at(0), {}, 0
        for move in review.played.moves:
            view = hand.view
            if review.played.judged[view.seat]:
                cost, _, fault = benchmark.judged(view, move, review.played.styles[1 - view.seat])
                if fault >= 0:
                    costs[turn] = max(cost, costs.get(turn, 0))
            hand.play(move)
            turn += move not in (STOCK, TAKE)
        assert [mark.cost for mark in review.marks] == sorted(costs.values(), reverse=True)
        assert all(costs[mark.turn] == mark.cost for mark in review.marks)
        marked += len(review.marks)
    assert marked > 5


def test_each_turn_shows_the_hands_as_they_were():
    for review, _ in reviews(1, 1):
        hand, turn = review.played.hand_at(0), 0
        for move in review.played.moves:
            if move not in (STOCK, TAKE):
                assert review.held(turn) == [view.held for view in hand.views]
                shown = review.turn(turn)
                assert (shown.seat, shown.move, shown.stock) == (hand.view.seat, move, hand.view.stock)
                turn += 1
            hand.play(move)
        assert (review.count, review.held(turn)) == (turn, [view.held for view in hand.views])


def test_a_grade_does_not_depend_on_how_the_hand_went_on():
    hand = Hand(3, Rules())
    while not hand.over:
        hand.play(benchmark.robot(0)(hand.view, bytes(4)))
    moves = bytes(hand.view.moves)
    cut = max(index for index in range(len(moves) - 1) if moves[index] < 52) + 1
    whole, part = (
        Review(Played(3, Rules(), (0, 0), played, (True, True), [bytearray(4), bytearray(4)]))
        for played in (moves, moves[:cut])
    )
    benchmark.finished(whole)
    benchmark.finished(part)
    early = [mark for mark in whole.marks if mark.index < cut]
    assert early and list(map(vars, early)) == list(map(vars, part.marks[: len(early)]))


def test_hands_of_one_game_add_up_and_old_games_drop_out():
    saved = progress.Progress(b"")
    progress.count_review(saved, b"ab", 5, 10, [0, 0, 1, 0, 0])
    progress.count_review(saved, b"abcdef", 10, 10, [0, 2, 0, 0, 0])
    assert (progress.accuracies(saved), progress.commonest(saved)) == ([75], FED_PICK)
    progress.count_review(saved, b"xbcdefgh", 9, 10, [0] * 5)
    assert progress.accuracies(saved) == [75, 90]
    for game in range(8):
        progress.count_review(saved, b"ab", game, 10, [0, 0, 0, 9, 0])
    assert progress.accuracies(saved) == list(range(0, 80, 10))
    assert progress.commonest(saved) == IDLE_TAKE


def test_a_long_game_keeps_its_proportion():
    saved = progress.Progress(b"")
    for hands in range(1, 200):
        progress.count_review(saved, bytes(2 * hands), 30, 40, [0] * 5)
    assert progress.accuracies(saved) in ([74], [75])
    assert progress.commonest(saved) == -1


def test_any_saved_bytes_are_harmless():
    rng, size = random.Random(1), progress.PROGRESS_SIZE
    for saved in map(progress.Progress, [b"\xff" * size] + [rng.randbytes(size) for _ in range(200)]):
        assert all(0 <= percent <= 100 for percent in progress.accuracies(saved))
        count_answer(saved, True)
        progress.count_review(saved, rng.randbytes(6), 150, 200, [100] * 5)
        assert len(saved.pack()) == size and 0 <= progress.commonest(saved) < 5


def test_the_benchmark_runs(capsys):
    benchmark.following(2, "1")
    assert capsys.readouterr().out.count("of hints: won") == 5


def reviewed(number, moves, judged):
    review = Review(Played(number, Rules(), (0, 0), bytes(moves), judged, [bytearray(4), bytearray(4)]))
    benchmark.finished(review)
    return review


def test_nothing_could_be_done_when_they_go_out_on_their_first_turn(monkeypatch):
    deal_from(monkeypatch, stacked("AC 3C 5C 7C 9C JC KC 2D 4D 6D", "2H 3H 4H 5S 6S 7S 9D TD KH AS", "JD"))
    review = reviewed(1, [PASS, TAKE, KNOCK + plain.cards("KH")[0]], (True, False))
    assert "nothing could be done" in verdict_on_hand(review, -50)


def test_a_sound_hand_that_was_lost_is_not_called_well_played_and_a_knock_is_answered_with_play_on(
    monkeypatch,
):
    deal_from(
        monkeypatch, stacked("3C 4C 5C JD JH JS 7H 8H 9H KC", "AC 3D 5D 7D 9C QC KD 2S 4S 6S", "QH", "4D")
    )
    king, four = plain.cards("KC 4D")
    moves = [PASS, PASS, STOCK, KNOCK + king]
    for better, words in (
        (king, "play on."),
        (four, "play on, and throw 4♦."),
        (KNOCK + four, "4♦ and knock."),
    ):
        styles, grades = [bytearray(4), bytearray(4)], array("h", (3, 2, 3, 40, better, OTHER, 0))
        review = Review(Played(1, Rules(), (0, 0), bytes(moves), (True, False), styles), grades)
        assert verdict_on_turn(review, 2).endswith(words) and "about 4 points" in verdict_on_hand(review, 9)
    review = Review(review.played, array("h", (3, 2, 3, 0, moves[3], -1, 0)))
    assert "Well played" in verdict_on_hand(review, 9) and "lost all the same" in verdict_on_hand(review, -30)


def test_each_turn_has_the_pile_as_it_lay_and_the_graph_has_each_cost():
    for review, _ in reviews(0, 1):
        for turn in range(review.count):
            view = review.played.hand_at(review.start(turn)).view
            assert (review.pile(turn), view.seat, view.drawn) == (list(view.pile), review.turn(turn).seat, -1)
        costs = [cost for _, cost in review.course() if cost]
        assert len(costs) == len(review.marks) and sum(costs) >= sum(mark.cost for mark in review.marks)
