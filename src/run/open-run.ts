import { setMaxListeners } from 'node:events';
import { rmdir } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '../errors/errors.ts';
import { removeRunFolder } from '../evidence/drafts.ts';
import { SCHEMA_VERSION } from '../evidence/format.ts';
import { Journal } from '../evidence/journal.ts';
import type { RunRecord, ScenarioRecord } from '../evidence/record.ts';
import { runDirectory, workDirectory } from '../evidence/store.ts';
import { writeAtomically } from '../files/atomic.ts';
import { removeTree } from '../files/remove.ts';
import type { Run } from './context.ts';
import type { Emit } from './events.ts';
import { Recorder } from './recorder.ts';
import { newScenarioRecord } from './records.ts';
import type { ResolvedScenario } from './resolve.ts';
import { runScenario } from './scenario.ts';

/** Given the record of a scenario that has ended, what a comparison adds to it. */
export type Compare = (finished: ScenarioRecord) => Promise<Partial<ScenarioRecord>>;

export interface OpenRun {
  runId: string;
  runDir: string;
  /** For a scenario that the run did not start with. `ref` is the name by which the caller knows its commit. */
  add(scenario: ResolvedScenario, ref: string | undefined): void;
  runScenario(scenario: ResolvedScenario, compare?: Compare): Promise<ScenarioRecord>;
  /** Writes the verdict and the page. */
  finish(): Promise<RunRecord>;
  /** Removes a run in which nothing ran. */
  discard(): Promise<void>;
  release(): void;
}

/** Starts a run's record in the store. */
export function openRun(run: Run, emit: Emit, start: { startedAt: string; scenarios: ResolvedScenario[] }): OpenRun {
  const { runId, mode, baseOf, stateDir, signal } = run.request;
  const runDir = runDirectory(stateDir, runId);
  const isolation = run.isolation.statedOn(run.runner);
  const journal = new Journal(
    {
      schemaVersion: SCHEMA_VERSION,
      runId,
      mode,
      baseOf,
      startedAt: start.startedAt,
      finishedAt: null,
      verdict: 'running',
      scenarios: start.scenarios.map((one) => newScenarioRecord(one, isolation)),
    },
    runDir,
    run.redactor,
  );
  // Written at once, so that the record reads as cancelled even if the runner is killed while it stops.
  const onCancel = (): void => journal.append({ type: 'run-cancelled' });
  setMaxListeners(0, signal);
  signal.addEventListener('abort', onCancel);
  return {
    runId,
    runDir,
    add: (scenario, ref) =>
      journal.append({
        type: 'scenario-added',
        record: { ...newScenarioRecord(scenario, isolation), ref: ref ?? null },
      }),
    async runScenario(resolved, compare) {
      const { name } = resolved.scenario;
      const finished = (): ScenarioRecord =>
        journal.record.scenarios.find((one) => one.name === name) as ScenarioRecord;
      const recorder = new Recorder(journal, name, emit);
      const verdict = await runScenario(run, resolved, recorder, { isCompared: compare !== undefined, finished });
      recorder.emit({ type: 'scenario-end', facts: { verdict, ...(await compare?.({ ...finished(), verdict })) } });
      return finished();
    },
    async finish() {
      await rmdir(workDirectory(stateDir, runId)).catch(() => undefined);
      journal.finish();
      try {
        const { renderHtml } = await import('../report/html.ts');
        writeAtomically(join(runDir, 'report.html'), renderHtml(journal.record, runDir));
      } catch (error) {
        // The page can be made again from the record, so trouble with it leaves the verdict alone.
        emit({ type: 'progress', message: `report.html was not written: ${messageOf(error)}` });
      }
      return journal.record;
    },
    async discard() {
      await removeTree(workDirectory(stateDir, runId));
      removeRunFolder(runDir);
    },
    release() {
      signal.removeEventListener('abort', onCancel);
      journal.release();
    },
  };
}
