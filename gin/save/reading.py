"""Reads a save into a profile, and checks all of it there and then. A damaged part costs only itself."""

from __future__ import annotations

import struct

from gin.engine.sheet import Sheet
from gin.engine.shuffle import DEALS
from gin.save import options
from gin.save.game import DEAL, LAST_HAND, Game
from gin.save.layout import VERSION, split
from gin.save.setup import LETTERS, PERSON, ROBOT_NAMES, Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.save.profile import Profile

    Parts = dict[str, bytes]


def read_into(profile: Profile, saved: bytes) -> None:
    profile.settings = options.Settings()
    _read_settings(profile, {"settings": b""})
    if not saved:
        return
    if saved[0] > VERSION:
        profile.trouble = "newer"
        return
    try:
        if saved[0] < VERSION:
            from gin.save.upgrade import upgrade

            saved = upgrade(saved)
        parts = split(saved)
    except ValueError:
        profile.trouble = "damaged"
        return
    for name, read in (
        ("the settings", _read_settings),
        ("the next game's set-up", _read_setup),
        ("the statistics", _read_figures),
        ("the score pad", _read_pad),
        ("the game in play", _read_game),
        ("the last hand", _read_last_hand),
    ):
        try:
            read(profile, parts)
        except MemoryError:
            raise  # That says nothing about the save.
        except Exception:  # `struct` raises other errors on a board than on a desktop.
            profile.lost.append(name)
    # A journal in trouble that gave a blob could give only an earlier state.
    profile.trouble = "torn" if profile.trouble else "partly" if profile.lost else ""


def _check(holds: object) -> None:
    if not holds:
        raise ValueError("the save holds what no game writes")


def _read_settings(profile: Profile, parts: Parts) -> None:
    rows, saved = options.settings(), parts["settings"]
    _check(all(row.allows(value) for row, value in zip(rows, saved)))
    profile.settings.saved = [row.attribute for row in rows]
    for place, row in enumerate(rows):
        setattr(profile.settings, row.attribute, saved[place] if place < len(saved) else row.default)


def _checked_setup(saved: bytes) -> Setup:
    setup = Setup(saved)
    _check(2 <= setup.players <= 4 and setup.playable)
    _check(PERSON <= min(setup.levels) and max(setup.levels) < len(ROBOT_NAMES))
    _check(all(letter in LETTERS for letter in "".join(setup.initials)))
    _check(all(row.allows(getattr(setup.rules, row.attribute)) for row in options.house_rules()))
    return setup


def _read_setup(profile: Profile, parts: Parts) -> None:
    _checked_setup(parts["setup"])
    profile.setup = parts["setup"]


def _read_figures(profile: Profile, parts: Parts) -> None:
    """Any values are harmless here. Figures that are newer than the save start at zero."""
    _check(len(parts["records"]) <= len(profile.records) and len(parts["coach"]) <= len(profile.coach))
    profile.records[: len(parts["records"])] = parts["records"]
    profile.coach[: len(parts["coach"])] = parts["coach"]


def _read_pad(profile: Profile, parts: Parts) -> None:
    if parts["pad_setup"]:
        setup = _checked_setup(parts["pad_setup"])
        Sheet(setup.rules, setup.players, parts["pad_lines"])
        profile.pad_setup, profile.pad_lines = parts["pad_setup"], parts["pad_lines"]


def _check_deal(setup: Setup, deal: tuple[int, ...]) -> None:
    _check(deal[0] != deal[1] and max(deal[:2]) < setup.players and deal[2] < DEALS)


def _read_game(profile: Profile, parts: Parts) -> None:
    if parts["game_setup"]:
        setup, deal = _checked_setup(parts["game_setup"]), struct.unpack(DEAL, parts["deal"])
        _check_deal(setup, deal)
        game = Game(setup, deal[:2], deal[2], parts["lines"], parts["moves"])
        _check(len(parts["styles"]) == len(game.styles))
        game.styles[:] = parts["styles"]
        orders = parts["orders"]
        if orders:  # Only the cards that are held count, so any bytes are harmless.
            game.orders = [orders[1 : 1 + orders[0]], orders[1 + orders[0] :]]
        profile.game = game


def _read_last_hand(profile: Profile, parts: Parts) -> None:
    game, saved = profile.game, parts["last_hand"]
    if game and saved:
        head = struct.unpack_from(LAST_HAND, saved)
        _check_deal(game.setup, head)
        game.last_seats, game.last_number, game.last_scores, game.last_reviewed = (
            head[:2],
            head[2],
            head[3:5],
            head[5],
        )
        game.last_moves, whole = saved[struct.calcsize(LAST_HAND) :], False
        try:
            whole = game.last_hand().over
        finally:
            if not whole:
                game.last_moves = b""
        _check(whole)
