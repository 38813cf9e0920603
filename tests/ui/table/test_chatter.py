"""The robots' faces and words."""

import pytest

from gin.engine.cards import card_named
from gin.engine.match import first_seats
from gin.engine.moves import KNOCK, PASS, STOCK, TAKE
from gin.ui.table.chatter import ABOUT, remark
from tests.support.playing import change_setting, deal_from, lines, make, now, play_to_the_end, stacked
from tools.autoplay.player import Player

ROBOTS = ("Pip, Beginner", "Cog, Casual", "Bolt, Club", "Onyx, Expert")
CHATTER = {
    remark(level, occasion, choice) for level in range(4) for occasion in range(ABOUT) for choice in range(3)
}
ROBOT_FIRST = next(deal for deal in range(9) if first_seats(2, deal) == (1, 0))


def watched_robot(robot, hidden, drawn, monkeypatch):
    """Every frame of a hand until its showdown, in which the robot makes these moves whatever it holds."""
    script = [PASS, STOCK, card_named("KS"), TAKE, card_named("KH"), STOCK, KNOCK + card_named("KC")]

    def decide(view, _level, _style):
        for _ in range(3):
            yield
        return script.pop(0)

    own = "QC QD QS 9C 9D 6C 6D JC JD AD"
    deal_from(monkeypatch, stacked("KS KH KC " + hidden, own, "TD", f"{drawn[0]} 8C 8D {drawn[1]}"))
    monkeypatch.setattr("gin.ui.screens.game.play.decide", decide)
    with Player(deal=ROBOT_FIRST, paint=True) as player:
        change_setting(player, "Animation", "Fast")
        player.choose("Set up")
        player.set("Player 2", robot)
        player.go_to("Start")
        seen, step = [], player.step

        def watched_step():
            step()
            if player.screen == "play":
                seen.append((player.device.pixels(), lines(player), player.device.notes, now(player)))

        player.step = watched_step
        player.press("a")
        make(player, "pass stock AD stock 8C")
        assert player.screen == "result" and not script
        return seen, player.title


@pytest.mark.parametrize("robot", ROBOTS)
def test_a_robots_face_words_and_sounds_give_no_card_away(robot, monkeypatch):
    gin = watched_robot(robot, "2D 3D 4C 4H 4S 7H 8H", ("9H", "TH"), monkeypatch)
    poor = watched_robot(robot, "5S 6S 7S 2C 2H AH 3C", ("8S", "9S"), monkeypatch)
    assert gin[1].startswith("Gin") and poor[1].startswith("Knock")
    assert gin[0] == poor[0]
    assert len({line for _, text, _, _ in gin[0] for line in text} & CHATTER) >= 3
    corners = {b"".join(pixels[480 * y : 480 * y + 60] for y in range(12, 28)) for pixels, _, _, _ in gin[0]}
    assert len(corners) >= 3, "the face changes with what is public"


@pytest.mark.parametrize("chatter", ["On", "Off"])
def test_the_chatter_can_be_switched_off(chatter):
    with Player("picopad", 7) as player:
        change_setting(player, "Robots' chatter", chatter)
        change_setting(player, "Animation", "None")
        spoke, step = set(), player.step

        def watched_step():
            step()
            spoke.update(player.screen for line in lines(player) if line in CHATTER)

        player.step = watched_step
        play_to_the_end(player, 0)
    assert spoke == ({"play", "result", "finale"} if chatter == "On" else set())
