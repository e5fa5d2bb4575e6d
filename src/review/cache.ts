import { mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type * as z from 'zod';
import { writeAtomically } from '../files/atomic.ts';

/** Undefined where the entry is missing or damaged. */
export function readCached<T>(path: string, schema: z.ZodType<T>): T | undefined {
  try {
    return schema.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch {
    return undefined;
  }
}

export function writeCached(path: string, value: unknown): void {
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeAtomically(path, JSON.stringify(value));
  } catch {
    // Without the cache the next review is only slower.
  }
}
