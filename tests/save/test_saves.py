"""Damaged, later and very large saves; the tick; every way out; and what wears the flash."""

import random
import struct
import time
from unittest import mock

import pytest

from gin.career.lists import FORMS
from gin.coach.progress import Progress
from gin.engine.cards import cards_in
from gin.engine.moves import TAKE
from gin.engine.sheet import Sheet
from gin.play.game import FREE, SET, TOUR, Game
from gin.play.setup import Setup
from gin.robot.levels import PERSON
from gin.save.games import parts_of
from gin.save.layout import PARTS, VERSION, in_pieces, split
from gin.save.reading import read_profile
from gin.score_pad.pad import MOST_HANDS
from handheld.recover import open_journal
from sim.contents import flaw_in
from sim.nvm import Nvm
from tests.support.playing import (
    blob_of,
    change_setting,
    flat,
    full_career,
    holding,
    lines,
    rows,
    switched_on_again,
    write_hand,
)
from tools.autoplay import walks
from tools.autoplay.player import Player
from tools.autoplay.promises import saved_profile
from tools.autoplay.sitting import drawn_hands, longest_moves
from tools.cli.main import main

BOARDS = {"picosystem": "rp2040", "pybadge": "samd51"}
AGREE = "down a"  # To saving, at the notice of a save that cannot be read whole.
GAME = ("event", "game_setup", "deal", "styles", "lines", "last_hand", "orders", "moves")


def join(parts):
    return b"".join(in_pieces(parts))


def opened(blob):
    return read_profile(open_journal(holding(blob)))


def kept(profile):
    """The parts that a profile would save."""
    profile.trouble, profile.journal = "", open_journal(None)
    profile.save()
    return split(profile.journal.blob)


def keen():
    return kept(opened(blob_of("1-keen-player")))


def flipped(data, at, bit):
    return data[:at] + bytes([data[at] ^ 1 << bit]) + data[at + 1 :]


def on_flash(player):
    return saved_profile(player.device.nvm).journal.blob


def mark(player):
    """The tick or the cross in the title bar."""
    return "".join(line[0] for line in lines(player)[:2] if line[0] in "✓×")


def test_the_parts_lie_as_the_format_says():
    sizes = struct.pack("<12H", 2, *[0] * 10, 1)
    assert join({"settings": b"ab", "orders": b"c", "moves": b"de"})[-5:] == b"abcde"
    parts = split(b"\2\14" + sizes + b"abcde")
    assert {name: part for name, part in parts.items() if part} == {
        "settings": b"ab",
        "orders": b"c",
        "moves": b"de",
    }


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


@pytest.mark.parametrize("version", [1, VERSION])
def test_a_save_that_is_cut_short_keeps_its_whole_parts(version):
    blob = blob_of("1-keen-player") if version == 1 else join(keen())
    whole = kept(opened(blob))
    for size in range(1, len(blob) - len(whole["moves"])):
        profile = opened(blob[:size])
        no_game = (version, size) == (1, 213)
        assert no_game or profile.trouble in ("damaged", "partly"), size
        if size > 340:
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
    assert told > 8


def test_a_flipped_bit_in_one_part_changes_no_other():
    whole, rng = keen(), random.Random(3)
    together = (GAME, ("pad_setup", "pad_lines"))
    for part in filter(whole.get, whole):
        related = next((names for names in together if part in names), (part,))
        for at in range(len(whole[part])):
            left = kept(opened(join(whole | {part: flipped(whole[part], at, rng.randrange(8))})))
            assert all(left[name] == whole[name] for name in whole if name not in related)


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
        whole |= {"records": whole["records"].ljust(12 * 30, b"\0"), "career": bytes(len(FORMS))}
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
    assert (profile.trouble, profile.coach) == ("", older["coach"] + bytes(37))
    assert (Setup(profile.setup).rules.gin_bonus, Setup(profile.setup).rules.spade_doubles) == (25, 1)
    assert kept(profile)["settings"] == older["settings"] + new["settings"][2:]
    blob = join(whole | {PARTS[0]: b""})
    assert split(bytes((VERSION, len(PARTS) - 1)) + blob[4:]) == whole | {PARTS[0]: b""}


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


def largest_save(hands=800):
    """A full pad, and a game of so many hands whose last two are as long as can be."""
    profile, setup = read_profile(open_journal(None)), Setup()
    setup.levels = [PERSON] * 4
    drawn = drawn_hands(hands)
    game = profile.game = Game(
        setup, (0, 1), 2, Sheet(setup.rules, 2, drawn), longest_moves(2, setup.rules)[:-2]
    )
    game.last_number, game.last_moves = 1, longest_moves(1, setup.rules)
    game.orders = [bytes(cards_in(view.held)) for view in game.match.hand.views]
    profile.setup = profile.pad_setup = setup.pack()
    profile.pad_lines = drawn[: 2 * MOST_HANDS]
    profile.save()
    return profile.journal.blob


@pytest.mark.parametrize("board", BOARDS)
def test_the_largest_save_fits_and_goes_on_through_a_full_log(board):
    blob = largest_save()
    assert len(blob) > 2900
    with Player(board, nvm=holding(blob, BOARDS[board])) as player:
        erases = player.device.nvm.erases
        player.press("up b")
        player.choose("Settings")
        player.press("right " * 321 + "b b")
        assert player.device.nvm.erases > erases
        player.move()
        player.move()
        assert player.screen == "result"
        player.press("a")
        assert any(line.startswith("801 ") for line in lines(player))
        with switched_on_again(player) as again:
            assert (parts_of(again.game), again.profile.settings.sound) == (parts_of(player.game), 0)
            again.press("b")
            again.choose("Main menu", "More", "Score pad")
            assert "The sheet is full" in again.legend


def test_a_full_career_and_three_long_games_fit_beside_a_full_pad():
    profile = opened(largest_save(160))
    profile.career, profile.records = full_career(random.Random(1)), bytearray(12 * 30)
    free = profile.game
    free.setup.levels[1] = 1
    for kind, event, lines_kept in ((TOUR, bytes((TOUR, 3)), 320), (SET, bytes((SET,)) + bytes(22), 0)):
        parts = parts_of(free) | {"event": event, "lines": free.match.sheet.lines[:lines_kept]}
        # A robot draws from the stock all but a few times, so a hand against one is shorter than these.
        parts["last_hand"], parts["moves"] = parts["last_hand"] * (kind == TOUR), parts["moves"][:160]
        profile.shelf[kind] = join(parts)
    profile.save()
    assert len(profile.journal.blob) > 3100
    with Player("picosystem", nvm=holding(profile.journal.blob)) as player:
        player.press("b")
        left = join(parts_of(player.game))
        player.choose("Main menu", "Tour")
        player.press("b")
        player.choose("More", "Duplicate", "Go on")
        player.press("a")
        with switched_on_again(player) as again:
            assert (again.game.kind, again.profile.shelf[FREE]) == (SET, left)


def test_the_last_releases_largest_save_has_room_for_a_full_career():
    profile = opened(largest_save())
    profile.career, profile.records = full_career(random.Random(1)), bytearray(12 * 30)
    profile.save()
    assert opened(profile.journal.blob).career == profile.career


@pytest.mark.parametrize("board", BOARDS)
def test_a_save_that_finds_no_room_is_a_fault_which_costs_only_that_change(board, monkeypatch):
    with Player(board, 7) as player:
        player.faults_allowed = True
        player.press("a")
        player.move()
        before = parts_of(player.game)
        with monkeypatch.context() as patch:
            patch.setattr("gin.save.profile.in_pieces", mock.Mock(side_effect=MemoryError))
            player.press("down")
        assert player.screen == "fault"
        with switched_on_again(player) as again:
            assert (again.profile.settings.sort, parts_of(again.game)) == (0, before)


@pytest.mark.parametrize("board", BOARDS)
def test_the_tick_shows_at_every_frame_and_the_flash_has_the_game(board):
    with Player(board, 7) as player:
        marks = set()
        step = player.step

        def watched_step():
            step()
            saved = parts_of(player.game).items() <= split(on_flash(player)).items()
            assert mark(player) == "✓" * saved
            marks.add(saved)

        change_setting(player, "Animation", "None")
        player.press("a")
        player.step = watched_step
        player.move()
        player.press("b b")
        player.play_hand()
        assert marks == ({True})


def fill_disk(player):
    def refuse(_flash):
        raise OSError("no space left")

    player.device.nvm.on_write = refuse


@pytest.mark.parametrize("board", BOARDS)
def test_a_failed_save_is_said_once_and_marked_until_saving_works_again(board):
    with Player(board, 7) as player:
        player.press("a")
        fill_disk(player)
        player.make(TAKE)
        player.idle(33)
        assert (player.title, mark(player)) == ("Saving failed", "×")
        player.press("a")
        player.move()
        player.press("b b")
        player.idle(2)
        assert (player.screen, mark(player)) == ("play", "×")
        player.device.nvm.on_write = None
        player.press("b b")
        assert mark(player) == "✓"
        with switched_on_again(player) as again:
            assert parts_of(again.game) == parts_of(player.game)


def test_the_notice_of_a_failed_save_does_not_answer_the_next_puzzle():
    with Player("picosystem") as player:
        player.choose("Puzzles", "Solve")
        fill_disk(player)
        player.press("a a")
        player.idle(2)
        assert player.title == "Saving failed"
        player.press("a")
        player.back_to("puzzles")
        assert player.screen == "puzzles" and Progress(player.profile.coach).puzzles_tried == 1


def test_a_replay_and_a_game_that_is_not_being_saved_have_no_tick():
    with Player("picosystem", 7) as player:
        player.press("a")
        player.play_hand()
        assert mark(player) == "✓"
        player.press("down a")
        assert (player.screen, mark(player)) == ("play", "")
    with Player("picosystem", nvm=Nvm("rp2040", b"another game's")) as player:
        player.press("a a")
        assert (player.screen, mark(player)) == ("play", "")


class ReloadException(BaseException):
    """As CircuitPython raises when a computer writes to the drive."""


@pytest.mark.parametrize("way_out", [ReloadException, KeyboardInterrupt, SystemExit])
@pytest.mark.parametrize("during", ["a wait", "an animation"])
def test_nvm_gets_the_moves_on_every_way_out(way_out, during, monkeypatch):
    def interrupt(_seconds):
        raise way_out

    with Player("pybadge", 7) as player:
        player.press("a")
        player.move()
        player.move()
        if during == "an animation":
            player.device.advance(300)
            player.tap("a")
            assert not player.loop.waiting
        moves = bytes(player.view.moves)
        assert split(open_journal(player.device.nvm).blob)["moves"] != moves
        with monkeypatch.context() as patch, pytest.raises(way_out):
            patch.setattr(time, "sleep", interrupt)
            player.loop.run()
        assert split(open_journal(player.device.nvm).blob)["moves"] == moves


def used(nvm):
    return len(bytes(nvm).rstrip(b"\xff"))


@pytest.mark.parametrize("board", BOARDS)
def test_on_a_low_battery_it_goes_on_saving(board):
    with Player(board, 7) as player:
        change_setting(player, "Animation", "None")
        player.device.volts = 3.35
        for _ in range(12):
            player.idle(20)
            player.press("down")
        assert "▁" in player.text()
        while player.device.nvm.erases < 2:
            player.move() if player.screen == "play" else player.press("a")
            assert mark(player) == "✓" and parts_of(player.game).items() <= split(on_flash(player)).items()


@pytest.mark.parametrize("board", BOARDS)
def test_a_game_costs_less_than_one_erase_of_nvm_and_a_cursor_move_nothing(board):
    with Player(board, 5) as player:
        nvm = player.device.nvm
        change_setting(player, "Animation", "None")
        player.press("a")
        steps = nvm.steps
        player.press("left right b down up b")
        assert nvm.steps == steps
        for _ in range(6):
            walks.finish_game(player)
            player.press("a")
        assert 2 <= nvm.erases <= 6


# From the table, where a word in lower case is a key and any other is a menu's row.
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
    "settings: sound": "b Settings",
    "settings: table": "b Settings down down down down",
    "title: in a game": "b Main",
    "title: opponent": "b Resign Resign",
    "more": "b Main More",
    "statistics": "b Main More Statistics",
    "pad": "b Main More Score",
    "pad_hand": "b Main More Score a",
    "pad_menu": "b Main More Score b",
    "deal_number": "b Main More Play",
    "setup: rules": "b Main Set down",
    "setup: players": "b Main Set down down down",
    "setup: a robot": "b Main Set down down down down down",
    "house: target": "b Main Set House",
    "house: shutout": "b Main Set House up up",
    "lessons": "b Main Learn",
    "lesson": "b Main Learn 2 a a a a a a",
    "puzzles": "b Main Puzzles",
    "puzzle": "b Main Puzzles Solve",
}


def go(player, place):
    for word in PLACES[place].split():
        player.press(word) if word.islower() else player.choose(word)
    assert player.screen == place.partition(":")[0]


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


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize(("place", "key"), [("play", "down"), ("play", "a"), ("settings: sound", "right")])
def test_in_a_bag_it_goes_to_sleep_after_one_erase_at_most(board, place, key, monkeypatch):
    class Asleep(BaseException):
        pass

    with Player(board, nvm=holding(blob_of("1-keen-player"), BOARDS[board])) as player:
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
        assert device.nvm.erases - erases <= (BOARDS[board] == "samd51")
