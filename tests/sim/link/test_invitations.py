"""What is given to --link, as people paste it."""

import pytest

from sim import SimulatorError
from sim.link.invitation import invitation_in
from tests.support.bridges import ROOM

PAGE = "https://gin.example/play/"
CLEAN = f"{PAGE}#join={ROOM}"


@pytest.mark.parametrize(
    "pasted",
    [
        CLEAN,
        f"  {CLEAN}\r\n",
        f'"{CLEAN}"',
        f"“{CLEAN}”",
        f"<{CLEAN}>",
        f"({CLEAN}).",
        f"Play Pocket Gin with me: {CLEAN} See you!",
        f"Join:{CLEAN}",
        f"[{CLEAN}]({CLEAN})",
        f"\u200e{CLEAN}\u200b",
        f"{PAGE}\\#join\\={ROOM}",
        f"{PAGE}%23join%3D{ROOM}",
        f"{PAGE}?fbclid=x1#join={ROOM}&utm_source=chat",
        f"{CLEAN[:-5]}\r\n> {CLEAN[-5:]}",
        CLEAN.removeprefix("https://"),
        CLEAN.replace("https", "Https"),
    ],
)
def test_an_invitation_is_found_in_what_was_pasted(pasted):
    assert invitation_in(pasted) == (PAGE, ROOM, False)


@pytest.mark.parametrize("host", ["192.0.2.5:8321", "[2001:db8::5]:8321", "localhost:8321"])
@pytest.mark.parametrize("form", ["http://{}/#join=", "{}#join="])
def test_a_served_page_needs_no_scheme(host, form):
    assert invitation_in(form.format(host) + ROOM).page == f"http://{host}/"


@pytest.mark.parametrize("port", ["COM3", r"\\.\COM12", "/dev/ttyUSB0", "socket://localhost:7000", "loop://"])
def test_a_port_is_no_invitation(port):
    assert invitation_in(port) is None


def test_a_new_invitation_is_never_the_same():
    first, second = (invitation_in(f"{PAGE}#join=new") for _ in range(2))
    assert first.is_new and first.room != second.room
    assert invitation_in(str(first)) == (PAGE, first.room, False)


@pytest.mark.parametrize(
    ("pasted", "words"),
    [
        (PAGE, "paste all of it"),
        (ROOM, "paste all of it"),
        (f"#join={ROOM}", "no page's address"),
        (f"file:///index.html#join={ROOM}", "no page's address"),
        (f"http://gin.example:99999/#join={ROOM}", "no page's address"),
        (f"http://gin..example/#join={ROOM}", "no page's address"),
        (CLEAN[:-1], "this has 21"),
        (CLEAN + "x", "this has 23"),
        (f"{CLEAN} {CLEAN[:-1]}x", "more than one"),
        (CLEAN + " " * 2000, "at most 2000"),
    ],
    ids=lambda text: text[:40],
)
def test_a_spoilt_invitation_is_refused_without_its_code(pasted, words):
    with pytest.raises(SimulatorError, match=words) as refused:
        invitation_in(pasted)
    assert ROOM[:10] not in str(refused.value)
