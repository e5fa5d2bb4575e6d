import { hash } from 'node:crypto';
import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import type { PackIndex } from '../../cache/pack.ts';
import { orUndefined } from '../../errors/errors.ts';
import type { PlannedStep } from '../../plan/types.ts';

type ByCommand = NonNullable<PackIndex['downloadedBy']>;

/** Which command downloaded each file of a store that every step adds to, so that a warm run counts it for the same. */
export class Downloaders {
  readonly #starts: { key: string; at: number }[] = [];

  /** Returns the files that this command downloaded when it filled the `earlier` entry. */
  start({ directory, command }: PlannedStep, earlier: ByCommand = {}): string[] {
    const key = hash('sha256', JSON.stringify([directory, command]));
    const isRepeated = this.#starts.some((start) => start.key === key);
    this.#starts.push({ key, at: Date.now() });
    return isRepeated ? [] : (earlier[key] ?? []);
  }

  /** Adds to `earlier` the `paths` in `folder` that it lacks, each under the command that ran when it was written. */
  sort(folder: string, paths: string[], earlier: ByCommand = {}): ByCommand {
    const sorted = structuredClone(earlier);
    const known = new Set(Object.values(earlier).flat());
    for (const path of paths.filter((one) => !known.has(one))) {
      const written = orUndefined(() => lstatSync(join(folder, path)).ctimeMs) ?? 0;
      const start = this.#starts.findLast(({ at }) => at <= written);
      if (start) (sorted[start.key] ??= []).push(path);
    }
    return sorted;
  }
}
