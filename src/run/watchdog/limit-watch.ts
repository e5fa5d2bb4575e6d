import type { Footprint } from '../../sandbox/footprint.ts';
import type { ProcessTree } from '../../sandbox/sandbox.ts';
import type { WatchdogSettings } from '../../scenario/scenario.ts';
import type { DiskUse } from './disk-use.ts';
import { MachineGuard } from './machine-guard.ts';
import { MemoryUse } from './memory-use.ts';
import { hasMoreProcesses } from './process-use.ts';
import type { WatchdogStop } from './watchdog.ts';

type Limits = Pick<WatchdogSettings, 'maxProcesses' | 'maxDiskBytes' | 'maxMemoryBytes'>;
type Excess = WatchdogStop | false;

const POLL_MS = 100;
const machine = new MachineGuard();

/** Holds one step to its limits on processes, disk and memory, by looking at intervals. */
export class LimitWatch {
  readonly #disk: DiskUse;
  readonly #limits: Limits;
  readonly #onExcess: (trip: WatchdogStop) => void;

  constructor(limits: Limits, disk: DiskUse, onExcess: (trip: WatchdogStop) => void) {
    this.#limits = limits;
    this.#disk = disk;
    this.#onExcess = onExcess;
  }

  /** Watches until the returned function is called. */
  watch(tree: Pick<ProcessTree, 'signal' | 'footprint'>): () => void {
    const { footprint } = tree;
    const over = new AbortController();
    const stopWith = (trip: WatchdogStop): void => {
      over.abort();
      this.#onExcess(trip);
      // With time to shut down, it would go on filling the machine.
      tree.signal('SIGKILL');
    };
    const poll = (findExcess: () => Excess | Promise<Excess>): void => {
      const look = async (): Promise<void> => {
        const started = performance.now();
        const trip = !over.signal.aborted && (await findExcess());
        if (over.signal.aborted) return;
        if (trip) stopWith(trip);
        else setTimeout(() => void look(), Math.max(POLL_MS, 4 * (performance.now() - started))).unref();
      };
      setTimeout(() => void look(), POLL_MS).unref();
    };
    const { maxProcesses, maxDiskBytes, maxMemoryBytes } = this.#limits;
    poll(async () => (await this.#disk.isOver(footprint, over.signal)) && excess('disk-limit', maxDiskBytes));
    if (!footprint) return () => over.abort();
    poll(() => hasMoreProcesses(footprint, maxProcesses) && excess('process-limit', maxProcesses));
    if (maxMemoryBytes !== undefined) poll(() => memoryExcess(footprint, maxMemoryBytes));
    const release = machine.watch({ footprint, stop: (why) => stopWith({ trigger: 'memory', why }) });
    return () => {
      over.abort();
      release();
    };
  }

  /** For a command that has ended, which must not pass for having been quicker than the next look. */
  async lastLook(signal: AbortSignal): Promise<void> {
    if (await this.#disk.isOver(undefined, signal)) this.#onExcess(excess('disk-limit', this.#limits.maxDiskBytes));
  }
}

async function memoryExcess(footprint: Footprint, limitBytes: number): Promise<Excess> {
  const use = new MemoryUse(footprint);
  if (!(await use.exceeds(limitBytes))) return false;
  return { trigger: 'memory', why: { code: 'memory-limit', limitBytes, ...use.describe() } };
}

function excess(code: 'process-limit' | 'disk-limit', limit: number): WatchdogStop {
  return { trigger: code, why: { code, limit } };
}
