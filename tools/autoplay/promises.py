"""What must hold whatever is pressed: all that shows is saved, and no slip destroys or reveals anything."""

from typing import Any

from gin.career.head_to_head import LONG_RECORD, pairs_of
from gin.play.setup import Setup
from gin.save.games import parts_of, unpacked_game
from gin.save.profile import KEPT_AS_BYTES, Profile
from gin.save.reading import read_profile
from gin.score_pad.evening import evening_of
from gin.ui.routes import Routes
from handheld.recover import open_journal
from sim.nvm import Nvm

from .player import Player

# For each thing that a player can lose, the answers that give it up.
_YES = {
    "game": ("Resign", "Clear"),
    "house rules": ("Drop them", "Replace them"),
    "pad hand": ("Rub it out", "Rub them out", "Start"),
    "own order": ("Ⓐ Sort",),
    "record": ("Forget it", "Clear"),
    "first game": (),
}


def saved_profile(nvm: Nvm) -> Profile:
    """What switching on would find."""
    nvm = nvm.copy()
    return read_profile(open_journal(nvm, None if nvm.drive.missing else nvm.drive.ring()))


def contents(profile: Profile) -> dict[str, Any]:
    same = (*KEPT_AS_BYTES.split(), "shelf", "news", "place")
    return {name: getattr(profile, name) for name in same} | {
        "game": profile.game and parts_of(profile.game),
        "settings": vars(profile.settings),
        "setup": Setup(profile.setup).pack(),
    }


def belongings(profile: Profile) -> set[tuple[str, object]]:
    game, hands = profile.game, sum(map(len, evening_of(profile).games)) // 2
    kept: set[tuple[str, object]] = {("pad hand", line) for line in range(hands)}
    games = [game, *(unpacked_game(saved) for saved in profile.shelf if saved)]
    kept |= {("game", each.kind) for each in games if each and not each.over}
    kept |= {
        ("record", (pair.first.name, pair.second.name))
        for pair in pairs_of(profile)
        if pair.games >= LONG_RECORD
    }
    if game and not game.match.hand.over:
        kept |= {("own order", (game.match.hand.number, seat)) for seat in (0, 1) if game.orders[seat]}
    if Setup(profile.setup).rules.changed:
        kept.add(("house rules", 0))
    if profile.first_game:
        kept.add(("first game", 0))
    return kept


class Promises:
    """Call `before` and `after` around each step of a player's game. They raise AssertionError."""

    def __init__(self, player: Player) -> None:
        self._player = player
        self._steps, self._saved = -1, contents(player.profile)
        self._had: set[tuple[str, object]] = set()
        self._offered = self._screen = ""
        self._game = player.profile.game
        self._shown: tuple[object, int] | None = None  # The hand and the seat whose cards were last seen.
        self.touched = ""  # The row that a finger is on, and takes the cursor to.
        self.keys: set[str] = set()  # Those pressed since then, with the one that ended that turn.

    def before(self) -> None:
        player = self._player
        self._had, self._game = set(), player.profile.game
        if player.app.handheld.buttons.ready() or player.app.input.pending:
            seen = player.read()
            self._had, self._screen = belongings(player.profile), seen["screen"]
            self._offered = f"{self.touched or seen['cursor']} {player.legend}"

    def after(self) -> None:
        self._check_saved()
        self._check_belongings()
        self._check_secrets()

    def _check_saved(self) -> None:
        player = self._player
        nvm = player.device.nvm
        if nvm.steps != self._steps:
            self._steps, self._saved = nvm.steps, contents(saved_profile(nvm))
        if not (
            player.profile.trouble or player.app.handheld.journal.failed or player.loop.route == Routes.FAULT
        ):
            unsaved = [name for name, held in contents(player.profile).items() if held != self._saved[name]]
            assert not unsaved, f"{player.screen} shows, and a cut would undo a change to {unsaved}"

    def _check_belongings(self) -> None:
        profile, game = self._player.profile, self._game
        for thing, _ in self._had and self._had - belongings(profile):
            screen, hand_over = self._player.screen, game and game.match.hand.over
            played_out = {
                "game": game and game.over,
                "own order": game is not profile.game or self._screen != "play" or hand_over,
                # The last of them was turned back.
                "house rules": self._screen == "house"
                and "Reset" not in self._offered
                and "Change" in self._offered,
                "first game": screen == "first" and "Play a game" in self._player.text(),
            }.get(thing)
            agreed = any(yes in self._offered for yes in _YES[thing])
            assert played_out or agreed, f"a press on {self._screen} at {self._offered!r} has cost a {thing}"

    def _check_secrets(self) -> None:
        player = self._player
        director = player.app.director
        game = director.replay or director.profile.game
        if game and len(game.setup.people()) > 1 and player.loop.route == Routes.PLAY and player.loop.waiting:
            shown = game.match.hand, game.match.hand.view.seat
            if self._shown and self._shown[0] is shown[0] and self._shown != shown:
                assert len(self.keys) > 1, f"a run of {self.keys} has shown the other person's cards"
            self._shown, self.keys = shown, set()
