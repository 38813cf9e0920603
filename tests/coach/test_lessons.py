"""The lessons: their scripts against the engine and the expert, and playing them by the buttons."""

import re

import pytest

from gin.coach.lessons import cards_named, move_named, reply_to
from gin.coach.progress import LESSONS
from gin.engine.cards import card_named, cards_in, held_of
from gin.engine.moves import BIG_GIN, KNOCK, OVER
from gin.engine.rules import Rules
from gin.engine.showdown import Showdown
from gin.robot.choose import weigh
from gin.save.games import parts_of
from gin.words import spelled
from tests.support import plain
from tests.support.coaching import TEXT, scenes
from tests.support.playing import SIZES, flat
from tools.autoplay.player import Player
from tools.thinking import finish


def script_of(lesson):
    return re.split(r"\nlesson\d starts", (TEXT / "lessons.txt").read_text("utf-8"))[lesson + 1]


def options(command, view):
    if command == "pick":
        return cards_in(view.held)
    return [move for move in range(BIG_GIN + 1) if not view.refusal(move)]


@pytest.mark.parametrize("lesson", range(LESSONS))
def test_a_lesson_is_legal_and_has_a_reply_to_every_move(lesson):
    questions = 0
    for command, _, answers, view in scenes(lesson):
        assert command in ("deal", "past", "play", "say", "point", "panel", "show", "ask", "pick")
        assert bool(answers) == (command in ("ask", "pick"))
        if answers:
            replies = {reply_to(answers, move)[::2] for move in options(command, view)}
            assert replies == {(right, reply) for right, _, reply in answers}, "a reply can never be seen"
            assert answers[0][0] and not answers[-1][0]
            questions += 1
    assert questions >= 2


@pytest.mark.parametrize("lesson", range(LESSONS))
def test_the_expert_agrees_with_the_lessons(lesson):
    for command, question, answers, view in scenes(lesson):
        if command == "ask":
            move = move_named(answers[0][1][0])[0]
            choices = finish(weigh(view, bytes(4), move))
            assert choices[0].worth - max(c.worth for c in choices if c.move == move) < 15, question


@pytest.mark.parametrize(
    ("lesson", "sums"),
    [(2, ["27 - 10 = 17"]), (3, ["wins only 9 points", "4 + 25 = 29"]), (4, ["20 + 25 = 45"])],
)
def test_the_lessons_showdowns_are_the_engines(lesson, sums):
    points = []
    for command, rest, answers, view in scenes(lesson):
        if command == "show":
            assert view.phase == OVER and not set(cards_named(rest)) & {*cards_in(view.held), *view.pile}
            hands = [view.held, held_of(cards_named(rest))][:: 1 if view.turn == view.seat else -1]
            showdown = Showdown(*hands, Rules(), view.upcard)
            points.append(showdown.points)
        elif command == "pick":
            assert showdown.laid_off == plain.cards(answers[0][1][0])
    text = script_of(lesson)
    assert all(figure in text for figure in sums)
    assert points == [int(re.findall(r"\d+", figure)[-1]) for figure in sums]


def test_the_last_lesson_counts_the_cards_for_gin_truly():
    found = []
    for command, _, answers, view in scenes(7):
        if command == "ask":
            kept = set(cards_in(view.held)) - {move_named(answers[0][1][0])[0] % KNOCK}
            live = set(range(52)) - {*cards_in(view.held), *view.pile, *cards_in(view.their_picks)}
            gins = [card for card in sorted(live) if any(not plain.lowest(kept - {c} | {card}) for c in kept)]
            found.append((" ".join(map(spelled, gins)), (view.turns + 1) // 2))
    assert found == [("", 1), ("6♦ 9♦ 3♥ 7♥ 8♥ Q♠", 8), ("", 13)]
    assert "Six live cards, such as 3♥ and 8♥" in script_of(7)


def answer(player, command, view, move):
    if command == "ask":
        player.make(move, view)
    else:
        player.point_at(move)
        player.press("a")


@pytest.mark.parametrize(("board", "lessons"), [(SIZES[0], range(LESSONS)), (SIZES[1], [3]), (SIZES[2], [4])])
def test_lessons_are_played_with_a_wrong_answer_and_then_a_right_one(board, lessons):
    with Player(board) as player:
        player.press("a b")
        player.choose("Main menu", "Learn")
        saved_game = parts_of(player.profile.game)
        for lesson in lessons:
            player.choose(str(lesson + 1))
            for command, rest, answers, view in scenes(lesson):
                if command in ("say", "ask", "pick"):
                    assert rest.format("press SELECT") in flat(player)
                    assert sorted(player.hand()) == cards_in(view.held) or command == "say"
                if answers:
                    wrong = [move for move in options(command, view) if not reply_to(answers, move)[0]][-1]
                    answer(player, command, view, wrong)
                    assert "× " + reply_to(answers, wrong)[2] in flat(player)
                    player.press("a")
                    answer(player, command, view, move_named(answers[0][1][0])[0])
                    assert "✓ " + answers[0][2] in flat(player)
                if command == "say" or answers:
                    player.press("a")
            assert player.screen == "lessons"
        assert all(
            player.go_to(str(lesson + 1)).endswith("✓") == (lesson in lessons) for lesson in range(LESSONS)
        )
        assert parts_of(player.profile.game) == saved_game


def test_a_lesson_can_be_left_hinted_and_interrupted_by_the_pile():
    with Player() as player:
        player.choose("Learn", "2")
        player.press("a a a a a a hint")
        before = player.text(), player.cards()
        assert spelled(card_named(player.cursor)) == "K♦"
        player.press("up")
        assert player.screen == "pile"
        player.press("b")
        assert (player.text(), player.cards()) == before
        assert player.legend.endswith("Ⓑ Leave")
        player.press("b b")
        assert (player.text(), player.cards()) == before
        player.press("b a")
        assert player.screen == "lessons" and "✓" not in player.text()


@pytest.mark.parametrize(("keys", "words"), [("", "the stock"), ("a a right a", "Pass it.")])
def test_a_lesson_can_be_left_while_the_coach_speaks(keys, words):
    with Player() as player:
        player.choose("Learn", "2")
        player.press(keys)
        assert words in flat(player)
        player.press("b a")
        assert player.screen == "lessons" and "✓" not in player.text()


def test_the_third_lesson_shows_the_star_that_it_explains():
    with Player() as player:
        player.choose("Learn", "3")
        player.press("a hint a a a a a")
        assert "The ★" in flat(player) and "→ 10 ★" in player.text()
