"""The browser's Back."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import Tab

# The page returns to its place in the history after each.
BACK = """new Promise(done => {
    addEventListener("popstate", () => history.state && done());
    history.back();
})"""


@pytest.fixture
def tab(new_phone, address):
    return Tab(new_phone(), address)


def back(tab):
    tab.page.evaluate(BACK)
    return tab.screen


def leave(tab):
    tab.page.evaluate("history.back()")
    expect(tab.page).to_have_url("about:blank")


def test_back_closes_dialogs_and_then_menus_and_then_leaves(tab):
    tab.touch("More", "Records")
    tab.page.tap("#more")
    assert (back(tab), tab.page.is_visible("#panel")) == ("records", False)
    assert [back(tab), back(tab)] == ["more", "title"]
    leave(tab)


def test_back_at_the_table_opens_the_menu_but_not_for_ever(tab):
    tab.touch("Play")
    assert back(tab) == "pause"
    tab.touch("Go on")
    tab.reload()
    assert [back(tab), back(tab)] == ["pause", "play"]
    leave(tab)
