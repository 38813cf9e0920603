"""Playing a friend through the real relay. A page at `host.address` has no HTTPS, as on a home network."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from sim.web import site
from sim.web.relay import Limits
from tests.support import ROOT
from tests.support.browsing import hand_of, notice
from tests.support.inviting import Host, Person, deal
from tools.browser import serving
from tools.installer.bundle import bundle

# isort: split
from gin.engine.moves import PASS
from sim.contents import profile_in

DECODER = Path(site.__file__).with_name("node_modules") / "jsqr" / "dist" / "jsQR.js"
DECODE = """async bytes => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    context.drawImage(picture, 0, 0);
    const { data, width, height } = context.getImageData(0, 0, picture.width, picture.height);
    return jsQR(data, width, height, { inversionAttempts: "dontInvert" }).data;
}"""
SPY_ON_SOCKETS = """
    window.sockets = [];
    window.WebSocket = class extends WebSocket {
        constructor(address) { super(address); sockets.push(this); }
        send(message) { this.greeting ??= message; super.send(message); }
    };
"""
# No other write to the save can begin until `release` is set.
HOLD_THE_DISK = """async () => {
    const opening = indexedDB.open("pocket-gin /");
    await new Promise(opened => opening.onsuccess = opened);
    const shelf = opening.result.transaction("saves", "readwrite").objectStore("saves");
    (function hold() { if (!window.release) shelf.count().onsuccess = hold; })();
}"""
NEW_SOCKETS_ON_WAKING = """() => {
    const before = sockets.length;
    document.dispatchEvent(new Event("visibilitychange"));
    return sockets.length - before;
}"""
SEEDED = """{
    let state = %d;
    crypto.getRandomValues = bytes => bytes.map(() => state = state * 48271 %% 2147483647);
}"""
CODE = "Abc-efghijklmnopqrst_v"


@pytest.fixture(scope="module")
def site_with_relay(web_site):
    return site.build(bundle(as_source=True), "relay")


@pytest.fixture
def host(site_with_relay):
    host = Host(site_with_relay)
    yield host
    host.stop()


@pytest.fixture
def visit(new_phone):
    """Each visitor has a phone of their own."""

    def visitor(address, script=""):
        context = new_phone(density=2)
        context.add_init_script(SPY_ON_SOCKETS + script)
        return Person(context, address)

    return visitor


@pytest.fixture
def table(host, visit):
    """The one to move and the other, after each has passed."""
    inviter = visit(host.address)
    first, second = deal(inviter, visit(inviter.invite()))
    first.touch("Pass")
    second.touch("Pass")
    expect(first.words).to_contain_text("passed")
    return first, second


def draw_and_be_heard(mover, other):
    mover.touch("stock")
    expect(other.page.locator("#news")).to_contain_text("drew a card")


def greeting_of(person):
    return person.page.evaluate("sockets.at(-1).greeting")


def test_a_whole_game_outlasts_a_reload_and_a_restart_of_the_relay(host, visit):
    ann = visit(host.address, SEEDED % 1)
    assert not ann.page.evaluate("isSecureContext")
    ann.stop_animations()
    ann.touch("Set up", "House rules", "Target", "2", "0", "Done", "Back", "Back")
    assert ann.page.evaluate("sockets.length") == 0
    link = ann.invite()
    bob = visit(host.address, SEEDED % 2)
    bob.stop_animations()
    bob.visit(link)
    expect(ann.invitation).to_be_hidden()
    assert bob.page.url == host.address
    first, second = deal(ann, bob)
    assert hand_of(ann.lines()) != hand_of(bob.lines()) and ann.page.is_hidden("#share")

    third = visit(link)
    expect(notice(third)).to_contain_text("room is full")
    third.reach("title")
    assert third.invite() != link
    third.page.close()

    first.touch("Pass")
    expect(second.words).to_contain_text("passed")
    second.reload()
    expect(second.words).to_contain_text("or pass?")
    host.stop()
    second.touch("Pass")
    expect(first.page.locator("#news")).to_contain_text("Waiting for the link")
    expect(notice(first)).to_contain_text("cannot be reached")
    host.start()
    expect(first.words).to_contain_text("passed")
    for person in (ann, bob):
        expect(notice(person)).to_have_count(0)

    ann.resize(640, 360)
    for _ in range(3000):
        if ann.screen == bob.screen == "finale":
            break
        ann.act()
        bob.act()
    ours, theirs = ann.game, bob.game
    assert ours.over and ours.setup.rules.target == 20
    assert bytes(ours.match.sheet.lines) == bytes(theirs.match.sheet.lines)


def test_a_page_and_a_desktop_deal_and_hear_each_other(host, visit, tmp_path):
    ann, save = visit(host.loopback), tmp_path / "save"
    command = [sys.executable, "-m", "tools.cli", "play", "--link", ann.invite(), "--save", save]
    with subprocess.Popen([*command, "--keys", "a a", "--json"], cwd=ROOT, stdout=subprocess.PIPE) as desktop:
        ann.touch("Deal", "Pass")
        assert json.load(desktop.stdout)["screen"] == "play"
    ann.picture()
    ours, theirs = ann.game.match.hand, profile_in(save.read_bytes()).game.match.hand
    assert (ours.number, list(ours.view.moves)) == (theirs.number, [PASS, PASS])
    assert theirs.view.moves[0] == PASS


def test_a_move_is_told_only_once_it_is_on_the_disk(table):
    mover, other = table
    mover.page.evaluate(HOLD_THE_DISK)
    mover.touch("stock")
    expect(mover.words).to_contain_text("Stock: 30")
    expect(other.words).to_contain_text("Waiting for the link")
    assert "Stock: 31" in other.lines()
    mover.page.evaluate("window.release = true")
    expect(other.words).to_contain_text("Stock: 30")


def test_a_browser_that_keeps_nothing_still_plays(host, visit):
    ann = visit(host.address)
    bob = visit(ann.invite(), "indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")
    bob.reach("unsaved")
    bob.page.keyboard.press("a")
    bob.click("Later")
    first, second = deal(ann, bob)
    first.touch("Pass")
    second.touch("Pass")
    expect(first.words).to_contain_text("passed")


def test_a_game_goes_on_under_a_new_invitation_from_an_imported_save(host, visit, table):
    mover, other = table
    moved = visit(host.address)
    moved.page.click("#more")
    moved.page.set_input_files("#file", mover.export())
    mover.page.close()
    moved.click("Replace")
    expect(moved.page.locator("#verdict")).to_contain_text("is imported")
    moved.click("Close")
    moved.click("Invitation")
    other.page.goto(moved.link())
    other.click("Open it")
    expect(moved.invitation).to_be_hidden()
    draw_and_be_heard(moved, other)
    assert notice(other).count() == 0


def test_a_seat_follows_the_game_to_another_tab_and_back(host, table):
    mover, other = table
    tab = Person(mover.page.context, host.address)
    draw_and_be_heard(tab, other)
    mover.click("Play here")
    expect(mover.words).to_contain_text("Stock: 30")
    mover.swipe(mover.middle(next(name for name in mover.targets() if len(name) == 2)), mover.middle("pile"))
    expect(other.words).to_contain_text("threw")

    # An invitation that arrives in the tab that stands aside brings the game along.
    tab.page.goto(f"{host.address}#join={json.loads(greeting_of(mover))['room']}")
    expect(mover.page.get_by_role("dialog")).to_contain_text("open in another tab")
    expect(tab.words).to_contain_text(hand_of(mover.lines()))
    draw_and_be_heard(other, tab)
    assert notice(mover).count() == notice(tab).count() == 0


def test_a_seat_that_was_taken_over_or_has_gone_dead_is_taken_again(table):
    mover, other = table
    mover.page.evaluate(
        "hello => { const twin = new WebSocket(sockets[0].url); twin.onopen = () => twin.send(hello) }",
        greeting_of(mover),
    )
    expect(notice(mover)).to_contain_text("taken over your seat")
    mover.click("Play here")
    assert other.page.evaluate(NEW_SOCKETS_ON_WAKING) == 1
    other.page.evaluate("sockets.at(-1).onmessage = null")  # As on a lost network: it looks open.
    draw_and_be_heard(mover, other)


def test_another_invitation_keeps_the_way_back_to_an_unfinished_game(host, table):
    mover, other = table
    greeting, elsewhere = greeting_of(mover), f"{host.address}#join={CODE}"
    mover.page.goto(elsewhere)
    mover.click("Stay")
    assert (mover.screen, greeting_of(mover)) == ("play", greeting)
    mover.page.goto(elsewhere)
    mover.click("Open it")
    expect(other.words).to_contain_text("Waiting for the link")
    mover.touch("Menu", "Main menu", "Play")
    mover.reload()
    assert mover.page.evaluate("sockets.length") == 0
    mover.touch("Menu", "Main menu", "More", "Play a friend")
    mover.click("Go back")
    draw_and_be_heard(mover, other)


def test_an_invitation_lasts_until_a_new_one_is_asked_for(host, visit):
    ann = visit(host.address)
    link = ann.invite()
    assert re.fullmatch(re.escape(host.address) + "#join=[A-Za-z0-9]{22}", link)
    ann.page.evaluate("addEventListener('copy', () => window.copied = String(getSelection()))")
    ann.click("Copy")
    assert (ann.page.evaluate("copied"), ann.page.text_content("p#copied")) == (link, "Copied.")
    ann.click("Close")
    ann.click("Invitation")
    assert ann.link() == link
    ann.stored()
    ann.reload()
    assert ann.link() == link

    bob = visit(link)
    bob.touch("Deal", "Back")
    ann.click("Invitation")
    expect(ann.invitation).to_contain_text("To play someone else")
    ann.click("New invitation")
    expect(ann.invitation).to_contain_text("Invite a friend")
    visit(ann.link())
    expect(ann.words).to_contain_text("Both choose Deal")


@pytest.mark.skipif(not DECODER.exists(), reason="run npm ci in sim/web")
def test_the_qr_code_is_the_invitation_and_all_is_in_sight(host, visit):
    ann = visit(host.address)
    link = ann.invite()
    ann.page.evaluate(DECODER.read_text("utf-8"))
    for size in ((360, 560), (640, 300)):
        ann.resize(*size)
        assert ann.invitation.evaluate("box => box.scrollHeight - box.clientHeight") == 0
        assert ann.page.evaluate(DECODE, list(ann.page.screenshot())) == link


def test_an_invitation_to_loopback_says_what_a_phone_needs(host, visit):
    ann = visit(host.loopback)
    ann.invite()
    expect(ann.invitation.get_by_text("--host")).to_be_visible()
    assert ann.page.is_hidden("#qr")


def test_an_invitation_is_read_as_messengers_leave_it(host, visit):
    bob = visit(host.address)
    bob.touch("More")
    for number, mangled in enumerate(
        [
            "join={}).",
            "JOIN={}",
            "join%3D{}",
            "join={}?utm_source=chat",
            "join=\u200b{}%20thanks",
            "join={}&x=1",
        ]
    ):
        code = CODE[:-1] + str(number)
        bob.page.goto(f"{host.address}#{mangled.format(code.replace('-', '–'))}")
        bob.page.wait_for_function("code => sockets.at(-1)?.greeting?.includes(code)", arg=code)
        assert (bob.screen, bob.page.url, bob.invitation.is_visible()) == ("friend", host.address, False)
    for spoilt in (CODE[:-1], CODE + "x", "", "<b>"):
        bob.page.goto(f"{host.address}#join={spoilt}")
        expect(notice(bob)).to_contain_text(f"“{spoilt}”, is cut short or spoilt")
    assert code in greeting_of(bob)


def test_a_full_relay_is_told_and_tried_again(host, visit):
    host.stop()
    host.start(Limits(rooms=1))
    ann, bob = visit(host.address), visit(host.address)
    ann.invite()
    bob.touch("More", "Play a friend")
    expect(notice(bob)).to_contain_text("no room for another game")
    ann.click("Close")
    ann.touch("Back")
    expect(bob.invitation).to_be_visible()
    assert notice(bob).count() == 0


def test_a_site_without_a_relay_says_so_and_opens_no_socket(address, visit):
    ann = visit(f"{address}#join={CODE}")
    expect(notice(ann)).to_contain_text("no relay")
    ann.click("OK")
    ann.touch("More", "Play a friend")
    expect(ann.words).to_contain_text("no relay")
    assert ann.page.evaluate("sockets.length") == 0


def test_a_static_host_uses_the_relay_that_it_names_and_may_reach_no_other(host, visit, tmp_path):
    site.write(site.build(bundle(as_source=True), host.address + "relay"), tmp_path)
    with serving(tmp_path) as static:
        ann = visit(static)
        link = ann.invite()
        assert link.startswith(static)
        visit(link).touch("Deal")
        policy = ann.page.get_attribute("meta[http-equiv]", "content")
    assert f"connect-src 'self' {host.address.replace('http', 'ws').rstrip('/')};" in policy


def test_the_first_screen_has_a_button_that_invites(host, visit):
    person = visit(host.address)
    person.page.tap("#befriend")
    assert "#join=" in person.link()
    person.reach("friend")
    expect(person.page.locator("#befriend")).to_be_hidden()
