"""What the tests that play by the buttons have in common."""

from gin.engine.moves import BIG_GIN, DISCARD, DRAW, KNOCK, PASS, STOCK, TAKE
from handheld.recover import open_journal
from sim.nvm import Nvm
from tests.support import ROOT, plain
from tools.autoplay.player import Player

# isort: split
import struct

from gin.career.lists import FORMS, MOST_ROWS
from gin.ui.shell.loop import Loop

SAVES = ROOT / "tests/saves"
SIZES = ["pybadge", "pico-lcd", "wio-terminal"]
SUMS = ("Total", "Game", "Shutout", "Boxes", "Final")
TWO_PEOPLE = ("Player 2", "P2")  # A choice for `set_up`.
THREE_MELDS = "2S 3S 4S 4C 4D 4H 7H 8H 9H KD"
THIRTY = "JC JD JS QC QD QS 9C 9D 6C 6D"  # Of deadwood.


def flat(player):
    return " ".join(player.text().split())


def lines(player):
    return player.read()["text"]


def rows(player):
    """The sums on a score sheet, by the words in its first column."""
    cells = [line.split("\t") for line in lines(player)]
    return {row[0]: [int(cell.strip("★ ")) for cell in row[1:]] for row in cells if row[0] in SUMS}


def now(player):
    return player.device.circuit.clock.now()


def switched_on_again(player, deal=7):
    return Player(player.device.model, deal, nvm=player.device.nvm.copy())


def run_screen_again(player):
    """Runs the screen on top of the router from its start, as after a change behind its back."""
    player.loop = Loop(player.app)
    player.settle()


def holding(blob, chip="rp2040"):
    nvm = Nvm(chip)
    journal = open_journal(nvm)
    journal.write(blob)
    journal.flush()
    return nvm


def blob_of(save):
    return open_journal(Nvm("rp2040", (SAVES / f"{save}.nvm").read_bytes())).blob


def full_career(rng):
    """Every list at its longest, of any bytes."""
    career = b""
    for form, most in zip(FORMS, MOST_ROWS):
        career += bytes((most,)) + rng.randbytes(most * struct.calcsize(form))
    return career


def change_setting(player, name, value):
    """From the first screen or the table, and back to it."""
    screen = player.screen
    player.choose("More") if screen == "title" else player.press("b")
    player.choose("Settings")
    player.set(name, value)
    player.back_to(screen)
    if screen == "title":
        player.go_to("Continue" if player.profile.unfinished else "Play")


def set_up(player, *choices):
    """Starts a game from the first screen. Each choice is a row of the set-up and its value."""
    player.choose("Set up")
    for name, value in choices:
        player.set(name, value)
    player.choose("Start")


def drawing(view):
    return view.phase == DRAW and view.turns > 0


def discarding(view):
    return view.phase == DISCARD


def may_knock(view):
    return view.phase == DISCARD and any(not view.refusal(KNOCK + card) for card in range(52))


def play_until(player, condition, level=3):
    for _ in range(3000):
        if player.screen == "play" and condition(player.view):
            return
        player.move(level) if player.screen in ("play", "cover") else player.press("a")
    raise AssertionError("it never happens")


def play_to_the_end(player, level=1):
    while player.screen != "finale":
        player.move(level) if player.screen in ("play", "cover") else player.press("a")


def play_badly(player):
    while player.screen != "result":
        view = player.view
        if player.screen == "play" and view.phase == DISCARD and view.turns < 10:
            player.make(next(card for card in player.hand()[8:] if card != view.taken))
        elif player.screen == "play" and view.phase == DRAW and 0 < view.turns < 10:
            player.make(TAKE if view.turns > 3 else STOCK)
        else:
            player.move()


def write_hand(player, **answers):
    """On the score pad. An answer is named by the start of its question, and any other stays as offered."""
    player.press("a")
    while player.screen == "pad_hand":
        for name in [name for name in answers if player.cursor.startswith(name)]:
            player.set(name, answers.pop(name))
        player.press("a")
    assert not answers, "these were never asked"


def stacked(first, dealer, upcard, stock="", fiftieth=""):
    """A deck with these hands and this top of the stock. The other cards follow in order."""
    named = plain.cards(f"{first} {dealer} {upcard} {stock}")
    last = plain.cards(fiftieth)
    rest = [card for card in range(52) if card not in named + last]
    deck = named + rest[:-2] + last + rest[-2:]
    assert sorted(deck) == list(range(52))
    return bytearray(deck)


def deal_from(monkeypatch, *decks):
    """Each new deal number gets the next of these decks, and the last serves all the rest."""
    numbers = {}

    def deck(number):
        return decks[min(numbers.setdefault(number, len(numbers)), len(decks) - 1)][:]

    monkeypatch.setattr("gin.engine.hand.deck", deck)


def make(player, moves):
    """For whoever is to move, lifting any cover. A card is thrown, and one after a ! knocked with."""
    for word in moves.split():
        if player.screen == "cover":
            player.press("up")
        named = {"pass": PASS, "stock": STOCK, "take": TAKE, "big": BIG_GIN}
        player.make(named[word] if word in named else KNOCK * (word[0] == "!") + plain.cards(word[-2:])[0])


def throw_what_is_drawn(player, until):
    while player.screen != "result" and not until(player.view):
        if player.screen == "cover":
            player.press("up")
        view = player.view
        player.make(view.drawn if view.phase == DISCARD else STOCK if view.phase == DRAW else PASS)


def frames(player, key):
    """Presses a key, and yields at each frame until the game waits for the next."""
    player.device.advance(300)
    player.tap(key)
    yield
    while not player.loop.waiting:
        player.step()
        yield
