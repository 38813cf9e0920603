"""The table of parts, and saves from earlier and later releases that have fewer or more."""

import struct

import pytest

from gin.career.lists import FORMS
from gin.coach.progress import PROGRESS_SIZE
from gin.play.setup import Setup
from gin.save.games import parts_of
from gin.save.layout import PARTS, VERSION, split
from gin.save.reading import read_profile
from handheld.recover import open_journal
from tests.support.playing import flat, holding
from tests.support.saves import AGREE, ALL_RECORDS, join, keen, kept, on_flash, opened
from tools.autoplay.player import Player


def test_the_parts_lie_as_the_format_says():
    sizes = struct.pack("<12H", 2, *[0] * 10, 1)
    assert join({"settings": b"ab", "orders": b"c", "moves": b"de"})[-5:] == b"abcde"
    parts = split(b"\2\14" + sizes + b"abcde")
    assert {name: part for name, part in parts.items() if part} == {
        "settings": b"ab",
        "orders": b"c",
        "moves": b"de",
    }


def with_a_later_part(parts):
    blob = join(parts)
    sizes_end = 2 + 2 * len(PARTS)
    return bytes((VERSION, len(PARTS) + 1, 3, 0)) + blob[2:sizes_end] + b"new" + blob[sizes_end:]


@pytest.mark.parametrize(
    "grown", ["", "settings", "setup", "records", "coach", "pad_setup", "game_setup", "career"]
)
def test_a_save_with_later_fields_opens_and_they_are_not_dropped_unasked(grown):
    whole = keen()
    if grown in ("records", "career"):
        whole |= {"records": whole["records"].ljust(ALL_RECORDS, b"\0"), "career": bytes(len(FORMS))}
    nvm = holding(join(whole | {grown: whole[grown] + b"\1\0"}) if grown else with_a_later_part(whole))
    before = bytes(nvm)
    with Player("pico-lcd", nvm=nvm) as player:
        assert "from a newer Pocket Gin" in flat(player)
        player.choose("Play without")
        assert parts_of(player.game)["moves"] == whole["moves"]
        player.play_hand()
    assert bytes(nvm) == before
    with Player("pico-lcd", nvm=nvm) as player:
        player.press(AGREE)
        assert split(on_flash(player)) == whole


def test_fields_that_are_newer_than_a_save_start_as_in_a_new_one():
    whole, new = keen(), kept(read_profile(open_journal(None)))
    older = {"settings": whole["settings"][:2], "coach": whole["coach"][:4], "setup": whole["setup"][:22]}
    profile = opened(join(whole | older))
    assert (profile.trouble, profile.coach) == ("", older["coach"].ljust(PROGRESS_SIZE, b"\0"))
    assert (Setup(profile.setup).rules.gin_bonus, Setup(profile.setup).rules.spade_doubles) == (25, 1)
    assert kept(profile)["settings"] == older["settings"] + new["settings"][2:]
    blob = join(whole | {PARTS[0]: b""})
    assert split(bytes((VERSION, len(PARTS) - 1)) + blob[4:]) == whole | {PARTS[0]: b""}
