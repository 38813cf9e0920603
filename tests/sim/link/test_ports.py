"""The desktop's ports, on bare bytes."""

import json
import os
import socket
import sys
import threading
import time
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
import serial
from serial.rfc2217 import PortManager

from sim.device import Device

# isort: split
from sim import SimulatorError
from sim.link import port as porting
from sim.link.choosing import link_to
from sim.web.relay import Limits
from sim.web.server import Server
from tests.support.bridges import PATIENCE, ROOM, cable, invitation_to, relay, socket_bridge, until
from tools.cli.main import main

needs_terminals = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")


@pytest.fixture
def held(monkeypatch):
    monkeypatch.setattr(porting, "_RETRY_SECONDS", 0.02)
    with ExitStack() as stack:
        yield stack.enter_context


def reaches(sender, hearer):
    """As the game does, it says the same until that is heard."""
    line, heard = os.urandom(100), bytearray()

    def arrived():
        sender.write(line)
        time.sleep(0.03)
        heard.extend(hearer.read(hearer.in_waiting))
        return line in heard

    return until(arrived)


def talk(first, second):
    return reaches(first, second) and reaches(second, first)


def refusal(capsys, link):
    assert main(["play", "--json", "--link", link]) == 2
    out, error = capsys.readouterr()
    assert not out and error.count("\n") == 1 and ROOM not in error
    return error


def test_a_loop_gives_back_what_was_written(held):
    port = held(link_to(" 'loop://' ", None))
    assert reaches(port, port)


@needs_terminals
def test_a_cable_may_be_pulled_and_put_back(held, tmp_path):
    with cable(tmp_path) as names:
        ports = [held(link_to(name, None)) for name in names]
        assert talk(*ports)
    assert ports[0].write(b"lost") == 4
    with cable(tmp_path):
        assert talk(*ports)


@needs_terminals
def test_a_port_is_free_for_others_until_it_is_used_again(held, tmp_path, capsys):
    names = held(cable(tmp_path))
    first, second = (held(link_to(name, None)) for name in names)
    assert "is busy" in refusal(capsys, names[0])
    first.deinit()

    def is_free():
        try:
            return serial.Serial(names[0], exclusive=True).close() is None
        except serial.SerialException:
            return False

    assert until(is_free) and talk(first, second)


def test_a_socket_is_called_until_it_answers_and_again_when_it_hangs_up(held):
    listener = held(socket.socket())
    listener.bind(("127.0.0.1", 0))
    listener.settimeout(PATIENCE)
    with Device("pybadge") as device:
        port = held(link_to(f"socket://127.0.0.1:{listener.getsockname()[1]}", None))
        port.write(b"stale")
        port.write(b"fresh")
        listener.listen()
        with listener.accept()[0] as caller:
            assert caller.recv(100) == b"fresh"
            caller.sendall(b"goodbye")
            assert caller.recv(100) == b"fresh"  # Once more, now that someone is known to be there.
        listener.accept()[0].close()
        assert port.read(100) == b"goodbye"
        assert device.circuit.clock.now() == 0  # pyserial sleeps as it closes, and not on the device's clock.


def test_a_serial_server_is_told_the_speed(held):
    listener, wire = held(socket.create_server(("127.0.0.1", 0))), held(serial.serial_for_url("loop://"))

    def echo():
        with listener.accept()[0] as caller, caller.makefile("wb", 0) as answers:
            manager = PortManager(wire, answers)
            while data := caller.recv(4096):
                caller.sendall(b"".join(manager.escape(b"".join(manager.filter(data)))))

    threading.Thread(target=echo, daemon=True).start()
    with pytest.deprecated_call():  # pyserial's
        port = held(link_to(f"rfc2217://127.0.0.1:{listener.getsockname()[1]}", None))
    assert reaches(port, port) and wire.baudrate == 115_200


def test_what_the_game_does_not_read_is_not_kept_for_ever(held):
    listener = held(socket.create_server(("127.0.0.1", 0)))
    port = held(link_to(f"socket://127.0.0.1:{listener.getsockname()[1]}", None))
    with listener.accept()[0] as caller:
        caller.sendall(bytes(50_000) + b"!")
    listener.accept()[0].close()  # It has read to the end, and called again.
    assert port.read(50_000) == bytes(4095) + b"!"


@pytest.mark.parametrize("way", ["sockets", "relay"])
def test_the_last_words_leave_before_the_end(held, way):
    name = held(socket_bridge())[0] if way == "sockets" else invitation_to(held(relay()))
    hearer, heard = held(link_to(name, None)), bytearray()
    with link_to(name, None) as sender:
        assert reaches(hearer, sender)
        sender.write(b"last words")
    assert until(lambda: heard.extend(hearer.read(100)) or heard.endswith(b"last words"))


def test_a_room_outlasts_its_relay_and_may_come_before_it(held):
    with relay() as server:
        number = urlsplit(server.address).port
    ports = [held(link_to(invitation_to(server), None)) for _ in range(2)]
    for _ in range(2):
        with relay(number):
            assert talk(*ports) and ports[0].invited


def test_a_static_site_may_name_a_relay_elsewhere(held):
    elsewhere = held(relay())
    site = held(Server({"gin/relay.json": json.dumps({"relay": elsewhere.address}).encode()}, 0))
    far = held(link_to(f"{site.address}gin/index.html#join={ROOM}", None))
    assert talk(far, held(link_to(invitation_to(elsewhere), None)))


def test_a_new_invitation_is_printed_for_the_friend(held, capsys):
    inviter = held(link_to(held(relay()).address + "#join=new", None))
    friend = held(link_to(capsys.readouterr().err, None))
    assert talk(inviter, friend) and (inviter.invited, friend.invited) == (False, True)


def test_a_seat_belongs_to_its_save(held, tmp_path, capsys):
    invitation = invitation_to(held(relay()))
    friend = held(link_to(invitation, tmp_path / "hers"))
    with pytest.raises(SimulatorError, match="taken over"), link_to(invitation, tmp_path / "mine") as stale:
        again = held(link_to(invitation, tmp_path / "mine"))
        until(lambda: stale.refusal)
    assert "that game is full" in refusal(capsys, invitation) and talk(again, friend)
    assert sys.platform == "win32" or (tmp_path / ".mine.seat").stat().st_mode & 0o077 == 0


def test_a_full_relay_is_told_of(held, capsys):
    assert "no room for another game" in refusal(capsys, invitation_to(held(relay(limits=Limits(rooms=0)))))


@pytest.mark.parametrize(
    ("site", "words"),
    [
        ({}, "found no Pocket Gin at http://127.0.0.1"),
        ({"relay.json": b"<html>"}, "names no relay"),
        ({"relay.json": b"[" * 5000}, "names no relay"),
        ({"relay.json": b'{"relay": 7}'}, "names no relay"),
        ({"relay.json": b'{"relay": null}'}, "has no relay"),
        ({"relay.json": b'{"relay": "gin:relay"}'}, "cannot use the relay 'gin:relay'"),
    ],
)
def test_a_page_without_a_relay_is_told_of(held, capsys, site, words):
    assert words in refusal(capsys, invitation_to(held(Server(site, 0))))


@pytest.mark.parametrize(
    ("link", "words"),
    [
        (" ", "give a serial port"),
        ("no-such-port", "give a serial port (this computer has"),
        ("notes.txt", "give a serial port"),
        ("telnet://127.0.0.1:1", "'telnet' not known"),
        ("socket://127.0.0.1", "give it as socket://HOST:PORT"),
        ("socket://127.0.0.1:70000", "give it as socket://HOST:PORT"),
        ("rfc2217://127.0.0.1:x", "give it as rfc2217://HOST:PORT"),
        ("loop://?speed=9", "cannot link over loop://"),
        (f"http://127.0.0.1/#join={ROOM[1:]}", "copy it again"),
    ],
)
def test_a_wrong_port_is_named_at_the_start(capsys, tmp_path, monkeypatch, link, words):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text("mine")
    assert words in refusal(capsys, link) and (tmp_path / "notes.txt").read_text() == "mine"


@pytest.mark.parametrize("link", ["socket://nowhere.invalid:7000", f"http://nowhere.invalid/#join={ROOM}"])
def test_an_unknown_computer_is_named_at_the_start(capsys, monkeypatch, link):
    def look_up(*_name):
        raise socket.gaierror(socket.EAI_NONAME, "no computer of that name")

    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    assert "no computer of that name" in refusal(capsys, link)
