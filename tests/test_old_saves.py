"""What a player saved with any release opens, whole, in this one. Never remake these files; only add more."""

import json

import pytest
from playing import SAVES

from gin.engine.cards import cards_in, name
from gin.engine.sheet import Sheet
from gin.save import records
from gin.save.setup import Setup
from sim.nvm import Nvm
from tools.player import Player


def facts(profile):
    game = profile.game
    match, pad = game.match, bool(profile.pad_setup) and Setup(profile.pad_setup)
    return {
        "rules": vars(game.setup.rules),
        "players": [game.setup.name(player) for player in range(game.setup.players)],
        "seats": list(match.seats),
        "deal": match.hand.number,
        "held": [" ".join(map(name, cards_in(view.held))) for view in match.hand.views],
        "pile": " ".join(map(name, match.hand.view.pile)),
        "totals": [tally.totals for tally in match.sheet.games],
        "last hand": [game.last_number, " ".join(map(name, cards_in(game.last_hand().view.held)))],
        "styles": list(game.styles),
        "settings": [getattr(profile.settings, name) for name in profile.settings.saved],
        "records": [records.read(profile.records, level) for level in range(4)],
        "coach": list(profile.coach),
        "pad": pad and Sheet(pad.rules, pad.players, profile.pad_lines).totals(),
    }


@pytest.mark.parametrize(("board", "chip"), [("pybadge", "samd51"), ("pico-lcd", "rp2040")])
@pytest.mark.parametrize("save", sorted(SAVES.glob("*.nvm")), ids=lambda save: save.stem)
def test_an_old_save_opens_whole_and_plays_on(save, board, chip):
    expected = json.loads(save.with_suffix(".json").read_text("utf-8"))
    with Player(board, nvm=Nvm(chip, save.read_bytes())) as player:
        found = facts(player.profile)
        found["rules"] = {rule: found["rules"][rule] for rule in expected["rules"]}
        found["settings"] = (found["settings"] + [0] * 12)[: len(expected["settings"])]
        assert found == expected
        assert player.screen in ("play", "cover")
        hands = len(player.game.match.sheet)
        player.play_hand()
        assert len(player.game.match.sheet) == hands + 1
