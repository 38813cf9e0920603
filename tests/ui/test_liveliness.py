"""Animations, the robots' faces and words, and sounds."""

import pytest

from gin.engine.cards import card_named
from gin.engine.match import first_seats
from gin.engine.moves import KNOCK, PASS, STOCK, TAKE
from gin.ui.table.chatter import ABOUT, remark
from tests.support.playing import (
    change_setting,
    deal_from,
    flat,
    lines,
    make,
    set_up,
    stacked,
    throw_what_is_drawn,
)
from tools.autoplay.player import Player

TWO_PEOPLE = ("Player 2", "P2")
THREE_MELDS = "2S 3S 4S 4C 4D 4H 7H 8H 9H KD"
THIRTY = "JC JD JS QC QD QS 9C 9D 6C 6D"
LAYING_OFF = "TH JH AS QC QD QS 9C 9D 6C 6D"
ROBOT_FIRST = next(deal for deal in range(9) if first_seats(2, deal) == (1, 0))
ROBOTS = ("Pip, Beginner", "Cog, Casual", "Bolt, Club", "Onyx, Expert")
EXPLAINED = (
    "settings",
    "setup",
    "house",
)  # Their words follow the cursor once it rests, which moves nothing.
CHATTER = {
    remark(level, occasion, choice) for level in range(4) for occasion in range(ABOUT) for choice in range(3)
}


def now(player):
    return player.device.circuit.clock.now()


class Timed(Player):
    """Notes how long each screen goes on after a press. It presses again after `skip_after` frames."""

    skip_after = None

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.lasted = []

    def settle(self):
        while not self.loop.waiting:
            screen = self.screen
            if screen in EXPLAINED:
                break
            if self.skip_after is not None:
                self.watch(screen, self.skip_after)
                if self.loop.waiting or self.screen != screen:
                    continue
                self.device.press("left")
                self.step()
            began = now(self)
            self.watch(screen, 100_000)
            self.lasted.append((screen, now(self) - began))
        super().settle()

    def watch(self, screen, steps):
        for _ in range(steps):
            if self.loop.waiting or self.screen != screen:
                return
            self.step()

    def animated(self):
        return {screen for screen, ms in self.lasted if ms}


def everything_that_moves(player, monkeypatch):
    """A lesson, a hand against a robot, and a game of a knock with lay-offs and then a gin."""
    player.choose("Learn", "4")
    for _ in range(20):
        if player.screen == "lesson":
            player.press("hint a")
    assert "\t✓" in player.text()
    player.press("b")
    player.choose("Play")
    player.play_hand()
    player.press("b")
    player.choose("Main menu", "Set up")
    player.set(*TWO_PEOPLE)
    player.choose("House rules", "Target")
    player.dial("0050")
    player.press("b")
    with monkeypatch.context() as patch:
        deal_from(patch, stacked(THREE_MELDS, LAYING_OFF, "AD"), stacked(THIRTY, THREE_MELDS, "KH", "2C AS"))
        player.choose("Start", "Resign")
        make(player, "take !KD")
        player.press("a a")
        make(player, "pass pass stock 2C stock !KD")
        player.press("a a")
    assert player.screen == "finale"


@pytest.mark.parametrize(("speed", "screens"), [("None", ""), ("Fast", "lesson play result finale")])
def test_no_animation_means_none(speed, screens, monkeypatch):
    with Timed(deal=7) as player:
        change_setting(player, "Animation", speed)
        everything_that_moves(player, monkeypatch)
        assert player.animated() == set(screens.split())


@pytest.mark.parametrize("frames_in", [0, 2, 7, 19, 45])
def test_a_press_skips_any_animation_and_does_nothing_else(frames_in, monkeypatch):
    ends = []
    for skip_after in (None, frames_in):
        with Timed(deal=7) as player:
            player.skip_after = skip_after
            everything_that_moves(player, monkeypatch)
            ends.append((player.read(), bytes(player.device.nvm)))
    assert not player.animated() and player.lasted
    assert ends[0] == ends[1]


def watched_robot(robot, hidden, drawn, monkeypatch, chatter="On"):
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
        change_setting(player, "Robots' chatter", chatter)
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


def test_a_robots_face_changes_with_what_is_public(monkeypatch):
    seen, _ = watched_robot(ROBOTS[1], "2D 3D 4C 4H 4S 7H 8H", ("9H", "TH"), monkeypatch)
    corner = [b"".join(pixels[480 * y : 480 * y + 60] for y in range(12, 28)) for pixels, _, _, _ in seen]
    assert len(set(corner)) >= 3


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
        while player.screen != "finale":
            player.move() if player.screen == "play" else player.press("a")
    assert spoke == ({"play", "result", "finale"} if chatter == "On" else set())


ENDINGS = {
    "Knock": (THREE_MELDS, THIRTY, "AD", "take !KD"),
    "Undercut": (THREE_MELDS, "JC JD JS QC QD QS 9C 9D 9S AC", "2D", "take !KD"),
    "Gin": (THREE_MELDS, THIRTY, "AS", "take !KD"),
    "Big gin": (THREE_MELDS.replace("KD", "TH"), THIRTY, "AS", "take big"),
    "A drawn hand": (THREE_MELDS, THIRTY, "KH", ""),
}


def heard(player):
    """The notes of the tune that has just begun."""
    before = len(player.device.notes) - 1
    player.idle(3)
    return tuple(player.device.notes[before:])


def test_each_ending_has_its_own_sound(monkeypatch):
    tunes = set()
    for ending, (first, dealer, upcard, moves) in ENDINGS.items():
        deal_from(monkeypatch, stacked(first, dealer, upcard))
        with Player() as player:
            change_setting(player, "Animation", "None")
            set_up(player, TWO_PEOPLE, ("Rules", "Tournament"))
            make(player, moves)
            throw_what_is_drawn(player, lambda view: False)
            assert player.title.startswith(ending)
            tunes.add(heard(player))
    assert len(tunes) == len(ENDINGS) and min(map(len, tunes)) > 1


@pytest.mark.parametrize("speed", ["Fast", "Normal", "Slow"])
@pytest.mark.parametrize("ending", list(ENDINGS)[:4])
def test_an_endings_tune_is_heard_whole_while_the_showdown_is_drawn(ending, speed, monkeypatch):
    first, dealer, upcard, moves = ENDINGS[ending]
    deal_from(monkeypatch, stacked(first, dealer, upcard))
    notes = []
    for animation in ("None", speed):
        with Player() as player:
            change_setting(player, "Animation", animation)
            set_up(player, TWO_PEOPLE, ("Rules", "Tournament"))
            make(player, moves)
            notes.append(bytes(heard(player) if animation == "None" else player.device.notes))
    assert notes[0] in notes[1]


def test_a_game_won_and_a_game_lost_sound_different():
    tunes = {}
    for deal in range(20):
        with Player(deal=deal) as player:
            change_setting(player, "Animation", "None")
            player.choose("Set up", "House rules")
            player.press("left left left left b")
            player.choose("Start")
            while player.screen != "finale":
                player.move(1) if player.screen == "play" else player.press("a")
            tunes["You won!" in flat(player)] = heard(player)
        if len(tunes) == 2:
            break
    assert tunes[True] != tunes[False]


def test_the_title_has_a_tune_and_a_menu_ticks():
    with Player() as player:
        assert len(heard(player)) > 5
        before = len(player.device.notes)
        player.press("down down up")
        assert len(player.device.notes) == before + 3
