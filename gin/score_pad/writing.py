"""Changes to an evening. Each is saved, and keeps the players' records true to its finished games."""

from __future__ import annotations

from gin.career.head_to_head import count_sheet
from gin.engine.sheet import NOBODY, Sheet
from gin.save.bookmark import SCORE_PAD
from gin.score_pad.evening import evening_of
from gin.score_pad.seating import seats_due

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.play.setup import Setup
    from gin.save.profile import Profile
    from gin.score_pad.evening import Evening


def begin_evening(profile: Profile, setup: Setup) -> None:
    profile.pad_setup, profile.pad_lines, profile.evening = setup.pack(), b"", b""
    profile.save()


def keep_evening(profile: Profile, evening: Evening) -> None:
    _count_older_sheet(profile)
    saved = evening.pack(), evening.games[-1]
    if saved != (profile.evening, profile.pad_lines):
        profile.evening, profile.pad_lines = saved
        profile.save()


def begin_hand(
    profile: Profile, evening: Evening, by_cards: bool = False, game: int = 0, hand: int = -1
) -> None:
    """A new hand, or one in place of this `hand` of this `game`."""
    evening.by_cards, evening.game, evening.hand = by_cards, game, hand
    keep_evening(profile, evening)


def next_game(profile: Profile, evening: Evening) -> None:
    """The deal passes as it would to another hand."""
    evening.seats, evening.seated_at = seats_due(evening, evening.sheet()), 0
    evening.games.append(b"")
    keep_evening(profile, evening)


def with_hand(lines: bytes, hand: int, line: bytes) -> bytes:
    """With `line` in place of a hand's, or as a new one if `hand` is -1."""
    return lines + line if hand < 0 else lines[: 2 * hand] + line + lines[2 * hand + 2 :]


def hands_past_the_end(setup: Setup, lines: bytes) -> int:
    """A corrected score can end a game before its last hand."""
    sheet = Sheet(setup.rules, setup.players)
    while len(sheet.lines) < len(lines) and sheet.winner == NOBODY:
        sheet.copy_in(lines[2 * len(sheet) : 2 * len(sheet) + 2])
    return len(lines) // 2 - len(sheet)


def rewrite(profile: Profile, evening: Evening, game: int, lines: bytes) -> None:
    """Gives a game these lines, of which none may lie past its end."""
    _count_older_sheet(profile)
    count_sheet(profile, evening.setup, evening.sheet(game), -1)
    evening.games[game] = lines
    count_sheet(profile, evening.setup, evening.sheet(game))
    if not evening.games[-1] and evening.games[1:] and evening.sheet(-2).winner == NOBODY:
        # The game before was not over after all, and nothing stands in the way of playing it on.
        evening.games.pop()
        evening.seated_at = len(evening.games[-1]) // 2
    evening.seated_at = min(evening.seated_at, len(evening.games[-1]) // 2)
    evening.game, evening.hand, evening.marked = 0, -1, [[], []]
    profile.evening, profile.pad_lines, profile.place = evening.pack(), evening.games[-1], SCORE_PAD
    profile.save()


def _count_older_sheet(profile: Profile) -> None:
    """A sheet that was finished before pads had evenings is in no record yet."""
    if not profile.evening:
        evening = evening_of(profile)
        count_sheet(profile, evening.setup, evening.sheet())
