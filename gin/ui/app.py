"""The parts that a screen is given, put together."""

from __future__ import annotations

from micropython import const

from gin.engine.shuffle import DEALS
from gin.loader import let_go, load
from gin.play.director import Director
from gin.play.game import LINKED, TOUR
from gin.save.bookmark import WINNER
from gin.save.reading import read_profile
from gin.ui.draw.cards import Pack
from gin.ui.draw.colours import Look
from gin.ui.draw.stage import Stage
from gin.ui.routes import Routes
from gin.ui.shell.input import Input
from gin.ui.shell.power import Power
from gin.ui.shell.router import Router
from gin.ui.touch.gestures import Gestures

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.link.wire import Wire
    from gin.options.settings import Settings
    from gin.play.game import Game
    from gin.ui.shell.input import Task
    from handheld.console import Handheld

    Screen = Task[bool | None]

_SMALLEST_CARD = const(24)  # Its width.


class App:
    def __init__(self, handheld: Handheld) -> None:
        self.handheld = handheld
        self.stage = Stage(handheld)
        self.input = Input(handheld)
        self.router = Router()
        self.wire: Wire | None = None  # To a friend's device.
        self.routes = Routes  # Screens get these from here, since that module imports them all.
        deal = handheld.deal
        usable = deal.isdigit() and int(deal) < DEALS
        # On the smallest cards, only colour tells a club from a spade at a glance.
        profile = load(read_profile)(handheld.journal, int(Pack(self.stage).width <= _SMALLEST_CARD))
        self.director = Director(profile, int(deal) if usable else None)
        self.power = Power(handheld)
        if handheld.buttons.finger:
            self.stage.finger = self.input.finger = Gestures(self, handheld.buttons.finger)
        self.resume(handheld.code)
        if handheld.drive_trouble:
            self.router.open(Routes.ONE_COPY)
        if deal and not usable:
            complaint = "GIN_DEAL in settings.toml must be a number of at most nine digits."
            print(complaint)
            self.router.open(Routes.NOTICE, "Setting ignored", complaint)
        if handheld.checking:
            self.router.open(Routes.CHECK, True)

    @property
    def settings(self) -> Settings:
        return self.director.profile.settings

    def resume(self, code: str = "") -> bool:
        """Goes where switching on goes, and from there to the set with this code."""
        profile = self.director.profile
        self.apply_settings()
        self.router.home(Routes.PLAY if profile.unfinished else Routes.TITLE)
        if profile.place:
            self.router.replace(Routes.RETURNING, profile.place, profile.details)
        game = profile.game
        if self.handheld.linking and (not game or game.kind != LINKED or profile.place == WINNER):
            self.go_to_lobby()
        if profile.crowded:  # Such as an older release's, which has yet to grow by what is new.
            self.router.open(Routes.CROWDED_SAVE)
        if code:
            self.router.open(Routes.SET_CODE, code)
        return self.router.open(Routes.UNREADABLE_SAVE) if profile.trouble else True

    def apply_settings(self, felt: int = 0) -> None:
        """A match of the tour is played on its club's cloth."""
        settings, game = self.settings, self.director.profile.game
        felt = felt or (game.event.club + 1 if game and game.kind == TOUR else settings.felt)
        self.stage.look = Look(settings.four_colours, settings.high_contrast, felt, settings.back)
        self.input.speed = settings.speed
        self.power.brightness = 20 * settings.brightness + 20
        self.power.wake()

    def go_to_table(self) -> bool:
        """After a game has been laid out on it."""
        self.apply_settings()
        return self.router.home(Routes.PLAY)

    def go_to_lobby(self, last: Game | None = None) -> bool:
        """For a rematch, if there is a `last` game."""
        self.router.home(Routes.TITLE)
        return self.router.open(Routes.FRIEND, last)

    def hang_up(self) -> None:
        if self.wire:
            self.wire.port.deinit()
            self.wire = None
            let_go()

    def sound(self, notes: bytes) -> None:
        """Pairs of a MIDI note (0 is a rest) and hundredths of a second."""
        if self.settings.sound:
            self.handheld.play(notes)
