"""A linked hand between two emulated boards, with every mishap. It takes some minutes."""

from tests.support.firmware import FIRMWARE, needs_firmware
from tools.benchmarks.linked import play


@needs_firmware
def test_two_wired_boards_play_a_hand_as_the_simulator_does(tmp_path):
    outcome = play([FIRMWARE, FIRMWARE], tmp_path, target=0)
    assert outcome.hands >= 1 and max(outcome.scores) > 0
    assert all(outcome.answers) and all(0 < free < 200_000 for free in outcome.least_free)
