import { posix } from 'node:path';
import { UserError } from '../errors/errors.ts';
import { plainText } from '../evidence/plain-text.ts';
import { MAX_FILE_BYTES } from '../files/limits.ts';
import { openTree } from '../files/tree.ts';
import type { OpenRun } from './open-run.ts';
import { printJson, write } from './terminal.ts';

/** Prints each scenario's stored review: a list of review.json, or review.md after review.md. */
export function showReviews(run: OpenRun, json: boolean): void {
  const texts = readReviews(run, json ? 'json' : 'md');
  if (!json) return write(process.stdout, plainText(texts.join('\n')));
  try {
    printJson(texts.map((text): unknown => JSON.parse(text)));
  } catch {
    throw new UserError(
      'corrupt-evidence',
      `A review.json of run ${run.record.runId} is damaged.`,
      'Plan or run it again.',
    );
  }
}

export function readReviews({ record, runDir }: OpenRun, ending: 'json' | 'md'): string[] {
  const tree = openTree(runDir);
  const texts = record.scenarios.flatMap(({ name: folder, reviews = [{ name: 'review' }] }) =>
    reviews.flatMap(({ name }) => tree.read(posix.join(folder, `${name}.${ending}`), MAX_FILE_BYTES) ?? []),
  );
  if (texts.length === 0) {
    const help = 'Only a step that installs is reviewed. `firstrun plan` shows the steps.';
    throw new UserError('usage', `Run ${record.runId} holds no install review.`, help);
  }
  return texts;
}
