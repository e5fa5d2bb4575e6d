import { join } from 'node:path';
import { type Baseline, compareWithBase } from '../base/compare.ts';
import type { StepScripts } from '../evidence/record.ts';
import { wentWell } from '../evidence/verdict.ts';
import { openTree } from '../files/tree.ts';
import type { Review } from '../review/types.ts';
import type { Job } from './context.ts';
import { outcomeOfHalt } from './outcome.ts';

/** Adds the comparison to a scenario that has ended, and fails it where the caller's `failOn` says so. */
export function judgeAgainst(baseline: Baseline, { run, record }: Job): void {
  const { request, journal } = run;
  const { base, refusal } = compareWithBase(record, baseline, request.base?.failOn ?? []);
  record.base = journal.scrub(base);
  if (!wentWell(record)) return;
  if (request.signal.aborted) {
    Object.assign(record, outcomeOfHalt('cancelled'));
    record.failure = { kind: 'infrastructure', evidence: 'The run was cancelled.' };
  } else if (refusal) {
    // Its steps went well, so as a later run's base it would be taken for broken.
    Object.assign(record, { verdict: 'failed', unsound: true }, refusal);
    record.failure = { kind: 'policy', evidence: 'the caller set fail-on, and no step is at fault' };
  }
}

/** The scripts of each install that was reviewed. The record's `review` holds only a part of one. */
export function reviewedScripts({ run, record }: Job): StepScripts[] | undefined {
  if (record.review === undefined) return undefined;
  const folder = openTree(join(run.journal.runDir, record.name));
  return folder
    .list('.')
    .filter(({ name }) => /^review(?:-.+)?\.json$/.test(name))
    .map(({ name }) => {
      const { step, scripts, cuts } = JSON.parse(folder.read(name) ?? '') as Review;
      return {
        step,
        cut: cuts.some((line) => line.includes(' of scripts ')),
        scripts: scripts.map(({ package: owner, version, event, command, file, line, directory }) => ({
          package: owner,
          version,
          event,
          command,
          file,
          line,
          own: directory === undefined ? undefined : true,
        })),
      };
    });
}
