"""Counts the erases of whole games on models of both chips, and so how many games the flash lasts."""

import argparse
import random
from itertools import product

from ..autoplay.player import Player

# isort: split
from sim.contents import profile_in
from sim.drive import Drive
from sim.models import model_named
from sim.nvm import Nvm

from ..autoplay import walks
from ..autoplay.sitting import largest_save
from ..installer.saving import USUAL_SLOTS

# Erases of one sector, as such flash is usually rated.
NVM_LASTS = {"samd51": 10_000, "rp2040": 100_000}
DRIVE_LASTS = 100_000
BOARDS = (("pybadge", USUAL_SLOTS[0][1]), ("pico-lcd", USUAL_SLOTS[1][1]), ("pico-lcd", USUAL_SLOTS[2][1]))


def worn(board: str, slots: int, games: int, seed: int, keen: bool) -> Nvm:
    """Standard games to 100, against each of the four levels in turn, with a review of every third hand."""
    nvm, lot = Nvm(model_named(board).chip), random.Random(seed)
    nvm.drive = Drive(nvm, slots)
    with Player(board, seed, nvm=nvm) as player:
        if keen:  # A larger copy crosses into more sectors.
            large = profile_in(largest_save())
            for part in ("career", "records", "pad_setup", "pad_lines"):
                setattr(player.profile, part, getattr(large, part))
        player.app.settings.speed = 0
        player.app.apply_settings()
        for _ in range(games):
            player.press("right")
            player.press("right a" if "Person" in player.text() else "a")
            while not player.game.over:
                player.play_hand(2)
                player.press("up b" * (lot.random() < 1 / 3))
                player.go_on()
            walks.finish_game(player)
            player.press("b")
    return nvm


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.wear", description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    for (board, slots), keen in product(BOARDS, (False, True)):
        games, nvm = arguments.games, worn(board, slots, arguments.games, arguments.seed, keen)
        most = max(nvm.drive.erases.values())
        print(f"{nvm.chip}, {slots} slots, {'a full pad and career' if keen else 'a new player'}.")
        print(f"    Erases a game: nvm {nvm.erases / games:.2f},", end=" ")
        print(f"the drive {nvm.drive.erases.total() / games:.0f}, its most worn sector {most / games:.1f}.")
        print(f"    nvm lasts {NVM_LASTS[nvm.chip] * games // nvm.erases:,} games,", end=" ")
        print(f"and the drive {DRIVE_LASTS * games // most:,}.")


if __name__ == "__main__":
    main()
