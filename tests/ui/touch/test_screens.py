"""Menus, keypads and pages by finger and mouse."""

import re

import pytest

from gin.coach.lessons import Script, move_named
from gin.coach.progress import LESSONS, Progress
from gin.engine.cards import name
from gin.play.setup import Setup
from gin.ui.touch.wording import PHRASES, for_a_finger
from tools.autoplay.player import Player
from tools.autoplay.toucher import Toucher
from tools.installer.bundle import game_files

from .conftest import SIDEWAYS, UPRIGHT


def test_arrows_turn_a_value_both_ways_on_any_page(toucher):
    toucher.touch("Opponent ▶", "More", "Settings", "◀ Animation", "Sort by ▶", "Sort by ▶", "Sound")
    settings = toucher.app.settings
    assert (settings.speed, settings.sort, settings.sound, Setup(toucher.profile.setup).levels[1]) == (
        1,
        2,
        0,
        2,
    )


def test_a_swipe_turns_a_page_and_chooses_nothing():
    with Toucher(SIDEWAYS) as phone:
        phone.touch("More", "Glossary")
        x, y = phone.find("Run")
        for end, title in (((x, y - 40), "2/"), ((x + 50, y), "2/"), ((x, y + 40), "1/")):
            phone.swipe((x, y), end)
            assert phone.title.startswith("Glossary  " + title)


def test_a_double_tap_does_not_carry_on_into_the_next_screen(toucher):
    place = toucher.find("Set up")
    toucher.device.advance(400)
    for _ in range(2):
        toucher.device.touch(place)
        toucher.settle()
    assert (toucher.screen, toucher.cursor, toucher.profile.game) == ("setup", "Start", None)
    assert "◀ Standard ▶" in toucher.text() and "◀ 2 ▶" in toucher.text()


def test_a_number_is_typed_mended_and_kept_in_range(toucher):
    toucher.touch("Set up", "House rules", "Target", *"2500", "Done")
    assert "2500 is out of range" in toucher.text()
    toucher.touch("Delete", "Delete", "Delete", *"75", "Done")
    assert Setup(toucher.profile.setup).rules.target == 275


def test_a_code_must_be_whole(toucher):
    toucher.touch("More", "Duplicate", "Enter a code", *"DCY", "Done")
    assert toucher.title == "It needs all 4 letters"
    toucher.touch("D", "Done")
    assert toucher.title == "Set DCYD"


def test_initials_are_typed_and_back_keeps_the_old_ones(toucher):
    toucher.touch("Set up", "Player 1", *"JO", "Done", "Player 1", "X", "Back")
    assert Setup(toucher.profile.setup).initials[0] == "JO"


def test_buttons_get_wheels_and_a_tap_the_keypad_with_what_was_entered():
    with Player() as player:
        player.choose("More", "Play a deal")
        player.press("left up up")
        player.touch("Keypad", "Delete", *"41")
        player.press("left left up a")
        assert player.title == "Deal 42"


def test_a_hand_is_written_on_the_score_pad(toucher):
    toucher.touch("More", "Score pad", "Start", "Add a hand", "Went out ▶", "Knocker's count", "7", "Done")
    toucher.touch("Defender's count", *"31", "Done")
    assert "Knock: 24 to P2." in toucher.text()
    toucher.touch("Write it")
    assert toucher.screen == "pad" and "24" in toucher.text()


def test_card_memory_tells_of_the_card_that_is_touched(toucher):
    toucher.touch("Play", "Menu", "Card memory", "KS")
    assert toucher.cursor == "KS" and "K♠ is in your hand" in toucher.text()
    toucher.touch("2H")
    assert (toucher.screen, toucher.cursor) == ("memory", "2H")


def test_a_bar_of_the_reviews_graph_opens_its_turn(toucher):
    toucher.touch("Play")
    toucher.play_hand()
    toucher.touch("Review", "Turn 3")
    assert toucher.title.startswith("◀ Turn 3 of") and "Points to expect" not in toucher.text()
    toucher.touch("◀ Turns")
    assert toucher.title.startswith("◀ Turn 2 of")


def test_a_rival_and_a_trophy_are_touched_by_name(toucher):
    toucher.touch("Tour", "Rusty")
    assert toucher.screen == "rival" and "Rusty" in toucher.text()
    toucher.touch("Back", "Back", "More", "Records", "Trophies", "Express")
    assert "first six turns" in toucher.text().replace("\n", " ")


def test_taps_alone_arrange_a_hand(toucher):
    toucher.touch("Play", "Menu", "Arrange", "KS", "5S", "Done")
    assert toucher.read()["hand"][:3] == ["4S", "KS", "5S"]


@pytest.mark.parametrize("number", range(LESSONS))
def test_every_lesson_is_played_by_touch_and_names_no_button(number):
    with Toucher(UPRIGHT) as phone:
        phone.app.handheld.labels = {"hint": ""}
        phone.touch("Learn", f"{number + 1}  ")
        for command, answer in steps_of(number):
            assert not re.search("[ⒶⒷ▲▼◀▶]|[Pp]ress", phone.text())
            take_step(phone, command, answer)
        assert Progress(phone.profile.coach).lessons_done == [number]


def steps_of(number):
    """Each that waits for the player, with the right move if it asks for one."""
    script = Script(number)
    while command := script.next()[0]:
        if command in ("ask", "pick"):
            yield command, move_named(next(words[0] for right, words, _ in script.answers() if right))[0]
        if command in ("ask", "pick", "say"):
            yield "say", None


def take_step(phone, command, move):
    if command == "say":
        phone.touch("Next")
    elif command == "pick":
        phone.touch(name(move))
    else:
        phone.make(move)


def test_each_phrase_for_a_finger_is_in_use_and_the_coach_has_no_other_word_of_buttons():
    texts = {
        place: path.read_text("utf-8")
        for place, path in game_files().items()
        if path.suffix in (".txt", ".py") and not place.endswith("wording.py")
    }
    assert [phrase for phrase, _ in PHRASES if not any(phrase in text for text in texts.values())] == []
    lines = [line for place, text in texts.items() if place.endswith(".txt") for line in text.splitlines()]
    assert [line for line in lines if re.search("[ⒶⒷ▲▼◀▶]", for_a_finger(line))] == [
        "pause press Ⓑ and choose Hint"
    ]
