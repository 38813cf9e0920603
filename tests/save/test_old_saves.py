"""What a player saved with any release opens, whole, in this one. Never remake these files; only add more.

Beside each save is what the release that wrote it reads in it. further-facts.json has more for version 1.
"""

import json
import struct

import pytest

from gin.career.lists import rows_of
from gin.career.statistics import Record
from gin.engine.cards import cards_in, name
from gin.engine.rules import HOUSE_RULES
from gin.engine.sheet import Sheet
from gin.play.setup import Setup
from gin.save.games import parts_of, unpacked_game
from gin.save.layout import VERSION
from gin.save.reading import read_profile
from handheld.recover import open_journal
from sim.nvm import Nvm, PowerCut
from tests.support.playing import (
    SAVES,
    blob_of,
    change_setting,
    flat,
    holding,
    lines,
    rows,
    switched_on_again,
)
from tests.support.saves import CHIPS
from tools.autoplay.player import Player

FURTHER = json.loads((SAVES / "further-facts.json").read_text("utf-8"))
# The names and the order that the JSON files use.
LISTS = ("tour", "trophies", "totals", "rating", "games", "people", "sets")
FIGURES = (
    "games games_won hands hands_won gins undercuts best_hand streak best_streak dealt dealt_them".split()
)


def record(profile, level):
    return [getattr(Record(profile.records, level), figure) for figure in FIGURES]


def table(setup, house_rules):
    rules = [getattr(setup.rules, rule) for rule in HOUSE_RULES[:house_rules]]
    return [setup.rules.name, rules, setup.players, setup.levels, setup.initials]


def hands(sheet):
    return [list(sheet.line(index)) for index in range(len(sheet))]


def facts(profile, house_rules):
    game = profile.game
    match, pad = game.match, bool(profile.pad_setup) and Setup(profile.pad_setup)
    sheet = pad and Sheet(pad.rules, pad.players, profile.pad_lines)
    last = [list(game.last_seats), list(game.last_scores), game.last_reviewed, game.last_moves.hex()]
    return {
        "rules": vars(game.setup.rules),
        "players": [game.setup.name(player) for player in range(game.setup.players)],
        "seats": list(match.seats),
        "deal": match.hand.number,
        "held": [" ".join(map(name, cards_in(view.held))) for view in match.hand.views],
        "pile": " ".join(map(name, match.hand.view.pile)),
        "totals": [tally.totals for tally in match.sheet.games],
        "last hand": [game.last_number, " ".join(map(name, cards_in(game.last_hand().view.held)))],
        "styles": list(b"".join(game.styles)),
        "settings": [getattr(profile.settings, setting) for setting in profile.settings.saved],
        "records": [record(profile, level) for level in range(4)],
        "coach": list(profile.coach),
        "pad": pad and sheet.totals(),
        "next game": table(Setup(profile.setup), house_rules),
        "moves": match.hand.view.moves.hex(),
        "lines": hands(match.sheet),
        "last hand's play": last,
        "pad's sheet": pad and [table(pad, house_rules), hands(sheet)],
        "orders": [" ".join(map(name, order)) for order in game.orders],
        "boxes": [[tally.boxes, tally.extra_boxes] for tally in match.sheet.games],
        "rivals": [record(profile, level) for level in range(4, 12)],
        "career": {name: str(rows_of(profile, which)) for which, name in enumerate(LISTS)},
        "put aside": [saved and put_aside(unpacked_game(saved)) or None for saved in profile.shelf],
    }


def put_aside(game):
    hand, event = game.match.hand, parts_of(game)["event"]
    return [event.hex(), game.setup.name(1), hand.number, hand.view.moves.hex(), hands(game.match.sheet)]


def check_whole(profile, save):
    """Fields that are newer than the save have nothing to be compared with."""
    expected = json.loads((SAVES / f"{save}.json").read_text("utf-8")) | FURTHER.get(save, {})
    if save.startswith("1-"):
        del expected["settings"][7:]  # Five spare bytes.
    found = facts(profile, len(expected["next game"][1]))
    found["rules"] = {rule: found["rules"][rule] for rule in expected["rules"]}
    del found["settings"][len(expected["settings"]) :]
    assert not any(found["coach"][len(expected["coach"]) :]) and not profile.game.helped
    del found["coach"][len(expected["coach"]) :]
    assert not any(found["put aside"][len(expected.get("put aside", ())) :])
    del found["put aside"][len(expected.get("put aside", ())) :]
    assert {fact: found[fact] for fact in expected} == expected
    assert (profile.trouble, profile.lost) == ("", [])


def flash(save, chip="rp2040"):
    return Nvm(chip, (SAVES / f"{save}.nvm").read_bytes())


@pytest.mark.parametrize(("board", "chip"), CHIPS.items())
@pytest.mark.parametrize("save", sorted(save.stem for save in SAVES.glob("*.nvm")))
def test_an_old_save_opens_whole_and_plays_on(save, board, chip):
    check_whole(read_profile(open_journal(flash(save, chip))), save)
    with Player(board, nvm=flash(save, chip)) as player:
        check_whole(player.profile, save)
        assert player.screen in ("play", "cover")
        player.press("b")
        player.choose("Last hand")
        assert len(player.cards()) >= 20
        player.press("b b")
        played = len(player.game.match.sheet)
        player.play_hand()
        assert len(player.game.match.sheet) == played + 1


@pytest.mark.parametrize("save", FURTHER)
def test_a_version_1_save_is_whole_in_todays_format_with_all_that_is_new_switched_off(save):
    nvm = flash(save)
    read_profile(open_journal(nvm)).save()
    assert (blob_of(save)[0], open_journal(nvm).blob[0]) == (1, VERSION)
    profile = read_profile(open_journal(nvm))
    check_whole(profile, save)
    rules = profile.game.setup.rules
    assert [getattr(rules, rule) for rule in HOUSE_RULES[9:14]] == [0, rules.name == "oklahoma", 0, 0, 0]
    assert (profile.settings.quick_throw, profile.settings.quiet_robots, profile.settings.guard) == (0, 0, 0)


def test_a_keen_players_version_1_progress_is_on_the_screens():
    with Player("pybadge", nvm=flash("1-keen-player", "samd51")) as player:
        assert player.title == "You 0 · Onyx 36 · to 100"
        player.press("b")
        player.choose("Main menu", "Learn")
        assert [line[0] for line in lines(player) if line.endswith("\t✓")] == ["1", "3"]
        player.press("b")
        player.choose("Puzzles")
        assert "Streak 1 Best 3" in flat(player) and "suggests the theme" in flat(player)
        player.press("b")
        player.choose("Set up")
        assert "Oklahoma+" in player.text() and player.go_to("Player 3").endswith("◀ JO ▶")
        player.press("b")
        player.choose("More", "Settings")
        for row in ("Sound\t◀ Muted", "Animation\t◀ Fast", "Brightness\t◀ 40%", "Sort by\t◀ Suit"):
            player.go_to(row)
        player.press("b")
        player.choose("Statistics")
        player.press("left left")
        assert {"Games won\t1 of 1", "Hands won\t3 of 7", "Best hand\t43"} <= set(lines(player))
        player.press("b")
        player.choose("Score pad")
        assert rows(player) == {"Total": [37, 0, 58]}


@pytest.mark.parametrize(("board", "chip"), CHIPS.items())
def test_moves_that_are_added_to_a_version_1_save_come_back(board, chip):
    with Player(board, nvm=flash("1-keen-player", chip)) as player:
        player.move()
        player.press("b")
        assert open_journal(player.device.nvm).blob[0] == 1
        with switched_on_again(player) as again:
            assert parts_of(again.game) == parts_of(player.game)


def test_a_version_1_save_with_a_finished_game_or_with_none():
    blob = blob_of("1-keen-player")
    with Player("pico-lcd", nvm=holding(blob[:213])) as player:
        assert (player.screen, player.profile.game, player.profile.pad_lines) == (
            "title",
            None,
            blob[209:213],
        )
    over = bytearray(blob)
    struct.pack_into("<H", over, 214, 30)  # The target, which Onyx's 36 then meets.
    with Player("pico-lcd", nvm=holding(over)) as player:
        player.choose("More", "Last game")
        assert rows(player)["Total"] == [0, 36]


def test_a_cut_at_any_byte_of_the_first_new_write_leaves_the_old_save_whole():
    whole = flash("1-keen-player")
    read_profile(open_journal(whole)).save()
    assert whole.steps > 200 and not whole.erases
    for steps in range(whole.steps):
        nvm = flash("1-keen-player")
        nvm.cut_after(steps)
        with pytest.raises(PowerCut):
            read_profile(open_journal(nvm)).save()
        check_whole(read_profile(open_journal(nvm)), "1-keen-player")


@pytest.mark.parametrize(("board", "chip"), CHIPS.items())
def test_nothing_is_replaced_until_the_old_save_has_been_read_whole(board, chip, monkeypatch):
    def no_room(*_):
        raise MemoryError

    nvm = flash("1-keen-player", chip)
    with monkeypatch.context() as patch, pytest.raises(MemoryError):
        patch.setattr("gin.engine.match.Match.__init__", no_room)
        Player(board, nvm=nvm).__enter__()
    assert nvm.steps == 0

    nvm = holding(blob_of("1-keen-player") + b"\x7f", chip)  # Its last move is none.
    before = bytes(nvm)
    with Player(board, nvm=nvm) as player:
        player.choose("Play without")
        change_setting(player, "Sound", "On")
        player.play_hand()
        player.idle(40)
    assert bytes(nvm) == before
