"""The processor, its clock and interrupts, and registers that keep what is written."""

from collections.abc import Callable, Iterable

from unicorn import UC_ARCH_ARM, UC_MODE_MCLASS, UC_MODE_THUMB, Uc, UcError
from unicorn import arm_const as arm

from .. import EmulatorError

MS = 1_000_000  # The clock counts nanoseconds.
VECTORS = 0x4000  # After the bootloader, which is left out.
_INSTRUCTION = 12.5  # 120 MHz, at an assumed 1.5 cycles each.
_SLICE = 16000  # Instructions between looks at the clock.
_SHORT_SLICE = 4000  # Less than a byte takes on the link.
_RETURN = 0x3F00  # Where an interrupt's handler comes back to.
_RESET_CONTROL = 0xE000ED0C
_WFI = b"\x30\xbf"


class Block:
    """A peripheral's registers. `ready` gives those that always read the same, by their offset."""

    def __init__(self, chip: "Chip", base: int, ready: dict[int, int] | None = None) -> None:
        self.chip, self.ready, self.kept = chip, ready or {}, bytearray(0x400)
        chip.blocks[base >> 10] = self

    def get(self, at: int, size: int) -> int:
        return int.from_bytes(self.kept[at : at + size], "little")

    def put(self, at: int, size: int, value: int) -> None:
        self.kept[at : at + size] = (value & (1 << 8 * size) - 1).to_bytes(size, "little")

    def read(self, at: int, size: int) -> int:
        return self.ready[at] if at in self.ready else self.get(at, size)

    def write(self, at: int, size: int, value: int) -> None:
        if at == 0 and value & 1:  # SWRST
            self.kept = bytearray(len(self.kept))
        else:
            self.put(at, size, value)


class Chip:
    def __init__(self) -> None:
        self.cpu = cpu = Uc(UC_ARCH_ARM, UC_MODE_THUMB | UC_MODE_MCLASS)
        cpu.ctl_set_cpu_model(arm.UC_CPU_ARM_CORTEX_M4)
        self.now, self.powered, self._halted = 0.0, True, False
        self.unbroken = range(0)  # Addresses at which an interrupt waits.
        self.attentive = False  # Whether interrupts come too thick for the usual slice.
        self.blocks: dict[int, Block] = {}
        self.interrupts: dict[int, Callable[[], object]] = {}  # For each, what says whether it is due.
        self.timers: list[Callable[[], float]] = []  # Each catches up, and says when it next has work.
        for base, size in ((0, 512 << 10), (0x800000, 0x8000), (0x04000000, 2 << 20)):
            cpu.mem_map(base, size)
            cpu.mem_write(base, b"\xff" * size)
        for base, size in ((0x20000000, 192 << 10), (0x47000000, 8 << 10), (0xE0000000, 0x10000)):
            cpu.mem_map(base, size)
        for base in (0x40000000, 0x41000000, 0x42000000, 0x43000000):
            cpu.mmio_map(base, 0x40000, self._read, base, self._write, base)

    def start(self, contents: Iterable[tuple[int, bytes | bytearray]]) -> None:
        for address, data in contents:
            self.cpu.mem_write(address, bytes(data))
        self.cpu.reg_write(arm.UC_ARM_REG_SP, self.word(VECTORS))
        self._pc = self.word(VECTORS + 4)

    def word(self, address: int) -> int:
        return int.from_bytes(self.cpu.mem_read(address, 4), "little")

    def keep_unbroken(self, size: int) -> None:
        """From the instruction that is running, for so many bytes."""
        start = self.cpu.reg_read(arm.UC_ARM_REG_PC)
        self.unbroken = range(start, start + size)

    def cut_power(self) -> None:
        self.powered = False
        self.cpu.emu_stop()

    def run(self, ms: float, done: Callable[[], bool]) -> bool:
        """For at most `ms` of the chip's own time. True as soon as `done` holds."""
        end, cpu = self.now + ms * MS, self.cpu
        while not done():
            if self.now >= end or not self.powered:
                return False
            wake = min(timer() for timer in self.timers)
            due = [number for number, is_due in self.interrupts.items() if is_due()]
            due = [] if self._pc in self.unbroken else due
            # The firmware masks interrupts around WFI and takes them right after it.
            if due and (self._halted or not cpu.reg_read(arm.UC_ARM_REG_PRIMASK)):
                self._interrupt(due[0])
            elif self._halted:
                self.now = min(wake, self.now + MS)
                continue
            count = _SHORT_SLICE if self.attentive else _SLICE
            self._pc = self._execute(self._pc, count)
            self._halted = cpu.mem_read(self._pc - 2, 2) == _WFI
            self.now += (500 if self._halted else count) * _INSTRUCTION
            if self.word(_RESET_CONTROL) & 4:
                raise EmulatorError("the firmware reset the chip, as it does to enter safe mode")
        return True

    def _block(self, address: int) -> Block:
        return self.blocks.get(address >> 10) or Block(self, address)

    def _read(self, _cpu: Uc, offset: int, size: int, base: int) -> int:
        return self._block(base + offset).read(offset & 0x3FF, size)

    def _write(self, _cpu: Uc, offset: int, size: int, value: int, base: int) -> None:
        self._block(base + offset).write(offset & 0x3FF, size, value)

    def _execute(self, start: int, count: int) -> int:
        try:
            self.cpu.emu_start(start | 1, _RETURN, count=count)
        except UcError as error:
            raise EmulatorError(f"{error} at {self.cpu.reg_read(arm.UC_ARM_REG_PC):#x}") from error
        return self.cpu.reg_read(arm.UC_ARM_REG_PC)

    def _interrupt(self, number: int) -> None:
        cpu = self.cpu
        context = cpu.context_save()
        cpu.reg_write(arm.UC_ARM_REG_SP, cpu.reg_read(arm.UC_ARM_REG_SP) - 128 & ~7)
        cpu.reg_write(arm.UC_ARM_REG_LR, _RETURN | 1)
        cpu.reg_write(arm.UC_ARM_REG_XPSR, 1 << 24)
        pc = self.word(VECTORS + 4 * (16 + number))
        while pc != _RETURN and self.powered:
            pc = self._execute(pc, 2000)
            self.now += (100 if pc == _RETURN else 2000) * _INSTRUCTION
        cpu.context_restore(context)
