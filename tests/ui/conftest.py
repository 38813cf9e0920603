import pytest

from tools.autoplay.player import Player


@pytest.fixture
def player():
    """At the first screen of a new PyBadge."""
    with Player("pybadge", 7) as player:
        yield player
