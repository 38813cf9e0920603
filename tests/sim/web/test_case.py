"""The page as a handheld with buttons."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import UNTIL, Tab, Twin, hand_of, with_the_case
from tools.autoplay import walks

# isort: split


@pytest.mark.parametrize("route", walks.EVERY_SCREEN)
def test_every_screen_and_the_save_are_the_desktops(context, address, route):
    with Twin() as twin:
        route(twin)
    tab = Tab(context, address, deals=twin.deals)
    pairs = zip(tab.press(twin.keys), twin.pictures, strict=True)
    assert [
        (press, twin.screens[press]) for press, (ours, theirs) in enumerate(pairs) if ours != theirs
    ] == []
    assert tab.stored() == bytes(twin.device.nvm)


def test_a_whole_game_by_the_cases_buttons(context, address):
    with Twin(paint=False) as twin:
        walks.short_game(twin)
    tab = Tab(context, address, deals=twin.deals)
    for key in twin.keys:
        tab.tap(key)
        tab.picture()
    assert tab.screen == "finale"
    assert tab.stored() == bytes(twin.device.nvm)
    moved = tab.page.evaluate("[scrollX, scrollY, visualViewport.scale, String(getSelection())]")
    assert moved == [0, 0, 1, ""]


def test_the_case_fits_every_window_with_whole_pixels_and_room_for_thumbs(new_phone, address):
    tab = Tab(new_phone(density=2, storage_state=with_the_case(address)), address + "?deal=7")
    page = tab.page
    for width, height in [(360, 560), (640, 300), (820, 1100), (1366, 650), (1920, 950)]:
        tab.resize(width, height)
        boxes = [part.bounding_box() for part in page.locator("#screen, .chip:visible, [data-key]").all()]
        edges = [(b["x"], b["y"], b["x"] + b["width"], b["y"] + b["height"]) for b in boxes]
        assert len(edges) == 13
        for place, (left, top, right, bottom) in enumerate(edges):
            assert 0 <= left <= right - 43.9 and right <= width, (width, place)
            assert 0 <= top <= bottom - 43.9 and bottom <= height, (width, place)
            for other in edges[:place]:
                across, down = (
                    min(right, other[2]) - max(left, other[0]),
                    min(bottom, other[3]) - max(top, other[1]),
                )
                assert min(across, down) < 1, (width, place)
        screen = page.locator("#screen").bounding_box()
        scale = 2 * screen["width"] / 320
        assert scale >= 2 and (scale % 1 == 0 or scale > 3), width
        assert 2 * screen["x"] % 1 == 2 * screen["y"] % 1 == 0, width


SPIES = """
    window.tones = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function () { tones++; window.audio = this.context; start.call(this) };
    window.pads = [];
    navigator.getGamepads = () => pads;
"""


def test_fingers_keys_gamepads_and_screen_readers_all_play(context, address):
    context.add_init_script(SPIES)
    tab = Tab(context, address, rigged=False)
    page, news = tab.page, tab.page.locator("#news")
    expect(news).to_contain_text("Learn to play")
    assert page.evaluate("tones") == 0

    tab.tap("down")
    expect(news).to_have_text("Selected: Set up a game")
    expect(page.locator("#words p").last).to_have_text("Selected: Set up a game")
    page.evaluate(UNTIL % "audio.currentTime > 0")
    assert page.evaluate("tones") == 1

    tab.finger("Start", tab.centre("down"))
    page.evaluate(UNTIL % "tones > 5")  # Five moves.
    tab.finger("End")
    assert page.evaluate("[scrollY, String(getSelection())]") == [0, ""]

    for _ in range(9):
        if tab.lines()[-1] != "Selected: More":
            page.keyboard.press("ArrowUp")
    page.keyboard.press("Control+a")
    assert tab.screen == "title"
    page.keyboard.press("Enter")
    assert tab.screen == "more"
    # A Russian layout.
    page.evaluate("dispatchEvent(new KeyboardEvent('keydown', {key: 'и', code: 'KeyB'}))")
    assert tab.screen == "title"

    page.wait_for_timeout(300)  # The clock is real here, and the game drops a second A that comes sooner.
    page.mouse.click(**tab.centre("down"))
    expect(news).to_have_text("Selected: Play")
    page.keyboard.press("ArrowUp")
    page.get_by_role("button", name="Up", exact=True).dispatch_event("click")
    expect(news).to_have_text("Selected: Tour")
    page.evaluate("""() => {
        const buttons = Array.from({length: 16}, () => ({pressed: false}));
        pads.push({index: 0, mapping: "standard", axes: [0, 0], buttons});
        dispatchEvent(new Event("gamepadconnected"));
    }""")
    for change, undo, heard in [
        ("axes[1] = -0.9", "axes[1] = -0.1", "Selected: Puzzles"),
        ("buttons[12].pressed = true", "buttons[12].pressed = false", "Selected: Learn to play"),
        ("buttons[13].pressed = true", "buttons[13].pressed = false", "Selected: Puzzles"),
        ("buttons[0].pressed = true", "buttons[0].pressed = false", "Solve"),
    ]:
        frame = "await new Promise(requestAnimationFrame);"
        page.evaluate(f"async () => {{ pads[0].{change}; {frame} pads[0].{undo}; {frame} }}")
        expect(news).to_contain_text(heard)


def test_a_thumb_that_slides_from_right_to_left_presses_nothing_on_the_way(context, address):
    tab = Tab(context, address + "?deal=7")
    before, right, down, left = hand_of(tab.lines()), *map(tab.centre, ("right", "down", "left"))
    tab.finger("Start", right)
    for place in (down | {"y": (down["y"] + left["y"]) / 2}, down, left):
        tab.finger("Move", place)
    expect(tab.page.locator(".down")).to_have_attribute("data-key", "left")
    tab.finger("End")
    assert (hand_of(tab.lines()), tab.lines()[-1]) == (before, "Selected: stock")
    tab.tap("down")
    assert hand_of(tab.lines()) != before


INTERRUPT = """() => {
    Object.defineProperty(audio, "state", { value: "interrupted" });
    audio.resume = () => new Promise(() => {});
    window.stuck = audio;
}"""
LEAVE = """() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
    window.stuck = audio;
}"""


@pytest.mark.parametrize("interruption", [INTERRUPT, LEAVE], ids=["a call", "another app"])
def test_sound_comes_back_after_an_interruption(context, address, interruption):
    context.add_init_script(SPIES)
    tab = Tab(context, address)
    tab.touch("More")
    tab.touch("Back")
    tab.press("down")
    tab.page.evaluate(interruption)
    tab.touch("Play")
    tab.page.evaluate(UNTIL % "audio !== stuck && audio.currentTime > 0")
    assert tab.page.evaluate("audio.state") == "running"


def test_the_case_is_a_choice_that_is_remembered_and_loses_nothing(new_phone, address):
    tab = Tab(new_phone(), address)
    tab.touch("Play")
    hand = hand_of(tab.lines())
    for choice, size, buttons in (("Handheld", [320, 240], True), ("Game only", [270, 450], False)):
        tab.page.get_by_role("button", name=choice).tap()
        for _ in range(2):
            assert (tab.glass()["size"], tab.page.is_visible("#pad")) == (size, buttons)
            assert hand_of(tab.lines()) == hand
            tab.reload()


def test_the_case_can_be_chosen_where_storage_is_blocked(new_phone, address):
    context = new_phone()
    context.add_init_script("""
        const refuse = () => { throw new DOMException("", "SecurityError") };
        Object.defineProperty(window, "localStorage", { get: refuse });
        indexedDB.open = refuse;
    """)
    tab = Tab(context, address)
    tab.page.get_by_role("button", name="Later").tap()
    tab.touch("Play")
    assert tab.screen == "unsaved"
    tab.press("a")
    tab.page.get_by_role("button", name="Handheld").tap()
    assert (tab.glass()["size"], tab.screen) == ([320, 240], "play")


def test_a_desktop_opens_with_the_case_and_the_mouse_plays_on_its_screen(browser, address):
    with browser.new_context(service_workers="block") as context:
        tab = Tab(context, address + "?deal=7")
        mouse = tab.page.mouse
        assert (tab.glass()["size"], tab.page.is_visible("#pad")) == ([320, 240], True)
        cursor = "at => getComputedStyle(document.elementFromPoint(at.x, at.y)).cursor"
        assert [tab.page.evaluate(cursor, at) for at in (tab.middle("pile"), tab.glass())] == [
            "pointer",
            "auto",
        ]
        mouse.click(**tab.middle("pile"), button="right")
        assert "4 of diamonds" not in hand_of(tab.lines())
        mouse.click(**tab.middle("pile"))
        assert "4 of diamonds" in hand_of(tab.lines())
        mouse.move(**tab.middle("QC"))
        mouse.down()
        mouse.move(1, 1)  # Off the glass, and back.
        mouse.move(**tab.middle("pile"))
        mouse.up()
        assert "queen of clubs" not in hand_of(tab.lines())
        tab.press("b")
        assert "Hint (H)" in tab.lines()


@pytest.mark.parametrize("choice", ["", "Handheld"])
def test_on_a_phone_the_coach_names_the_hint_button_as_it_is_written(new_phone, address, choice):
    tab = Tab(new_phone(), address)
    if choice:
        tab.page.get_by_role("button", name=choice).tap()
    tab.choose("Learn")
    tab.choose("star")
    tab.deal([7])
    for _ in range(12):
        if "unsure" not in " ".join(tab.lines()):
            tab.press("a")
    assert "unsure, tap Hint" in " ".join(tab.lines())
