import { statfsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { orUndefined } from '../../errors/errors.ts';
import type { MemoryStop } from '../../evidence/record.ts';
import { statFields } from '../../process/table.ts';
import type { Footprint } from '../../sandbox/footprint.ts';
import { originOf } from '../../sandbox/origin.ts';
import { bytesOf, readKernelFile } from './machine-memory.ts';

/** What one process has in memory and swap, without the files that it maps. */
interface Holding {
  folder: string;
  anonymous: number;
  /** Mapped shared memory, files of a tmpfs among it. */
  shared: number;
}

/** The flag of a process that was forked and has started no program since. */
const PF_FORKNOEXEC = 0x40;
/** Time for a child that has borrowed its parent's memory, as vfork's does, to start its program. */
const RECOUNT_MS = 20;

/** One look at a step's memory. Its bounds are cheap, and `exceeds` may have the kernel go through every page. */
export class MemoryUse {
  /** The step holds at least `least`, and at most `most`. */
  least: number;
  readonly most: number;
  readonly #inFiles: number;
  #holdings: Holding[];

  constructor(footprint: Pick<Footprint, 'processes' | 'memoryMounts'>) {
    const holdings = footprint.processes().map((folder) => {
      const stat = readKernelFile(`${folder}/stat`);
      const isFork = (Number(statFields(stat)[6]) & PF_FORKNOEXEC) !== 0;
      const status = readKernelFile(`${folder}/status`);
      return { folder, isFork, anonymous: bytesOf(status, 'RssAnon', 'VmSwap'), shared: bytesOf(status, 'RssShmem') };
    });
    this.#holdings = holdings;
    this.#inFiles = sum(footprint.memoryMounts().map(filledOn));
    this.most = this.#total(holdings);
    // Only a fork can have another process's anonymous pages.
    const apart = sum(holdings.map(({ isFork, anonymous }) => (isFork ? 0 : anonymous)));
    this.least =
      Math.max(apart, largest(holdings, ({ anonymous }) => anonymous)?.anonymous ?? 0) +
      Math.max(this.#inFiles, largest(holdings, ({ shared }) => shared)?.shared ?? 0);
  }

  /** Whether it holds more than `bytes`. Where the bounds do not tell, it counts, and so raises `least`. */
  async exceeds(bytes: number): Promise<boolean> {
    if (this.least > bytes || this.most <= bytes) return this.least > bytes;
    const first = await sharesOf(this.#holdings);
    if (this.#total(first) <= bytes) return false;
    // The shares of the others rise when a process ends in mid-count, so only what two counts agree on is certain.
    await sleep(RECOUNT_MS);
    this.#holdings = await sharesOf(first);
    this.least = Math.max(this.least, this.#total(this.#holdings));
    return this.least > bytes;
  }

  /** Call it while the processes live. */
  describe(): Pick<MemoryStop, 'heldBytes' | 'largest'> {
    const top = largest(this.#holdings, ({ anonymous, shared }) => anonymous + shared);
    const bytes = top ? top.anonymous + top.shared : 0;
    return {
      heldBytes: this.least,
      largest:
        top && bytes >= this.#inFiles
          ? { kind: 'process', bytes, origin: originOf(top.folder) }
          : { kind: 'files', bytes: this.#inFiles },
    };
  }

  #total(holdings: Holding[]): number {
    // A file that is mapped shows both ways.
    const shared = Math.max(this.#inFiles, sum(holdings.map((one) => one.shared)));
    return sum(holdings.map(({ anonymous }) => anonymous)) + shared;
  }
}

/** Each page is divided among those that have it. No figure rises above the one given. */
async function sharesOf(holdings: Holding[]): Promise<Holding[]> {
  const shares: Holding[] = [];
  // In turn, as each read can keep one of Node's few threads for long.
  for (const { folder, anonymous, shared } of holdings) {
    const rollup = await readFile(`${folder}/smaps_rollup`, 'latin1').catch(() => '');
    shares.push({
      folder,
      anonymous: Math.min(anonymous, bytesOf(rollup, 'Pss_Anon', 'SwapPss')),
      shared: Math.min(shared, bytesOf(rollup, 'Pss_Shmem')),
    });
  }
  return shares;
}

function filledOn(mount: string): number {
  const stats = orUndefined(() => statfsSync(mount));
  return stats ? (stats.blocks - stats.bfree) * stats.bsize : 0;
}

function sum(amounts: number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}

function largest(holdings: Holding[], size: (holding: Holding) => number): Holding | undefined {
  return holdings.reduce((top, one) => (top && size(top) >= size(one) ? top : one), holdings[0]);
}
