"""How the game alone fills a display."""

import io

import pytest
from PIL import Image, ImageChops

from tests.support.browsing import Tab
from tests.support.playing import SAVES

PHONES = [(360, 640), (360, 740), (360, 560), (390, 664), (430, 932)]
TABLET = (820, 1180)


def each_way(sizes):
    return [size for upright in sizes for size in (upright, upright[::-1])]


def roomy(box):
    short, long = sorted((box["width"], box["height"]))
    return short >= 31.9 and long >= 43.9


def unequal_pixels(tab, density):
    """Where the display differs from its own pixels, sampled once for each of the game's and enlarged."""
    glass = tab.glass()
    box = [round(glass[side] * density) for side in ("left", "top", "right", "bottom")]
    shown = Image.open(io.BytesIO(tab.page.screenshot())).convert("RGB").crop(box)
    (width, height), dots = glass["size"], shown.width // glass["size"][0]
    assert shown.size == (width * dots, height * dots)
    sampled = shown.resize((width, height), Image.Resampling.NEAREST)
    assert len(sampled.getcolors()) > 8
    return ImageChops.difference(shown, sampled.resize(shown.size, Image.Resampling.NEAREST)).getbbox()


@pytest.mark.parametrize("density", [1, 2, 2.625, 3])
def test_it_covers_the_display_in_whole_pixels_and_leaves_the_bar_in_reach(new_phone, address, density):
    tab = Tab(new_phone(density=density), address + "?deal=7")
    for width, height in each_way([*PHONES, TABLET]):
        tab.resize(width, height)
        glass, where = tab.glass(), (width, height)
        assert glass["width"] * glass["height"] >= 0.85 * width * height, where
        scale = glass["width"] / glass["size"][0]
        assert scale * density == pytest.approx(round(scale * density), abs=0.001), where
        assert min(glass["size"]) >= 240 and scale <= 3, where
        chips = [chip.bounding_box() for chip in tab.page.locator(".chip:visible").all()]
        assert len(chips) == 4 and all(map(roomy, chips)), where
        for place, chip in enumerate(chips):
            assert 0 <= chip["x"] <= width - chip["width"] and 0 <= chip["y"] <= height - chip["height"], (
                where
            )
            for other in [glass, *chips[:place]]:
                apart = [
                    max(one[start] - two[start] - two[side] for one, two in ((chip, other), (other, chip)))
                    for start, side in (("x", "width"), ("y", "height"))
                ]
                assert max(apart) > -0.5, where
        if where in ((390, 664), (740, 360)):
            assert unequal_pixels(tab, density) is None, where


@pytest.mark.parametrize(
    ("size", "density", "game"),
    [
        ((360, 640), 3, [270, 450]),
        ((430, 932), 3, [258, 535]),
        ((640, 360), 2, [394, 240]),
        ((1180, 820), 2, [452, 328]),
    ],
)
def test_the_pixels_are_the_largest_that_the_layout_allows(new_phone, address, size, density, game):
    assert Tab(new_phone(*size, density), address).glass()["size"] == game


@pytest.mark.parametrize("density", [1, 2, 2.625, 3])
def test_every_card_and_row_has_room_for_a_finger(new_phone, address, density):
    tab, small = Tab(new_phone(density=density), address + "?deal=7"), []
    for way_on in (lambda: tab.touch("pile"), lambda: tab.touch("Menu"), lambda: tab.visit(address)):
        way_on()
        for size in each_way([(360, 560), (430, 932)]):
            tab.resize(*size)
            small += [(size, name) for name, box in tab.targets().items() if not roomy(box)]
    assert small == []


@pytest.mark.parametrize(
    ("size", "insets"),
    [((430, 932), {"top": 59, "bottom": 34}), ((932, 430), {"left": 59, "right": 59, "bottom": 21})],
    ids=["upright", "sideways"],
)
def test_nothing_lies_under_a_notch_or_the_status_bar(new_phone, address, size, insets):
    tab = Tab(new_phone(*size), address + "?deal=7")
    page = tab.page
    tab.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    tab.resize(*size)

    def clear(part):
        box = part.bounding_box()
        right, bottom = size[0] - box["x"] - box["width"], size[1] - box["y"] - box["height"]
        margins = {"left": box["x"], "top": box["y"], "right": right, "bottom": bottom}
        return all(margin >= insets.get(side, 0) - 0.1 for side, margin in margins.items())

    assert [clear(part) for part in page.locator("#screen, .chip:visible").all()] == [True] * 5
    page.tap("#more")
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    page.set_input_files("#file", SAVES / "2-career.nvm")
    page.get_by_role("button", name="Replace").tap()
    page.get_by_role("link", name="Licences").scroll_into_view_if_needed()
    assert clear(page.get_by_role("button", name="Close"))
