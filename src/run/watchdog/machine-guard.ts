import type { MemoryStop } from '../../evidence/record.ts';
import type { Footprint } from '../../sandbox/footprint.ts';
import { type MachineMemory, openMachineMemory } from './machine-memory.ts';
import { MemoryUse } from './memory-use.ts';

interface Guarded {
  footprint: Pick<Footprint, 'processes' | 'memoryMounts'>;
  stop(memory: MemoryStop): void;
}

const FIRST_LOOK_MS = 100;
const SOONEST_MS = 10;
const LATEST_MS = 1000;
/** The next look comes before memory could run out at this rate, which takes several cores. */
const BYTES_PER_MS = 8_000_000;
const MOST_RESERVE = 256_000_000;
/** A step that holds this part of the memory in use would not have fitted with the machine to itself, or barely. */
const OWN_FAULT = 3 / 4;

/** Stops the step that is about to exhaust the machine's memory. One guard sees all steps, so that it stops only one. */
export class MachineGuard {
  readonly #steps = new Set<Guarded>();
  #read: (() => MachineMemory[]) | undefined;
  #isLooking = false;
  /** Until it has gone, its memory is still in use, and no other step is to blame for that. */
  #stopped: Guarded | undefined;

  constructor(read?: () => MachineMemory[]) {
    this.#read = read;
  }

  /** Call the returned function when the step's processes have gone. */
  watch(step: Guarded): () => void {
    this.#steps.add(step);
    if (!this.#isLooking) this.#lookIn(FIRST_LOOK_MS);
    return () => void this.#steps.delete(step);
  }

  /** Gives the milliseconds until the next look. */
  async look(): Promise<number> {
    const started = performance.now();
    const machine = this.#tightest();
    if (machine === undefined) return LATEST_MS;
    if (roomOn(machine) > 0) return Math.max(SOONEST_MS, Math.min(LATEST_MS, roomOn(machine) / BYTES_PER_MS));
    if (!(this.#stopped && this.#steps.has(this.#stopped))) await this.#stopLargest(machine);
    return Math.max(FIRST_LOOK_MS, 4 * (performance.now() - started));
  }

  #lookIn(ms: number): void {
    this.#isLooking = true;
    setTimeout(() => {
      if (this.#steps.size === 0) this.#isLooking = false;
      else void this.look().then((next) => this.#lookIn(next));
    }, ms).unref();
  }

  #tightest(): MachineMemory | undefined {
    this.#read ??= openMachineMemory();
    return this.#read().sort((a, b) => roomOn(a) - roomOn(b))[0];
  }

  async #stopLargest({ total, available }: MachineMemory): Promise<void> {
    const used = total - available;
    const steps = [...this.#steps].map((step) => ({ step, use: new MemoryUse(step.footprint) }));
    const findCulprit = (bound: 'least' | 'most'): (typeof steps)[number] | undefined => {
      const [top] = steps.sort((a, b) => b.use[bound] - a.use[bound]);
      const outside = steps.reduce((rest, { use }) => rest - use[bound], used);
      // Otherwise something that is no step may be what eats the machine.
      return top && top.use[bound] > outside ? top : undefined;
    };
    if (!findCulprit('most')) return;
    if (!steps.some(({ use }) => use.least > OWN_FAULT * used)) {
      // Bounds that lie close together are not worth the time of a count.
      const unsure = steps.filter(({ use }) => use.most - use.least > used / 100);
      await Promise.all(unsure.map(({ use }) => use.exceeds(use.least)));
    }
    const culprit = findCulprit('least');
    // A step that has ended meanwhile may have made room.
    if (!culprit || !this.#steps.has(culprit.step) || roomOn(this.#tightest() ?? { total, available }) > 0) return;
    const code = culprit.use.least > OWN_FAULT * used ? 'memory-exhausted' : 'memory-crowded';
    this.#stopped = culprit.step;
    culprit.step.stop({ code, limitBytes: total, ...culprit.use.describe() });
  }
}

/** What may still be taken. The reserve is small, since a step that only just fits must pass. */
function roomOn({ total, available }: MachineMemory): number {
  return available - Math.min(MOST_RESERVE, total / 100);
}
