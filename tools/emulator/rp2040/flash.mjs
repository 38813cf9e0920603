// A W25Q16 serial flash. Programs read it as memory; this is the side that takes commands.
export const FLASH_SIZE = 2 << 20;

const PAGE_PROGRAM = 0x02;
const ERASE_SIZES = new Map([
  [0x20, 4 << 10],
  [0xd8, 64 << 10],
]);
// What follows the command byte for "read JEDEC id", and for "read status 2" with quad mode on.
const ANSWERS = new Map([
  [0x9f, [0xef, 0x40, 0x15]],
  [0x35, [0x02, 0x02]],
]);
// The datasheet's typical times.
const PROGRAM_NANOS = 400e3;
const ERASE_NANOS = 45e6;

// The RP2040's side: its SSI port, and the pad that drives chip select.
const SSI = { base: 0x18000, enable: 0x08, waiting: 0x24, status: 0x28, data: 0x60 };
const CAN_SEND = 0b0110;
const HAS_RECEIVED = 0b1000;
const SELECT_PAD = { base: 0x40018, control: 0x0c, forcedLow: 2 };
const QUAD_MODE_ON = 0x02;

export class Flash {
  erases = 0;
  onTorn = null; // It sees each operation half done.
  #command = null; // the bytes since chip select fell, or null while it is high
  #received = [];
  #operationsLeft = Infinity;

  constructor(chip, { BasePeripheral }, onPowerCut) {
    this.chip = chip;
    this.onPowerCut = onPowerCut;
    const attach = (base, readUint32, writeUint32) => {
      chip.peripherals[base] = Object.assign(new BasePeripheral(chip, "flash"), { readUint32, writeUint32 });
    };
    attach(SSI.base, this.#readPort.bind(this), this.#writePort.bind(this));
    let padControl = 0;
    attach(
      SELECT_PAD.base,
      (register) => (register === SELECT_PAD.control ? padControl : 0),
      (register, value) => {
        if (register !== SELECT_PAD.control) return;
        padControl = value;
        if (((value >> 8) & 3) === SELECT_PAD.forcedLow) this.#command ??= [];
        else this.#deselect();
      },
    );
  }

  cutDuring(operation) {
    this.#operationsLeft = operation;
  }

  #readPort(register) {
    switch (register) {
      case SSI.waiting:
        return this.#received.length;
      case SSI.status:
        return this.#received.length ? CAN_SEND | HAS_RECEIVED : CAN_SEND;
      case SSI.data:
        return this.#received.shift() ?? 0;
      default:
        return 0;
    }
  }

  #writePort(register, value) {
    if (register === SSI.enable) this.#received.length = 0;
    else if (register === SSI.data) this.#received.push(this.#exchange(value & 0xff));
  }

  #exchange(byte) {
    // Only the second-stage bootloader leaves chip select to the port, to ask about quad mode.
    if (!this.#command) return QUAD_MODE_ON;
    const position = this.#command.push(byte) - 2;
    return ANSWERS.get(this.#command[0])?.[position] ?? 0;
  }

  #deselect() {
    const bytes = Buffer.from(this.#command ?? []);
    this.#command = null;
    if (bytes.length < 4 || !(bytes[0] === PAGE_PROGRAM || ERASE_SIZES.has(bytes[0]))) return;
    const isCut = --this.#operationsLeft === 0;
    const cells = this.chip.flash.subarray(bytes.readUIntBE(1, 3));
    const erasing = ERASE_SIZES.get(bytes[0]);
    const operate = (isTorn) =>
      erasing ? cells.fill(0xff, 0, isTorn ? erasing / 2 : erasing) : this.#program(cells, bytes.subarray(4), isTorn);
    operate(true);
    this.onTorn?.();
    if (!isCut) operate(false);
    if (erasing) this.erases++;
    this.chip.clock.tick(erasing ? ERASE_NANOS : PROGRAM_NANOS);
    if (isCut) this.onPowerCut();
  }

  /** Programming only clears bits. A cut stops it after half of the bytes that would change. */
  #program(cells, data, isTorn) {
    const changing = data.filter((byte, at) => (cells[at] & byte) !== cells[at]).length;
    let left = isTorn ? changing >> 1 : changing;
    for (let at = 0; left > 0; at++) {
      if ((cells[at] & data[at]) !== cells[at]) left--;
      cells[at] &= data[at];
    }
  }
}
