"""Reads a save into a profile, and checks all of it there and then. A damaged part costs only itself."""

from __future__ import annotations

import struct

from gin.career.lists import checked_career
from gin.career.statistics import checked_records, size_of_records
from gin.career.trophies import TROPHIES
from gin.coach.progress import PROGRESS_SIZE
from gin.engine.shuffle import DEALS
from gin.link.pairing import PAIRING_SIZE
from gin.options.settings import Settings, setting_rows
from gin.play.first_game import saved_first_game
from gin.play.game import FREE, LINKED, SET, TOUR
from gin.play.setup import Setup
from gin.robot.levels import ROBOT_NAMES
from gin.save.bookmark import BOOKMARK
from gin.save.games import checked_setup, game_as_dealt, play_saved_moves, recall_last_hand, unpacked_game
from gin.save.layout import SHELF, VERSION, check, split
from gin.save.profile import Profile
from gin.save.upgrade import upgrade
from gin.score_pad.evening import Evening, check_evening

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.save.layout import Parts
    from gin.save.profile import Journal


def read_profile(journal: Journal, four_colours: int = 0) -> Profile:
    """`four_colours` is that setting for a player who has none saved."""
    settings = Settings()
    settings.saved = []
    for row in setting_rows():
        settings.saved.append(row.attribute)
        setattr(settings, row.attribute, row.default)
    settings.four_colours = four_colours
    profile = Profile(journal, settings)
    parts = _readable_parts(journal.blob, profile) if journal.length else None
    if parts:
        _read_into(profile, parts)
    return profile


def _readable_parts(saved: bytes, profile: Profile) -> Parts | None:
    """None if there are none to be had, and then the profile has the trouble."""
    if saved[0] > VERSION:
        profile.trouble = "newer"
        return None
    try:
        parts = upgrade(saved) if saved[0] < VERSION else split(saved)
        check("records" in parts)  # Cut shorter than that, it has nothing worth keeping.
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
        # These are only checked, so they come first: no two games are then unpacked at once.
        ("the free game put aside", lambda profile, parts: _read_shelf(profile, parts, FREE)),
        ("the tour match put aside", lambda profile, parts: _read_shelf(profile, parts, TOUR)),
        ("the set put aside", lambda profile, parts: _read_shelf(profile, parts, SET)),
        ("the game with a friend", _read_link),
        ("the game in play", _read_game),
        ("this hand's last moves", _read_moves),
        ("the last hand", _read_last_hand),
        ("the tour and records", _read_career),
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
        ("link", PAIRING_SIZE),
        ("bookmark", struct.calcsize(BOOKMARK)),
        ("settings", len(profile.settings.saved)),
        ("setup", setup),
        ("records", size_of_records(len(ROBOT_NAMES))),
        ("career", len(profile.career) or 0xFFFF),
        ("coach", PROGRESS_SIZE),
        ("pad_setup", setup),
        ("game_setup", setup),
    ):
        if len(parts.get(name, b"")) > size:
            return True
    return False


def _read_settings(profile: Profile, parts: Parts) -> None:
    saved = parts["settings"]
    check(all(row.allows(value) for row, value in zip(setting_rows(), saved)))
    for attribute, value in zip(profile.settings.saved, saved):
        setattr(profile.settings, attribute, value)


def _read_setup(profile: Profile, parts: Parts) -> None:
    profile.setup = checked_setup(parts["setup"]).pack()


def _read_records(profile: Profile, parts: Parts) -> None:
    profile.records = checked_records(parts["records"])


def _read_career(profile: Profile, parts: Parts) -> None:
    if parts.get("career"):
        profile.career = checked_career(parts["career"])


def _read_coach(profile: Profile, parts: Parts) -> None:
    profile.coach = (parts["coach"] + profile.coach)[:PROGRESS_SIZE]
    profile.own_puzzles, profile.position = parts.get("own_puzzles", b""), parts.get("position", b"")


def _read_pad(profile: Profile, parts: Parts) -> None:
    if parts["pad_setup"]:
        setup = checked_setup(parts["pad_setup"])
        evening = parts.get("evening", b"")
        check_evening(Evening(setup, evening, parts["pad_lines"]), evening)
        profile.pad_setup, profile.pad_lines, profile.evening = setup.pack(), parts["pad_lines"], evening


def _read_game(profile: Profile, parts: Parts) -> None:
    if parts["game_setup"]:
        game = game_as_dealt(parts)
        check(not profile.shelf[game.kind])  # Each kind has one game at most.
        profile.game = game
    else:
        check(not parts["moves"])


def _read_moves(profile: Profile, parts: Parts) -> None:
    if profile.game:
        play_saved_moves(profile.game, parts)


def _read_last_hand(profile: Profile, parts: Parts) -> None:
    if profile.game:
        recall_last_hand(profile.game, parts)


def _read_first_game(profile: Profile, parts: Parts) -> None:
    saved = parts.get("first_game")
    if saved:
        check(saved_first_game(saved).match.hand.number < DEALS)
        profile.first_game = saved


def _read_bookmark(profile: Profile, parts: Parts) -> None:
    saved = parts.get("bookmark")
    if saved:
        place, details, news = struct.unpack_from(BOOKMARK, saved)
        check(not news >> TROPHIES)
        profile.place, profile.details, profile.news = place, details, news


def _read_link(profile: Profile, parts: Parts) -> None:
    profile.link = parts.get("link", b"")  # Any bytes are harmless: they would only name another game.
    _read_shelf(profile, parts, LINKED)


def _read_shelf(profile: Profile, parts: Parts, kind: int) -> None:
    saved = parts.get(SHELF[kind])
    if saved:
        check(unpacked_game(saved).kind == kind)
        profile.shelf[kind] = saved
