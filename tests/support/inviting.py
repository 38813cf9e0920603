"""People at pages that are linked through a real relay, in real time."""

import time
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from sim.web.server import Server
from tests.support.browsing import Tab
from tools.browser import NAME_ON_NETWORK, settle
from tools.thinking import finish

# isort: split
from gin.engine.cards import name
from gin.engine.moves import BIG_GIN, KNOCK, PASS, TAKE
from gin.robot.choose import decide
from sim.contents import profile_in

_BETWEEN_TOUCHES = 0.23  # Seconds. The game takes a quicker second one for a slip of the thumb.
_ONWARD = ("Next", "Finish", "Go on", "OK")


class Host:
    """`pocket-gin web`, which can be stopped and started again. `address` is as on a home network."""

    def __init__(self, site):
        self._site, self._port, self._server = site, 0, None
        self.start()
        self.address = self.loopback.replace("127.0.0.1", NAME_ON_NETWORK)

    def start(self, limits=None):
        self._server = Server(self._site, self._port, limits=limits)
        with ThreadPoolExecutor() as thread:  # Playwright's event loop has this one.
            self.loopback = thread.submit(self._server.__enter__).result().address
        self._port = int(self.loopback.rstrip("/").rpartition(":")[2])

    def stop(self):
        if self._server:
            self._server.__exit__()
        self._server = None


class Person(Tab):
    def __init__(self, context, address):
        super().__init__(context, address, rigged=False)
        self.words, self.invitation = self.page.locator("#words"), self.page.locator("#invitation")
        self._touched = 0.0

    def picture(self):
        settle(self.page)

    def middle(self, name):
        self.page.wait_for_selector(f'#targets button[name^="{name}"]', state="attached")
        return super().middle(name)

    def swipe(self, *path):
        time.sleep(max(self._touched + _BETWEEN_TOUCHES - time.monotonic(), 0))
        super().swipe(*path)
        self._touched = time.monotonic()

    def click(self, button):
        self.page.get_by_role("button", name=button, exact=True).tap()

    def reach(self, screen):
        expect(self.words).to_have_attribute("data-screen", screen)

    def invite(self):
        self.touch("More", "Play a friend")
        return self.link()

    def link(self):
        expect(self.invitation).to_be_visible()
        return self.page.text_content("#address")

    def stop_animations(self):
        self.touch("More", "Settings", "◀ Animation", "◀ Animation", "Back", "Back")

    @property
    def game(self):
        return profile_in(self.stored()).game

    @property
    def to_move(self):
        return self.screen == "play" and "Sort" in self.targets()

    def act(self):
        """Does the next thing on the way to the winner's page, if there is anything to do."""
        if self.to_move:
            self._make(finish(decide(self.game.match.hand.view, 3, bytes(4))))
        elif self.screen in ("result", "sheet", "won"):
            self.touch(next(name for name in self.targets() if name.startswith(_ONWARD)))

    def _make(self, move):
        if PASS <= move < BIG_GIN:
            self.touch("pile" if move == TAKE else "Pass" if move == PASS else "stock")
        elif move < KNOCK:
            self.swipe(self.middle(name(move)), self.middle("pile"))
        else:
            self.touch("Knock")
            while self.screen == "play":
                self.touch("Knock" if move == BIG_GIN else name(move % KNOCK))


def deal(*people):
    """From the lobby. Gives the one who moves first, and then the other."""
    for person in people:
        person.touch("Deal")
    for person in people:
        person.reach("play")
    game = people[0].game
    first, second = people if game.match.seats[0] in game.setup.people() else people[::-1]
    expect(first.words).to_contain_text("or pass?")
    return first, second
