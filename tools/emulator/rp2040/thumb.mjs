// The common ARMv6-M instructions, with the cycle counts of rp2040js and several times its speed.
// It is one long function so that the flags and the program counter stay in machine registers.
// compare.mjs holds it equal to rp2040js. So it leaves alone the rare cases that rp2040js does in its own way.
const ROM_END = 0x4000;
const FLASH = 0x10000000;
const FLASH_END = 0x11000000;
const RAM = 0x20000000;
const RAM_SIZE = 264 << 10;
const DIVIDER = 0xd0000060 | 0;
const DIVIDER_SIZE = 0x20;
const LARGEST = 0x7fffffff;
const SP = 13;
const LR = 14;
const PC = 15;

// An address is its own index here. The system commits only the pages that are touched.
const memory = new ArrayBuffer(RAM + RAM_SIZE);
const bytes = new Uint8Array(memory);
const halves = new Uint16Array(memory);
const words = new Int32Array(memory);
const r = new Int32Array(16);

const isRam = (address) => (address - RAM) >>> 0 < RAM_SIZE;
const isFlash = (address) => address >>> 24 === FLASH >>> 24;
const isMemory = (address) => isRam(address) || isFlash(address) || address >>> 0 < ROM_END;
const isDivider = (address) => (address - DIVIDER) >>> 0 < DIVIDER_SIZE;
// Returning to such an address ends an interrupt.
const isSpecialReturn = (address) => address < 0;

/** Makes rp2040js use our memory and registers. */
export function adoptMemory(chip) {
  chip.bootrom = new Uint32Array(memory, 0, chip.bootrom.length);
  chip.flash = new Uint8Array(memory, FLASH, FLASH_END - FLASH);
  chip.flash16 = new Uint16Array(memory, FLASH, (FLASH_END - FLASH) / 2);
  chip.flashView = new DataView(memory, FLASH, FLASH_END - FLASH);
  chip.sram = new Uint8Array(memory, RAM, RAM_SIZE);
  chip.sramView = new DataView(memory, RAM, RAM_SIZE);
  chip.core.registers = new Uint32Array(r.buffer);
}

function countBits(list) {
  list -= (list >> 1) & 0x55;
  list = (list & 0x33) + ((list >> 2) & 0x33);
  return (list + (list >> 4)) & 0x0f;
}

/** Loads the registers in `list`, and returns the address after them. */
function loadMany(address, list) {
  for (; list; list &= list - 1, address += 4) r[31 - Math.clz32(list & -list)] = words[address >> 2];
  return address;
}

function storeMany(address, list) {
  for (; list; list &= list - 1, address += 4) words[address >> 2] = r[31 - Math.clz32(list & -list)];
  return address;
}

// The carry and overflow flags of a + b (+ 1) = sum. Subtraction adds ~b + 1.
const carry = (a, b, sum) => ((a & b) | ((a | b) & ~sum)) >>> 31;
const overflow = (a, b, sum) => ((a ^ sum) & (b ^ sum)) >>> 31;

/**
 * Runs until `budget` cycles are spent, or up to an instruction that only rp2040js can do.
 * Returns the cycles spent. In the switch, `continue` follows a jump and `break` goes to the next instruction.
 */
export function sprint(chip, budget) {
  const { core } = chip;
  if ((core.N && core.Z) || r[PC] & 1) return 0;
  let pc = r[PC];
  let nz = core.Z ? 0 : core.N ? -1 : 1; // the last result, which holds both of those flags
  let c = core.C ? 1 : 0;
  let v = core.V ? 1 : 0;
  let spent = 0;

  running: while (spent < budget) {
    const op = halves[pc >> 1] | 0;
    const low = op & 7;
    const middle = (op >> 3) & 7;
    let a = 0;
    let b = 0;
    switch (op >> 11) {
      case 0: // LSLS by a constant
        a = r[middle];
        b = (op >> 6) & 31;
        if (b) c = (a >>> (32 - b)) & 1;
        r[low] = nz = a << b;
        break;
      case 1: // LSRS by a constant, where 0 means 32
        a = r[middle] >>> (((op >> 6) - 1) & 31);
        c = a & 1;
        r[low] = nz = a >>> 1;
        break;
      case 2: // ASRS likewise
        a = r[middle] >> (((op >> 6) - 1) & 31);
        c = a & 1;
        r[low] = nz = a >> 1;
        break;
      case 3: // ADDS or SUBS, of a register or three bits
        a = r[middle];
        b = op & 0x400 ? (op >> 6) & 7 : r[(op >> 6) & 7];
        r[low] = nz = (op & 0x200 ? a - b : a + b) | 0;
        if (op & 0x200) b = ~b;
        c = carry(a, b, nz);
        v = overflow(a, b, nz);
        break;
      case 4: // MOVS of a byte
        r[(op >> 8) & 7] = nz = op & 255;
        break;
      case 5: // CMP with a byte
      case 7: // SUBS of a byte
        a = r[(op >> 8) & 7];
        b = ~(op & 255);
        nz = (a + b + 1) | 0;
        c = carry(a, b, nz);
        v = overflow(a, b, nz);
        if (op & 0x1000) r[(op >> 8) & 7] = nz;
        break;
      case 6: // ADDS of a byte
        a = r[(op >> 8) & 7];
        b = op & 255;
        r[(op >> 8) & 7] = nz = (a + b) | 0;
        c = carry(a, b, nz);
        v = overflow(a, b, nz);
        break;
      case 8:
        if (op & 0x400) {
          // The forms that reach all sixteen registers
          const target = low | ((op >> 4) & 8);
          const source = (op >> 3) & 15;
          if (source === PC || (target === PC && op & 0x100)) break running;
          r[PC] = pc + 4;
          b = r[source];
          if ((op & 0x300) === 0x300) {
            // BX and BLX
            if (isSpecialReturn(b) || low || (op & 0x80 && source === LR)) break running;
            if (op & 0x80) r[LR] = pc + 3;
          } else if (op & 0x100) {
            // CMP
            a = r[target];
            nz = (a - b) | 0;
            c = carry(a, ~b, nz);
            v = overflow(a, ~b, nz);
            break;
          } else {
            // MOV and ADD
            if (!(op & 0x200)) b = (b + r[target]) | 0;
            r[target] = target === SP ? b & ~3 : b;
            if (target !== PC) break;
          }
          pc = b & ~1;
          spent += 2;
          continue;
        }
        a = r[low];
        b = r[middle];
        switch ((op >> 6) & 15) {
          case 0: // ANDS
            r[low] = nz = a & b;
            break;
          case 1: // EORS
            r[low] = nz = a ^ b;
            break;
          case 2: // LSLS
            if ((b &= 255) > 31) break running;
            if (b) c = (a >>> (32 - b)) & 1;
            r[low] = nz = a << b;
            break;
          case 3: // LSRS
            if ((b &= 255) > 31 || !b) break running;
            c = (a >>> (b - 1)) & 1;
            r[low] = nz = (a >>> b) | 0;
            break;
          case 4: // ASRS
            if ((b &= 255) > 31 || !b) break running;
            c = (a >>> (b - 1)) & 1;
            r[low] = nz = a >> b;
            break;
          case 5: // ADCS
          case 6: // SBCS
            if (a === LARGEST || b === LARGEST) break running;
            if (op & 0x80) b = ~b;
            r[low] = nz = (a + b + c) | 0;
            c = carry(a, b, nz);
            v = overflow(a, b, nz);
            break;
          case 8: // TST
            nz = a & b;
            break;
          case 9: // NEGS
            r[low] = nz = -b | 0;
            c = carry(0, ~b, nz);
            v = overflow(0, ~b, nz);
            break;
          case 10: // CMP
            nz = (a - b) | 0;
            c = carry(a, ~b, nz);
            v = overflow(a, ~b, nz);
            break;
          case 11: // CMN
            nz = (a + b) | 0;
            c = carry(a, b, nz);
            v = overflow(a, b, nz);
            break;
          case 12: // ORRS
            r[low] = nz = a | b;
            break;
          case 13: // MULS
            r[low] = nz = Math.imul(a, b);
            break;
          case 14: // BICS
            r[low] = nz = a & ~b;
            break;
          case 15: // MVNS
            r[low] = nz = ~b;
            break;
          default:
            break running;
        }
        break;
      case 9: // LDR of a literal
        r[(op >> 8) & 7] = words[((pc + 4) >> 2) + (op & 255)];
        spent++;
        break;
      case 10: // STR, STRH, STRB and LDRSB, at the sum of two registers
        a = (r[middle] + r[(op >> 6) & 7]) | 0;
        b = (op >> 9) & 3;
        if (b === 3 ? !isMemory(a) : !isRam(a) || a & (3 >> b)) break running;
        if (b === 0) words[a >> 2] = r[low];
        else if (b === 1) halves[a >> 1] = r[low];
        else if (b === 2) bytes[a] = r[low];
        else r[low] = (bytes[a] << 24) >> 24;
        spent++;
        break;
      case 11: // LDR, LDRH, LDRB and LDRSH likewise
        a = (r[middle] + r[(op >> 6) & 7]) | 0;
        b = (op >> 9) & 3;
        if (!isMemory(a) || a & (b === 0 ? 3 : b & 1)) break running;
        if (b === 0) r[low] = words[a >> 2];
        else if (b === 1) r[low] = halves[a >> 1];
        else if (b === 2) r[low] = bytes[a];
        else r[low] = (halves[a >> 1] << 16) >> 16;
        spent++;
        break;
      case 12: // STR. The divider is as quick as a register, and no alarm depends on it.
        a = (r[middle] + ((op >> 4) & 0x7c)) | 0;
        if (isRam(a) && !(a & 3)) {
          words[a >> 2] = r[low];
          spent++;
        } else if (isDivider(a)) chip.sio.writeUint32(a & 0xff, r[low] >>> 0);
        else break running;
        break;
      case 13: // LDR
        a = (r[middle] + ((op >> 4) & 0x7c)) | 0;
        if (isMemory(a) && !(a & 3)) {
          r[low] = words[a >> 2];
          spent++;
        } else if (isDivider(a)) r[low] = chip.sio.readUint32(a & 0xff);
        else break running;
        break;
      case 14: // STRB
        a = (r[middle] + ((op >> 6) & 31)) | 0;
        if (!isRam(a)) break running;
        bytes[a] = r[low];
        spent++;
        break;
      case 15: // LDRB
        a = (r[middle] + ((op >> 6) & 31)) | 0;
        if (!isMemory(a)) break running;
        r[low] = bytes[a];
        spent++;
        break;
      case 16: // STRH
        a = (r[middle] + ((op >> 5) & 0x3e)) | 0;
        if (!isRam(a) || a & 1) break running;
        halves[a >> 1] = r[low];
        spent++;
        break;
      case 17: // LDRH
        a = (r[middle] + ((op >> 5) & 0x3e)) | 0;
        if (!isMemory(a) || a & 1) break running;
        r[low] = halves[a >> 1];
        spent++;
        break;
      case 18: // STR on the stack
        words[(r[SP] >> 2) + (op & 255)] = r[(op >> 8) & 7];
        spent++;
        break;
      case 19: // LDR from the stack
        r[(op >> 8) & 7] = words[(r[SP] >> 2) + (op & 255)];
        spent++;
        break;
      case 20: // ADR
        r[(op >> 8) & 7] = ((pc + 4) & ~3) + ((op & 255) << 2);
        break;
      case 21: // ADD of SP and a constant
        r[(op >> 8) & 7] = r[SP] + ((op & 255) << 2);
        break;
      case 22:
        if ((op & 0x700) === 0) {
          // ADD to SP and SUB from it
          r[SP] += op & 0x80 ? -((op & 0x7f) << 2) : (op & 0x7f) << 2;
        } else if ((op & 0x700) === 0x200) {
          // SXTH, SXTB, UXTH and UXTB
          b = op & 0x40 ? 24 : 16;
          r[low] = op & 0x80 ? (r[middle] << b) >>> b : (r[middle] << b) >> b;
        } else if ((op & 0x600) === 0x400) {
          // PUSH
          b = countBits(op & 255);
          r[SP] -= (b + ((op >> 8) & 1)) << 2;
          storeMany(r[SP], (op & 255) | ((op & 0x100) << (LR - 8)));
          spent += b;
        } else break running;
        break;
      case 23: // POP
        if ((op & 0x600) !== 0x400) break running;
        b = countBits(op & 255);
        a = op & 0x100 ? words[(r[SP] >> 2) + b] | 0 : 0;
        if (isSpecialReturn(a)) break running;
        r[SP] = loadMany(r[SP], op & 255);
        spent += b;
        if (!(op & 0x100)) break;
        r[SP] += 4;
        pc = a & ~1;
        spent += 3;
        continue;
      case 24: // STMIA
      case 25: // LDMIA
        b = (op >> 8) & 7;
        a = r[b];
        if (a & 3 || !(op & 0x800 ? isMemory(a) && isMemory(a + 28) : isRam(a) && isRam(a + 28))) break running;
        a = op & 0x800 ? loadMany(a, op & 255) : storeMany(a, op & 255);
        if (!(op & (1 << b))) r[b] = a;
        spent += countBits(op & 255);
        break;
      case 26:
      case 27: // B on a condition, whose lowest bit reverses it
        switch ((op >> 9) & 7) {
          case 0: // EQ
            a = nz === 0 ? 1 : 0;
            break;
          case 1: // CS
            a = c;
            break;
          case 2: // MI
            a = nz >>> 31;
            break;
          case 3: // VS
            a = v;
            break;
          case 4: // HI
            a = nz === 0 ? 0 : c;
            break;
          case 5: // GE
            a = (nz >>> 31) ^ v ^ 1;
            break;
          case 6: // GT
            a = nz === 0 ? 0 : (nz >>> 31) ^ v ^ 1;
            break;
          default:
            break running;
        }
        if (a === ((op >> 8) & 1)) break;
        pc = (pc + 4 + ((op << 24) >> 23)) | 0;
        spent += 2;
        continue;
      case 28: // B
        pc = (pc + 4 + ((op << 21) >> 20)) | 0;
        spent += 2;
        continue;
      case 30: // BL, within 4 MB
        b = halves[(pc >> 1) + 1] | 0;
        if (b >> 11 !== 31) break running;
        r[LR] = pc + 5;
        pc = (pc + 4 + ((op << 21) >> 9) + ((b & 0x7ff) << 1)) | 0;
        spent += 3;
        continue;
      default:
        break running;
    }
    pc = (pc + 2) | 0;
    spent++;
  }

  r[PC] = pc;
  core.N = nz < 0;
  core.Z = nz === 0;
  core.C = c === 1;
  core.V = v === 1;
  return spent;
}
