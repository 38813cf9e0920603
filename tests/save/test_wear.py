"""Neither play nor a button that is held down wears out the flash."""

import time

import pytest

from tests.support.playing import blob_of, change_setting, holding, play_to_the_end
from tests.support.saves import CHIPS
from tools.autoplay.player import Player


@pytest.mark.parametrize("board", CHIPS)
def test_a_game_costs_less_than_one_erase_of_nvm_and_a_cursor_move_nothing(board):
    with Player(board, 5) as player:
        nvm = player.device.nvm
        change_setting(player, "Animation", "None")
        player.press("a")
        steps = nvm.steps
        player.press("left right b down up b")
        assert nvm.steps == steps
        for _ in range(6):
            play_to_the_end(player)
            player.press("a")
        assert 2 <= nvm.erases <= 6


# A screen, perhaps with a row for the cursor, and the way there from the table.
# A word in lower case is a key, and any other is a menu's row.
PLACES = {
    "play": "",
    "pile": "up",
    "pause": "b",
    "memory": "b Card",
    "arrange": "b Arrange a",
    "sheet": "b Score",
    "result": "b Last",
    "review": "b Last up",
    "deal": "b Last down",
    "rules": "b Rules",
    "glossary": "b Glossary a",
    "resign": "b Resign",
    "settings: Sound": "b Settings",
    "settings: Table": "b Settings",
    "title: Continue": "b Main",
    "title: Play": "b Resign Resign",
    "more": "b Main More",
    "statistics": "b Main More Statistics",
    "pad": "b Main More Score",
    "pad_hand": "b Main More Score a",
    "pad_menu": "b Main More Score b",
    "deal_number": "b Main More Play",
    "setup: Rules": "b Main Set",
    "setup: Players": "b Main Set",
    "setup: Player 2": "b Main Set",
    "house: Target": "b Main Set House",
    "house: Shutout": "b Main Set House",
    "lessons": "b Main Learn",
    "lesson": "b Main Learn 2 a a a a a a",
    "puzzles": "b Main Puzzles",
    "puzzle": "b Main Puzzles Solve",
}


def go(player, place):
    for word in PLACES[place].split():
        player.press(word) if word.islower() else player.choose(word)
    screen, _, row = place.partition(": ")
    assert player.screen == screen
    player.go_to(row)


@pytest.mark.parametrize("place", PLACES)
def test_a_stuck_direction_writes_no_more_than_one_press_of_it(place):
    for key in ("left", "right", "up", "down"):
        with Player("picosystem", nvm=holding(blob_of("1-keen-player"))) as player:
            go(player, place)
            clock, writes = player.device.circuit.clock, set()
            # One change may take several writes, but no time passes between them.
            player.device.nvm.on_write = lambda _, clock=clock, writes=writes: writes.add(clock.now())
            player.device.advance(300)
            player.device.hold(key)
            until = clock.now() + 2500
            while clock.now() < until:
                player.step()
            player.check()
            assert len(writes) <= 1, key


@pytest.mark.parametrize("board", CHIPS)
@pytest.mark.parametrize(("place", "key"), [("play", "down"), ("play", "a"), ("settings: Sound", "right")])
def test_in_a_bag_it_goes_to_sleep_after_one_erase_at_most(board, place, key, monkeypatch):
    class Asleep(BaseException):
        pass

    with Player(board, nvm=holding(blob_of("1-keen-player"), CHIPS[board])) as player:
        go(player, place)
        device, clock = player.device, player.device.circuit.clock
        erases, until = device.nvm.erases, clock.now() + 200_000

        def sleep(seconds):
            if not device.brightness:
                raise Asleep
            clock.sleep(max(seconds, 0.02))

        device.hold(key)
        with monkeypatch.context() as patch, pytest.raises(Asleep):
            patch.setattr(time, "sleep", sleep)
            while clock.now() < until:
                player.step()
        assert device.nvm.erases - erases <= (CHIPS[board] == "samd51")
