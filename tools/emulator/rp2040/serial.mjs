// UART 0 on GP0 and GP1. rp2040js has its registers, but sends in no time and never resets it.
const DEPTH = 32; // Of each FIFO.
const FLAGS = 0x18;
const CONTROL = 0x30;
const INTERRUPT_MASK = 0x38;
const BUSY = 1 << 3;
const SENDER_FULL = 1 << 5;
const SENDER_EMPTY = 1 << 7;
const RESETS = 0x4000c;
const RESET_UART = 1 << 22;
const PIN_IS_UART = 2;

export class Serial {
  #arriving = [];
  #leaving = []; // Each byte, with the time at which its last bit is out.

  constructor(chip) {
    this.chip = chip;
    const uart = (this.uart = chip.uart[0]);
    this.alarm = chip.clock.createAlarm(() => this.#arrive());
    uart.onByte = (byte) => {
      const start = Math.max(chip.clock.nanos, this.#leaving.at(-1)?.end ?? 0);
      if (this.#isOn(0)) this.#leaving.push({ byte, end: start + this.#byteNanos });
    };
    const read = uart.readUint32.bind(uart);
    uart.readUint32 = (register) => (register === FLAGS ? this.#withSender(read(register)) : read(register));
    const resets = chip.peripherals[RESETS];
    const write = resets.writeUint32.bind(resets);
    resets.writeUint32 = (register, value) => {
      write(register, value);
      if (register === 0 && value & RESET_UART) this.#reset();
    };
  }

  receive(bytes) {
    if (!bytes.length || !this.#isOn(1)) return;
    if (!this.#arriving.length) this.alarm.schedule(this.#byteNanos);
    this.#arriving.push(...bytes);
  }

  takeSent() {
    const sent = this.#leaving.splice(0, this.#leaving.length - this.#unsent);
    return Buffer.from(sent.map(({ byte }) => byte));
  }

  get #byteNanos() {
    return 10e9 / this.uart.baudRate;
  }

  get #unsent() {
    return this.#leaving.filter(({ end }) => end > this.chip.clock.nanos).length;
  }

  #isOn(pin) {
    return this.uart.enabled && this.chip.gpio[pin].functionSelect === PIN_IS_UART;
  }

  #withSender(flags) {
    const unsent = this.#unsent;
    return unsent ? (flags & ~SENDER_EMPTY) | BUSY | (unsent > DEPTH ? SENDER_FULL : 0) : flags;
  }

  /** A full FIFO drops the byte, as when the firmware has interrupts off to erase the flash. */
  #arrive() {
    this.uart.feedByte(this.#arriving.shift());
    if (this.#arriving.length) this.alarm.schedule(this.#byteNanos);
  }

  #reset() {
    this.alarm.cancel();
    this.#arriving = [];
    this.#leaving.length -= this.#unsent;
    this.uart.rxFIFO.reset();
    this.uart.writeUint32(CONTROL, 0);
    this.uart.writeUint32(INTERRUPT_MASK, 0);
  }
}
