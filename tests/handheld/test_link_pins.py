"""Which pins lead to a friend's handheld, and the port on them."""

import pytest

from sim.device import Device

# isort: split
from handheld import SetupError
from handheld.port import open_port
from sim import SimulatorError
from sim.described import described
from sim.models import MODELS, model_with_id
from tools.installer.handheld import try_settings
from tools.installer.wiring import assumptions

PICO_LCD = b"GIN_BOARD = pico-lcd\n"


def pins_of(board, settings=""):
    with Device(board, settings=settings.encode(), paint=False) as device:
        return tuple(pin.name for pin in device.open().link_pins or ())


@pytest.mark.parametrize(
    "model", [*MODELS.values(), model_with_id("deshipu_ugame_s3")], ids=lambda m: m.title
)
def test_a_board_file_names_the_pins_and_the_firmware_has_them(model):
    assert pins_of(model) == model.link
    firmware = described(model.board_id, model.settings, {})
    assert firmware.link == tuple(map(firmware.pinout.pin, model.link))


def test_the_pins_are_taken_only_while_the_port_is_open():
    with Device("pybadge", paint=False) as device:
        handheld = device.open()
        handheld.host_port = None
        for _ in range(2):
            assert not device.circuit.claimed & {"TX", "RX"}
            port = open_port(handheld)
            assert device.circuit.claimed >= {"TX", "RX"}
            port.deinit()


@pytest.mark.parametrize(
    ("settings", "pins"),
    [
        ("GIN_SPEAKER = GP0", ()),
        ("GIN_BUTTON_A = 1", ()),
        ("GIN_DISPLAY_RESET = GP1", ()),
        ("GIN_LINK_TX = none", ()),
        ("GIN_LINK_TX = none\nGIN_LINK_RX = None", ()),
        ("GIN_SPEAKER = GP0\ngin_link_tx = 4\nGIN_LINK_RX = 'board.gp5'", ("GP4", "GP5")),
    ],
)
def test_the_owners_settings_come_before_the_board_files_pins(settings, pins):
    assert pins_of("pico-lcd", settings) == pins


@pytest.mark.parametrize(
    ("settings", "told"),
    [
        ("GIN_LINK_TX = GP4", "GIN_LINK_TX is set, but GIN_LINK_RX is not"),
        ("GIN_LINK_TX = none\nGIN_LINK_RX = GP1", "GIN_LINK_RX is set, but GIN_LINK_TX is not"),
        ("GIN_LINK_TX = GP0\nGIN_LINK_RX = GP1\nGIN_SPEAKER = GP0", "GIN_LINK_TX .* GIN_SPEAKER has this"),
        ("GIN_LINK_TX = GP4\nGIN_LINK_RX = GP4", "GIN_LINK_RX .* GIN_LINK_TX has this"),
        ("GIN_LINK_TX = GP4\nGIN_LINK_RX = GP99", "GIN_LINK_RX .* one of this board's pins"),
    ],
)
def test_wrong_pins_of_the_owners_are_named(settings, told):
    with pytest.raises(SetupError, match=told):
        pins_of("pico-lcd", settings)


def test_with_no_pins_the_port_says_which_settings_give_them():
    with Device("picosystem", paint=False) as device:
        handheld = device.open()
        handheld.host_port = None
        with pytest.raises(SetupError, match="GIN_LINK_TX"):
            open_port(handheld)


@pytest.mark.parametrize(("tx", "rx"), [(1, 0), (0, 5)])
def test_a_drive_is_refused_for_pins_that_no_rp_chip_takes(tx, rx):
    with pytest.raises(SimulatorError, match="GIN_LINK_TX and GIN_LINK_RX: Invalid pins"):
        described("raspberry_pi_pico", PICO_LCD + b"GIN_LINK_TX = %d\nGIN_LINK_RX = %d" % (tx, rx), {})


@pytest.mark.parametrize(("chip", "doubted"), [("rp2040", True), ("rp2350a", False)])
def test_the_installer_names_the_pins_and_doubts_a_pair_that_needs_an_rp2350(tmp_path, chip, doubted):
    tried = try_settings(tmp_path, PICO_LCD + b"GIN_LINK_TX = 6\nGIN_LINK_RX = 7", "raspberry_pi_pico")
    lines = assumptions(tried, chip)
    assert "Link: TX GP6, RX GP7." in lines and ("no serial pair" in lines[-1]) == doubted
