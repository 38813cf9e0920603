import pytest

from tools.autoplay.monkey import with_panel
from tools.autoplay.toucher import Toucher

UPRIGHT, SIDEWAYS = with_panel((258, 520), 27), with_panel((444, 270), 33)
BOARDS = {"mouse": "pybadge", "upright": UPRIGHT, "sideways": SIDEWAYS}


@pytest.fixture(params=BOARDS)
def toucher(request):
    """At the first screen, with a mouse on the smallest screen and a finger on a phone."""
    with Toucher(BOARDS[request.param], 7) as toucher:
        yield toucher


@pytest.fixture
def phone():
    with Toucher(UPRIGHT, 7) as toucher:
        yield toucher


@pytest.fixture
def throwing(toucher):
    """It has taken 4♦, and holds 4C 4D 4S 5S 6S 7S 7H 9S TH JD KS."""
    toucher.touch("Play", "pile")
    return toucher
