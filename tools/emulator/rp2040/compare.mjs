// Holds thumb.mjs and cpu.mjs to rp2040js's own processor, and throws at the first difference.
//   node compare.mjs FOLDER [instructions] [programs]    where FOLDER has node_modules/rp2040js
// It prints how many instructions it compared, and how many times the programs were interrupted.
// Code is always in memory here, and the stack in RAM: thumb.mjs takes both for granted.
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { Cpu } from "./cpu.mjs";
import { sprint } from "./thumb.mjs";

const FLASH = 0x10000000;
const RAM = 0x20000000;
const RAM_END = RAM + (264 << 10);
const DIVIDER = 0xd0000060;
const SYSTICK = { control: 0xe000e010, reload: 0xe000e014, count: 0xe000e018, vector: 15 };
const EDGES = [0, 1, 31, 32, 33, 0x80, 0xff, 0x100, 0x8000, 0x7fffffff, 0x80000000, 0xfffffffe, 0xffffffff];
const BORDERS = [0x4000, FLASH, FLASH + (16 << 20), RAM, RAM_END, DIVIDER, DIVIDER + 0x20];

const [folder, ...parts] = process.argv.slice(2);
const { RP2040 } = createRequire(resolve(folder, "package.json"))("rp2040js");
const [ours, theirs] = [new RP2040(), new RP2040()];
const both = [ours, theirs];
const cpu = new Cpu(ours);

let seed = 1;
/** 32 bits, by xorshift. */
function random() {
  seed ^= seed << 13;
  seed ^= seed >>> 17;
  seed ^= seed << 5;
  return seed >>> 0;
}
const below = (limit) => random() % limit;
const oneOf = (choices) => choices[below(choices.length)];
const somewhereInRam = () => RAM + 0x1000 + 4 * below(0xf000);
const VALUES = [
  random,
  somewhereInRam,
  () => oneOf(EDGES),
  () => oneOf(EDGES),
  () => below(40),
  () => oneOf(BORDERS) + below(64) - 32,
  () => oneOf(BORDERS) + 4 * below(16) - 32,
];

function fillMemory() {
  for (const part of ["bootrom", "flash", "sram"]) {
    const { buffer, byteOffset, byteLength } = theirs[part];
    const words = new Uint32Array(buffer, byteOffset, byteLength / 4);
    for (let at = 0; at < words.length; at++) words[at] = random();
    ours[part].set(theirs[part]);
  }
}

/** Puts `code` at `address`, and gives both processors the same new registers and flags, to run it from. */
function prepare(address, code) {
  const { core } = theirs;
  for (let number = 0; number < 16; number++) core.registers[number] = oneOf(VALUES)();
  [core.SP, core.PC, core.APSR] = [somewhereInRam(), address, random()];
  ours.core.registers.set(core.registers);
  ours.core.APSR = core.APSR;
  for (const chip of both) code.forEach((half, at) => chip.writeUint16(address + 2 * at, half));
}

const FACTS = {
  flags: (chip) => chip.core.xPSR,
  time: (chip) => chip.clock.nanos,
  dividend: (chip) => chip.sio.divDividend,
  divisor: (chip) => chip.sio.divDivisor,
  quotient: (chip) => chip.sio.divQuotient,
  remainder: (chip) => chip.sio.divRemainder,
};
const facts = Object.entries(FACTS);
for (let number = 0; number < 16; number++) facts.push([`r${number}`, (chip) => chip.core.registers[number]]);

function same(what, mine, wanted, kind, number) {
  if (mine === wanted) return;
  const [place, found, right] = [number, mine, wanted].map((value) => value.toString(16));
  throw new Error(`${what} differs after ${kind} 0x${place}: ${found} here, ${right} in rp2040js`);
}

function sameState(kind, number) {
  for (const [what, read] of facts) same(what, read(ours), read(theirs), kind, number);
}

const sameRam = (kind, number) => same("RAM", Buffer.compare(ours.sram, theirs.sram), 0, kind, number);

/** Each 16-bit pattern, from many states. Whatever `sprint` leaves to rp2040js, it must leave untouched. */
function compareInstructions() {
  let done = 0;
  for (let opcode = 0; opcode < 0x10000; opcode++) {
    const isArithmetic = opcode >> 11 === 8; // Few patterns, with many special cases.
    for (let tries = isArithmetic ? 150 : 8; tries; tries--) {
      prepare(oneOf([FLASH, RAM]) + 2 * below(0x400), [opcode, below(0x10000) | oneOf([0, 0xf800])]);
      const cycles = sprint(ours, 1);
      if (cycles) {
        same("the count of cycles", cycles, theirs.core.executeInstruction(), "instruction", opcode);
        done++;
      }
      sameState("instruction", opcode);
    }
    if (opcode % 64 === 63) sameRam("the 64 instructions up to", opcode);
  }
  return done;
}

const INSTRUCTIONS = [
  () => below(0x4000), // shifts, sums and moves
  () => 0x4000 + below(0x400), // arithmetic on two registers
  () => 0x9000 + below(0x1000), // a load or a store on the stack
  () => 0xd000 + (below(14) << 8) + below(4), // a short branch forwards, on a condition
  () => 0x4678 + below(8), // a copy of the program counter
];
const instructions = (count) => Array.from({ length: count }, () => oneOf(INSTRUCTIONS)());

/** Random loops, which a timer interrupts. Flags must carry over, and no interrupt come early or late. */
function comparePrograms() {
  const [handler, loop, nop] = [FLASH + 0x1000, FLASH + 0x2000, 0xbf00];
  let interrupts = 0;
  for (const chip of both) {
    chip.core.VTOR = FLASH;
    chip.writeUint32(SYSTICK.reload, 997);
    chip.writeUint32(SYSTICK.count, 1);
    chip.writeUint32(SYSTICK.control, 7);
  }
  for (let program = 0; program < 300; program++) {
    // rp2040js keeps a vector's lowest bit in the program counter, and only without it does `sprint` run.
    for (const chip of both) chip.writeUint32(FLASH + 4 * SYSTICK.vector, handler + (program % 2));
    const ending = oneOf([[0x4770], [0xb500, 0xbd00]]); // BX LR, or PUSH {LR} and POP {PC}
    prepare(handler, [0x4678 + below(8), 0x3401, ...ending]); // MOV from PC, then ADDS r4, #1
    prepare(loop, [...instructions(200), nop, nop, nop, nop, 0xe000 + (-206 & 0x7ff)]); // B to its start
    const { clock, core } = theirs;
    const end = clock.nanos + 40_000 + below(1000);
    while (clock.nanos < end || core.IPSR) {
      const wasInThread = !core.IPSR;
      clock.tick((core.executeInstruction() * 1e9) / theirs.clkSys);
      if (wasInThread && core.IPSR) interrupts++;
    }
    cpu.runTo(clock.nanos);
    sameState("program", program);
    sameRam("program", program);
  }
  return interrupts;
}

// rp2040js complains of each read from an address that has nothing.
console.warn = () => {};
for (const chip of both) chip.logger = { debug() {}, info() {}, warn() {}, error() {} };
fillMemory();
const PARTS = { instructions: compareInstructions, programs: comparePrograms };
console.log(JSON.stringify(Object.fromEntries(parts.map((part) => [part, PARTS[part]()]))));
