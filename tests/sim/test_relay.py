"""The server of `pocket-gin web`: its files, and its relay as a client finds it."""

import json
import logging
import socket
import time
from contextlib import ExitStack, suppress
from http.client import HTTPConnection
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from sim.web import server as serving
from sim.web.relay import Limits
from sim.web.server import Server

SITE = {"index.html": b"<title>", "all/game.js": b"let a;", "all/game.wasm": bytes(3_000_000)}
PATIENCE = 30  # Seconds. A wait that succeeds ends at once.


class Visits(ExitStack):
    def serve(self, port=0, **limits):
        self.server = self.enter_context(Server(SITE, port, limits=Limits(**limits)))
        self.port = urlsplit(self.server.address).port

    def connect(self, **options):
        return self.enter_context(connect(f"ws://127.0.0.1:{self.port}/relay", close_timeout=0.1, **options))

    def join(self, room, seat, **options):
        client = self.connect(**options)
        client.send(json.dumps({"room": room * 22, "seat": seat * 22}))
        return client

    def pair(self, room="r", **options):
        first = self.join(room, "a")
        assert friend(first) is False
        second = self.join(room, "b", **options)
        assert friend(second) is True and friend(first) is True
        return first, second

    def fetch(self, path, method="GET"):
        client = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        self.callback(client.close)
        client.request(method, path)
        return client.getresponse()


@pytest.fixture
def relay():
    with Visits() as visits:
        yield visits


def friend(client):
    return json.loads(client.recv(PATIENCE))["friend"]


def closing_code(client):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            client.recv(PATIENCE)
    return closed.value.rcvd and closed.value.rcvd.code


def talk(first, second):
    first.send(b"to second")
    second.send(b"to first")
    return (first.recv(PATIENCE), second.recv(PATIENCE)) == (b"to first", b"to second")


def test_two_seats_hear_each_other_and_no_other_room(relay):
    relay.serve()
    ours, theirs = relay.pair(), relay.pair("s", origin="https://static.example")
    ours[0].send(b"\x00\xff" * 256)
    ours[0].send('{"friend": false}')  # Only the relay may say that.
    assert ours[1].recv(PATIENCE) == b"\x00\xff" * 256
    assert talk(*theirs) and talk(*ours)


def test_a_third_is_told_that_it_is_full_even_while_a_seat_is_empty(relay):
    relay.serve()
    first, second = relay.pair()
    assert closing_code(relay.join("r", "c")) == 4001 and talk(first, second)
    second.close()
    assert friend(first) is False and closing_code(relay.join("r", "c")) == 4001
    second = relay.join("r", "b")
    assert friend(second) and friend(first) and talk(first, second)


def test_a_device_takes_over_its_own_seat(relay):
    relay.serve()
    first, stale = relay.pair()
    second = relay.join("r", "b")
    assert friend(second) and closing_code(stale) == 4002 and talk(first, second)


@pytest.mark.parametrize(
    "greeting",
    [
        "hello",
        "[" * 512,
        '{"room": 1, "seat": 2}',
        json.dumps({"room": "r" * 22}),
        json.dumps({"room": "1234", "seat": "a" * 22}),
        json.dumps({"room": "r" * 22 + "\n", "seat": "a" * 22}),
        json.dumps({"room": "r" * 22, "seat": "a" * 22}).encode(),
    ],
    ids=lambda greeting: repr(greeting[:16]),
)
def test_a_bad_greeting_is_refused(relay, greeting):
    relay.serve()
    client = relay.connect()
    client.send(greeting)
    assert closing_code(client) == 4004


def test_too_much_or_too_fast_closes_only_the_sender(relay):
    relay.serve(messages_a_second=0.001, burst=5)
    first, second = relay.pair()
    second.send(bytes(513))
    assert closing_code(second) == 1009 and friend(first) is False
    second = relay.join("r", "b")
    for number in range(6):
        second.send(bytes([number]))
    assert closing_code(second) == 4005
    assert friend(first) and [first.recv(PATIENCE)[0] for _ in range(5)] == [0, 1, 2, 3, 4]
    assert friend(first) is False


def test_the_allowance_comes_back_with_time(relay):
    relay.serve(messages_a_second=100, burst=50)
    first, second = relay.pair()
    for _ in range(60):
        assert talk(first, second)
        time.sleep(0.01)


def test_one_who_does_not_read_is_dropped_and_holds_nobody_up(relay):
    relay.serve(message_bytes=100_000, burst=10_000)
    first, _deaf = relay.pair(max_queue=1)
    for _ in range(1000):
        first.send(bytes(100_000))
        with suppress(TimeoutError):
            assert json.loads(first.recv(0)) == {"friend": False}
            return
    pytest.fail("the relay kept 100 MB for one who reads nothing")


def test_rooms_are_limited_and_an_empty_one_gives_way(relay):
    relay.serve(rooms=2)
    playing, leaving = relay.pair(), relay.join("s", "a")
    assert friend(leaving) is False and closing_code(relay.join("t", "a")) == 4003
    leaving.close()
    assert admitted(relay, "t", "a") and talk(*playing)


def admitted(relay, room, seat):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(ConnectionClosed):
            return friend(relay.join(room, seat)) is False
        time.sleep(0.02)
    return False


@pytest.mark.parametrize("kept", [True, False])
def test_an_empty_room_keeps_its_seats_for_a_time(relay, kept):
    relay.serve(empty_seconds=600 if kept else 0.05)
    for client in relay.pair():
        client.close()
    assert closing_code(relay.join("r", "c")) == 4001 if kept else admitted(relay, "r", "c")


def test_a_room_that_was_empty_for_a_moment_is_not_forgotten(relay):
    relay.serve(empty_seconds=0.2)
    relay.join("r", "a").close()
    first = relay.join("r", "a")
    time.sleep(0.3)
    assert friend(first) is False and friend(relay.join("r", "b")) is True


def test_those_who_name_no_room_give_way_to_players(relay):
    relay.serve(unseated=2)
    playing = relay.pair()
    mute = relay.enter_context(socket.create_connection(("127.0.0.1", relay.port), PATIENCE))
    silent = [relay.connect(), relay.connect()]
    assert mute.recv(1) == b""
    assert talk(*relay.pair("s")) and closing_code(silent[0]) is None and talk(*playing)


def test_a_late_greeting_may_be_tried_again(relay):
    relay.serve(greeting_seconds=0.05)
    assert closing_code(relay.connect()) == 1000


def test_after_a_restart_the_first_back_makes_the_room(relay, capfd, caplog):
    caplog.set_level(logging.DEBUG)
    quiet = logging.Logger("client", logging.CRITICAL)
    with Server(SITE, 0) as server:
        relay.port = urlsplit(server.address).port
        relay.enter_context(socket.create_connection(("127.0.0.1", relay.port)))  # A browser's spare one.
        client = relay.join("r", "b", logger=quiet)
        assert friend(client) is False
    assert closing_code(client) == 1001
    assert "r" * 22 not in caplog.text and capfd.readouterr() == ("", "")
    relay.serve(relay.port)
    assert talk(*relay.pair())


def test_it_serves_the_sites_files_and_no_others(relay):
    relay.serve()
    assert relay.fetch("/?deal=7").read() == b"<title>" and relay.fetch("/", "HEAD").status == 200
    script, program = relay.fetch("/all/game.js"), relay.fetch("/all/game.wasm")
    assert "javascript" in script.headers["Content-Type"] and program.read() == SITE["all/game.wasm"]
    assert program.headers["Content-Type"] == "application/wasm"
    for path in ("/all/", "/all/../index.html", "/pyproject.toml", "/../README.md", "/relay"):
        assert relay.fetch(path).status == 404
    assert relay.fetch("/", "DELETE").status == 501


def test_on_every_address_it_names_those_that_a_friend_can_open(monkeypatch):
    cards = {"lo": ["127.0.0.1"], "wifi": ["fe80::1%wifi", "2001:db8::5", "192.0.2.5"], "off": ["192.0.2.9"]}
    machine = SimpleNamespace(
        net_if_stats=lambda: {name: SimpleNamespace(isup=name != "off") for name in cards},
        net_if_addrs=lambda: {
            name: [
                SimpleNamespace(family=socket.AF_INET6 if ":" in a else socket.AF_INET, address=a)
                for a in own
            ]
            for name, own in cards.items()
        },
    )
    monkeypatch.setattr(serving, "psutil", machine)
    places = serving._places([("::", 80), ("0.0.0.0", 80)])
    assert [serving._url(*place) for place in places] == [
        "http://192.0.2.5:80/",
        "http://[2001:db8::5]:80/",
        "http://127.0.0.1:80/",
    ]
