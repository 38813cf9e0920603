"""The twelve robots: their table, their play, their words and their looks. Strength is for the benchmark."""

import random
from pathlib import Path

import pytest

from gin.engine.cards import card_named
from gin.engine.hand import Hand
from gin.engine.moves import KNOCK, PASS, STOCK, TAKE
from gin.engine.rules import BY_UPCARD, RULE_SETS, Rules
from gin.engine.view import TURN_LIMIT, View
from gin.robot import rivals
from gin.robot.levels import EXPERT, LEVELS, ROBOT_NAMES
from tests.engine.house import house
from tests.robot.asking import STRANGER, move_in, view_after
from tests.support.plain import cards
from tools.art.backs import backs
from tools.art.faces import faces
from tools.art.lines import lines_file
from tools.art.pixels import CLEAR
from tools.art.robots import portraits
from tools.autoplay.player import Player
from tools.benchmarks.pupil import Pupil
from tools.benchmarks.rivals import Figure, expected_share, fitted, performance, play, rules_of
from tools.benchmarks.scouting import NOTES
from tools.benchmarks.tournament import ROBOTS, SEASONED, move_of

# isort: split
from gin.ui.draw.cards import BACK, Fan, Pack
from gin.ui.draw.portrait import Portrait
from gin.ui.draw.text import SYMBOLS
from gin.ui.table import chatter
from gin.ui.table.chatter import ABOUT, DEAL, KNOCKING, LOSS, PICK_UP, SCOUTING, WIN, remark
from gin.ui.table.rival import Rival

EVERYONE = range(len(ROBOT_NAMES))
NEWCOMERS = ROBOTS[len(LEVELS) :]


def test_the_table_has_a_row_of_one_length_for_each_name():
    heading, *rows = Path(rivals.__file__).with_name("rivals.txt").read_text().splitlines()
    assert tuple(row.split()[0] for row in rows) == ROBOT_NAMES * 2
    assert {(len(row), len(row.split())) for row in rows} == {(len(heading), len(heading.split()))}
    assert len({name[:3] for name in ROBOT_NAMES}) == 12 and max(map(len, ROBOT_NAMES)) <= 5
    assert [rivals.title_of(level).lower() for level in range(4)] == list(LEVELS)
    assert max(len(rivals.title_of(level)) for level in EVERYONE) <= 10
    assert rivals.rating_of(ROBOT_NAMES.index("Cog")) == 1000


def test_each_club_has_three_robots_weakest_first_and_rules_of_its_own():
    members = [rivals.club_members(club) for club in range(4)]
    assert sorted(sum(members, [])) == list(EVERYONE)
    for club, levels in enumerate(members):
        first, second, third = map(rivals.rating_of, levels)
        # A tie would be left to a board's sort, which is not stable.
        assert first < second < third and len(rivals.club_name(club)) <= 14
        assert rivals.club_rules(club) is not rivals.club_rules(club)
    names = [rivals.club_rules(club).name for club in range(4)]
    assert names == ["standard", "oklahoma", "straight", "hollywood"]


def some_rules(shuffler, name):
    rules = Rules(name)
    if shuffler.random() < 0.5:
        rules.knock_limit = shuffler.choice((BY_UPCARD, 0, 3, 20))
        rules.big_gin, rules.target = shuffler.choice((0, 31)), shuffler.choice((0, 25, 500))
        rules.fiftieth_card, rules.spade_doubles, rules.ace_limit = (shuffler.randrange(2) for _ in range(3))
    return rules


@pytest.mark.parametrize("robot", NEWCOMERS)
def test_a_rival_finishes_hands_legally_under_any_rules_and_leaves_its_view_alone(robot):
    shuffler = random.Random(robot)
    for name in RULE_SETS * 2:
        hand = Hand(shuffler.randrange(10**6), some_rules(shuffler, name))
        seats = shuffler.sample([robot, shuffler.choice((robot, "Pip", "Nano"))], 2)
        while not hand.over:
            before = list(hand.view.held)
            move = move_of(seats[hand.view.seat], hand.view, STRANGER)
            assert hand.view.held == before
            hand.play(move)
        assert hand.view.turns < TURN_LIMIT


MELDS = "2C 3C 4C 5D 5H 5S "


@pytest.mark.parametrize(
    ("robot", "view", "move", "unlike"),
    [
        ("Rusty", view_after(MELDS + "KD KH 9S 7H", "KS", "pass pass +AD"), "9S", "Zap"),
        ("Zap", view_after(MELDS + "9D 9H 9S 7H", "KS", "pass pass +QD"), "!QD", "Ohm"),
        ("Ohm", view_after(MELDS + "9D 9H 9S 7H", "KS", "pass pass +QD"), "QD", "Zap"),
        ("Ohm", view_after(MELDS + "9D 9H 9S 9C", "KS", "pass pass +QD"), "!QD", ""),
        ("Flux", view_after(MELDS + "QD JH 9S 7H", "KS"), TAKE, "Zap"),
        ("Flux", view_after(MELDS + "QD 8C 9S 7H", "KS", "take QD stock QH +AD"), "9S", "Zap"),
        ("Nano", view_after(MELDS + "QD JH 9S 7H", "AH"), TAKE, "Zap"),
        ("Byte", view_after(MELDS + "KD 7H 8H 9S", "QS", "pass pass +AD"), "9S", "Zap"),
        ("Fuse", view_after(MELDS + "KD JH 8S 7H", "QS", "pass pass +TC TC stock 7D +AD"), "7H", "Zap"),
    ],
)
@pytest.mark.parametrize("season", ["", "seasoned-"])
def test_a_rival_shows_its_habit(robot, view, move, unlike, season):
    made = move_of(season + robot, view, STRANGER)
    if isinstance(move, str):
        move = card_named(move[-2:]) + KNOCK * (move[0] == "!")
    assert made == move and (not unlike or move_of(unlike, view, STRANGER) != move)


@pytest.mark.parametrize("level", [level for level in EVERYONE if level != EXPERT], ids=SEASONED.__getitem__)
def test_a_seasoned_rival_plays_more_like_the_expert_and_is_rated_higher(level):
    unlike = {ROBOT_NAMES[level]: 0, SEASONED[level]: 0}
    for number in range(8):
        hand = Hand(number, Rules())
        while not hand.over:
            move = move_in(hand.view)
            for robot in unlike:
                unlike[robot] += move_of(robot, hand.view, STRANGER) != move
            hand.play(move)
    first, seasoned = unlike.values()
    assert first > seasoned and rivals.rating_of(level) < rivals.rating_of(level, True)


def test_the_champion_is_the_same_in_both_seasons():
    plain, seasoned = (play(robot, Pupil(), 0, Hand(1, Rules())) for robot in ("Onyx", "seasoned-Onyx"))
    assert plain.view.moves == seasoned.view.moves
    assert rivals.rating_of(EXPERT) == rivals.rating_of(EXPERT, True)


def test_seasoned_pip_takes_only_a_rank_that_it_holds():
    run, pair = (view_after(MELDS + rest, "JH") for rest in ("9H TH KS 7C", "JD JS KS 7C"))
    assert move_in(run) == move_in(pair) == TAKE
    assert [move_of("seasoned-Pip", view, STRANGER) for view in (run, pair)] == [PASS, TAKE]


@pytest.mark.parametrize("robot", ["expert", "seasoned-Cog", "seasoned-Bolt"])
def test_seasoned_cog_and_bolt_still_feed_a_pick_up(robot):
    view = view_after(MELDS + "KD QH 7C 8C", "KS", "pass take 2H +AD")
    assert (move_of(robot, view, STRANGER) == card_named("KD")) == (robot != "expert")


@pytest.mark.parametrize("robot", ROBOTS)
def test_every_robot_plays_the_eleven_card_deal(robot):
    rules = house(eleven_cards=1)

    def opening(hand):
        return move_of(robot, View(rules, 0, cards(MELDS + hand), -1), STRANGER)

    assert opening("9D 9H 9S 9C KD") == KNOCK + card_named("KD")
    assert opening("8D 9D KS QC KH") in cards("KS QC KH")
    # With no upcard, not even Flux takes a card that is of no use.
    dealer = View(rules, 1, cards(MELDS + "8D 9D AH 2S"), -1)
    dealer.see(card_named("KH"))
    assert move_of(robot, dealer, STRANGER) == STOCK
    for number in range(4):
        hand = play(robot, Pupil(), number % 2, Hand(number, rules))
        assert hand.view.turns < 40


def test_rom_holds_back_a_card_that_may_fit_a_pick_up():
    view = view_after(MELDS + "KD 9H 8C 6H", "KS", "pass take JC +AD")
    assert move_of("Rom", view, STRANGER) != card_named("KD") == move_of("Zap", view, STRANGER)


def test_the_ratings_that_gave_some_results_are_fitted_to_them():
    known = [800, 1000, 1400, 1100]
    shares = {(a, b): 1 / (1 + 10 ** ((known[b] - known[a]) / 400)) for b in range(4) for a in range(b)}
    assert fitted(shares) == pytest.approx(known, abs=0.5)
    results = [(rating, Figure(expected_share(1234, rating), 0.01)) for rating in known]
    assert performance(results).value == pytest.approx(1234)


@pytest.mark.parametrize("robot", ROBOT_NAMES)
def test_advice_changes_the_pupils_play_and_the_benchmarks_short_cut_does_not(robot):
    note, rules = NOTES[robot], rules_of(ROBOT_NAMES.index(robot))
    for number in range(200):
        heedless = bytes(play(robot, note.heedless, 1, Hand(number, rules)).view.moves)
        heeding = play(robot, note.heeding, 1, Hand(number, rules), heedless).view.moves
        if heeding != heedless:
            break
    assert heedless != heeding == play(robot, note.heeding, 1, Hand(number, rules)).view.moves


def test_the_lines_that_ship_are_those_of_the_text():
    assert Path(chatter.__file__).with_name("lines.bin").read_bytes() == lines_file()


@pytest.mark.parametrize("board", ["pybadge", "pico-lcd"])
def test_every_line_fits_and_can_be_written(board):
    with Player(board) as player:
        stage = player.app.stage
        for level in EVERYONE:
            stage.begin()
            rival = Rival(stage, "", level, True)
            for choice in range(3):
                for occasion in (DEAL, PICK_UP, KNOCKING):
                    rival.cards.show([BACK] * 9 + [0] * (1 + (occasion == PICK_UP)))
                    rival.react(0, occasion, choice)
                    assert rival._words.text == remark(level, occasion, choice)
                for occasion in (WIN, LOSS):
                    assert stage.font.width(remark(level, occasion, choice)) < stage.inner - rival.face.right
            assert len(remark(level, ABOUT, 0)) <= 55 and len(remark(level, SCOUTING, 0)) <= 140
            assert remark(level, SCOUTING, 0).startswith(ROBOT_NAMES[level])
    said = "".join(remark(level, at, choice) for level in EVERYONE for at in range(7) for choice in range(3))
    assert all(" " <= character <= "~" or character in SYMBOLS for character in said)


def assert_painted(player, item, *pictures):
    """The glass shows the pictures, one over another, where the item is."""
    player.app.stage.show()
    glass, width = player.device.pixels(), player.device.size[0]
    wanted = {
        (x, y): colour
        for picture in pictures
        for y, row in enumerate(picture)
        for x, colour in enumerate(row)
        if colour != CLEAR
    }
    for (x, y), colour in wanted.items():
        at = 3 * ((item.top + y) * width + item.left + x)
        assert int.from_bytes(glass[at : at + 3]) & 0xF8FCF8 == colour & 0xF8FCF8


@pytest.mark.parametrize(("board", "size"), [("pybadge", 20), ("picopad", 36)])
def test_portraits_and_backs_reach_the_glass_as_they_were_drawn(board, size):
    heads, moods = portraits(size), faces(size)
    assert len({str(picture) for picture in heads + moods}) == 13 + 12 * 5
    with Player(board, paint=True) as player:
        stage = player.app.stage
        stage.begin()
        face = Portrait(stage, -1, 37, 41)
        assert_painted(player, face, heads[-1])
        for level in EVERYONE:
            face.show(level, level % 5)
            assert_painted(player, face, heads[level], moods[5 * level + level % 5])
        for minis in (False, True):
            pack = Pack(stage, minis)
            for stage.look.back, back in enumerate(backs(pack.width, pack.height), 1):
                card = Fan(stage, pack, 1, 70, 41)
                card.show([BACK])
                assert_painted(player, card, back)
