"""Ways through the game by its buttons, for benchmarks, pictures and tests to follow."""

from gin.duplicate.codes import ALPHABET
from gin.engine.moves import DISCARD

from .player import Player

DEAL = 7


def menus(p: Player) -> None:
    """Every screen that needs no game."""
    p.press("right left")
    p.choose("More", "Statistics")
    p.press("right right right down b b")
    _begin_evening(p)
    p.press("a a right right a right up a b")
    p.choose("Rules")
    p.press("a b")
    p.choose("Leave", "More", "Play a deal")
    p.dial("000000021")
    p.press("b")
    p.choose("Glossary", "Meld")
    p.press("right")
    p.back_to("title")
    p.choose("Set up", "House rules", "Target")
    p.dial("0100")
    p.press("up")
    p.back_to("title")


def coach(p: Player) -> None:
    """A lesson, three puzzles, and a hand with a hint at every move and a review."""
    p.choose("Learn", "4")
    p.press("a a a a a a a a right left")
    p.back_to("title")
    p.choose("Puzzles")
    p.set("Grade", "Medium")
    p.choose("Solve")
    p.press("a a left a left a a a right a a")
    p.back_to("title")
    p.choose("Play")
    while p.screen == "play":
        p.press("hint right up b" if p.view.turns < 6 else "hint b")
        if p.view.phase == DISCARD and 4 < p.view.turns < 12:  # Something for the review to mark.
            p.make(next(card for card in p.hand()[8:] if card != p.view.taken))
        else:
            p.move(0)
    p.press("up a a left left right down b up")
    p.move(0)
    p.press("hint b b")
    p.choose("Leave")
    p.back_to("result")


def first_game(p: Player) -> None:
    """A guided hand with a hint and a blunder, and a game with the guard on, to its luck and skill."""
    p.choose("Learn", "★", "Deal")
    p.press("hint right b")
    while p.view.phase != DISCARD:
        p.move(3)
    p.make(next(card for card in p.hand() if card != p.view.taken))
    p.press("b" if "Do it" in p.legend else "")
    p.play_hand(3)
    p.press("a")
    p.back_to("title")
    p.choose("More", "Settings")
    p.set("Coach's guard", "On")
    _set_up_one_hand(p)
    p.choose("Start")
    finish_game(p)
    p.press("up b")


def table(p: Player) -> None:
    """A hand against the expert with all that the pause menu leads to, and a round of Hollywood for four."""
    p.press("right right a")
    for _ in range(7):
        p.move(3)
    p.press("right " * 11 + "down down down up b b right right down b")
    for item in ("Card memory", "Arrange", "Score sheet", "Rules in force", "Glossary", "Settings"):
        p.press("b")
        p.choose(item)
        if item == "Arrange":
            p.press("a right right a")
        p.back_to("play")
    p.play_hand(3)
    p.press("down b a b")
    p.choose("Last hand")
    p.press("b")
    p.choose("Main menu", "Set up", "House rules")
    p.press("up b")
    p.set("Players", 4)
    p.set("Rules", "Hollywood")
    p.set("Player 3", "P3")
    p.press("a a")
    p.choose("Start", "Resign")
    for _ in range(2):
        p.play_hand(3)
        p.go_on()


def short_game(p: Player) -> None:
    """A game of one hand, with the large card and high contrast, to its last screen."""
    p.choose("More", "Settings")
    p.set("Table", "High contrast")
    p.set("Large card", "On")
    _set_up_one_hand(p)
    p.choose("Start")
    finish_game(p)


def rivals(p: Player) -> None:
    """A lost match of the tour and a won one, beside a free game, and the records that they leave."""
    p.choose("More", "Settings")
    p.set("Animation", "None")
    p.back_to("title")
    p.choose("Play")
    p.move(3)
    p.press("b")
    p.choose("Main menu", "Tour")
    p.press("right left down a a b")
    p.choose("Main menu", "Tour")
    p.press("up a a down a")
    finish_game(p, carelessly=True)
    p.press("a")
    while p.screen == "rival":
        p.press("a")
        finish_game(p)
        p.press("a")
    p.back_to("title")
    p.choose("More", "Records")
    for page in ("Rating", "You against", "Last ten", "Rivals", "People", "Trophies", "Start afresh"):
        p.choose(page)
        p.press("right down" if page == "Trophies" else "a" if page == "Start afresh" else "")
        p.back_to("records")
    p.back_to("title")
    p.choose("Continue")


def duplicate(p: Player) -> None:
    """Two deals of a set with a review of par, and one of them again from the other seat."""
    p.choose("More", "Duplicate", "Enter a code")
    p.dial("DCYD", ALPHABET)
    p.press("a")
    if p.screen == "other_set":
        p.choose("Resign")
    p.play_hand(3)
    p.press("a right right right b a")
    p.play_hand(0)
    p.press("down a")
    p.play_hand(3)
    p.press("a a b a b")
    p.choose("Main menu", "More", "Duplicate", "New set")
    p.press("a b b")


def card_club(p: Player) -> None:
    """Advice on a real hand that is then followed, and an evening's two games with a hand from its cards."""
    p.choose("Play")
    p.press("b")
    p.choose("Main menu", "More", "Ask the coach", "Count it")
    if p.screen == "ask_coach":  # It has a position already.
        p.choose("New hand", "Clear them")
    p.mark("AH 4D 4S 5S 8S 8H 8C KC KH KS")
    p.press("b a a")
    p.mark("9D")
    p.press("right left a")
    p.mark("QD")
    p.press("right left a down a")
    p.mark("3S")
    p.press("a b")
    p.set("Rules", "Oklahoma")
    p.choose("New hand", "Clear them")
    p.back_to("more")
    _begin_evening(p)
    p.press("a a down a" + " up" * 6 + " a a a b")
    p.choose("Score from the cards")
    p.press("a")
    p.mark("2C 3C 4C 5D 6H 7H 8H KH KD KC AD AS 3S 4S 5S 9S 9H 9D 9C TH")
    p.press("a b")
    p.choose("Correct")
    p.press("left a a a a a b")
    p.choose("Totals")
    p.press("b b")
    p.choose("Leave")


def own_play(p: Player) -> None:
    """A careless game with the eleven-card deal, a kept hand, the costliest moves, and one as a puzzle."""
    p.choose("Set up", "House rules")
    p.set("Deal eleven", "Yes")
    p.set("Target", 50)
    p.press("b")
    p.choose("Start")
    finish_game(p, carelessly=True)
    p.press("down a a up")
    p.move(0)
    p.press("b")
    p.choose("Leave")
    p.back_to("title")
    p.choose("More", "Last game's")
    p.press("right a up b")
    p.back_to("title")
    p.choose("Puzzles")
    p.set("Theme", "Your own")
    p.choose("Solve")
    p.press("a a a")
    p.back_to("title")


def second_season(p: Player) -> None:
    """For a champion who has yet to be told so: that page, and a hand against a seasoned rival."""
    p.choose("Tour")
    p.press("a left right a a")
    p.play_hand(3)
    p.go_on()


def whole_game(p: Player) -> None:
    """To 100 against the expert."""
    p.press("right right a")
    finish_game(p)


def quick_game(p: Player) -> None:
    """To 100 against the expert without animation, with a hint and a pause in every third turn."""
    p.choose("More", "Settings")
    p.set("Animation", "None")
    p.back_to("title")
    p.press("down right right a")
    while p.screen != "finale":
        if p.screen == "play" and p.view.turns % 6 < 2:
            p.press("hint b b b")
        p.move(3) if p.screen == "play" else p.press("a")


def short_games(p: Player) -> None:
    """Twenty games of a single hand, against the expert and without animation, which only adds time."""
    p.choose("More", "Settings")
    p.set("Animation", "None")
    _set_up_one_hand(p)
    p.set("Player 2", "Onyx, Expert")
    p.choose("Start")
    for _ in range(20):
        finish_game(p)
        p.press("a")


def _begin_evening(p: Player) -> None:
    p.choose("Score pad")
    if p.screen == "pad":  # It has a sheet already.
        p.press("b")
        p.choose("New evening", "New evening")
    p.choose("Start")


def _set_up_one_hand(p: Player) -> None:
    p.back_to("title")
    p.choose("Set up", "House rules", "Target")
    p.dial("0000")
    p.press("b")


def finish_game(p: Player, carelessly: bool = False) -> None:
    """As the expert would, or else throwing the first card in the hand."""
    while p.screen != "finale":
        if p.screen not in ("play", "cover"):
            p.press("a")
        elif carelessly and p.view.phase == DISCARD:
            p.make(next(card for card in p.hand() if card != p.view.taken))
        else:
            p.move(3)


EVERY_SCREEN = (menus, coach, first_game, table, short_game, rivals, duplicate, card_club, own_play)
