"""Reads a save into a profile, and checks all of it there and then. A damaged part costs only itself."""

from __future__ import annotations

import struct

from gin.career.lists import LISTS, place_of
from gin.career.trophies import TROPHIES
from gin.engine.hand import Hand
from gin.engine.sheet import Sheet
from gin.engine.shuffle import DEALS
from gin.options.house_rules import house_rules
from gin.options.settings import Settings, setting_rows
from gin.play.first_game import saved_first_game
from gin.play.game import AFTER_A_SCORE, DEAL, FREE, LAST_HAND, SET, TOUR, Game
from gin.play.setup import LETTERS, Setup
from gin.robot.levels import PERSON, ROBOT_NAMES
from gin.save.bookmark import BOOKMARK
from gin.save.folding import sheet_of
from gin.save.layout import HELPED, RECORD, SHELF, VERSION, record_at, split
from gin.save.profile import Profile
from gin.save.upgrade import upgrade

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.save.profile import Journal

    Parts = dict[str, bytes]


def read_profile(journal: Journal) -> Profile:
    profile = Profile(journal, Settings())
    _read_settings(profile, {"settings": b""})
    parts = _parts_of(journal.blob, profile) if journal.length else None
    if parts:
        _read_into(profile, parts)
    return profile


def _parts_of(saved: bytes, profile: Profile) -> Parts | None:
    """None if there are none to be had, and then the profile has the trouble."""
    if saved[0] > VERSION:
        profile.trouble = "newer"
        return None
    try:
        parts = upgrade(saved) if saved[0] < VERSION else split(saved)
        _check("records" in parts)  # Cut shorter than that, it has nothing worth keeping.
    except ValueError:
        profile.trouble = "damaged"
        return None
    return parts


def _read_into(profile: Profile, parts: Parts) -> None:
    for name, read in (
        ("the settings", _read_settings),
        ("the next game's set-up", _read_setup),
        ("the statistics", _read_records),
        ("the coach's notes", _read_coach),
        ("the score pad", _read_pad),
        ("the game in play", _read_game),
        ("this hand's last moves", _read_moves),
        ("the last hand", _read_last_hand),
        ("the tour and records", _read_career),
        ("the free game put aside", lambda profile, parts: _read_shelf(profile, parts, FREE)),
        ("the tour match put aside", lambda profile, parts: _read_shelf(profile, parts, TOUR)),
        ("the set put aside", lambda profile, parts: _read_shelf(profile, parts, SET)),
        ("the first game", _read_first_game),
        ("your place", _read_bookmark),
    ):
        try:
            read(profile, parts)
        except MemoryError:
            raise  # That says nothing about the save.
        except Exception:  # `struct` raises other errors on a board than on a desktop.
            profile.lost.append(name)
    if _holds_more(profile, parts):
        profile.trouble = "newer"
    elif profile.trouble == "damaged":
        profile.trouble = "torn"  # A damaged journal that gave a blob could give only an earlier state.
    elif profile.trouble == "foreign":
        profile.trouble = "displaced"  # The blob is the drive's.
    elif profile.lost and not profile.trouble:
        profile.trouble = "partly"


def _holds_more(profile: Profile, parts: Parts) -> bool:
    """Whether a later release has added fields, which saving would drop."""
    setup = len(Setup().pack())
    for name, size in (
        ("later", 0),
        ("bookmark", struct.calcsize(BOOKMARK)),
        ("settings", len(profile.settings.saved)),
        ("setup", setup),
        ("records", record_at(len(ROBOT_NAMES), RECORD)),
        ("career", len(profile.career) or 0xFFFF),
        ("coach", len(profile.coach)),
        ("pad_setup", setup),
        ("game_setup", setup),
    ):
        if len(parts.get(name, b"")) > size:
            return True
    return False


def _check(holds: object) -> None:
    if not holds:
        raise ValueError("the save holds what no game writes")


def _read_settings(profile: Profile, parts: Parts) -> None:
    rows, saved = list(setting_rows()), parts["settings"]
    _check(all(row.allows(value) for row, value in zip(rows, saved)))
    profile.settings.saved = [row.attribute for row in rows]
    for place, row in enumerate(rows):
        setattr(profile.settings, row.attribute, saved[place] if place < len(saved) else row.default)


def _checked_setup(saved: bytes) -> Setup:
    setup = Setup(saved)
    _check(2 <= setup.players <= 4 and setup.playable)
    _check(PERSON <= min(setup.levels) and max(setup.levels) < len(ROBOT_NAMES))
    _check(all(letter in LETTERS for letter in "".join(setup.initials)))
    _check(all(row.allows(getattr(setup.rules, row.attribute)) for row in house_rules()))
    return setup


def _read_setup(profile: Profile, parts: Parts) -> None:
    profile.setup = _checked_setup(parts["setup"]).pack()


def _read_records(profile: Profile, parts: Parts) -> None:
    saved, count = parts["records"], 4
    while count < len(ROBOT_NAMES) and record_at(count, RECORD) < len(saved):
        count += 1
    records = _filled(bytearray(record_at(count, RECORD)), saved)
    for level in range(count):
        record = struct.unpack_from(RECORD, records, record_at(level, RECORD))
        helped, helped_won = struct.unpack_from(HELPED, records, record_at(level, HELPED))
        games, games_won, hands, hands_won, gins, undercuts, _, streak, best_streak, dealt, dealt_them = (
            record
        )
        _check(streak <= best_streak <= games_won <= games and gins + undercuts <= hands_won <= hands)
        _check(max(dealt, dealt_them) <= 100 * hands)
        _check(helped_won <= min(helped, games_won) and helped - helped_won <= games - games_won)
    profile.records = records


def _read_career(profile: Profile, parts: Parts) -> None:
    saved = parts.get("career")
    if saved:
        ends = [place_of(saved, name)[1] for name in LISTS]
        _check(len(saved) in ends or len(saved) > ends[-1])
        profile.career = saved[: ends[-1]]


def _read_coach(profile: Profile, parts: Parts) -> None:
    profile.coach = _filled(profile.coach, parts["coach"])  # Any values are harmless here.


def _filled(zeros: bytearray, saved: bytes) -> bytearray:
    """Figures that are newer than the save start at zero."""
    return bytearray(saved[: len(zeros)]) + zeros[len(saved) :]


def _read_pad(profile: Profile, parts: Parts) -> None:
    if parts["pad_setup"]:
        setup = _checked_setup(parts["pad_setup"])
        Sheet(setup.rules, setup.players, parts["pad_lines"])
        profile.pad_setup, profile.pad_lines = setup.pack(), parts["pad_lines"]


def _check_deal(setup: Setup, deal: tuple[int, ...]) -> None:
    _check(deal[0] != deal[1] and max(deal[:2]) < setup.players and deal[2] < DEALS)


def _read_game(profile: Profile, parts: Parts) -> None:
    if parts["game_setup"]:
        profile.game = _dealt(parts)
    else:
        _check(not parts["moves"])


def _dealt(parts: Parts) -> Game:
    setup, deal = _checked_setup(parts["game_setup"]), struct.unpack(DEAL, parts["deal"])
    _check_deal(setup, deal)
    game = Game(setup, deal[:2], deal[2], sheet=sheet_of(setup, parts.get("folded", b""), parts["lines"]))
    styles, size = parts["styles"], len(game.styles)
    _check(len(styles) >= size)
    # Kept hands are checked when they are played through, as that would make every start slower.
    game.styles[:], game.hands = styles[:size], styles[size + 1 :]
    game.helped = min(sum(styles[size : size + 1]), AFTER_A_SCORE)
    orders = parts.get("orders")
    if orders:  # Only the cards that are held count, so any bytes are harmless.
        game.orders = [orders[1 : 1 + orders[0]], orders[1 + orders[0] :]]
    game.event = event = parts.get("event", b"")
    if event:
        _check(setup.players == 2 and setup.people() == [0])
        _check(
            len(event) in range(3, 28, 4)
            if game.kind == SET
            else event[:-1] == bytes((TOUR,)) and event[1] < 4
        )
    return game


def _read_moves(profile: Profile, parts: Parts) -> None:
    if profile.game:
        _play_moves(profile.game, parts)


def _play_moves(game: Game, parts: Parts) -> None:
    """The hand stays as it was before the first move that cannot be."""
    for move in parts["moves"]:
        game.match.hand.play(move)


def _read_last_hand(profile: Profile, parts: Parts) -> None:
    if profile.game:
        _recall_last_hand(profile.game, parts)


def _recall_last_hand(game: Game, parts: Parts) -> None:
    saved = parts["last_hand"]
    if saved:
        head = struct.unpack_from(LAST_HAND, saved)
        _check_deal(game.setup, head)
        moves = saved[struct.calcsize(LAST_HAND) :]
        _check(Hand(head[2], game.setup.rules, head[3:5], moves).over)
        game.last_seats, game.last_number, game.last_scores = head[:2], head[2], head[3:5]
        game.last_moves, game.last_reviewed = moves, head[5]


def _read_first_game(profile: Profile, parts: Parts) -> None:
    saved = parts.get("first_game")
    if saved:
        _check(saved_first_game(saved).match.hand.number < DEALS)
        profile.first_game = saved


def _read_bookmark(profile: Profile, parts: Parts) -> None:
    saved = parts.get("bookmark")
    if saved:
        place, details, news = struct.unpack_from(BOOKMARK, saved)
        _check(not news >> TROPHIES)
        profile.place, profile.details, profile.news = place, details, news


def shelved_game(saved: bytes) -> Game:
    parts = split(saved)
    game = _dealt(parts)
    _play_moves(game, parts)
    _recall_last_hand(game, parts)
    return game


def _read_shelf(profile: Profile, parts: Parts, kind: int) -> None:
    """Each kind has one game at most."""
    saved = parts.get(SHELF[kind])
    if saved:
        _check(shelved_game(saved).kind == kind != (profile.game.kind if profile.game else -1))
        profile.shelf[kind] = saved
