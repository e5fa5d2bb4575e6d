import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeAtomically } from '../../files/atomic.ts';
import type { Metadata, Question } from './metadata.ts';

export interface AnswerCache {
  get(question: Question): Metadata | undefined;
  set(question: Question, metadata: Metadata): void;
}

/** Only a hash makes an answer last. A cache that cannot be read or written costs time, and nothing else. */
export function openAnswerCache(cacheDir: string | undefined): AnswerCache {
  const folder = cacheDir && join(cacheDir, 'review', 'npm-1');
  const pathOf = ({ registry, name, version, integrity }: Question): string | undefined => {
    const key = JSON.stringify([registry, name, version, integrity]);
    return folder && integrity ? join(folder, createHash('sha256').update(key).digest('hex')) : undefined;
  };
  let made = false;
  return {
    get(question) {
      const path = pathOf(question);
      try {
        const metadata = path === undefined ? undefined : (JSON.parse(readFileSync(path, 'utf8')) as Metadata);
        return metadata && [metadata.scripts, metadata.os, metadata.cpu].every(Array.isArray) ? metadata : undefined;
      } catch {
        return undefined;
      }
    },
    set(question, metadata) {
      const path = pathOf(question);
      if (path === undefined || !folder) return;
      try {
        if (!made) mkdirSync(folder, { recursive: true, mode: 0o700 });
        made = true;
        writeAtomically(path, JSON.stringify(metadata));
      } catch {
        // The next review asks again.
      }
    },
  };
}
