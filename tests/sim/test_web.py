"""pocket-gin web, and what its page says to a screen reader. None of this needs Node.js or a browser."""

import json
import socket
import sys

import pytest

from gin.engine.cards import cards_in
from sim.web import runtime
from sim.web.server import Server
from sim.web.site import build, write
from tools.autoplay.player import Player
from tools.cli.main import main
from tools.installer.bundle import bundle, game_files

# isort: split
from sim.web.micro.speech import describe, spoken


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(runtime.platformdirs, "user_cache_path", lambda _name: tmp_path / "cache")
    return tmp_path / "cache" / f"micropython-{runtime.VERSION}"


@pytest.fixture
def fetched(cache):
    cache.mkdir(parents=True)
    for name in ("micropython.mjs", "micropython.wasm"):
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


def test_it_serves_the_site_on_loopback_until_interrupted(fetched, monkeypatch, capsys):
    seen = {}

    def serve_one(server):
        seen["host"] = server.server_address[0]
        with socket.create_connection(server.server_address) as client:
            client.sendall(b"GET /?deal=7 HTTP/1.0\r\n\r\n")
            server.handle_request()
            seen["page"] = client.makefile("rb").read()
        raise KeyboardInterrupt

    monkeypatch.setattr(Server, "serve_forever", serve_one)
    assert main(["web", "--port", "0"]) == 130
    assert seen["host"] == "127.0.0.1" and b"<title>Pocket Gin</title>" in seen["page"]
    assert capsys.readouterr().out.startswith("Play at http://127.0.0.1:")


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
