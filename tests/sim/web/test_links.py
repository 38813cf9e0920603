"""Links to sets and deals, and today's set."""

import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from gin.duplicate.codes import code_of, set_of_day
from gin.engine.cards import name
from gin.engine.shuffle import deck
from tests.support.browsing import Tab, begin, hand_of, notice, with_the_case
from tools.browser import phone

# isort: split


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
    with phone(
        browser, service_workers="block", timezone_id="Pacific/Auckland", storage_state=with_the_case(address)
    ) as context:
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


def test_todays_set_changes_at_midnight(new_phone, address):
    context = new_phone(timezone_id="UTC")
    context.clock.install(time=datetime.fromisoformat("2030-12-31T23:50Z"))
    page = Tab(context, address, rigged=False).page
    for day in ((2030, 12, 31), (2031, 1, 1), (2031, 1, 2)):
        expect(page.locator("#code")).to_have_text(code_of(set_of_day(*day)))
        context.clock.fast_forward("11:00" if day[0] == 2030 else "24:00:00")


def test_a_set_is_shared_by_a_link_that_opens_it(new_phone, address):
    context = new_phone()
    context.add_init_script("navigator.share = async ({ url }) => { window.shared = url }")
    tab = Tab(context, address)
    share = tab.page.locator("#share")
    expect(share).to_be_hidden()
    tab.page.tap("#today")
    title = tab.lines()[0]
    tab.touch("Deal 1")
    expect(share).to_have_accessible_name("Share set " + title[-4:])
    share.tap()
    expect(notice(tab)).to_have_text(f"Shared set {title[-4:]}.")
    assert Tab(new_phone(), tab.page.evaluate("shared")).lines()[0] == title


def test_a_deal_is_copied_or_else_shown_where_there_is_no_share_sheet(new_phone, address):
    tab = Tab(new_phone(permissions=["clipboard-read", "clipboard-write"]), address + "?deal=7")
    link = address.replace(" ", "%20") + "?deal=7"
    tab.page.tap("#share")
    expect(notice(tab)).to_have_text("Copied a link to deal 7.")
    assert tab.page.evaluate("navigator.clipboard.readText()") == link
    tab.page.get_by_role("button", name="OK").tap()

    tab.page.evaluate("delete Navigator.prototype.clipboard")  # As without HTTPS.
    tab.page.tap("#share")
    expect(notice(tab)).to_have_text(f"Copy this link to deal 7: {link}")
    tab.page.get_by_role("button", name="OK").tap()

    tab.page.evaluate("() => { navigator.share = async () => { throw new DOMException('', 'AbortError') } }")
    tab.page.tap("#share")
    tab.touch("Menu", "Leave this")
    assert (notice(tab).count(), tab.page.is_visible("#share")) == (0, False)
