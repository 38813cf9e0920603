"""The save in its two places: no one cut and no one damaged sector loses more than the change in hand."""

import copy
import random

import pytest

from handheld.journal import LARGEST, MOST_BEHIND
from handheld.log import SIZE
from handheld.recover import open_journal
from handheld.ring import BLOCK, FEWEST_SLOTS, HEAD, Ring
from sim.drive import SECTOR, Drive
from sim.nvm import Nvm, PowerCut
from tests.support.playing import change_setting, flat
from tools.autoplay import walks
from tools.autoplay.player import Player

BOARDS = {"pico-lcd": "rp2040", "pybadge": "samd51"}
CHIPS = list(BOARDS.values())
SKEWS = range(0, SECTOR, BLOCK)


def opened(nvm):
    """It leaves alone any write that is under way."""
    return open_journal(nvm, Ring(copy.copy(nvm.drive), lambda: None))


def switched_on(nvm):
    return open_journal(nvm, nvm.drive.ring())


def board(chip, skew=0, slots=FEWEST_SLOTS):
    nvm = Nvm(chip)
    nvm.drive = Drive(nvm, slots, skew)
    return nvm


def keep(journal, blob):
    journal.write(blob)
    journal.flush()
    journal.rest()


class Watched(Nvm):
    """Calls `look` wherever a cut would leave something new: in each erase, and after each byte."""

    look = staticmethod(lambda: None)

    def rewrite(self, sector, content):
        for blank in (len(sector) // 2, len(sector)):
            sector[:blank] = b"\xff" * blank
            self.look()
        self._program(sector, content)

    def _program(self, cells, content):
        for at, byte in enumerate(content):
            if cells[at] != byte:
                cells[at] = byte
                self.look()


@pytest.mark.parametrize("name", BOARDS)
def test_a_cut_after_every_byte_of_a_hand_a_games_end_and_an_erase_undoes_nothing_shown(name):
    nvm, looks = Watched(BOARDS[name]), []
    with Player(name, 7, nvm=nvm) as player:
        change_setting(player, "Animation", "None")
        player.choose("Set up", "House rules", "Target")
        player.dial("0000")
        player.back_to("title")
        player.go_to("Play")
        journal, show, erases = player.app.handheld.journal, player.app.stage.show, nvm.erases
        while journal.eager and journal.end < 3000:
            player.press("right left")
        journal.behind += (MOST_BEHIND - 20) * (not journal.eager)
        found = [journal.blob]

        def look():
            again = opened(nvm)
            assert not again.unreadable and again.blob in (found[-1], journal.blob)
            found.append(again.blob)
            looks.append(nvm.erases)

        def shown():
            assert opened(nvm).blob == journal.blob
            show()

        nvm.look, player.app.stage.show = look, shown
        player.press("a")
        walks.finish_game(player)
        player.press("a")
    assert len(looks) > 5000 and nvm.erases > erases and not nvm.drive.other_files().strip(b"o")


@pytest.mark.parametrize("chip", CHIPS)
@pytest.mark.parametrize("skew", SKEWS)
def test_the_largest_save_survives_cuts_however_the_file_lies(chip, skew):
    nvm, dice = board(chip, skew), random.Random(skew)
    old = dice.randbytes(LARGEST)
    keep(switched_on(nvm), old)
    for _ in range(4 * FEWEST_SLOTS):
        new = dice.randbytes(LARGEST)
        journal = switched_on(nvm)
        nvm.cut_after(dice.choice((0, 1, 2, dice.randrange(9000), 10**6)))
        try:
            keep(journal, new)
            old = new
        except PowerCut:
            pass
        nvm.cut_after(None)
        again = switched_on(nvm)
        assert again.blob in (old, new) and not again.unreadable
        old = again.blob
    assert not nvm.drive.other_files().strip(b"o")


@pytest.mark.parametrize("chip", CHIPS)
@pytest.mark.parametrize("skew", SKEWS)
@pytest.mark.parametrize("spoil", [b"\xff", b"\0", b"junk"])
def test_one_damaged_sector_loses_the_last_change_at_most(chip, skew, spoil):
    nvm, dice = board(chip, skew), random.Random(1)
    journal, blobs = switched_on(nvm), [dice.randbytes(size) for size in [300, 1400, LARGEST] * 5]
    for blob in blobs:
        keep(journal, blob)
    for sector in range(0, len(nvm.drive.data) - SECTOR, SECTOR):
        damaged = nvm.copy()
        damaged.drive.data[sector : sector + SECTOR] = spoil * (SECTOR // len(spoil))
        assert opened(damaged).blob in blobs[-2:]
    nvm.data[:] = spoil * (len(nvm) // len(spoil))
    assert opened(nvm).blob == blobs[-1]


@pytest.mark.parametrize("chip", CHIPS)
def test_no_flipped_bit_loses_more_than_the_last_change_or_asks_anything(chip):
    nvm = board(chip)
    journal, blobs = switched_on(nvm), [b"deal %d of the game" % number for number in range(6)]
    for blob in blobs:
        keep(journal, blob)
    used = [(nvm.data, at) for at in range(len(bytes(nvm).rstrip(b"\xff")) + 9)]
    used += [(nvm.data, SIZE - 1)] + [
        (nvm.drive.data, at) for at, byte in enumerate(nvm.drive.data) if byte not in b"\xffo\0"
    ]
    for memory, at in used:
        for bit in range(8):
            memory[at] ^= 1 << bit
            again = opened(nvm)
            assert again.blob in blobs[-2:] and not again.unreadable, (at, bit)
            memory[at] ^= 1 << bit


@pytest.mark.parametrize("chip", CHIPS)
@pytest.mark.parametrize("lost", ["nvm", "the ring"])
def test_whichever_place_was_lost_is_filled_again_at_the_first_rest(chip, lost):
    nvm = board(chip)
    keep(switched_on(nvm), b"weeks of play")
    if lost == "nvm":
        nvm.data[20] ^= 1
    else:
        nvm.drive = Drive(nvm)
    switched_on(nvm).rest()
    assert open_journal(nvm).blob == open_journal(None, nvm.drive.ring()).blob == b"weeks of play"


@pytest.mark.parametrize("chip", CHIPS)
def test_a_game_that_a_computer_stops_leaves_everything_in_nvm_and_any_other_log_there_wins(chip):
    nvm = board(chip)
    journal = switched_on(nvm)
    keep(journal, b"monday")
    journal.back_up()
    backup = bytes(nvm)
    keep(journal, b"tuesday")
    journal.back_up()
    assert open_journal(nvm).blob == b"tuesday"
    nvm.data[:] = backup
    assert opened(nvm).blob == b"monday"
    switched_on(nvm).rest()
    nvm.data[12] ^= 1
    assert opened(nvm).blob == b"monday"


def test_a_samd51s_nvm_follows_the_ring_even_over_many_short_sittings():
    nvm = board("samd51")
    for number in range(1, MOST_BEHIND + 2):
        keep(switched_on(nvm), b"change %d" % number)
    assert (nvm.erases, open_journal(nvm).blob) == (2, b"change %d" % number)


def test_a_worn_slot_is_passed_over_and_a_file_that_is_no_longer_ours_is_left_alone(monkeypatch):
    nvm = board("samd51")
    journal, write, spoiled = switched_on(nvm), nvm.drive.write, []
    keep(journal, b"one")

    def spoil_once(data):
        spoiled.append(bytes(data))
        return write(spoiled[0][:HEAD].ljust(BLOCK) if len(spoiled) == 1 else data)

    monkeypatch.setattr(nvm.drive, "write", spoil_once)
    journal.append(b"!")
    journal.flush()
    assert (len(spoiled), journal.failed, opened(nvm).blob) == (2, False, b"one!")
    nvm.drive.data[:] = theirs = b"x" * len(nvm.drive.data)
    journal.append(b"?")
    journal.flush()
    assert (journal.failed, nvm.drive.data) == (True, theirs)
    keep(journal, b"two")
    assert (journal.failed, nvm.drive.data, open_journal(nvm).blob) == (False, theirs, b"two")


@pytest.mark.parametrize("name", BOARDS)
def test_another_programs_data_in_nvm_is_asked_about_and_the_game_is_still_there(name):
    with Player(name, 7) as player:
        player.press("a")
        player.move()
    nvm = player.device.nvm
    nvm.data[:] = theirs = b"high scores".ljust(len(nvm), b"\xff")
    with Player(name, nvm=nvm) as again:
        assert "holds other data. Your game is safe." in flat(again)
        again.press("a")
        assert (again.hand(), nvm.data) == (player.hand(), theirs)
    with Player(name, nvm=nvm) as again:
        again.choose("Erase")
        assert open_journal(nvm).blob == again.profile.journal.blob and again.hand() == player.hand()
