"""The guided first game against Pip."""

import pytest

from gin.career.head_to_head import against_robots
from gin.coach.hint import advise
from gin.coach.progress import finish_lesson
from gin.engine.moves import DISCARD, KNOCK, TAKE
from tests.support.coaching import GOOD, NO_STYLE, POOR, casual
from tests.support.playing import SIZES, deal_from, flat, make, stacked
from tools.autoplay.player import Player
from tools.thinking import finish


@pytest.mark.parametrize("board", SIZES)
def test_the_rules_lead_into_a_first_game_whose_prompts_fade_and_name_the_hint(board):
    with Player(board, deal=3) as player:
        for lesson in range(5):
            finish_lesson(player.profile, lesson)
        player.choose("Learn")
        assert "first game" in player.cursor
        player.press("a a")
        assert player.game.setup.name(1) == "Pip"
        prompts = []
        while player.screen == "play":
            if player.view.phase == DISCARD and not player.view.knocks():
                prompts.append(flat(player))
            player.move(3)
        wanted = ["Now throw a high card", "For the coach's choice, press", *["Which card helps least?"] * 2]
        assert len(prompts) > 4 and all(map(str.startswith, prompts[4:], ["Your first game"] * 99))
        assert all(words in prompt for words, prompt in zip(wanted, prompts))
        player.press("a")
        assert "press " + player.app.handheld.labels["hint"] in flat(player)
        assert player.profile.game is None and not against_robots(player.profile).hands
        player.press("b")
        assert "first game\t✓" in player.text() and player.cursor.startswith("6")


def test_a_prompt_stays_while_the_player_goes_wrong(monkeypatch):
    deal_from(monkeypatch, stacked(GOOD, POOR, "JS", "QH 2H 2D 8C"))
    with Player() as player:
        player.choose("Learn", "★", "Deal")
        assert "The first upcard is on offer" in flat(player)
        make(player, "take 4C")
        assert "Sure?" in flat(player)
        player.press("a")
        while player.view.phase != DISCARD:
            player.move(3)
        assert "Now throw a high card" in flat(player)
        player.press("b")
        player.choose("Leave")
        assert player.screen == "first"
        player.press("b")
        assert not player.go_to("★").endswith("✓")


def first_game_prompts(deal):
    """Plays as the expert does, but keeps each prompt fresh. Gives the player at each choice."""
    with Player(deal=deal) as player:
        player.choose("Learn", "★", "Deal")
        while player.screen == "play":
            yield player
            player.game.guided[:] = bytes(3)
            player.move(3)
            player.game.guided[:] = bytes(3)


def test_the_guard_never_objects_to_what_a_prompt_says():
    seen = set()
    for deal in range(1, 9):
        for player in first_game_prompts(deal):
            view, prompt = player.view, flat(player)
            best, usual = finish(advise(view, NO_STYLE))[0], casual(view)
            if "you may knock" in prompt or "better to play on" in prompt:
                assert ("you may knock" in prompt) == (best >= KNOCK)
                seen.add(("knock", best >= KNOCK))
            elif "it makes a meld" in prompt or "an exception" in prompt:
                assert ("it makes a meld" in prompt) == ((best == TAKE) == (usual == TAKE))
                seen.add(("draw", "it makes a meld" in prompt))
    assert len(seen) == 4


def test_the_guard_speaks_up_at_a_pick_up_that_melds_nothing(monkeypatch):
    deal_from(monkeypatch, stacked(GOOD, POOR, "2H"))
    with Player() as player:
        player.choose("Learn", "★", "Deal")
        make(player, "take")
        assert "Sure?" in flat(player) and "It makes no meld" in flat(player)


def test_a_first_game_leads_on_to_a_real_one_against_pip():
    with Player(deal=3) as player:
        player.choose("Learn", "★", "Deal")
        player.play_hand(3)
        player.press("a")
        player.choose("Play a game")
        game = player.profile.game
        assert (player.screen, game.setup.name(1), game.guided, game.helped) == ("play", "Pip", None, False)
