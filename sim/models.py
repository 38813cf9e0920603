"""How each simulated board is wired. It is written apart from the board files, so that it checks them."""

from dataclasses import dataclass, field

from handheld import KEYS
from sim import SimulatorError


@dataclass(frozen=True)
class Glass:
    """A panel: its pins, and which part of the controller's memory the player sees, which way up."""

    size: tuple[int, int]
    built_in: bool = True
    clock: str = "TFT_SCK"
    data: str = "TFT_MOSI"
    command: str = "TFT_DC"
    select: str = "TFT_CS"
    backlight: str = "TFT_LITE"
    first_row: int = 0
    first_column: int = 0
    rotation: int = 0  # the one that displayio needs to put a picture the right way up


@dataclass(frozen=True)
class Model:
    title: str
    board_id: str
    chip: str  # "samd51" or "rp2040"
    glass: Glass
    switches: dict[str, str] = field(default_factory=dict)  # pin: key. A switch pulls its pin low.
    shifted: tuple[str, ...] = ()  # the keys behind a shift register, in order
    stick: tuple[str, ...] = ()  # the pins of its two axes
    speaker: str = ""
    amplifier: str = ""
    battery: str = ""
    divider: int = 2
    diode_volts: float = 0.0
    no_timer: tuple[str, ...] = ()  # pins that cannot do PWM
    spare: tuple[str, ...] = ()
    fingertip: int = 0  # its pixels, on a screen that is laid out for touch
    shell: int = 0x2B2F3A  # the colour of the case in the window

    @property
    def pins(self) -> set[str]:
        glass = self.glass
        return {
            *(glass.clock, glass.data, glass.command, glass.select, glass.backlight),
            *self.switches,
            *(SHIFT_PINS if self.shifted else ()),
            *self.stick,
            *(self.speaker, self.amplifier, self.battery),
            *self.spare,
        } - {""}


SHIFT_PINS = ("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH")


def _switches(pins: str) -> dict[str, str]:
    return dict(zip(pins.split(), KEYS, strict=True))


def _arcade(title: str, shifted: str, stick: tuple[str, ...], shell: int) -> Model:
    return Model(
        title,
        title.lower(),
        "samd51",
        Glass((160, 128)),
        shifted=tuple(shifted.split()),
        stick=stick,
        speaker="SPEAKER",
        amplifier="SPEAKER_ENABLE",
        battery="A6",
        no_timer=("SPEAKER",),
        spare=("A1", "A2", "D2", "D3"),
        shell=shell,
    )


_SW_PINS = _switches("SW_UP SW_DOWN SW_LEFT SW_RIGHT SW_A SW_B SW_X SW_Y")

MODELS = {
    "pybadge": _arcade("PyBadge", "b a menu hint right down up left", (), 0x2C3550),
    "pygamer": _arcade("PyGamer", "b a menu hint", ("JOYSTICK_X", "JOYSTICK_Y"), 0x3D2F55),
    "picosystem": Model(
        "PicoSystem",
        "pimoroni_picosystem",
        "rp2040",
        Glass((240, 240), backlight="BACKLIGHT"),
        switches=_SW_PINS,
        speaker="AUDIO",
        battery="BAT_SENSE",
        divider=3,
        shell=0x30323A,
    ),
    "pico-lcd": Model(
        "Pico LCD",
        "raspberry_pi_pico",
        "rp2040",
        Glass((240, 240), False, "GP10", "GP11", "GP8", "GP9", "GP13", first_row=80, rotation=270),
        switches=_switches("GP2 GP18 GP16 GP20 GP15 GP17 GP19 GP21"),
        battery="VOLTAGE_MONITOR",
        divider=3,
        spare=tuple(f"GP{number}" for number in range(29)),
        shell=0x1F4468,
    ),
    "wio-terminal": Model(
        "Wio Terminal",
        "seeeduino_wio_terminal",
        "samd51",
        Glass((320, 240), backlight="TFT_BACKLIGHT"),
        switches=_switches(
            "SWITCH_UP SWITCH_DOWN SWITCH_LEFT SWITCH_RIGHT SWITCH_PRESS BUTTON_1 BUTTON_3 BUTTON_2"
        ),
        speaker="BUZZER",
        no_timer=("TFT_BACKLIGHT",),
        shell=0x3F4A56,
    ),
    "picopad": Model(
        "Picopad",
        "pajenicko_picopad",
        "rp2040",
        Glass((320, 240), backlight="LCD_BL"),
        switches=_SW_PINS,
        speaker="AUDIO",
        battery="BAT_SENSE",
        divider=3,
        diode_volts=0.31,
        shell=0x5A2A32,
    ),
}


def model_named(name: str) -> Model:
    try:
        return MODELS[name.strip().lower().replace("_", "-")]
    except KeyError:
        raise SimulatorError(f"unknown board {name!r}; choose from {', '.join(MODELS)}") from None
