"""pocket-gin web, and what its page shares and says to a screen reader. None of this needs a browser."""

import json
import socket
import sys
from types import SimpleNamespace
from urllib.request import urlopen

import pytest

from gin.engine.cards import cards_in
from gin.words import spelled
from sim.web import runtime
from sim.web.site import build, write
from tools.autoplay.monkey import with_panel
from tools.autoplay.player import Player
from tools.cli.main import main
from tools.installer.bundle import bundle, game_files

# isort: split
from gin.engine.outcome import Outcome
from sim.web.micro.sharing import link_of
from sim.web.micro.speech import describe, spoken


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(runtime.platformdirs, "user_cache_path", lambda _name: tmp_path / "cache")
    return tmp_path / "cache" / runtime.CACHE


@pytest.fixture
def fetched(cache):
    cache.mkdir(parents=True)
    for name in runtime.FILES:
        (cache / name).write_text(name)


def refusal(capsys, *arguments):
    assert main(["web", *map(str, arguments)]) == 2
    return capsys.readouterr().err.splitlines()[-1]


def test_the_site_holds_every_file_of_a_board_unchanged(fetched, tmp_path):
    assert main(["web", "--out", str(tmp_path / "new" / "site")]) == 0
    (folder,) = (tmp_path / "new" / "site").glob("pocket-gin-*")
    with (folder / "drive.bin").open("rb") as packed:
        drive = {place: packed.read(size) for place, size in json.loads((folder / "drive.json").read_text())}
    assert [place for place, path in game_files().items() if drive[place] != path.read_bytes()] == []


def test_a_new_build_replaces_the_old_one_and_nothing_else(fetched, tmp_path):
    out, drive = tmp_path / "site", bundle(as_source=True)
    write(build(drive), out)
    (out / "pocket-gin-notes").mkdir()
    (out / "CNAME").write_text("mine")
    before = {path.name for path in out.iterdir()}
    write(build(drive | {"gin/new.txt": b"!"}), out)
    after = {path.name for path in out.iterdir()}
    (old,), (new,) = before - after, after - before
    assert new in (out / "index.html").read_text("utf-8") and old not in (out / "offline.js").read_text(
        "utf-8"
    )
    assert {"CNAME", "pocket-gin-notes"} < after


@pytest.mark.parametrize("left", [0, 60])
def test_a_build_that_was_cut_off_is_replaced(fetched, tmp_path, left):
    site = build(bundle(as_source=True))
    write(site | {"offline.js": site["offline.js"][:left]}, tmp_path / "site")
    assert main(["web", "--out", str(tmp_path / "site")]) == 0
    assert (tmp_path / "site" / "offline.js").read_bytes() == site["offline.js"]


def test_another_sites_page_is_not_replaced(fetched, tmp_path, capsys):
    out = tmp_path / "blog"
    out.mkdir()
    (out / "index.html").write_bytes(b"caf\xe9")
    assert "index.html is not Pocket Gin's" in refusal(capsys, "--out", out)
    assert [path.read_bytes() for path in out.iterdir()] == [b"caf\xe9"]
    assert "cannot write the site to" in refusal(capsys, "--out", out / "index.html")


def test_without_node_one_line_says_what_to_install(cache, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["web", "--out", str(tmp_path / "site")]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "install Node.js" in line and not (tmp_path / "site").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="its npm is a shell script")
def test_a_failed_fetch_gives_npms_reason_and_keeps_nothing(cache, tmp_path, monkeypatch, capsys):
    (tmp_path / "npm").write_text("#!/bin/sh\necho no route >&2\nexit 1\n")
    (tmp_path / "npm").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "check the network (no route)" in refusal(capsys)
    assert list(cache.iterdir()) == []


def served(monkeypatch, capsys, *arguments):
    """The lines that it prints, and the page and relay.json at the first address in them."""
    seen = []

    def visit(_seconds):
        lines = capsys.readouterr().out.splitlines()
        page, relay = (urlopen(lines[0].split()[2] + place).read() for place in ("?deal=7", "relay.json"))
        seen.extend([lines, page, json.loads(relay)])
        raise KeyboardInterrupt

    monkeypatch.setattr("tools.cli.web.time", SimpleNamespace(sleep=visit))
    assert main(["web", "--port", "0", *arguments]) == 130
    return seen


def test_it_serves_the_site_on_loopback_until_interrupted(fetched, monkeypatch, capsys):
    lines, page, relay = served(monkeypatch, capsys)
    assert lines[0].startswith("Play at http://127.0.0.1:") and "add --host 0.0.0.0" in lines[1]
    assert b"<title>Pocket Gin</title>" in page and relay == {"relay": "relay"}


@pytest.mark.parametrize("relay", [None, "https://relay.example/gin/relay", "/relay"])
def test_a_built_site_has_only_the_relay_that_was_named(fetched, tmp_path, relay):
    assert main(["web", "--out", str(tmp_path / "site"), *(["--relay", f" {relay} "] if relay else [])]) == 0
    assert json.loads((tmp_path / "site" / "relay.json").read_text()) == {"relay": relay}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--relay", "wss://relay.example/"], "--relay goes with --out"),
        (["--out", "site", "--host", "localhost"], "takes no --host"),
        (["--out", "site", "--relay", "relay.example"], "give its whole address"),
        (["--out", "site", "--relay", "ftp://relay.example"], "give its whole address"),
        (["--out", "site", "--relay", "https://relay.example/#join=1"], "give its whole address"),
        (["--out", "site", "--relay", "https://relay.example:99999"], "no address for a relay"),
        (["--host", ""], "give an address alone"),
        (["--host", "localhost:8321"], "give an address alone"),
        (["--host", "192.0.2.1"], "192.0.2.1 is no address of this computer"),
    ],
)
def test_a_wrong_host_or_relay_is_named(fetched, tmp_path, monkeypatch, capsys, arguments, words):
    monkeypatch.chdir(tmp_path)
    assert words in refusal(capsys, *arguments) and not (tmp_path / "site").exists()


def test_a_port_that_cannot_be_had_is_named(fetched, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"cannot serve on port {port}" in refusal(capsys, "--port", port)
    assert "a port is a number up to 65535, not '65536'" in refusal(capsys, "--port", 65536)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("Take the 10♥ or the A♠?", "Take the 10 of hearts or the ace of spades?"),
        ("Ⓐ Choose\t◀▶ Opponent", "A: Choose, left or right Opponent"),
        ("Sound\t◀ Muted ▶", "Sound, Muted"),
        ("23 → 13", "23 to 13"),
        ("×", "Not saved"),
    ],
)
def test_signs_are_put_into_words(line, words):
    assert spoken(line) == words


def test_a_screen_reader_is_given_the_table():
    with Player("picopad", 7) as player:
        player.press("a right")
        heard = describe(player.loop)
        assert heard["cursor"] == "4 of diamonds"
        assert {"Stock: 31", "Top of the pile: 4 of diamonds"} < set(heard["lines"])
        assert heard["lines"][-2].startswith("Your hand: 4 of spades, 5 of spades, 6 of spades")
        assert heard["lines"][-2].count(" of ") == 10


def test_a_screen_reader_is_told_which_cards_the_other_player_took():
    with Player("picopad", 1) as player:
        player.press("a")
        while not any(player.view.their_picks):
            assert player.screen == "play"
            player.move()
        lines = describe(player.loop)["lines"]
        (picked,) = (line for line in lines if line.startswith("They picked up"))
        assert picked.count(" of ") == len(cards_in(player.view.their_picks))


SCREENS = pytest.mark.parametrize("board", ["picopad", with_panel((270, 450), 33)], ids=["case", "upright"])


def cards_called(player, role):
    """The lists of cards in the line that begins so: the hand, and then any that were laid off on it."""
    (line,) = (line for line in describe(player.loop)["lines"] if line.startswith(role + ": "))
    return [set(part.split(", ")) for part in line[len(role) + 2 :].split(". Laid off on it: ")]


def said(cards):
    return {spoken(spelled(card)) for card in cards}


@SCREENS
def test_a_screen_reader_is_given_the_whole_hand_and_every_target(board):
    with Player(board, 7) as player:
        player.press("a")
        assert cards_called(player, "Your hand") == [said(player.hand())]
        assert cards_called(player, "Top of the pile") == [{"4 of diamonds"}]
        names = {target["name"]: target["spoken"] for target in describe(player.loop)["targets"]}
        assert list(names) == list(player.read()["targets"])
        assert (names["4S"], names["pile"], names["Menu"]) == ("4 of spades", "Discard pile", "Menu")
        player.press("b")
        player.choose("Settings")
        assert "Sound, next" in [target["spoken"] for target in describe(player.loop)["targets"]]


@SCREENS
def test_a_screen_reader_tells_the_hands_and_the_lay_offs_apart(board):
    with Player(board, 46) as player:
        player.press("a")
        player.play_hand(3)
        hand, seat = player.game.last_hand(), player.game.last_seats.index(0)
        outcome = Outcome(hand)
        mine, theirs = (said(cards_in(hand.views[each].held)) for each in (seat, 1 - seat))
        laid = said(outcome.showdown.laid_off)
        assert cards_called(player, "Your hand") == [mine, laid]
        assert cards_called(player, "Their hand") == [theirs - laid]
        player.press("up left")
        assert len(cards_called(player, "Their hand")[0]) >= 10
        assert "Thrown earlier" not in " ".join(describe(player.loop)["lines"])


def test_only_a_finished_hand_or_a_replay_has_a_link():
    with Player("picopad", 7) as player:

        def links(keys):
            return [player.press(key) or link_of(player.app) for key in keys.split()]

        assert links("a b b") == [[]] * 3
        player.play_hand()
        # The review, the deal, and its replay from the other seat.
        assert [link_of(player.app), *links("up b down a b")] == [["deal", "7"]] * 6
        player.choose("Leave this")
        player.press("b")
        player.go_on()
        assert (player.screen, link_of(player.app), links("b")) == ("play", [], [[]])
        player.choose("Last hand")
        assert link_of(player.app) == ["deal", "7"]


def test_the_first_game_is_saved_and_so_has_no_link():
    with Player("picopad", 7) as player:
        player.choose("Learn", "★")
        player.press("a")
        assert (player.screen, link_of(player.app)) == ("play", [])


def test_a_set_has_its_link_throughout():
    with Player("picopad", 7, settings={"GIN_SET": "DCYD"}) as player:
        seen = {}
        for step in (lambda: None, "a", player.play_hand, "a", "right"):
            player.press(step) if isinstance(step, str) else step()
            seen[player.screen] = link_of(player.app)
        assert seen == dict.fromkeys(("card", "play", "result", "review"), ["set", "DCYD"])


@pytest.mark.parametrize(
    ("relay", "allowed"),
    [(None, ""), ("relay", ""), ("HTTPS://Example.org:8443/gin?a&b", " wss://example.org:8443")],
)
def test_a_page_may_reach_only_its_own_host_and_its_relay(fetched, relay, allowed):
    site = build(bundle(as_source=True), relay)
    assert json.loads(site["relay.json"]) == {"relay": relay}
    assert f"connect-src 'self'{allowed};" in site["index.html"].decode()
    assert f'name="relay" content="{(relay or "").replace("&", "&amp;")}"' in site["index.html"].decode()
