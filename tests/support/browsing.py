"""A person at the page, and the same handheld in the desktop simulator to compare it with."""

import hashlib
import os
from dataclasses import replace
from pathlib import Path
from unittest import mock
from urllib.parse import quote, urlsplit

from PIL import Image

from tools.autoplay import walks
from tools.autoplay.player import Player
from tools.autoplay.toucher import Toucher
from tools.browser import settle

# isort: split
from sim.models import MODELS

FAR_IN = "games/pocket gin"  # The site is never at its host's root here.
UNTIL = """async () => {
    for (let frames = 0; !(%s); frames++) {
        if (frames > 1200) throw new Error("it never happened");
        await new Promise(requestAnimationFrame);
    }
}"""
RIG = Path(__file__).with_suffix(".js")
KEYBOARD = {
    **{way: "Arrow" + way.capitalize() for way in ("up", "down", "left", "right")},
    **{"a": "a", "b": "b", "menu": "m", "hint": "h"},
}


class Twin(Player):
    """A Picopad with a phone's labels and no battery. It notes its presses, pictures and deal numbers."""

    def __init__(self, paint=True, board="picopad", **device):
        super().__init__(board, walks.DEAL, paint, {"GIN_BATTERY": ""}, **device)
        self.keys, self.pictures, self.screens, self.deals = [], [], [], []

    def __enter__(self):
        super().__enter__()
        self.app.handheld.labels = {"hint": ""}
        self.app.handheld.board = ""  # A page has no hardware to check.
        deal_number, urandom = self.app.director.deal_number, os.urandom

        def noted(*after):
            self.deals.append(deal_number(*after))
            return self.deals[-1]

        def noted_lot(size):
            lot = urandom(size)
            self.deals.append(int.from_bytes(lot) >> 2)
            return lot

        self.app.director.deal_number = noted
        self._undo.enter_context(mock.patch("gin.engine.shuffle.os", mock.Mock(urandom=noted_lot)))
        return self

    def press(self, keys):
        for key in keys.split():
            super().press(key)
            self.keys.append(key)
            self.screens.append(self.screen)
            if self.device.circuit.paint:
                self.pictures.append(self.picture())

    def picture(self):
        rgba = Image.frombytes("RGB", self.device.size, self.device.pixels()).convert("RGBA")
        return hashlib.sha1(rgba.tobytes()).hexdigest()


class TouchTwin(Twin, Toucher):
    """With a touch screen of this size. It notes the path of each touch."""

    def __init__(self, size, fingertip):
        model = MODELS["picopad"]
        super().__init__(False, replace(model, glass=replace(model.glass, size=size), fingertip=fingertip))
        self.paths = []

    def swipe(self, *path):
        super().swipe(*path)
        self.paths.append(path)


class Tab:
    """`rigged`, it waits for nothing and gets the deal numbers that it is given."""

    def __init__(self, context, address, rigged=True, deals=()):
        self.page = context.new_page()
        self._centres = {}
        self.devtools = context.new_cdp_session(self.page)
        if rigged:
            self.page.add_init_script(path=RIG)
        self.visit(address)
        if deals:
            self.deal(deals)

    def visit(self, address):
        self.page.goto(address)
        settle(self.page)

    def reload(self):
        self.page.reload()
        settle(self.page)

    def deal(self, numbers):
        self.page.evaluate("numbers => rig.deal(numbers)", list(numbers))

    def press(self, keys):
        """On the keyboard. Gives the picture after each."""
        keys = keys.split() if isinstance(keys, str) else keys
        return self.page.evaluate("keys => rig.type(keys)", [KEYBOARD[key] for key in keys])

    def choose(self, row):
        for _ in range(20):
            if self.lines()[-1].startswith("Selected: " + row):
                return self.press("a")
            self.press("up")
        raise AssertionError(f"no {row!r} in {self.lines()}")

    def centre(self, key):
        if key not in self._centres:
            box = self.page.locator(f"[data-key={key}]").bounding_box()
            self._centres[key] = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        return self._centres[key]

    def tap(self, key):
        self.page.touchscreen.tap(**self.centre(key))

    def finger(self, action, *places):
        """A real touch event. `places` are of the fingers that are down, in CSS pixels."""
        points = [place | {"id": number} for number, place in enumerate(places)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": "touch" + action, "touchPoints": points})

    def swipe(self, first, *others):
        self.finger("Start", first)
        for place in others:
            self.finger("Move", place)
        self.finger("End")
        self.picture()

    def touch(self, *names):
        for name in names:
            self.swipe(self.middle(name))

    def targets(self):
        """The box of each by its name, in CSS pixels."""
        self.picture()
        return dict(self.page.evaluate(_TARGETS))

    def middle(self, name):
        """A name may be cut short."""
        boxes = self.targets()
        found = [name] if name in boxes else [each for each in boxes if each.startswith(name)]
        assert found, f"no {name!r} among {list(boxes)}"
        box = boxes[found[0]]
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def glass(self):
        """The canvas's box in CSS pixels, and its `size` in the game's."""
        self.picture()
        return self.page.evaluate(_GLASS)

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        self.picture()

    def picture(self):
        return self.page.evaluate("rig.picture()")

    @property
    def screen(self):
        settle(self.page)
        return self.page.get_attribute("#words", "data-screen")

    def lines(self):
        """As a screen reader gets them."""
        settle(self.page)
        return self.page.locator("#words p").all_text_contents()

    def stored(self):
        """The save in the browser, after all writes that have begun."""
        return bytes.fromhex(self.page.evaluate(_STORED))

    def look_for_update(self):
        """Gives the state in which the host's new service worker ends up."""
        return self.page.evaluate(_UPDATED)

    def export(self):
        self.page.click("#more")
        with self.page.expect_download() as download:
            self.page.click("#export")
        self.page.keyboard.press("Escape")
        return download.value.path()


def begin(context, address, twin):
    tab = Tab(context, address, deals=twin.deals)
    tab.press(twin.keys)
    return tab


def hand_of(lines):
    (hand,) = (line for line in lines if line.startswith("Your hand"))
    return hand


def notice(tab):
    return tab.page.locator(".notice p")


def with_the_case(address):
    """The storage of a browser in which the case has been chosen."""
    parts = urlsplit(address)
    choice = {"name": f"pocket-gin {quote(parts.path)} look", "value": "case"}
    return {"origins": [{"origin": f"http://{parts.netloc}", "localStorage": [choice]}]}


_TARGETS = """[...document.querySelectorAll("#targets button")].map(
    button => [button.name, button.getBoundingClientRect().toJSON()]
)"""

_GLASS = """() => {
    const canvas = document.getElementById("screen");
    return { ...canvas.getBoundingClientRect().toJSON(), size: [canvas.width, canvas.height] };
}"""

_STORED = """async () => {
    const folder = document.querySelector("script[type=module]").src;
    const { Store } = await import(new URL("store.js", folder));
    const store = new Store(`pocket-gin ${new URL("..", folder).pathname}`);
    await store.read(); // Behind the write that is under way, one more may be waiting.
    return store.read();
}"""

_UPDATED = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    while (!["activated", "redundant"].includes(worker.state)) {
        await new Promise(changed => worker.onstatechange = changed);
    }
    return worker.state;
}"""
