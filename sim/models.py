"""How each simulated board is wired. It is written apart from the board files, so that it checks them."""

from dataclasses import dataclass, field, replace

from handheld import DIRECTIONS, KEYS
from sim import SimulatorError
from sim.pinout import Pinout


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
    turned: int = 0  # how far that is from the one with which the firmware sets up a built-in panel
    controller: str = ""  # If it is named, the next three count, and the picture can slide off the glass.
    mirrored: bool = False
    bgr: bool = False
    inverted: bool = False
    low_byte_first: bool = False  # of each pixel. Only displayio can be told that.
    lit_when_low: bool = False
    most_hertz: int = 63_000_000  # that its wires carry


@dataclass(frozen=True)
class Model:
    title: str
    board_id: str
    chip: str  # "samd51", "rp2040" or "esp32"
    glass: Glass
    switches: dict[str, str] = field(default_factory=dict)  # pin: key
    pressed_high: bool = False  # whether a pressed key's pin, or its bit in a shift register, is high
    shifted: tuple[str, ...] = ()  # the keys behind a shift register, in order
    shift_pins: tuple[str, ...] = ("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH")
    stick: tuple[str, ...] = ()  # the pins of its two axes
    ladder: bool = False  # whether those are a d-pad's, which rests at ground
    speaker: str = ""
    amplifier: str = ""
    battery: str = ""
    divider: int = 2
    diode_volts: float = 0.0
    link: tuple[str, ...] = ()  # the pins on which it sends to a friend's handheld, and receives
    no_timer: tuple[str, ...] = ()  # pins that cannot do PWM
    spare: tuple[str, ...] = ()
    fingertip: int = 0  # its pixels, on a screen that is laid out for touch
    touch: bool = False  # whether the mouse stands in for its board file's touch panel
    shell: int = 0x2B2F3A  # the colour of the case in the window
    pinout: Pinout | None = None  # With one, `board` has its pins, and not just those that are wired.
    settings: bytes = b""  # how its settings.toml begins
    board_files: dict[str, bytes] = field(default_factory=dict)  # a maker's own, by their file names

    @property
    def keys(self) -> set[str]:
        return {*self.switches.values(), *self.shifted, *(DIRECTIONS if self.stick else ())} & set(KEYS)

    @property
    def pins(self) -> set[str]:
        glass = self.glass
        return {
            *(glass.clock, glass.data, glass.command, glass.select, glass.backlight),
            *self.switches,
            *(self.shift_pins if self.shifted else ()),
            *self.stick,
            *(self.speaker, self.amplifier, self.battery),
            *self.link,
            *self.spare,
        } - {""}


def _switches(pins: str) -> dict[str, str]:
    """In the order of `KEYS`, with a dash for a key that has no pin of its own."""
    return {pin: key for pin, key in zip(pins.split(), KEYS) if pin != "-"}


def _arcade(title: str, shifted: str, stick: tuple[str, ...], shell: int) -> Model:
    return Model(
        title,
        title.lower(),
        "samd51",
        Glass((160, 128)),
        pressed_high=True,
        shifted=tuple(shifted.split()),
        stick=stick,
        speaker="SPEAKER",
        amplifier="SPEAKER_ENABLE",
        battery="A6",
        link=("TX", "RX"),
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
        link=("GP0", "GP1"),
        spare=tuple(f"GP{number}" for number in range(29)),
        shell=0x1F4468,
        settings=b'GIN_BOARD = "pico-lcd"\n',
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
        link=("TX", "RX"),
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
        link=("TX", "RX"),
        shell=0x5A2A32,
    ),
    "ugame": Model(
        "uGame 22",
        "ugame22",
        "rp2040",
        Glass((320, 240), backlight=""),
        _switches("BUTTON_UP BUTTON_DOWN BUTTON_LEFT BUTTON_RIGHT BUTTON_O BUTTON_X BUTTON_Z"),
    ),
    "picomo": Model(
        "Picomo",
        "heiafr_picomo_v2",
        "rp2040",
        Glass((240, 280), backlight="", first_row=20),
        _switches("SW_UP SW_DOWN SW_LEFT SW_RIGHT SW_MID SW_TOPL SW_TOPR"),
        speaker="BUZZER",
    ),
    "sprig": Model(
        "Sprig",
        "hack_club_sprig",
        "rp2040",
        Glass((160, 128), backlight="TFT_BACKLIGHT", rotation=270),
        _switches("BUTTON_W BUTTON_S BUTTON_A BUTTON_D BUTTON_L BUTTON_K BUTTON_I BUTTON_J"),
        link=("GP0", "GP1"),
        shell=0x1E4A32,
    ),
    "odroid-go": Model(
        "ODROID-GO",
        "hardkernel_odroid_go",
        "esp32",
        Glass((320, 240), backlight="BACKLIGHT_PWM"),
        _switches("- - - - BTN_A BTN_B BTN_MENU BTN_SELECT"),
        stick=("BTN_AXIS_X", "BTN_AXIS_Y"),
        ladder=True,
        speaker="SPEAKER_IN_P",
        amplifier="SPEAKER_IN_M",
        battery="BATTERY",
        link=("EXT4", "EXT5"),
    ),
    "vidi-x": Model(
        "VIDI X",
        "vidi_x",
        "esp32",
        Glass((320, 240), backlight=""),
        _switches("- - - - BTN_A BTN_B MENU SELECT"),
        stick=("BTN_L_R", "BTN_UP_DOWN"),
        ladder=True,
        speaker="SPEAKER_IN",
    ),
    "pyportal": Model(
        "PyPortal",
        "pyportal",
        "samd51",
        Glass((320, 240), backlight="TFT_BACKLIGHT"),
        speaker="SPEAKER",
        amplifier="SPEAKER_ENABLE",
        link=("D3", "D4"),
        no_timer=("SPEAKER",),
        spare=("TOUCH_XL", "TOUCH_XR", "TOUCH_YD", "TOUCH_YU"),
        fingertip=30,
        touch=True,
    ),
}
# Boards that share a board file with one of those.
_KIN = (
    replace(
        MODELS["ugame"],
        title="uGame S3",
        board_id="deshipu_ugame_s3",
        chip="esp32",
        glass=Glass((320, 240), backlight="TFT_BACKLIGHT"),
        link=("P1", "P2"),
    ),
    replace(MODELS["picomo"], board_id="heiafr_picomo_v3"),
    replace(
        MODELS["pyportal"],
        title="PyPortal Titano",
        board_id="pyportal_titano",
        glass=replace(MODELS["pyportal"].glass, size=(480, 320)),
        fingertip=40,
    ),
)


def model_with_id(board_id: str) -> Model | None:
    """Of a board that has its screen built in. Any other may be wired in any way."""
    models = (*MODELS.values(), *_KIN)
    return next((model for model in models if model.board_id == board_id and model.glass.built_in), None)


def model_named(name: str | Model) -> Model:
    """A model stands for itself."""
    if isinstance(name, Model):
        return name
    try:
        return MODELS[name.strip().lower().replace("_", "-")]
    except KeyError:
        raise SimulatorError(f"unknown board {name!r}; choose from {', '.join(MODELS)}") from None
