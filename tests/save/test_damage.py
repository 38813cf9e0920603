"""Damage is found on loading, is told to the player, and costs as little as it can."""

import random

import pytest

from gin.save.layout import PARTS, VERSION, split
from gin.save.reading import read_profile
from handheld.recover import open_journal
from sim.contents import flaw_in
from sim.nvm import Nvm
from tests.support.playing import blob_of, flat, holding, rows, write_hand
from tests.support.saves import AGREE, join, keen, kept, on_flash, opened
from tools.autoplay.player import Player
from tools.cli.main import main

GAME = ("event", "game_setup", "deal", "styles", "lines", "last_hand", "orders", "moves")


@pytest.mark.parametrize(
    ("nvm", "words"),
    [
        (Nvm("rp2040", b"high scores of another game"), "another program"),
        (holding(bytes([VERSION + 1]) + bytes(300)), "newer"),
        (holding(bytes([VERSION]) + bytes(30)), "damaged"),
    ],
)
def test_the_player_is_told_before_an_unreadable_save_is_replaced(nvm, words):
    before = bytes(nvm)
    with Player("pico-lcd", nvm=nvm) as player:
        assert words in flat(player)
        player.press("a a")
        player.play_hand()
        player.press("b")
        assert (bytes(nvm), "✓" in player.text()) == (before, False)
    with Player("pico-lcd", nvm=nvm) as player:
        player.choose("Erase")
        player.press("a")
    with Player("pico-lcd", nvm=nvm) as player:
        assert player.screen == "play"


def flipped(data, at, bit):
    return data[:at] + bytes([data[at] ^ 1 << bit]) + data[at + 1 :]


DAMAGE = [  # The part, what happens to it, what the notice calls it, and the parts that go with it.
    ("settings", lambda part: flipped(part, 1, 5), "the settings", ()),
    ("setup", lambda part: flipped(part, 1, 4), "the next game's set-up", ()),
    ("records", lambda part: flipped(part, 29, 7), "the statistics", ()),
    ("records", lambda part: flipped(part, 47, 7), "the statistics", ()),
    ("pad_setup", lambda part: flipped(part, 6, 7), "the score pad", ("pad_lines",)),
    ("pad_lines", lambda part: part[:-1], "the score pad", ("pad_setup",)),
    ("game_setup", lambda part: flipped(part, 19, 6), "the game in play", GAME[1:]),
    ("deal", lambda part: flipped(part, 5, 7), "the game in play", GAME[1:]),
    ("lines", lambda part: flipped(part, 0, 7), "the game in play", GAME[1:]),
    ("last_hand", lambda part: flipped(part, 14, 0), "the last hand", ()),
    ("last_hand", lambda part: part[:-2], "the last hand", ()),
    ("last_hand", lambda part: flipped(part, 0, 3), "the last hand", ()),
    ("moves", lambda part: flipped(part, 4, 6), "this hand's last moves", ()),
]


@pytest.mark.parametrize(("part", "damage", "called", "others"), DAMAGE, ids=[row[0] for row in DAMAGE])
def test_damage_is_found_on_loading_and_costs_only_that_part(part, damage, called, others):
    whole = keen()
    with Player("pybadge", nvm=holding(join(whole | {part: damage(whole[part])}), "samd51")) as player:
        assert f"damaged: {called}. The rest" in flat(player)
        player.press(AGREE)
        left = split(on_flash(player))
    assert {name for name in whole if left[name] != whole[name]} == {part, *others}
    assert part != "moves" or left[part] == whole[part][:4]


def test_a_flipped_bit_in_the_score_pad_costs_only_the_pad_and_the_player_is_told():
    blob = blob_of("1-score-pad")
    nvm = holding(flipped(blob, 210, 7))
    with Player("pico-lcd", nvm=nvm) as player:
        assert "Part of the save is damaged: the score pad. The rest is here." in flat(player)
        player.press(AGREE)
        assert player.screen == "play"
    with Player("pico-lcd", nvm=nvm) as player:
        assert split(on_flash(player)) == kept(opened(blob)) | {"pad_setup": b"", "pad_lines": b""}
        player.press("b")
        player.choose("Main menu", "More", "Score pad", "Start")
        write_hand(player, Knocker=4, Defender=30)
        assert rows(player) == {"Total": [26, 0]}


def test_a_flipped_bit_in_one_part_changes_no_other():
    whole, rng = keen(), random.Random(3)
    together = (GAME, ("pad_setup", "pad_lines"))
    for part in filter(whole.get, whole):
        related = next((names for names in together if part in names), (part,))
        for at in range(len(whole[part])):
            left = kept(opened(join(whole | {part: flipped(whole[part], at, rng.randrange(8))})))
            assert all(left[name] == whole[name] for name in whole if name not in related)


@pytest.mark.parametrize("version", [1, VERSION])
def test_a_save_that_is_cut_short_keeps_its_whole_parts(version):
    blob = blob_of("1-keen-player") if version == 1 else join(keen())
    whole = kept(opened(blob))
    game_starts = 213 if version == 1 else len(blob) - sum(len(whole[name]) for name in GAME)
    for size in range(1, len(blob) - len(whole["moves"])):
        profile = opened(blob[:size])
        no_game = (version, size) == (1, game_starts)
        assert no_game or profile.trouble in ("damaged", "partly"), size
        if size >= game_starts:
            left = kept(profile)
            assert all(left[name] == whole[name] for name in PARTS if name not in GAME)


def look_everywhere(player):
    """At all that shows something from the save."""
    if player.screen == "unreadable":
        player.press(AGREE)
    if player.screen != "title":
        while player.screen != "pause":
            player.press("b")
        for row in ("Score sheet", "Rules in force", "Last hand"):
            if row != "Last hand" or player.game.last_moves:
                player.choose(row)
                player.back_to("pause")
        player.choose("Main menu")
    for route in (["Set up"], ["Learn"], ["Puzzles"], ["More", "Settings"], ["More", "Score pad"]):
        player.choose(*route)
        if player.screen == "pad":
            player.press("b")
            player.choose("Leave")
        player.back_to("title")
    player.choose("More", "Statistics")
    player.press("right " * 5)
    player.back_to("title")
    player.go_to("Continue" if player.profile.unfinished else "Play")
    player.press("a")
    player.move()


@pytest.mark.parametrize("version", [1, VERSION])
def test_no_flipped_bit_gets_past_loading_to_fault_later(version):
    blob = blob_of("1-keen-player") if version == 1 else join(keen())
    rng, told = random.Random(version), 0
    for at in rng.sample(range(len(blob)), 25):
        with Player("pybadge", nvm=holding(flipped(blob, at, rng.randrange(8)), "samd51")) as player:
            told += player.screen == "unreadable"
            look_everywhere(player)
    assert 0 < told < 25, "the sample has both harmless flips and ones that are found"


def test_no_garbled_save_crashes_the_game_or_traps_the_player():
    blob = blob_of("1-three-players")
    rng, told = random.Random(2), 0
    for _ in range(120):
        garbled = bytearray(blob[: rng.choice((len(blob), len(blob), rng.randrange(1, len(blob))))])
        garbled[rng.randrange(len(garbled))] = rng.randrange(256)
        with Player("pico-lcd", nvm=holding(garbled)) as player:
            told += player.screen == "unreadable"
            player.press("a a b")
    assert 20 < told < 100


def test_restore_names_what_is_damaged_in_a_file_and_the_game_can_keep_the_rest(tmp_path, capsys):
    file = tmp_path / "game"
    file.write_bytes(bytes(holding(flipped(blob_of("1-score-pad"), 210, 7))))
    assert main(["restore", str(file), "--port", str(tmp_path / "no-port")]) == 2
    complaint = capsys.readouterr().err
    assert "is partly damaged (the score pad: `pocket-gin play --save`" in complaint
    assert "the board was not touched" in complaint and complaint.count("\n") == 1
    assert main(["play", "--save", str(file), "--keys", AGREE]) == 0
    assert flaw_in(file.read_bytes()) == ""
    assert read_profile(open_journal(Nvm("rp2040", file.read_bytes()))).game.match.sheet.totals() == [27, 49]
