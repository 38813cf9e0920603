// The board's process: one JSON request a line from pico.py, and one reply a line.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Cpu } from "./cpu.mjs";
import { Flash, FLASH_SIZE } from "./flash.mjs";
import { Screen } from "./screen.mjs";
import { Serial } from "./serial.mjs";
import { Terminal } from "./terminal.mjs";

const MS = 1e6; // The clock counts nanoseconds.
const STARTED_PIN = 22; // Pico.SPARE_PIN
const RING_OSCILLATOR = 0x40060;
const FLASH_SELECT = 1;
const INPUT_ENABLED = 0x40;

const cache = process.argv[2];
const rp2040js = createRequire(join(cache, "package.json"))("rp2040js");
const chip = new rp2040js.RP2040();
const { clock } = chip;
const cpu = new Cpu(chip);
const flash = new Flash(chip, rp2040js, () => cpu.halt());
const terminal = new Terminal(chip, rp2040js);
const serial = new Serial(chip);
let screen = null;
let codeStarted = null;

/** os.urandom hashes the ring oscillator's random bit. Ours is the top bit of a seeded generator. */
function seedRandomBit(seed) {
  const oscillator = new rp2040js.BasePeripheral(chip, "ROSC");
  let state = seed;
  oscillator.readUint32 = (register) => {
    if (register !== 0x1c) return 0xffffffff;
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return state >>> 31;
  };
  chip.peripherals[RING_OSCILLATOR] = oscillator;
}

/** Runs in steps of `step` until `done` holds, and says whether that was within `limit`. */
function runUntil(done, limit, step) {
  const end = clock.nanos + limit;
  while (!done()) {
    if (clock.nanos >= end || cpu.halted) return false;
    cpu.runTo(Math.min(end, clock.nanos + step));
  }
  return true;
}

const requests = {
  start(image, buttonPins, glass, plain, seed) {
    screen = new Screen(chip, glass);
    chip.logger = { debug() {}, info() {}, warn() {}, error() {} };
    chip.onBreak = () => {
      throw new Error(`the firmware crashed at 0x${chip.core.PC.toString(16)}`);
    };
    const rom = readFileSync(join(cache, "bootrom.bin"));
    chip.loadBootrom(new Uint32Array(Uint8Array.from(rom).buffer));
    chip.flash.set(readFileSync(image));
    chip.core.PC = 0x10000000;
    cpu.plain = plain;
    seedRandomBit(seed);
    for (const pin of buttonPins) chip.gpio[pin].setInputValue(true);
    // CircuitPython 10 does not start until the BOOTSEL button, on the flash's select pad, reads as up.
    const bootsel = chip.qspi[FLASH_SELECT];
    bootsel.padValue |= INPUT_ENABLED;
    bootsel.setInputValue(true);
    chip.gpio[STARTED_PIN].addListener((state) => {
      if (state === rp2040js.GPIOPinState.High) codeStarted = clock.nanos / MS;
    });
  },
  wait: (ms) => cpu.runTo(clock.nanos + ms * MS),
  listen: (limit) => runUntil(() => terminal.hasOutput, limit * MS + 1, MS / 10),
  setButton(pin, down) {
    chip.gpio[pin].setInputValue(!down);
    if (down) screen.firstPixelAt = null;
  },
  settle(quiet, limit) {
    const start = clock.nanos;
    const isQuiet = () => clock.nanos >= Math.max(start, screen.lastPixelAt) + quiet * MS;
    const settled = runUntil(isQuiet, limit * MS, MS);
    return [settled, screen.firstPixelAt && screen.firstPixelAt / MS, screen.lastPixelAt / MS];
  },
  type(bytes) {
    for (const byte of bytes) {
      terminal.type(byte);
      cpu.runTo(clock.nanos + MS);
    }
  },
  receive: (bytes) => serial.receive(bytes),
  cut: (operations) => flash.cutDuring(operations),
  noteCuts(folder) {
    let count = 0;
    flash.onTorn = () => requests.saveFlash(join(folder, String(++count).padStart(6, "0")));
  },
  screen: () => screen.rgb().toString("base64"),
  saveFlash: (path) => writeFileSync(path, chip.flash.subarray(0, FLASH_SIZE)),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...values] = JSON.parse(line);
  const answer = requests[name](...values);
  const state = { now: clock.nanos / MS, powered: !cpu.halted, erases: flash.erases, codeStarted };
  const [output, sent] = [terminal.takeOutput(), serial.takeSent()].map((bytes) => bytes.toString("base64"));
  console.log(JSON.stringify({ answer, console: output, sent, paintedAt: screen.lastPixelAt / MS, ...state }));
}
