"""A linked game is saved like any other."""

from sim.nvm import Nvm
from tests.save.test_size import with_three_long_games
from tests.support.linking import dealt, in_step, moved, state
from tests.support.playing import SAVES, flat, holding
from tests.support.saves import join, kept, opened
from tools.autoplay.friends import Friends
from tools.autoplay.player import Player

# isort: split
from gin.engine.cards import cards_in
from gin.engine.rules import Rules
from gin.engine.sheet import Sheet
from gin.link.standing import hand_in_play
from gin.play.game import FREE, LINKED, TOUR, Game
from gin.play.setup import Setup
from gin.save.folding import fold
from gin.save.games import packed_game, unpacked_game
from gin.save.profile import BARE_GAME
from tools.autoplay.sitting import drawn_hands, longest_moves
from tools.cli.transfer.release import release_needed


def test_without_a_port_the_game_is_kept_or_called_off():
    nvm = moved(dealt(), 3).players[0].device.nvm
    with Player("pybadge", nvm=nvm) as player:
        assert player.screen == "link_trouble" and "--link" in flat(player)
        player.press("a")
        player.choose("More", "Play a friend")
        assert player.profile.game.kind == LINKED
        player.choose("Call it off", "Call it off")
        assert player.screen == "title" and not (player.profile.game or player.profile.shelf[LINKED])


def test_switched_on_to_link_it_starts_in_the_game_in_play_and_else_in_the_lobby():
    friends = dealt(target=0)
    friends.options["linking"] = True
    before = state(moved(friends, 3).players[0])
    friends.restart(0)
    assert friends.players[0].screen == "play" and state(friends.players[0]) == before
    friends.finish()
    friends.restart(0)
    assert friends.players[0].screen == Friends(linking=True).players[0].screen == "friend"


def test_a_game_saved_by_release_2_2_goes_on_with_the_same_cards():
    saves = [(SAVES / f"linked/{side}.nvm").read_bytes() for side in ("inviter", "guest")]
    friends = Friends(("pico-lcd",) * 2, tuple(Nvm("rp2040", saved) for saved in saves))
    friends.wait()
    assert in_step(friends) and state(friends.players[0]) == (319333885, (0, 1), b"\x80\x80\x81\n\x81", b"@%")
    while friends.players[0].screen == "play":
        moved(friends, 1)
    assert in_step(friends) and state(friends.players[0])[0] == 872646340


def test_only_a_linked_game_seats_a_friend_and_only_one():
    parts = kept(moved(dealt(), 3).players[0].profile)
    both_people = parts["game_setup"][:2] + b"\xff\xff" + parts["game_setup"][4:]
    assert not opened(join(parts)).lost
    for damage in ({"event": b""}, {"event": bytes((LINKED, 2))}, {"game_setup": both_people}):
        assert opened(join(parts | damage)).lost == ["the game in play"]


def test_an_older_release_is_known_not_to_read_it():
    friends = Friends()
    friends.players[0].profile.save()
    assert str(release_needed(friends.players[0].profile.journal.blob)) == "2.1.0"
    assert str(release_needed(dealt().players[0].profile.journal.blob)) == "2.2.0"


def test_no_game_is_larger_than_a_bare_one_once_its_earlier_hands_have_gone():
    setup = Setup()
    setup.rules = Rules("hollywood")
    game = Game(setup, (0, 1), 2, Sheet(setup.rules, 2, drawn_hands(160)), longest_moves(2, setup.rules))
    game.orders = [bytes(cards_in(view.held)) + b"\0" for view in game.match.hand.views]
    fold(game, 1)
    assert BARE_GAME - 20 < len(packed_game(game)) <= BARE_GAME - 5  # An event, and two passes.


def standing(game):
    return hand_in_play(game), game.match.hand.number, game.match.hand.view.moves, game.match.sheet.totals()


def test_beside_a_full_pad_and_three_long_games_it_makes_room_and_every_game_goes_on():
    profile = with_three_long_games()
    friends = Friends(("picosystem", "pybadge"), (holding(profile.journal.blob), None))
    player = friends.players[0]
    before = [standing(game) for game in (player.game, *map(unpacked_game, profile.shelf[TOUR:LINKED]))]
    player.press("b")
    player.choose("Main menu", "More", "Play a friend")
    assert "nearly full" in flat(player) and "games put aside" in flat(player)
    player.press("a")
    friends.players[1].choose("More", "Play a friend")
    friends.wait(2)
    friends.deal()
    friends.finish()
    shelved = map(unpacked_game, player.profile.shelf[FREE:LINKED])
    assert in_step(friends) and list(map(standing, shelved)) == before
