"""Tells a maker what the game will take their handheld to be."""

from sim.models import Model
from sim.pinout import pinout_of

from .boards import name_of
from .handheld import Tried

_E9 = (
    "An RP2350's pins can stay high once a button has pulled them up (erratum E9), so these buttons may "
    'stick. Wire them to ground and set GIN_BUTTON_PRESSED = "low", or give each a pull-down resistor of '
    "at most 8.2 kilohms."
)


def assumptions(tried: Tried, chip: str) -> list[str]:
    """`chip` is as boot_out.txt has it."""
    board = name_of(tried.file) if tried.file else "as settings.toml describes it"
    if not tried.model:
        return [f"Board: {board}."] * bool(tried.file) + [f"The wiring was not checked: {tried.doubt}."]
    model = tried.model
    lines = [f"Board: {board}.", f"Screen: {_screen(model, tried)}.", f"Buttons: {_buttons(model)}."]
    parts = [
        f"{part} on {pin}" for part, pin in (("speaker", model.speaker), ("battery", model.battery)) if pin
    ]
    lines += [f"Also: {', '.join(parts)}."] * bool(parts)
    lines += ["Link: TX {}, RX {}.".format(*model.link)] if model.link else []
    rp2350 = chip.lower().startswith("rp2350")
    if rp2350 and model.switches and model.pressed_high:
        lines.append(_E9)
    return lines + doubts(model, rp2350)


def doubts(model: Model, rp2350: bool = False) -> list[str]:
    """What a real board might refuse, where it is not known which that will be."""
    return _screen_doubts(model) + _link_doubts(model, rp2350)


def _link_doubts(model: Model, rp2350: bool) -> list[str]:
    pinout = pinout_of(model.board_id if pinout_of(model.board_id).pins else "raspberry_pi_pico")
    if not model.link or pinout.has_uart(model.link[0], model.link[1], rp2350):
        return []
    pins = " and ".join(model.link)
    return [f"An RP2040 would refuse GIN_LINK_TX and GIN_LINK_RX: {pins} are no serial pair."]


def _screen_doubts(model: Model) -> list[str]:
    glass = model.glass
    if pinout_of(model.board_id).pins:
        return []
    if glass.built_in:
        return ["GIN_DISPLAY names no screen, so the board is taken to have one built in. A Pico has none."]
    if pinout_of("raspberry_pi_pico").has_spi(glass.clock, glass.data):
        return []
    keys = "GIN_DISPLAY_CLOCK and GIN_DISPLAY_DATA"
    return [f"A Pico would refuse {keys}: {glass.clock} and {glass.data} are no SPI pair."]


def _screen(model: Model, tried: Tried) -> str:
    glass, size = model.glass, "{}x{}".format(*tried.size) if tried.size else ""
    if not glass.controller:
        return (
            f"built in, {size}".rstrip(", ") if glass.built_in else "from open_display(), which was not run"
        )
    pins = zip(
        ("clock", "data", "DC", "CS", "backlight"),
        (glass.clock, glass.data, glass.command, glass.select, glass.backlight),
    )
    return f"{glass.controller.upper()}, {size}; " + ", ".join(f"{role} {pin}" for role, pin in pins if pin)


def _buttons(model: Model) -> str:
    parts = []
    if model.switches:
        pins = ", ".join(f"{key.capitalize()} {pin}" for pin, key in model.switches.items())
        parts.append(f"{pins}, each to {'3.3 V' if model.pressed_high else 'ground'}")
    if model.shifted:
        parts.append("a shift register on " + ", ".join(model.shift_pins))
    if model.stick:
        parts.append("directions on " + " and ".join(model.stick))
    return "; ".join(parts + ["a touch screen"] * model.touch)
