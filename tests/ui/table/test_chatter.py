"""The robots' faces and words."""

from collections import Counter

import pytest

from gin.engine.cards import card_named
from gin.engine.match import first_seats
from gin.engine.moves import KNOCK, PASS, STOCK, TAKE
from gin.engine.rules import Rules
from gin.play.setup import Setup
from gin.robot.levels import PERSON, ROBOT_NAMES
from gin.ui.draw.cards import BACK
from gin.ui.table.chatter import ABOUT, DEAL, GAME_WON, GREETING, KNOCKING, PICK_UP, remark
from gin.ui.table.rival import Rival
from tests.support.playing import change_setting, deal_from, lines, make, now, play_to_the_end, stacked
from tools.autoplay.player import Player
from tools.autoplay.walks import finish_game

ROBOTS = ("Pip, Beginner", "Cog, Casual", "Bolt, Club", "Onyx, Expert")
CHATTER = {
    remark(level, occasion, hand) for level in range(4) for occasion in range(ABOUT) for hand in range(4)
} - {""}
ROBOT_FIRST = next(deal for deal in range(9) if first_seats(2, deal) == (1, 0))


def watched_robot(robot, hidden, drawn, monkeypatch):
    """Every frame of a hand until its showdown, in which the robot makes these moves whatever it holds."""
    script = [PASS, STOCK, card_named("KS"), TAKE, card_named("KH"), STOCK, KNOCK + card_named("KC")]

    def decide(view, _level, _style, _seasoned):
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


def listen(player):
    """Counts each line as it appears."""
    said, showing, step = Counter(), set(), player.step

    def watched_step():
        step()
        spoken = set(lines(player)) & CHATTER
        said.update(spoken - showing)
        showing.clear()
        showing.update(spoken)

    player.step = watched_step
    return said


def begin(player, level, rules="standard", **house_rules):
    change_setting(player, "Animation", "None")
    setup = Setup()
    setup.rules, setup.levels[:2] = Rules(rules), [PERSON, level]
    vars(setup.rules).update(house_rules)
    player.profile.setup = setup.pack()
    said = listen(player)
    player.press("a")
    return said


@pytest.mark.parametrize(("level", "eleven"), [(0, 0), (1, 1), (3, 0)])
def test_no_line_is_said_three_times_in_a_long_game(level, eleven):
    with Player("picopad", 7) as player:
        said = begin(player, level, target=250, eleven_cards=eleven)
        play_to_the_end(player, 1)
        assert len(player.game.match.sheet) > 12
    assert len(said) >= 12 and max(said.values()) == 2


@pytest.mark.parametrize("level", range(len(ROBOT_NAMES)))
def test_however_long_a_game_is_no_line_has_a_third_turn(level):
    once = [remark(level, GREETING, choice) for choice in range(3)]
    once += [remark(level, occasion, choice) for occasion in range(GAME_WON, ABOUT) for choice in range(2)]
    turns = Counter(
        remark(level, occasion, hand) for occasion in range(DEAL, GAME_WON) for hand in range(200)
    )
    del turns[""]
    assert set(turns.values()) == {2} and len(turns) == 20
    assert len(set(once) - set(turns) - {""}) == len(once)


@pytest.mark.parametrize("board", ["pybadge", "pico-lcd"])
def test_there_is_room_for_every_line(board):
    with Player(board) as player:
        stage = player.app.stage
        for level in range(len(ROBOT_NAMES)):
            rival = Rival(stage, "", level, True)
            for occasion in range(ABOUT):
                for choice in range(4):
                    words = remark(level, occasion, choice)
                    assert words.isascii() and stage.font.width(words) < stage.inner - rival.face.right
                    if occasion <= KNOCKING:
                        rival.cards.show([BACK] * 9 + [0] * (1 + (occasion == PICK_UP)))
                        rival.react(0, occasion, choice)
                        assert rival._words.text == words


@pytest.mark.parametrize("eleven", [0, 1])
@pytest.mark.parametrize("deal", [ROBOT_FIRST, ROBOT_FIRST + 1, 7])
def test_a_first_game_is_greeted_as_one_and_only_a_later_one_as_a_return(deal, eleven):
    meeting, *returns = (remark(1, GREETING, choice) for choice in range(3))
    assert "Here we go again." in returns
    with Player("picopad", deal) as player:
        said = begin(player, 1, target=30, eleven_cards=eleven)
        finish_game(player)
        assert said[meeting] == 1 and not any(said[words] for words in returns)
        player.press("a")
        finish_game(player)
        assert said[meeting] == 1 == sum(said[words] for words in returns)


def test_a_greeting_is_still_there_to_read_when_the_robot_has_taken_the_first_upcard(monkeypatch):
    deal_from(
        monkeypatch, stacked("KS KH 2D 3D 4C 4H 7S 7H 8H QH", "QC QD QS 9C 9D 6C 6D JC JD AD", "KD", "")
    )
    with Player("picopad", ROBOT_FIRST) as player:
        player.press("a")
        assert player.view.moves[0] == TAKE and remark(1, GREETING) in lines(player)
