"""Builds the simulated handheld that a drive's settings and board files describe.

The board's own set-up runs first on a bench with nothing wired, so wrong settings get its own message.
"""

import io
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from dataclasses import replace
from types import ModuleType

from sim.device import Device

# isort: split
from handheld import KEYS, SetupError
from handheld.console import Handheld
from handheld.port import open_port
from handheld.settings import read_settings
from handheld.setup.find import find_board
from handheld.setup.wiring import Wiring
from sim import SimulatorError
from sim.graphics.wires import glass_of
from sim.models import Glass, Model, model_with_id
from sim.pinout import Pinout, pinout_of

_CHIPS = {"atmel-samd": "samd51", "espressif": "esp32"}
_UNWIRED = Glass((320, 240), False, "", "", "", "", "")


def described(
    board_id: str,
    settings: bytes,
    board_files: Mapping[str, bytes],
    hardware: Mapping[str, str] | None = None,
) -> Model:
    """Its parts are just as the settings say, but for those that `hardware` gives other values."""
    bench = _bench(board_id, settings, dict(board_files))
    model = _tried(bench, {})
    if not hardware:
        return model
    try:
        return _tried(bench, hardware)
    except SimulatorError as error:
        raise SimulatorError(f"--hardware: {error}".replace("In settings.toml, set", "Set")) from None


def check_keys(settings: bytes) -> None:
    """All that can be told of settings that will lie over those of a board which is not known yet."""
    with _switched_on(Model("", "", "rp2040", _UNWIRED, pinout=Pinout(), settings=settings), {}):
        wiring = Wiring(None, read_settings())
        wiring.check_keys()
        for key in KEYS:
            wiring.pin("GIN_BUTTON_" + key.upper())


@contextmanager
def _switched_on(model: Model, settings: Mapping[str, str]) -> Iterator[Device]:
    try:
        with redirect_stdout(io.StringIO()), Device(model, settings=settings, paint=False) as device:
            yield device
    except SetupError as error:
        raise SimulatorError(str(error)) from None
    except Exception as error:
        if not model.board_files:
            raise
        raise SimulatorError(f"GIN_BOARD: the board file cannot be used: {error}") from None


def _board_file_and_wiring() -> tuple[ModuleType | None, Wiring]:
    """Of the device that is switched on."""
    settings = read_settings()
    board_file = find_board(settings)
    return board_file, Wiring(board_file, settings)


def _bench(board_id: str, settings: bytes, board_files: dict[str, bytes]) -> Model:
    """The board by itself, with its screen if it has one built in."""
    pinout, known = pinout_of(board_id), model_with_id(board_id)
    chip = _CHIPS.get(pinout.port, "rp2040")
    bench = known or Model(pinout.title or "handheld", board_id, chip, _UNWIRED)
    bench = replace(bench, pinout=pinout, settings=settings + b"\n", board_files=board_files, touch=True)
    if known:
        return bench
    with _switched_on(bench, {}):
        _, wiring = _board_file_and_wiring()
        # Of a board that is not known, the settings tell whether it has a screen, and may tell its size.
        if not (pinout.has_display if pinout.pins else not wiring.text("GIN_DISPLAY_CLOCK")):
            return bench
        width = wiring.number("GIN_DISPLAY_WIDTH", 1, 480, _UNWIRED.size[0])
        height = wiring.number("GIN_DISPLAY_HEIGHT", 1, 480, _UNWIRED.size[1])
        return replace(bench, glass=Glass((width, height)))


def _tried(bench: Model, hardware: Mapping[str, str]) -> Model:
    with _switched_on(bench, hardware) as device:
        handheld = device.open()
        if handheld.link_pins:  # A board would tell of wrong ones only when they are used.
            handheld.host_port = None
            open_port(handheld).deinit()
        board_file, wiring = _board_file_and_wiring()
        glass = _glass(bench.glass, handheld, wiring, board_file)
        if "GIN_DISPLAY_DIRECT" in hardware and not wiring.flag("GIN_DISPLAY_DIRECT", True):
            if not glass.built_in:
                raise SetupError("only a built-in screen can refuse GIN_DISPLAY_DIRECT.")
            glass = replace(glass, low_byte_first=True)
        if wiring.text("GIN_DISPLAY_MHZ"):
            glass = replace(glass, most_hertz=wiring.hertz("GIN_DISPLAY_MHZ", 63, ""))
        model = _with_parts(replace(bench, glass=glass), handheld, wiring)
        return replace(model, fingertip=device.finger.tip, touch=hasattr(board_file, "open_touch"))


def _glass(own: Glass, handheld: Handheld, wiring: Wiring, board_file: ModuleType | None) -> Glass:
    glass, chip = glass_of(handheld.display), wiring.text("GIN_DISPLAY")
    if hasattr(board_file, "open_display"):
        return glass
    if chip in ("", "builtin"):
        return replace(own, size=glass.size, rotation=glass.rotation, turned=glass.rotation - own.rotation)
    return replace(
        glass,
        first_row=wiring.number("GIN_DISPLAY_ROWSTART", 0, 320, 0),
        first_column=wiring.number("GIN_DISPLAY_COLSTART", 0, 320, 0),
        controller=chip,
        mirrored=wiring.flag("GIN_DISPLAY_MIRROR", False),
        bgr=wiring.flag("GIN_DISPLAY_BGR", chip != "st7789"),
        inverted=wiring.flag("GIN_DISPLAY_INVERT", chip == "st7789"),
    )


def _with_parts(model: Model, handheld: Handheld, wiring: Wiring) -> Model:
    def pin(key: str) -> str:
        return getattr(wiring.pin("GIN_" + key), "name", "")

    names, shifts = handheld.buttons.names, bool(wiring.text("GIN_SHIFT_ORDER"))
    return replace(
        model,
        switches={} if shifts else {pin("BUTTON_" + key.upper()): key for key in names},
        pressed_high=wiring.text("GIN_BUTTON_PRESSED") == "high",
        shifted=names if shifts else (),
        shift_pins=tuple(pin("SHIFT_" + part) for part in ("CLOCK", "DATA", "LATCH") if shifts),
        stick=(pin("STICK_X"), pin("STICK_Y")) if handheld.buttons.stick else (),
        ladder=wiring.text("GIN_STICK_KIND") == "ladder",
        speaker=pin("SPEAKER"),
        amplifier=pin("SPEAKER_ENABLE"),
        battery=pin("BATTERY"),
        divider=wiring.number("GIN_BATTERY_DIVIDER", 1, 10, 2),
        diode_volts=wiring.number("GIN_BATTERY_DROP", 0, 1000, 0) / 1000,
        link=(pin("LINK_TX"), pin("LINK_RX")) if handheld.link_pins else (),
        no_timer=model.no_timer + (model.glass.backlight,) * (not handheld.dimmable),
    )
