import pytest

from gin.engine.cards import cards_in, name
from gin.engine.hand import Hand
from gin.engine.moves import DISCARD, KNOCK, OFFER, PASS, STOCK, TAKE
from gin.engine.rules import Rules
from gin.protocol import Bot
from gin.robot.levels import LEVELS
from tools.benchmarks.tournament import play_game

WORDS = {PASS: "pass", STOCK: "stock", TAKE: "take"}
DEAL = "deal 0 0 KS AC 2C 4D 6D 8H TH 3S 5S 9C JD"


def names(held):
    return " ".join(map(name, cards_in(held)))


def transcript(played, seat):
    """(line, the answer that the engine's robot gave) for one seat of a finished hand."""
    hand = Hand(played.number, Rules(), played.views[0].scores)
    view = hand.views[seat]
    yield f"deal {view.scores[0]} {view.scores[1]} {name(view.upcard)} {names(view.held)}", None
    for move in played.views[0].moves:
        said = WORDS.get(move) or ("knock " if move >= KNOCK else "discard ") + name(move % KNOCK)
        if view.turn != seat:
            yield "they " + ("knock" if said.startswith("knock") else said), None
        elif view.phase == DISCARD:
            yield "got " + name(view.drawn), said
        elif view.phase == OFFER or view.turns:
            yield "offer" if view.phase == OFFER else "draw", said
        hand.play(move)
    if move >= KNOCK:
        yield "shown " + names(hand.views[1 - seat].held), None


@pytest.mark.parametrize("level", LEVELS)
def test_the_bot_plays_whole_games_as_the_robot_does(level):
    bot = Bot(level)
    for game in range(2):
        for hand, first, _ in play_game((level, "steady"), Rules(), f"lines {game}", game, [0, 0]):
            for line, answer in transcript(hand, first):
                assert bot.hear(line) == answer


def plays_on(bot):
    """What it says, in answer or refusal, to every kind of line with every card."""
    said = []
    for card in map(name, range(52)):
        for line in ("offer", "they pass", "they stock", f"they discard {card}", "draw", f"got {card}"):
            try:
                said.append(bot.hear(line))
            except ValueError as refusal:
                said.append(str(refusal))
    return said


@pytest.mark.parametrize(
    ("before", "line", "cause"),
    [
        ([], "hello", "unknown line"),
        ([], "draw", "no hand has been dealt"),
        ([], "deal 0 0 KS AC", "two scores, the upcard and ten cards"),
        ([], DEAL.replace("0 0", "0 -5"), "whole number"),
        ([], DEAL.replace("JD", "1D"), "unknown card '1D'"),
        ([DEAL], DEAL.replace("JD", "KS"), "KS appears twice"),
        ([DEAL], "draw", "expected offer"),
        ([DEAL], "got 7C", "expected offer"),
        ([DEAL], "offer now", "nothing follows offer"),
        ([DEAL], "they", "expected pass, take"),
        ([DEAL], "they stock", "expected they pass or take"),
        ([DEAL], "shown " + DEAL[12:], "after a knock"),
        ([DEAL, "offer"], "offer", "other player's turn"),
        ([DEAL, "they pass"], "they stock", "the robot's turn"),
        ([DEAL, "they pass", "offer"], "they take", "expected they stock"),
        ([DEAL, "offer", "they pass"], "draw", "expected got"),
        ([DEAL, "offer", "they pass"], "got AC", "the robot holds AC"),
        ([DEAL, "offer", "they pass"], "got KS", "KS is in the pile"),
        ([DEAL, "they take"], "they discard KS", "they just took KS"),
        ([DEAL, "they take"], "they discard AC", "the robot holds AC"),
        ([DEAL, "they take"], "they discard", "needs 1 card, not 0"),
        ([DEAL, "they take", "they discard QH"], "got 7C", "expected draw"),
        ([DEAL, "they take", "they discard QH", "draw"], "draw", "waiting for its card"),
        ([DEAL, "they take", "they discard QH", "draw"], "got KS", "the other player holds KS"),
        ([DEAL, "they take", "they discard 3C", "draw"], "got 7C", "the robot took 3C"),
        ([DEAL, "they take", "they knock"], "draw", "the hand is over"),
        ([DEAL, "they take", "they knock"], "shown KS KH", "needs 10 cards, not 2"),
    ],
)
def test_a_bad_line_is_refused_by_name_and_changes_nothing(before, line, cause):
    bot, undisturbed = Bot("casual"), Bot("casual")
    for earlier in before:
        assert bot.hear(earlier) == undisturbed.hear(earlier)
    with pytest.raises(ValueError, match=cause) as refusal:
        bot.hear(line)
    assert "\n" not in str(refusal.value)
    assert plays_on(bot) == plays_on(undisturbed)


def test_blank_lines_and_line_ends_are_ignored():
    bot = Bot()
    assert [bot.hear(line) for line in ("", DEAL + "\r\n", "  \n", " offer\n")] == [None, None, None, "pass"]


def test_an_unknown_level_lists_the_known_ones():
    with pytest.raises(ValueError, match="beginner, casual, club, expert"):
        Bot("master")
