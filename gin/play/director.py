"""Runs the game that is on the table, and knows when to save it."""

from __future__ import annotations

from gin.engine.cards import holds
from gin.engine.shuffle import fresh_number, number_after
from gin.play.first_game import save_first_game
from gin.play.game import AFTER_A_SCORE, FROM_THE_START
from gin.robot.levels import PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.play.game import Game
    from gin.save.profile import Profile


class Director:
    def __init__(self, profile: Profile, first_deal: int | None = None) -> None:
        """Only a `first_deal` makes the cards foreseeable."""
        self.profile = profile
        # Played in place of the saved game, and not saved, but for a first game.
        self.replay: Game | None = None
        self.before_try: list[
            Game | None
        ] = []  # While part of a hand is tried again, the replay that it left.
        self.holder = -1  # The person who has the handheld, when several share it.
        self._next_deal = first_deal

    @property
    def game(self) -> Game:
        game = self.replay or self.profile.game
        assert game
        return game

    @property
    def saving(self) -> bool:
        """Whether there is a game, and its moves go into the save."""
        return bool(self.replay.guided if self.replay else self.profile.game) and not self.profile.trouble

    def seat_shown(self) -> int:
        """The seat of the person to move, or else of whichever person is playing."""
        match, levels = self.game.match, self.game.setup.levels
        first, dealer = (levels[player] == PERSON for player in match.seats)
        return match.hand.view.seat if first and dealer else int(dealer)

    def awaited_holder(self) -> int:
        """The person who must be handed the handheld before the table is shown, or -1."""
        people, player = self.game.setup.people(), self.game.match.seats[self.seat_shown()]
        return player if len(people) > 1 and player in people and player != self.holder else -1

    def play(self, move: int) -> None:
        game = self.game
        view = game.match.hand.view
        game.match.hand.play(move)
        if game.guided:
            save_first_game(self.profile, game)
        if game.orders[view.seat] and view.drawn >= 0:
            # A hand that was arranged keeps its order, and the new card goes on the right.
            kept = [card for card in game.orders[view.seat] if card != view.drawn and holds(view.held, card)]
            self.arrange(view.seat, kept + [view.drawn])
        elif not self.replay:
            self.profile.save_move(move)

    def arrange(self, seat: int, order: list[int]) -> None:
        """Keeps a seat's own order of its cards. An empty one leaves them to be sorted."""
        self.game.orders[seat] = bytes(order)
        self.profile.save()

    def note_help(self) -> None:
        """The player has had a hint, or the guard has looked at a move."""
        game = self.game
        if not (game.helped or self.replay):
            game.helped = AFTER_A_SCORE if len(game.match.sheet) else FROM_THE_START
            self.profile.save()

    def end_replay(self) -> None:
        """A try gives way to what was tried. Whoever comes back has to ask for their cards again."""
        self.replay, self.holder = self.before_try.pop() if self.before_try else None, -1

    def leave_table(self) -> None:
        self.before_try = []
        self.end_replay()

    def deal_number(self, after: int = -1) -> int:
        """For a new game, or for the hand `after` another."""
        number = self._next_deal
        if number is None:
            return fresh_number()
        number = number if after < 0 else number_after(after)
        self._next_deal = number_after(number)
        return number
