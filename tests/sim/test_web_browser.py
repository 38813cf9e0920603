"""The site in a real browser. Set GIN_BROWSER to the path of Chromium to run these."""

import os
import re
from contextlib import ExitStack
from datetime import datetime

import pytest

if not os.environ.get("GIN_BROWSER"):
    pytest.skip("GIN_BROWSER is not set", allow_module_level=True)

from playwright.sync_api import Error, expect

from gin.duplicate.codes import code_of, set_of_day
from gin.engine.cards import name
from gin.engine.shuffle import deck
from sim.nvm import Nvm
from sim.web.site import build, write
from tests.support.browsing import Tab, Twin
from tests.support.playing import SAVES
from tools.autoplay import walks
from tools.browser import chromium, phone, serving, settle
from tools.installer.bundle import bundle

# isort: split
from sim.web.micro.speech import describe

FAR_IN = "games/pocket gin"  # The site is never at its host's root here.
expect.set_options(timeout=30_000)  # Other tests may have the cores, and a wait that succeeds ends at once.


@pytest.fixture(scope="module")
def browser():
    with chromium(os.environ["GIN_BROWSER"]) as browser:
        yield browser


@pytest.fixture(scope="module")
def address(web_site, tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    write(web_site, root / FAR_IN)
    with serving(root) as host:
        yield f"{host}{FAR_IN}/"


@pytest.fixture
def context(browser):
    """A new phone, which spares the time of keeping the site. No page may complain on its console."""
    with phone(browser, density=1, service_workers="block") as context:
        complaints = []
        context.on("weberror", lambda error: complaints.append(error.error))
        context.on("console", lambda line: line.type == "error" and complaints.append(line.text))
        yield context
        assert complaints == []


@pytest.fixture(scope="module")
def mid_hand():
    """The desktop, some moves into a game."""
    with Twin() as twin:
        twin.press("a")
        for _ in range(5):
            twin.move(3)
        twin.words = describe(twin.loop)["lines"]
    return twin


def begin(context, address, twin):
    tab = Tab(context, address, deals=twin.deals)
    tab.press(twin.keys)
    return tab


def hand_of(lines):
    (hand,) = (line for line in lines if line.startswith("Your hand"))
    return hand


def notice(tab):
    return tab.page.locator(".notice p")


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


def test_a_whole_game_by_touch(context, address):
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


def test_a_reload_and_a_killed_tab_resume_in_mid_hand(context, address, mid_hand):
    with Twin(nvm=mid_hand.device.nvm.copy()) as twin:
        resumed = twin.picture()
        twin.move(3)
    with Twin(nvm=twin.device.nvm.copy()) as later:
        moved_on = later.picture()
    assert moved_on != resumed

    tab = begin(context, address, mid_hand)
    assert [line for line in tab.lines() if not line.startswith("Selected")] == mid_hand.words
    tab.reload()
    assert (tab.screen, tab.picture()) == ("play", resumed)
    tab.press(twin.keys)
    assert tab.stored() == bytes(twin.device.nvm)
    with tab.page.expect_event("crash"), pytest.raises(Error):
        tab.page.goto("chrome://crash")
    assert Tab(context, address).picture() == moved_on


def test_a_second_tab_takes_the_game_over_and_loses_nothing(context, address, mid_hand):
    first = begin(context, address, mid_hand)
    before = first.stored()
    second = Tab(context, address)
    expect(first.page.get_by_role("dialog")).to_contain_text("open in another tab")
    first.page.keyboard.press("a")
    assert hand_of(second.lines()) == hand_of(mid_hand.words)
    second.press("a a")
    after = second.stored()
    assert after != before
    first.page.get_by_role("button", name="Play here").click()
    expect(second.page.get_by_role("dialog")).to_be_visible()
    expect(first.page.locator("#words")).to_contain_text(hand_of(second.lines()))
    assert first.stored() == after


def test_a_tab_that_heard_of_no_other_still_cannot_undo_its_moves(context, address, mid_hand):
    context.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")  # As for a frozen tab.
    stale = Tab(context, address)
    saved = begin(context, address, mid_hand).stored()
    stale.page.keyboard.press("a")
    expect(stale.page.get_by_role("dialog")).to_contain_text("open in another tab")
    assert stale.stored() == saved


def test_full_storage_is_told_and_saving_then_catches_up(context, address, mid_hand):
    tab = Tab(context, address, rigged=False)
    devtools, origin = context.new_cdp_session(tab.page), tab.page.evaluate("origin")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    tab.tap("a")
    expect(notice(tab)).to_contain_text("storage is full")
    expect(tab.page.locator("#words")).to_contain_text("Saving failed")
    assert "Not saved" in tab.lines() and tab.stored() == b""
    with tab.page.expect_download() as download:
        tab.page.locator(".notice").get_by_role("button", name="Export").click()
    with Twin(paint=False, nvm=Nvm("rp2040", download.value.path().read_bytes())) as twin:
        assert twin.screen == "play"

    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    for key in ("b", "a"):
        tab.tap(key)
        settle(tab.page)
    expect(notice(tab)).to_have_text([re.compile("to your downloads")])
    assert "Saved" in tab.lines()
    with Twin(paint=False, nvm=Nvm("rp2040", tab.stored())) as later:
        assert later.game.match.hand.number == twin.game.match.hand.number
        assert len(later.view.moves) > len(twin.view.moves)


def test_refused_storage_is_told_and_the_game_plays(context, address):
    context.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")
    tab = Tab(context, address)
    expect(notice(tab)).to_contain_text("storage is blocked")
    tab.press("a")
    assert tab.screen == "unsaved"
    tab.press("a")
    assert tab.screen == "play" and "Not saved" in tab.lines()


def test_a_save_moves_to_the_desktop_and_back_and_a_wrong_file_changes_nothing(context, address, mid_hand):
    tab = begin(context, address, mid_hand)
    file = tab.export()
    ours = file.read_bytes()
    with Twin(paint=False, save=file) as desktop:
        desktop.move(3)
        desktop.move(3)
        their_hand = hand_of(describe(desktop.loop)["lines"])
    theirs = file.read_bytes()
    assert theirs != ours

    def offer(called, content):
        tab.page.set_input_files("#file", {"name": called, "mimeType": "", "buffer": content})

    tab.page.click("#more")
    verdict = tab.page.locator("#verdict")
    for called, content, flaw in [
        ("<b>notes.txt", b"Dear diary", "is not a Pocket Gin save"),
        ("film.mp4", theirs * 3, "is not a Pocket Gin save"),
        ("empty.sav", b"", "is empty"),
        ("cut.sav", theirs[:40], "is cut short"),
        ("flipped.sav", theirs[:30] + bytes([theirs[30] ^ 1]) + theirs[31:], "is damaged"),
    ]:
        offer(called, content)
        expect(verdict).to_have_text(f"“{called}” {flaw}. Nothing was changed.")
    offer("desk.sav", theirs)
    tab.page.get_by_role("button", name="Keep mine").click()
    expect(verdict).to_have_text("Nothing was changed.")
    assert tab.stored() == ours

    offer("desk.sav", theirs)
    tab.page.get_by_role("button", name="Replace").click()
    expect(verdict).to_contain_text("is imported")
    assert (tab.stored(), hand_of(tab.lines())) == (theirs, their_hand)
    offer("desk.sav", theirs)
    expect(verdict).to_contain_text("is the save that you have here")
    expect(tab.page.locator("#earlier li")).to_have_text(
        [re.compile(r"\d{4}, \d\d:\d\d, 0 games, rating 1000")]
    )
    tab.page.get_by_role("button", name="Bring back").click()
    tab.page.get_by_role("button", name="Replace").click()
    expect(verdict).to_have_text("That save is back.")
    assert (tab.stored(), hand_of(tab.lines())) == (ours, hand_of(mid_hand.words))


def offer_file(tab, content, called="other.sav"):
    if not tab.page.locator("#panel").is_visible():
        tab.page.click("#more")
    tab.page.set_input_files("#file", {"name": called, "mimeType": "", "buffer": content})
    return tab.page.locator("#asked")


def frozen(name):
    return (SAVES / f"{name}.nvm").read_bytes().ljust(4096, b"\xff")


def test_the_last_saves_that_were_replaced_are_kept_and_the_longest_always(context, address):
    tab = Tab(context, address)
    names = ("2-career", "1-classic", "1-plain", "1-oklahoma", "1-straight", "1-hollywood", "1-standard")
    for count, called in enumerate(names):
        expect(offer_file(tab, frozen(called), called)).to_contain_text(
            re.compile(rf"{called}.*games?, rating \d+")
        )
        if not count:
            career = re.search(r"\d+ games, rating \d+", tab.page.inner_text("#asked"))[0]
        tab.page.get_by_role("button", name="Replace").click()
        expect(tab.page.locator("#verdict")).to_have_text(f"“{called}” is imported.")
    tab.reload()
    tab.page.click("#more")
    expect(tab.page.locator("#earlier li")).to_have_count(5)
    expect(tab.page.locator("#earlier li").last).to_contain_text(career)


def test_the_one_earlier_save_of_the_last_release_is_still_offered(context, address):
    tab = Tab(context, address)
    tab.page.evaluate(PUT_EARLIER, frozen("2-career").hex())
    tab.reload()
    tab.page.click("#more")
    expect(tab.page.locator("#earlier li")).to_have_text([re.compile(r"No date, [1-9]\d* games")])


PUT_EARLIER = """save => new Promise(done => {
    indexedDB.open(`pocket-gin ${location.pathname}`).onsuccess = ({ target }) => {
        const work = target.result.transaction("saves", "readwrite");
        work.objectStore("saves").put(save, "earlier");
        work.oncomplete = () => done(target.result.close());
    };
})"""


def test_an_import_tells_the_truth_of_a_short_file_and_of_full_storage(context, address):
    tab = Tab(context, address, rigged=False)
    devtools, origin = context.new_cdp_session(tab.page), tab.page.evaluate("origin")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    expect(offer_file(tab, frozen("2-career").rstrip(b"\xff"))).to_contain_text("ends early")
    tab.page.get_by_role("button", name="Replace").click()
    expect(tab.page.locator("#verdict")).to_contain_text("is open, but this browser could not store it")


def test_storage_that_never_answers_holds_nothing_up_and_loses_nothing(context, address, mid_hand):
    tab = begin(context, address, mid_hand)
    saved = tab.stored()
    tab.page.close()
    context.add_init_script("indexedDB.open = () => ({})")
    tab = Tab(context, address, rigged=False)
    expect(notice(tab)).to_contain_text("storage does not answer")
    assert tab.screen == "title"
    tab.page.evaluate("delete indexedDB.open")
    tab.page.keyboard.press("a")
    expect(tab.page.get_by_role("dialog")).to_contain_text("has turned up")
    tab.page.get_by_role("button", name="Open it").click()
    expect(tab.page.locator("#words")).to_contain_text(hand_of(mid_hand.words))
    tab.page.click("#more")
    expect(tab.page.locator("#earlier li")).to_have_count(1)
    assert tab.stored() == saved


def test_a_dropped_database_is_made_again_with_the_save(context, address, mid_hand):
    tab = begin(context, address, mid_hand)
    saved = tab.stored()
    tab.page.evaluate(
        "new Promise(done => indexedDB.deleteDatabase(`pocket-gin ${location.pathname}`).onsuccess = done)"
    )
    assert (tab.stored(), notice(tab).count()) == (saved, 0)


@pytest.mark.parametrize("promised", [True, False])
def test_a_save_that_may_not_last_is_told_of_between_hands(context, address, promised):
    context.add_init_script(
        f"if (navigator.storage) navigator.storage.persist = async () => {str(promised).lower()}"
    )
    with Twin(paint=False) as twin:
        twin.press("a")
        twin.play_hand()
    tab = begin(context, address, twin)
    expect(tab.page.locator("#lasting")).to_contain_text("has promised" if promised else "may delete")
    assert notice(tab).count() == 0
    tab.press("a " * (1 + twin.profile.news.bit_count()))
    expect(notice(tab)).to_have_count(0 if promised else 1)
    if not promised:
        with tab.page.expect_download() as download:
            tab.page.locator(".notice").get_by_role("button", name="Export").click()
        assert re.fullmatch(r"pocket-gin-\d{4}-\d\d-\d\d\.sav", download.value.suggested_filename)
        expect(notice(tab)).to_contain_text("to your downloads")


def test_an_empty_copy_on_the_home_screen_offers_to_import_and_exports_by_sharing(context, address):
    context.add_init_script("""
        const real = matchMedia;
        window.matchMedia = query => query.includes("standalone") ? { matches: true } : real(query);
        navigator.canShare = () => true;
        navigator.share = async ({ files }) => { window.shared = files[0].size };
    """)
    tab = Tab(context, address)
    with tab.page.expect_file_chooser() as chooser:
        tab.page.locator(".notice").get_by_role("button", name="Import").click()
    chooser.value.set_files({"name": "mine.sav", "mimeType": "", "buffer": frozen("2-career")})
    tab.page.get_by_role("button", name="Replace").click()
    expect(tab.page.locator("#verdict")).to_contain_text("is imported")
    tab.page.click("#export")
    expect(tab.page.locator("#verdict")).to_contain_text("Shared pocket-gin-")
    assert tab.page.evaluate("shared") == 4096


@pytest.mark.parametrize("at", ["a linked deal", "a pad hand", "the first game"])
def test_todays_set_asks_before_it_drops_anything(context, address, at):
    tab = Tab(context, address + "?deal=5" * (at == "a linked deal"))
    for row in {
        "a pad hand": ("More", "Score pad", "Start"),
        "the first game": ("Learn", "star", "Deal"),
    }.get(at, ()):
        tab.choose(row)
    tab.press("a right a" if at == "a pad hand" else "right a")
    before = tab.lines()
    tab.page.click("#today")
    if at == "the first game":
        assert tab.screen == "card"
        tab.press("b")
        tab.choose("Go on")
        assert hand_of(tab.lines()) == hand_of(before)
    else:
        tab.page.get_by_role("button", name="Stay").click()
        assert tab.lines() == before


def test_links_leave_the_game_in_play_alone(context, address, mid_hand):
    tab = begin(context, address, mid_hand)
    saved = tab.stored()
    tab.visit(address + "?utm_source=chat&Deal=１23+456.")
    assert tab.lines()[0] == "Deal 123456" and tab.page.url.endswith("/")
    spoken = {
        re.sub(r"(10|\w)\w* of (\w)\w+", r"\1\2", card) for card in hand_of(tab.lines())[11:].split(", ")
    }
    assert {card.upper().replace("10", "T") for card in spoken} == set(map(name, deck(123456)[:10]))
    tab.press("right a a a b up a")  # Takes the upcard, throws, and leaves by the pause menu's last row.
    assert (hand_of(tab.lines()), tab.stored()) == (hand_of(mid_hand.words), saved)

    tab.visit(address + "?set=dc\u2013yd\u200b")
    assert tab.lines()[0] == "Set DCYD"
    tab.press("a")
    assert hand_of(tab.lines()) != hand_of(mid_hand.words)
    tab.press("b")
    tab.choose("Main menu")
    tab.choose("Continue")
    assert hand_of(tab.lines()) == hand_of(mid_hand.words)


def test_todays_set_is_that_of_the_phones_own_date(browser, address):
    title = "Set " + code_of(set_of_day(2031, 1, 1))
    with phone(browser, service_workers="block", timezone_id="Pacific/Auckland") as context:
        context.clock.set_system_time(datetime.fromisoformat("2030-12-31T20:00Z"))
        tab = Tab(context, address + "?set=Today", rigged=False)
        assert tab.lines()[0] == title
        tab.tap("b")
        assert tab.screen == "title"
        for _ in range(2):
            tab.page.get_by_role("button", name="Today’s " + title).tap()
            assert tab.lines()[0] == title
        tab.tap("b")
        assert tab.screen == "title"


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("deal=<img src=x>", "“<img src=x>”, cannot be opened. A deal number has one to nine digits."),
        ("set=<b>" + "é" * 5000, "“<b>" + "é" * 37 + "…”, cannot be opened. A set's code is four letters"),
    ],
    ids=["deal", "set"],
)
def test_a_bad_link_gets_a_message_and_stays_text(context, address, link, words):
    tab = Tab(context, f"{address}?{link}")
    expect(notice(tab)).to_contain_text(words)
    assert (tab.screen, notice(tab).locator("*").count(), tab.stored()) == ("title", 0, b"")


def test_it_plays_offline_and_takes_an_update_whole_and_between_hands(browser, web_site, mid_hand, tmp_path):
    drive = bundle(as_source=True)
    home = "gin/ui/screens/home/title.py"
    newer = build(drive | {home: drive[home].replace(b'"Puzzles"', b'"Riddles"')})
    site = tmp_path / FAR_IN
    write(web_site, site)
    # A host's dates have whole seconds, and the update follows at once.
    os.utime(site / "offline.js", (0, 0))
    with phone(browser) as context, ExitStack() as online:
        asked = []
        context.on("request", lambda request: asked.append(request.url))
        host = online.enter_context(serving(tmp_path))
        tab = begin(context, f"{host}{FAR_IN}/", mid_hand)
        expect(tab.page.locator("#offline")).to_contain_text("needs no network")
        devtools = context.new_cdp_session(tab.page)
        errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {error["errorId"] for error in errors} <= {"in-incognito"}

        (half_sent,) = (place for place in newer if place.endswith("drive.bin"))
        write(newer | {half_sent: newer[half_sent][:1000]}, site)
        assert tab.look_for_update() == "redundant"
        write(newer, site)
        assert tab.look_for_update() == "activated"

        online.close()
        context.set_offline(True)
        tab.page.close()
        tab = Tab(context, f"{host}{FAR_IN}/?from=home")
        assert hand_of(tab.lines()) == hand_of(mid_hand.words)
        tab.press("b")
        tab.choose("Main menu")
        assert "Puzzles" in tab.lines()
        expect(tab.page.locator("#offline")).to_contain_text("needs no network")
        assert notice(tab).count() == 0
        tab.press("a b")
        tab.choose("Resign")
        tab.choose("Resign")
        with tab.page.expect_event("load"):
            tab.page.get_by_role("button", name="Update").click()
        assert "Riddles" in tab.lines()
        assert tab.page.evaluate("caches.keys().then(names => names.length)") == 1
    assert [url for url in asked if not url.startswith(host)] == []


def test_the_case_fits_every_window_with_whole_pixels_and_room_for_thumbs(browser, address):
    with phone(browser, density=2, service_workers="block") as context:
        page = Tab(context, address).page
        for width, height in [(360, 560), (640, 300), (820, 1100), (1366, 650), (1920, 950)]:
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
            boxes = [part.bounding_box() for part in page.locator("#screen, #case button").all()]
            edges = [(b["x"], b["y"], b["x"] + b["width"], b["y"] + b["height"]) for b in boxes]
            assert len(edges) == 11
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


UNTIL = """async () => {
    for (let frames = 0; !(%s); frames++) {
        if (frames > 1200) throw new Error("it never happened");
        await new Promise(requestAnimationFrame);
    }
}"""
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

    devtools = context.new_cdp_session(page)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [tab.centre("down")]})
    page.evaluate(UNTIL % "tones > 5")  # Five moves.
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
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
