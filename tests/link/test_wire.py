import random

import pytest

from tools.autoplay.friends import Plug

# isort: split
from gin.link.wire import Wire


class Ends:
    def __init__(self):
        self.now, self.plug, other = 0, Plug(), Plug()
        self.plug.other, other.other = other, self.plug
        self.near, self.far = Wire(self.plug, lambda: self.now), Wire(other, lambda: self.now)

    def say(self, message, after=0):
        self.now += after
        self.near.saying = message
        self.near.speak()
        self.far.news = False
        self.far.listen()


@pytest.fixture
def ends():
    return Ends()


def test_a_change_is_said_at_once_and_the_same_only_once_a_second(ends):
    lines = []
    ends.plug.line = lambda data: lines.append(data) or data
    for message, after in ((b"a", 0), (b"a", 500), (b"b", 0), (b"b", 500), (b"b", 500)):
        ends.say(message, after)
    assert len(lines) == 3 and ends.far.heard == b"b" and not ends.far.news


def test_silence_is_news_and_so_is_its_end(ends):
    ends.say(b"a")
    ends.plug.line = lambda data: b"\0\xff noise\n"
    ends.say(b"a", 3000)
    assert not (ends.far.silent or ends.far.news)
    ends.say(b"a", 1000)
    assert ends.far.silent and ends.far.news and ends.far.heard == b"a"
    ends.plug.line = bytes
    ends.say(b"a", 1000)
    assert not ends.far.silent and ends.far.news


def test_no_spoilt_line_is_taken_for_a_message(ends):
    dice, message = random.Random(1), bytes(range(42))

    def spoil(data):
        at = dice.randrange(len(data))
        return data[:at] + dice.randbytes(dice.randrange(4)) + data[at + dice.randrange(4) :]

    ends.plug.line = spoil
    for _ in range(3000):
        ends.say(message, 1000)
        assert ends.far.heard in (b"", message)


def test_endless_noise_is_not_kept_holds_up_no_step_and_spoils_nothing_after_it(ends):
    ends.far.port.waiting = b"x" * 50_000
    ends.far.listen()
    assert ends.far.port.waiting
    while ends.far.port.waiting:
        ends.far.listen()
    assert len(ends.far._unfinished) <= 200
    ends.say(b"a")
    assert ends.far.heard == b"a"


def test_a_line_may_come_a_byte_at_a_time(ends):
    ends.near.saying = b"slowly"
    ends.near.speak()
    for byte in ends.far.port.read(999):
        assert not ends.far.heard
        ends.far.port.waiting = bytes((byte,))
        ends.far.listen()
    assert ends.far.heard == b"slowly"


def test_a_device_does_not_hear_its_own_echo(ends):
    ends.plug.other = ends.plug
    ends.say(b"a")
    ends.near.listen()
    assert ends.near.silent and not ends.near.heard
