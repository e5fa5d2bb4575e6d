import { readFileSync, statfsSync, statSync } from 'node:fs';
import { orUndefined } from '../../errors/errors.ts';
import type { Footprint } from '../../sandbox/footprint.ts';
import type { WorkFolders } from '../../sandbox/work-folders.ts';
import { DiskTally, LEAST_FILE_BYTES } from './disk-tally.ts';

export interface WritablePlaces {
  /** Written by this scenario alone. */
  own: string[];
  /** Other programs may write here too. */
  shared: string[];
}

/** Files that count as a step's own, though they were there before its command started. */
export interface EarlierFiles {
  paths: string[];
  /** What they can take at most, beyond the growth that the step has seen. */
  mostBytes: number;
}

const TMPFS = 0x01_02_19_94;
// For what a file system's own figures do not show. It takes a hundredth of the time at most.
const ROUTINE_MS = 60_000;

/** For a command in the scenario's sandbox, which may also write to the `shared` paths. */
export function diskUseIn({ disk, tools, resources, scratch }: WorkFolders, shared: string[], most: number): DiskUse {
  return new DiskUse({ own: [disk, tools, resources, scratch], shared }, most);
}

/**
 * Tells whether a step has written more than it may. Counting files is costly, so it waits until the file systems have
 * grown by enough. That growth alone never decides, since it holds what other programs wrote.
 */
export class DiskUse {
  readonly #places: WritablePlaces;
  readonly #most: number;
  #since = Date.now();
  #earlier: string[] = [];
  /** By device, the bytes in use: at their lowest, so that a deletion hides no later growth, and when last seen. */
  readonly #levels = new Map<number, { lowest: number; last: number }>();
  #grown = 0;
  #counted = 0;
  #routineAt = performance.now() + ROUTINE_MS;

  constructor(places: WritablePlaces, most: number) {
    this.#places = places;
    this.#most = most;
    this.#readLevels([]);
  }

  /** Counts from now on, and these files too. */
  restart(earlier: EarlierFiles[]): void {
    this.#since = Date.now();
    this.#earlier = earlier.flatMap(({ paths }) => paths);
    this.#grown += earlier.reduce((sum, { mostBytes }) => sum + mostBytes, this.#counted);
    this.#counted = 0;
  }

  async isOver(footprint: Footprint | undefined, signal: AbortSignal): Promise<boolean> {
    const further = footprint?.folders() ?? [];
    const room = this.#most - (footprint?.memoryMounts() ?? []).reduce((sum, mount) => sum + usedOn(mount), 0);
    if (room < 0) return true;
    this.#readLevels(further);
    // By half, as what another program deletes hides some growth.
    if (this.#grown <= (room - this.#counted) / 2 && performance.now() < this.#routineAt) return false;

    const [started, grown] = [performance.now(), this.#grown];
    const counted = await this.#count(further, footprint, room, signal);
    if (signal.aborted) return false;
    this.#counted = counted;
    this.#grown -= grown;
    this.#routineAt = performance.now() + Math.max(ROUTINE_MS, 100 * (performance.now() - started));
    return counted > room;
  }

  async #count(
    further: string[],
    footprint: Footprint | undefined,
    room: number,
    signal: AbortSignal,
  ): Promise<number> {
    const tally = new DiskTally(this.#since, signal);
    const inEarlier = await tally.below(this.#earlier, room, 0n);
    const inOwn = inEarlier + (await tally.below([...this.#places.own, ...further], room - inEarlier));
    const inShared = await tally.below(this.#places.shared, room - inOwn);
    const processes = footprint?.processes() ?? [];
    const deleted = await tally.deleted(processes);
    const certain = inOwn + deleted.writable;
    const growth = [...this.#levels.values()].reduce((sum, { lowest, last }) => sum + last - lowest, 0);
    const possible = Math.max(certain + inShared + deleted.readOnly, tally.incomplete ? growth : 0);
    // What may be another program's counts only as far as the kernel says that the step wrote.
    return possible > certain ? Math.max(certain, Math.min(possible, this.#writtenBy(processes))) : certain;
  }

  #writtenBy(processes: string[]): number {
    // The kernel does not account for writes to memory, so there every write must do.
    const inMemory = this.#places.shared.some((path) => orNothing(() => statfsSync(path).type) === TMPFS);
    const field = inMemory ? /^wchar: (\d+)/m : /^write_bytes: (\d+)/m;
    // A process's figure includes those of the children that it has collected.
    const written = (folder: string): number => Number(field.exec(readFileSync(`${folder}/io`, 'latin1'))?.[1] ?? 0);
    return processes.reduce((sum, folder) => sum + orNothing(() => written(folder)), 0);
  }

  #readLevels(further: string[]): void {
    const paths = [...this.#places.own.slice(0, 1), ...this.#places.shared, ...further];
    for (const path of paths) {
      const [device, used] = [orNothing(() => statSync(path).dev), usedOn(path)];
      if (used === 0) continue;
      const { lowest, last } = this.#levels.get(device) ?? { lowest: used, last: used };
      this.#grown += Math.max(0, used - last);
      this.#levels.set(device, { lowest: Math.min(lowest, used), last: used });
    }
  }
}

function usedOn(path: string): number {
  return orNothing(() => {
    const { blocks, bfree, bsize, files, ffree } = statfsSync(path);
    return (blocks - bfree) * bsize + (files - ffree) * LEAST_FILE_BYTES;
  });
}

/** Zero for what has gone in the meantime. */
function orNothing(read: () => number): number {
  return orUndefined(read) ?? 0;
}
