"""The review of a hand: its marks, its verdicts and its screen."""

import re
from collections import Counter

import pytest

from gin.coach.faults import OTHER
from gin.coach.grading import played_by
from gin.coach.lessons import move_named
from gin.coach.progress import Progress, accuracies
from gin.coach.review import Review, review_of
from gin.coach.verdicts import verdict_on_hand, verdict_on_turn
from gin.engine.cards import card_named, cards_in, held_of
from gin.engine.hand import Hand
from gin.engine.melds import deadwood
from gin.engine.moves import DISCARD, KNOCK, PASS, STOCK, TAKE
from gin.engine.outcome import Outcome
from gin.engine.rules import Rules
from gin.robot.levels import PERSON
from tests.support import plain
from tests.support.careers import RUNS
from tests.support.coaching import POOR, casual, marked_review, reviewed
from tests.support.playing import SIZES, deal_from, flat, play_badly, stacked
from tools.autoplay.player import Player
from tools.benchmarks import coach as benchmark

LETTERS = str.maketrans("♣♦♥♠", "CDHS")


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
        on_graph = [cost for _, cost in review.course() if cost]
        assert len(on_graph) == len(costs) and sum(on_graph) >= sum(costs.values())
        marked += len(review.marks)
    assert marked > 5


def test_each_turn_shows_the_hands_and_the_pile_as_they_were():
    for review, _ in reviews(1, 1):
        hand, turn = review.played.hand_at(0), 0
        for move in review.played.moves:
            if hand.view.phase != DISCARD:
                assert review.pile(turn) == list(hand.view.pile)
                assert review.played.hand_at(review.start(turn)).view.moves == hand.view.moves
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
    whole, part = reviewed(3, moves, (True, True)), reviewed(3, moves[:cut], (True, True))
    early = [mark for mark in whole.marks if mark.index < cut]
    assert early and list(map(vars, early)) == list(map(vars, part.marks[: len(early)]))


def test_nothing_could_be_done_when_they_go_out_on_their_first_turn(monkeypatch):
    deal_from(monkeypatch, stacked("AC 3C 5C 7C 9C JC KC 2D 4D 6D", "2H 3H 4H 5S 6S 7S 9D TD KH AS", "JD"))
    review = reviewed(1, [PASS, TAKE, KNOCK + plain.cards("KH")[0]], (True, False))
    assert "nothing could be done" in verdict_on_hand(review, -50)


def test_a_sound_hand_that_was_lost_is_not_called_well_played(monkeypatch):
    deal_from(monkeypatch, stacked(RUNS + " KS", "2S 3S 4S 6C 7C 8C 9D TD JD QS", "QH"))
    review = reviewed(1, [TAKE, KNOCK + card_named("KS")], (True, False))
    assert "Well played" in verdict_on_hand(review, 9) and "lost all the same" in verdict_on_hand(review, -30)


@pytest.mark.parametrize(
    ("better", "advice"), [("KC", "play on."), ("4D", "play on, and throw 4♦."), ("!4D", "4♦ and knock.")]
)
def test_a_wrong_knock_is_answered_with_what_was_better(better, advice, monkeypatch):
    deal_from(monkeypatch, stacked("3C 4C 5C JD JH JS 7H 8H 9H KC", POOR, "QH", "4D"))
    hand = Hand(1, Rules(), moves=(PASS, PASS, STOCK))
    review = marked_review(hand, KNOCK + card_named("KC"), 40, move_named(better)[0], OTHER)
    assert verdict_on_turn(review, 2).endswith(
        "about 4 points. Better: " + "throw " * ("!" in better) + advice
    )


def test_the_verdict_on_a_hand_adds_up_what_its_mistakes_cost():
    review = next(review for review, _ in reviews(0, 1) if len(review.marks) > 1)
    lost = sum(cost for _, cost in review.course())
    assert f"about {(lost + 5) // 10} points" in verdict_on_hand(review, 9)


@pytest.mark.parametrize("board", SIZES)
def test_a_review_shows_both_hands_its_marks_and_why_and_counts_once(board):
    with Player(board, deal=7) as player:
        player.press("a")
        play_badly(player)
        hand = player.game.last_hand()
        player.press("up")
        assert "A move's cost" in player.text() and not player.cards()
        assert f"Result +{Outcome(hand).points}" in player.text()
        for _ in range(3):
            player.press("a")
            better = re.search(r"Cost: about \d+ points\. Better: (play on|\w+)", flat(player))[1]
            player.press("a")
            assert re.search(
                rf"\b{'Throw' if better in ('play on', 'knock') else better.title()} ", player.text()
            )
        player.press("a right")
        replayed = Hand(hand.number, Rules())
        for move in hand.view.moves:
            if replayed.view.phase != DISCARD:
                pile = list(replayed.view.pile)
            if move not in (STOCK, TAKE):
                held = {card for view in replayed.views for card in cards_in(view.held)}
                shown = {card for _, _, card in player.cards()}
                assert held | set(pile[-5:]) <= shown <= held | set(pile)
                player.press("right")
            replayed.play(move)
        assert "The whole hand" in player.title
        counted = player.profile.coach
        (accuracy,) = accuracies(Progress(counted))
        assert 0 < accuracy < 100
        player.press("b up b b")
        assert player.profile.coach == counted
        player.choose("Main menu", "More", "Statistics")
        player.press("left left")
        assert f"Accuracy, last game\t{accuracy}%" in player.text()
        assert "Commonest mistake" in player.text()


def test_a_review_points_at_an_upcard_that_should_have_been_taken():
    with Player(deal=7) as player:
        player.press("a a")  # Passes the 4♦, with two fours in hand.
        player.play_hand(3)
        player.press("up a")
        assert "Better: take the upcard." in flat(player) and player.cursor == "4D"


def is_counted(player):
    return bool(accuracies(Progress(player.profile.coach)))


def test_a_review_opens_before_its_work_is_done_and_can_be_walked_or_left_meanwhile():
    with Player(deal=7) as player:
        player.press("a")
        play_badly(player)
        player.tap("up")
        assert "Turn 1 of" in player.text() and len(player.cards()) >= 20
        player.tap("b")
        player.settle()
        assert player.screen == "result" and not is_counted(player)
        player.tap("up")
        for _ in range(40):
            player.step()
        player.tap("left")
        player.settle()
        assert is_counted(player)


def test_replays_and_shared_games_stay_out_of_the_figures():
    with Player(deal=7) as player:
        player.press("a")
        player.play_hand()
        player.press("down a")
        play_badly(player)
        player.press("up")
        assert player.app.director.replay and "moves" in player.text() and not is_counted(player)
    with Player(deal=7) as player:
        player.choose("Set up")
        player.set("Player 2", "P2")
        player.choose("Start")
        play_badly(player)
        player.press("up a a a a a a")
        assert player.screen == "review" and not is_counted(player)


def test_play_goes_on_from_any_turn_of_a_review_and_counts_for_nothing():
    with Player(deal=7) as player:
        player.press("a")
        play_badly(player)
        player.press("up a")
        page, hand, saved = player.read(), player.game.last_hand(), bytes(player.device.nvm)
        player.press("up")
        moves = player.view.moves
        assert player.screen == "play" and 0 < len(moves) and hand.view.moves[: len(moves)] == moves
        assert player.game.match.hand.deck == hand.deck and set(player.hand()) <= set(
            plain.cards(" ".join(page["hand"]))
        )
        player.play_hand(3)
        assert player.game.last_moves != hand.view.moves
        player.press("up a up")
        player.play_hand(3)
        player.press("a")
        assert player.read() == page and bytes(player.device.nvm) == saved
        player.press("down")
        assert player.screen == "pile"
        player.press("b")
        assert player.read() == page


def test_what_is_said_of_their_turns_is_true_of_the_cards_and_fits_the_smallest_panel():
    said = Counter()
    with Player() as player:
        stage = player.app.stage
        for deal in range(60):
            hand = Hand(deal, Rules())
            while not hand.over:
                hand.play(casual(hand.view))
            review = Review(played_by(hand, (deal % 2 == 0, deal % 2 == 1)))
            for turn in [turn for turn in range(review.count) if review.turn(turn).seat != review.seat]:
                words, made = verdict_on_turn(review, turn, "Onyx"), review.turn(turn)
                held = cards_in(review.held(turn)[review.seat])
                assert len(stage.font.wrap(words, stage.inner)) <= 3
                for sentence in filter(None, words.replace("10", "T").translate(LETTERS).split(".")):
                    theirs, *own = plain.cards(" ".join(re.findall(r"\b[2-9TJQKA][CDHS]\b", sentence)))
                    kind = re.search("pick-up|melds|safer", sentence)[0]
                    said[kind] += 1
                    assert own and set(own) <= set(held) and "Onyx's" in sentence
                    assert theirs == (made.card if kind == "pick-up" else made.move)
                    if kind == "melds":
                        assert deadwood(*held_of([theirs, *own])) == 0
                    elif kind == "safer":
                        assert {card % 13 for card in own} == {theirs % 13}
                    else:
                        assert made.draw == TAKE
                        assert all(card % 13 == theirs % 13 or card // 13 == theirs // 13 for card in own)
    assert len(said) == 3 and min(said.values()) > 10
