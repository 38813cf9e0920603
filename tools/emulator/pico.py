"""A Pico with a Waveshare Pico-LCD-1.3. The chip runs in a Node.js process: see rp2040/main.mjs."""

import base64
import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from PIL import Image

from sim.models import MODELS

from . import EmulatorError, parts
from .board import Board, Flash, Settling
from .image import RP2040, earlier_flash, file_system, firmware_blocks

# The first half of the flash has the firmware, and nvm at its end. The second is the drive.
_FLASH_ADDRESS = 0x10000000
_HALF = 1 << 20
_NVM = _HALF - 4096


def _number(pin: str) -> int:
    return int(pin.removeprefix("GP"))


class Pico(Board):
    NAME = "pico-lcd"
    SPARE_PIN = "GPIO22"
    wiring = MODELS["pico-lcd"]  # Or another whose panel is 240 high and held sideways.
    plain = False  # Runs every instruction in rp2040js: the same, but slower.

    def wait(self, ms: float) -> None:
        self._ask("wait", ms)

    def type(self, text: str) -> None:
        self._ask("type", list(text.encode()))

    def receive(self, data: bytes) -> None:
        self._ask("receive", list(data))

    def cut(self, operations: int = 1) -> None:
        self._ask("cut", operations)

    def note_cuts(self, folder: Path) -> None:
        self._ask("noteCuts", str(folder))

    @staticmethod
    def parts_of(content: bytes, /) -> Flash:
        return Flash(content[_NVM:_HALF], content[_HALF:])

    def screen(self) -> Image.Image:
        return Image.frombytes("RGB", self.wiring.glass.size, base64.b64decode(self._ask("screen")))

    def _switch_on(self, firmware: Path, drive: Path | None, save: bytes) -> None:
        flash = earlier_flash(self._flash, 2 * _HALF)
        for address, block in firmware_blocks(firmware, RP2040, range(_FLASH_ADDRESS, _FLASH_ADDRESS + _NVM)):
            flash[address - _FLASH_ADDRESS : address - _FLASH_ADDRESS + len(block)] = block
        flash[_NVM : _NVM + len(save)] = save
        if drive:
            flash[_HALF:] = file_system(drive, _HALF, 512)
        command = [parts.node(), str(Path(__file__).with_name("rp2040") / "main.mjs"), str(parts.cache())]
        self._node = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        with tempfile.TemporaryDirectory() as scratch:
            path = Path(scratch, "flash.bin")
            path.write_bytes(flash)
            buttons = list(map(_number, self.wiring.switches))
            self._ask("start", str(path), buttons, self._glass(), self.plain, self._seed)

    def _glass(self) -> dict[str, int]:
        glass = self.wiring.glass
        return {
            "bus": _number(glass.clock) // 8 % 2,
            "commandPin": _number(glass.command),
            "selectPin": _number(glass.select),
            "rows": glass.size[0],
            "fromFoot": glass.rotation == 270,
        }

    def _switch_off(self) -> None:
        if self._flash and self._node.poll() is None:
            self._ask("saveFlash", str(self._flash))
        self._node.communicate()

    def _set_button(self, button: str, down: bool) -> None:
        pins = {key: pin for pin, key in self.wiring.switches.items()}
        self._ask("setButton", _number(pins[button]), down)

    def _settle(self, quiet: float, limit: float) -> Settling:
        return Settling(*self._ask("settle", quiet, limit))

    def _listen(self, limit: float) -> None:
        self._ask("listen", limit)

    def _ask(self, *request: object) -> Any:
        assert self._node.stdin and self._node.stdout
        print(json.dumps(request), file=self._node.stdin, flush=True)
        line = self._node.stdout.readline()
        if not line:
            raise EmulatorError(f"the emulator stopped with status {self._node.wait()} at {self.now:.0f} ms")
        reply = json.loads(line)
        self.now, self.powered, self.erases = reply["now"], reply["powered"], reply["erases"]
        self.code_started, self.painted_at = reply["codeStarted"], reply["paintedAt"]
        self._sent += base64.b64decode(reply["sent"])
        self._hear(base64.b64decode(reply["console"]))
        return reply.get("answer")
