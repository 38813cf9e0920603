"""Makes docs/pictures/phone.png from the page in Chromium: `python -m tools.phone_pictures CHROMIUM`."""

import argparse
import io
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import Page

from sim.web.site import build, write

from .browser import chromium, phone, serving, settle
from .installer.bundle import bundle
from .pictures import PICTURES

_SIZE, _DENSITY = (360, 720), 2
_RIM, _GAP = 24, 40  # Pixels of the picture.


def _middle(page: Page, name: str) -> tuple[float, float]:
    settle(page)
    box = page.locator(f'#targets button[name="{name}"]').bounding_box()
    assert box
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def _tap(page: Page, *names: str) -> None:
    for name in names:
        page.wait_for_timeout(400)  # Any sooner, and it might count as a slip.
        page.touchscreen.tap(*_middle(page, name))


def _in_a_phone(page: Page) -> Image.Image:
    settle(page)
    shot = Image.open(io.BytesIO(page.screenshot()))
    framed = Image.new("RGBA", (shot.width + 2 * _RIM, shot.height + 4 * _RIM))
    ImageDraw.Draw(framed).rounded_rectangle((0, 0, *framed.size), 3 * _RIM, "#16171b")
    framed.paste(shot, (_RIM, 2 * _RIM))
    return framed


def _shots(page: Page, address: str) -> list[Image.Image]:
    """The first screen, a card on its way to the pile, and a hint."""
    page.goto(address)
    shots = [_in_a_phone(page)]
    page.goto(address + "?deal=100000012")
    _tap(page, "pile")
    _middle(page, "Hint")
    card = page.locator("#targets button").nth(12).get_attribute("name")
    (x, y), (pile_x, pile_y) = _middle(page, str(card)), _middle(page, "pile")
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(pile_x - 20, pile_y + 8, steps=3)
    shots.append(_in_a_phone(page))
    page.mouse.up()
    _tap(page, "stock", "Hint")
    return [*shots, _in_a_phone(page)]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.phone_pictures", description=__doc__)
    parser.add_argument("chromium", help="the browser's program")
    program = parser.parse_args().chromium
    with tempfile.TemporaryDirectory() as folder, chromium(program) as browser:
        write(build(bundle(as_source=True)), Path(folder))
        with serving(Path(folder)) as address, phone(browser, *_SIZE, _DENSITY) as context:
            shots = _shots(context.new_page(), address)
    pitch = shots[0].width + _GAP
    strip = Image.new("RGBA", (len(shots) * pitch - _GAP, shots[0].height))
    for place, shot in enumerate(shots):
        strip.paste(shot, (place * pitch, 0))
    strip.save(PICTURES / "phone.png", optimize=True)


if __name__ == "__main__":
    main()
