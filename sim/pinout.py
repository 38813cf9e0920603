"""What `board` holds on each kind of board, read from CircuitPython's own stubs."""

import re
from dataclasses import dataclass, field
from functools import cache
from importlib import metadata
from pathlib import Path

_ANALOGUE_ON_RP = (*range(26, 30), *range(40, 48))


@dataclass(frozen=True)
class Pinout:
    """That of an unknown board is empty, and has any pin."""

    title: str = ""
    port: str = ""  # the chip's family, as the firmware's source calls it
    pins: dict[str, str] = field(default_factory=dict)  # its name in `board`: the chip's name for it
    modules: tuple[str, ...] = ()
    has_display: bool = False

    def pin(self, name: str) -> str:
        """The usual name of the pin that has this name, or an empty string if none has."""
        if not self.pins:
            return name if re.fullmatch("[A-Z][A-Z0-9_]*", name) and name != "DISPLAY" else ""
        names = [each for each, pin in self.pins.items() if pin == self.pins.get(name)]
        return min(names, key=lambda each: not re.fullmatch(r"GP\d+", each), default="")

    def has_spi(self, clock: str, data: str) -> bool:
        """Only an RP chip's rule is known: two buses take turns, eight pins at a time."""
        first, second = self._rp_number(clock), self._rp_number(data)
        if first is None or second is None:
            return True
        return (first % 4, second % 4, first // 8 % 2) == (2, 3, second // 8 % 2)

    def has_uart(self, tx: str, rx: str, rp2350: bool) -> bool:
        """Likewise. An RP2040 sends on every fourth pin, and an RP2350 on every second."""
        first, second = self._rp_number(tx), self._rp_number(rx)
        if first is None or second is None:
            return True
        every = 2 if rp2350 else 4
        return (first % every, second % every, (first + 4) // 8 % 2) == (0, 1, (second + 4) // 8 % 2)

    def is_analogue(self, name: str) -> bool:
        return self._rp_number(name) in (None, *_ANALOGUE_ON_RP)

    def _rp_number(self, name: str) -> int | None:
        number = self.pins.get(name, "").removeprefix("GPIO")
        return int(number) if self.port == "raspberrypi" and number.isdigit() else None


@cache
def pinout_of(board_id: str) -> Pinout:
    stubs = Path(str(metadata.distribution("circuitpython-stubs").locate_file("board_definitions")))
    if board_id not in (folder.name for folder in stubs.iterdir() if folder.is_dir()):
        return Pinout()
    text = (stubs / board_id / "__init__.pyi").read_text("utf-8")
    facts = dict(re.findall(r"^(Board stub for| - port:| - Included modules:) (.*)", text, re.MULTILINE))
    # The stubs leave a pin that is named by a macro among their comments.
    pins = dict(re.findall(r"MP_QSTR_(\w+)\), MP_ROM_PTR\(([A-Z]\w+)\)", text))
    pins |= re.findall(r"^(\w+): microcontroller.Pin +# (\w+)", text, re.MULTILINE)
    return Pinout(
        facts["Board stub for"],
        facts[" - port:"],
        pins,
        tuple(facts[" - Included modules:"].split(", ")),
        bool(re.search(r"\bDISPLAY:|MP_QSTR_DISPLAY\)", text)),
    )
