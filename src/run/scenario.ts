import { existsSync } from 'node:fs';
import { messageOf, type Place, UserError } from '../errors/errors.ts';
import type { ScenarioRecord, Status } from '../evidence/record.ts';
import { discardFolder } from '../evidence/trash.ts';
import { wentWell } from '../evidence/verdict.ts';
import { removeTree } from '../files/remove.ts';
import type { Plan } from '../plan/types.ts';
import { unstageHome } from '../sandbox/home.ts';
import { createWorkFolders, linkWorkFolders } from '../sandbox/work-folders.ts';
import { cloneRepo } from './clone.ts';
import type { Run, ScenarioRun } from './context.ts';
import { Halt } from './halt.ts';
import { type Outcome, outcomeOfError, outcomeOfHalt } from './outcome.ts';
import type { Recorder } from './recorder.ts';
import { foldersOf, type ResolvedScenario } from './resolve.ts';
import { type Resources, resourcesOf } from './resources.ts';
import { Retries } from './retry/retries.ts';

/** A scenario's whole life. Whatever goes wrong in it ends up in its record, so other scenarios go on. */
export async function runScenario(
  shared: Run,
  resolved: ResolvedScenario,
  recorder: Recorder,
  { isCompared, finished }: { isCompared: boolean; finished: () => ScenarioRecord },
): Promise<Status> {
  const started = performance.now();
  const halt = new Halt(shared.request.signal, resolved.scenario.watchdog.wallClockMs);
  const run: ScenarioRun = { ...shared, ...resolved, halt, recorder, folders: foldersOf(shared.request, resolved) };
  const retries = new Retries(run);
  let resources: Resources | undefined;
  let isCloning = true;
  let outcome: Outcome;
  let plan: Plan | undefined;
  let errorPlace: Place | undefined;
  let isCutShort = false;
  try {
    recorder.emit({ type: 'scenario-start', facts: {} });
    halt.signal.throwIfAborted();
    const { request, folders, redactor } = run;
    resources = await resourcesOf(resolved, {
      request,
      folders,
      signal: halt.signal,
      addSecret: (value) => redactor.add(value),
    });
    createWorkFolders(folders);
    // The rest of the code loads while git and bubblewrap work.
    const [clone, { runPipeline }] = await Promise.all([cloneRepo(run, resources, retries), import('./pipeline.ts')]);
    isCloning = false;
    ({ outcome, plan } = await runPipeline(run, clone, resources, retries));
  } catch (error) {
    outcome = halt.cause ? outcomeOfHalt(halt.cause, isCloning) : outcomeOfError(error);
    isCutShort = true;
    errorPlace = error instanceof UserError ? error.place : undefined;
  }
  halt.dispose();
  // Clearing up can take longer than a cancelled run has, so the verdict comes first.
  const facts = { ...outcome, durationMs: Math.round(performance.now() - started) };
  recorder.emit({ type: 'verdict', facts, isCutShort, awaitsComparison: isCompared && wentWell(outcome) });
  const hasFailed = !wentWell(outcome) && outcome.verdict !== 'cancelled';
  const foresees = run.learns || (run.request.mode === 'plan' && finished().downloads !== undefined);
  if (hasFailed || foresees)
    await (await import('./diagnosis.ts')).recordDiagnosis(run, finished, { hasFailed, foresees, plan, errorPlace });
  await clearUp(run, resources, outcome);
  return outcome.verdict;
}

async function clearUp(
  { request, isolation, access, folders, recorder }: ScenarioRun,
  resources: Resources | undefined,
  outcome: Outcome,
): Promise<void> {
  const warn = (message: string, help?: string): void =>
    recorder.notices([{ code: 'work-left', level: 'warning', message, help }]);
  await isolation.discard(folders);
  const all = resources ? [resources.repo, ...resources.listed, ...resources.own] : [];
  for (const { problems } of await Promise.all(all.map(({ handler }) => handler.dispose()))) {
    for (const problem of problems) warn(problem, '`firstrun clean` tries again.');
  }
  try {
    // No secret is to outlast the run, so a folder that may hold one is gone before it ends.
    const mayHoldSecrets = request.secrets.size + access.home.files.length > 0;
    // A quota can be used up on a disk that has room.
    const mayNeedRoom = outcome.verdict === 'crashed';
    if (!request.keep && (mayHoldSecrets || mayNeedRoom)) return await removeTree(folders.root);
    if (!request.keep) return await discardFolder(request.stateDir, request.runId, folders.root);
    // A checkpoint of HOME holds the staged files too.
    await removeTree(folders.stores);
    await unstageHome(folders.home, access.home);
    if (existsSync(folders.disk)) linkWorkFolders(folders);
    recorder.facts({ kept: folders.root });
  } catch (error) {
    warn(`The work folder ${folders.root} could not be cleared: ${messageOf(error)}`);
  }
}
