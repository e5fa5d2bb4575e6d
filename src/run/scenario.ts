import { rmdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf } from '../errors.ts';
import { workDirectory } from '../evidence/store.ts';
import { removeTree } from '../files/remove.ts';
import { runAttempt } from './attempt.ts';
import type { Job } from './context.ts';
import { outcomeOfError } from './outcome.ts';
import { addNotices, announce } from './records.ts';

/** A scenario's whole life. Whatever goes wrong in it ends up in its record, so other scenarios go on. */
export async function runScenario(job: Job): Promise<void> {
  const { request } = job.run;
  const started = performance.now();
  const root = join(workDirectory(request.stateDir, request.runId), job.scenario.name);
  announce(job, 'scenario-start');
  try {
    request.signal.throwIfAborted();
    Object.assign(job.record, await runAttempt(job, root));
  } catch (error) {
    Object.assign(job.record, request.signal.aborted ? { verdict: 'cancelled' } : outcomeOfError(error));
  }
  if (request.keep) job.record.kept = root;
  else discardWork(job, root);
  job.record.durationMs = Math.round(performance.now() - started);
  announce(job, 'scenario-end');
}

function discardWork(job: Job, root: string): void {
  try {
    removeTree(root);
  } catch (error) {
    const message = `The work folder ${root} could not be removed: ${messageOf(error)}`;
    addNotices(job, [{ code: 'work-left', level: 'warning', message }]);
  }
  try {
    rmdirSync(dirname(root));
  } catch {
    // Another scenario still works there.
  }
}
