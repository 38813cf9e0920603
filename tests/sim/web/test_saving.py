"""The save in a browser: reloads, other tabs, faulty storage, export and import."""

import re

import pytest
from playwright.sync_api import Error, expect

from sim.nvm import Nvm
from tests.support.browsing import Tab, Twin, begin, hand_of, notice
from tests.support.playing import SAVES
from tools.browser import settle

# isort: split
from sim.web.micro.speech import describe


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
    devtools, origin = tab.devtools, tab.page.evaluate("origin")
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
    devtools, origin = tab.devtools, tab.page.evaluate("origin")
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
