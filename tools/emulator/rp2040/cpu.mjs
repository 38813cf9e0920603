// Runs the chip: plain computing in thumb.mjs, and whatever touches hardware in rp2040js.
import { adoptMemory, sprint } from "./thumb.mjs";

export class Cpu {
  halted = false;
  plain = false;

  constructor(chip) {
    this.chip = chip;
    adoptMemory(chip);
    // rp2040js would run the PIO blocks from the computer's timers; we step them with the core.
    for (const block of chip.pio) block.run = () => {};
  }

  halt() {
    this.halted = true;
  }

  /** Every alarm and interrupt comes after the same instruction as it would in rp2040js alone. */
  runTo(end) {
    const { chip } = this;
    const { clock, core } = chip;
    const [pio0, pio1] = chip.pio;
    while (clock.nanos < end && !this.halted) {
      const undisturbed = Math.min(end, clock.nextAlarm?.nanos ?? end) - clock.nanos;
      // An interrupt that is already pending ends a WFI. rp2040js misses that, and would sleep for ever.
      if (core.waiting && core.pendingInterrupts & core.enabledInterrupts) core.waiting = false;
      if (core.waiting) {
        clock.tick(undisturbed);
        continue;
      }
      const cycleNanos = 1e9 / chip.clkSys;
      if (undisturbed > 0 && !this.plain && !core.interruptsUpdated && pio0.stopped && pio1.stopped) {
        const budget = Math.min(Math.ceil(undisturbed / cycleNanos), 1 << 20) | 0;
        const spent = sprint(chip, budget);
        clock.tick(spent * cycleNanos);
        if (spent >= budget) continue;
      }
      clock.tick(core.executeInstruction() * cycleNanos);
      if (!pio0.stopped) pio0.step();
      if (!pio1.stopped) pio1.step();
    }
  }
}
