from collections import Counter

import pytest

from tools.autoplay import monkey

# isort: split
from gin.ui.routes import Routes

SCREENS = {screen.__name__ for name, screen in vars(Routes).items() if name.isupper()}
# A drive without the ring, a save that is nearly full, and the way back, which shows nothing itself.
NOT_BY_PRESSES = {"one_copy", "crowded", "go_back"}
NOT_BY_PRESSES |= {"friend", "link_up", "link_trouble", "remarks", "concede"}  # These are for tests/link.


def test_a_monkey_loses_no_card_and_finds_no_dead_end_on_any_screen_rule_set_or_table():
    seen = Counter()
    for seed in (1, 2, 3):  # One run can miss a rare screen, such as a trophy's.
        seen += monkey.run(900 * len(monkey.TABLES), seed, each=750)
        if set(seen) >= SCREENS - NOT_BY_PRESSES:
            break
    assert len(SCREENS) > 25
    assert set(seen) == SCREENS - NOT_BY_PRESSES


@pytest.mark.parametrize("size", monkey.ODD_SIZES, ids=str)
def test_text_fits_screens_between_the_smallest_and_the_largest(size):
    seen = Counter()
    with monkey.Monkey(monkey.with_panel(size), sum(size), seen) as player:
        player.begin("standard", 2)
        player.romp(600)
    assert len(seen) > 8
