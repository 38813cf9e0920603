"""Playing without the network, and updates."""

import os
from contextlib import ExitStack

from playwright.sync_api import expect

from sim.web.site import build, write
from tests.support.browsing import FAR_IN, Tab, hand_of, notice
from tools.browser import phone, serving
from tools.installer.bundle import bundle

# isort: split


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
        tab = Tab(context, f"{host}{FAR_IN}/", deals=mid_hand.deals)
        tab.page.get_by_role("button", name="Handheld").tap()
        tab.press(mid_hand.keys)
        expect(tab.page.locator("#offline")).to_contain_text("needs no network")
        errors = tab.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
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
