"""Taking saves apart and putting them together, for the tests of their format."""

from gin.career.statistics import size_of_records
from gin.robot.levels import ROBOT_NAMES
from gin.save.layout import in_pieces, split
from gin.save.profile import save_over_trouble
from gin.save.reading import read_profile
from handheld.recover import open_journal
from sim.device import Device
from tests.support.playing import blob_of, holding
from tools.autoplay.promises import saved_profile

CHIPS = {"pico-lcd": "rp2040", "pybadge": "samd51"}  # The two chips save in different ways.
ALL_RECORDS = size_of_records(len(ROBOT_NAMES))
AGREE = "down a"  # To saving, at the notice of a save that cannot be read whole.


def join(parts):
    return b"".join(in_pieces(parts))


def opened(blob):
    return read_profile(open_journal(holding(blob)))


def kept(profile):
    """The parts that a profile would save."""
    profile.journal = open_journal(None)
    save_over_trouble(profile)
    return split(profile.journal.blob)


def keen():
    """The parts of a save that has something in most of them."""
    return kept(opened(blob_of("1-keen-player")))


def on_flash(player):
    return saved_profile(player.device.nvm).journal.blob


def position(holder):
    """Of a player's game, or a profile's."""
    match = holder.game.match
    return match.hand.number, bytes(match.hand.view.moves), bytes(match.sheet.lines)


def saved_position(player):
    return position(saved_profile(player.device.nvm))


def blob_in(save):
    with Device("pybadge", save, paint=False) as device:
        return device.open().journal.blob or None
