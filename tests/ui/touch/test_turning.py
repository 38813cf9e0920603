"""Turning the phone loses nothing."""

import pytest

from gin.coach.progress import LESSONS, Progress
from gin.ui.shell.loop import Loop
from gin.ui.shell.turning import lay_out_again
from sim import reading

from .test_screens import steps_of, take_step


def turn(phone):
    """The page's tests change the size too. Here the screen must come back just as it was."""
    lay_out_again(phone.app)
    phone.loop = Loop(phone.app)
    phone.settle()


@pytest.mark.parametrize(
    "way",
    [
        "Play, pile",
        "Play, Menu, Resign",
        "Play, Menu, Card memory, 2H",
        "Set up, House rules, Target, 2, 5",
        "Set up, Player 1, J, O",
        "More, Play a deal, 4, 2",
        "More, Glossary, Run, Other words ▶",
        "More, Records, Start afresh, Rating",
        "More, Score pad, Start, Add a hand, Defender's count, 3",
    ],
)
def test_a_screen_comes_back_as_it_was(phone, way):
    phone.touch(*way.split(", "))
    before = phone.read()
    turn(phone)
    turn(phone)
    assert phone.read() == before


def test_a_puzzles_answer_stays_and_counts_once(phone):
    phone.touch("Puzzles", "Solve")
    phone.drag(phone.cursor, "pile")
    before = phone.read(), bytes(phone.profile.coach)
    turn(phone)
    assert (phone.read(), bytes(phone.profile.coach)) == before


@pytest.mark.parametrize("number", range(LESSONS))
def test_a_lesson_goes_on_from_every_step(phone, number):
    phone.touch("Learn", f"{number + 1}  ")
    for command, answer in steps_of(number):
        before = lesson_shown(phone)
        turn(phone)
        assert lesson_shown(phone) == before
        take_step(phone, command, answer)
    assert Progress(phone.profile.coach).lessons_done == [number]


def lesson_shown(phone):
    """The teacher's words and both hands. A knock's card may come back face up."""
    words = [piece.text for piece in reading.words(phone.app.stage)][-1]
    return words, phone.hand(), [card for y, _, card in phone.cards() if y < 50]
