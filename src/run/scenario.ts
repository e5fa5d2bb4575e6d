import type { Baseline } from '../base/compare.ts';
import { messageOf } from '../errors.ts';
import { classifyFailure } from '../evidence/failure.ts';
import { closeUnfinished, decidingStep, wentWell } from '../evidence/verdict.ts';
import { removeTree } from '../files/remove.ts';
import { stageHome, unstageHome } from '../sandbox/home.ts';
import { stageCargoMirror } from '../sandbox/step-indexes.ts';
import { createWorkFolders, resetWorkFolders, type WorkFolders } from '../sandbox/work-folders.ts';
import { runAttempt } from './attempt.ts';
import { judgeAgainst } from './base/verdict.ts';
import { openCache } from './cache/open.ts';
import type { Job, Site } from './context.ts';
import { foldersOf } from './folders.ts';
import { Halt } from './halt.ts';
import { type Mark, markNow } from './mark.ts';
import { type Outcome, outcomeOfError, outcomeOfHalt, outcomeOfSteps } from './outcome.ts';
import { addNotices, announce, announceStep } from './records.ts';
import { resourcesOf } from './resources.ts';
import { effectsSince, mayRetry, resetSteps } from './retry/retry.ts';
import { reviewAhead } from './review/ahead.ts';
import { prepareSite } from './site.ts';

/** A scenario's whole life. Whatever goes wrong in it ends up in its record, so other scenarios go on. */
export async function runScenario(
  waiting: Omit<Job, 'halt' | 'resources'>,
  baseline?: () => Promise<Baseline>,
): Promise<void> {
  const { run, scenario, record } = waiting;
  const { request } = run;
  const started = performance.now();
  const halt = new Halt(request.signal, scenario.watchdog.wallClockMs);
  const folders = foldersOf(request, waiting);
  const addSecret = (value: string): void => run.redactor.add(value);
  const job = {
    ...waiting,
    halt,
    resources: await resourcesOf(waiting, { request, folders, signal: halt.signal, addSecret }).catch(
      (error: unknown) => {
        halt.dispose();
        throw error;
      },
    ),
  };
  try {
    announce(job, 'scenario-start');
    job.halt.signal.throwIfAborted();
    createWorkFolders(folders);
    const site = await prepareSite(job, folders);
    fillHome(site);
    await reviewAhead(site);
    if (site.plan.refusal) Object.assign(record, { verdict: 'blocked', ...site.plan.refusal });
    else Object.assign(record, request.mode === 'plan' ? showPlan(site) : await runWithRetry(site));
  } catch (error) {
    Object.assign(record, job.halt.cause ? outcomeOfHalt(job.halt.cause) : outcomeOfError(error));
    closeUnfinished(record);
  }
  job.halt.dispose();
  record.failure = classifyFailure(record);
  record.durationMs = Math.round(performance.now() - started);
  const { verdict } = record;
  // A run that is killed before the comparison must not read as a pass.
  if (baseline && wentWell(record)) record.verdict = 'running';
  // Clearing up can take longer than a cancelled run has, and on a full disk it is what makes room for the record.
  run.journal.saveSoon();
  await clearUp(job, folders);
  if (baseline) {
    const found = await baseline();
    record.verdict = verdict;
    judgeAgainst(found, job);
  }
  announce(job, 'scenario-end');
}

// Before the review, so that a plan sees the HOME that a run does, and before the mark that a retry compares with.
function fillHome({ folders, access, plan, scenario, run }: Site): void {
  stageHome(folders.home, access.home);
  const usesCargo =
    plan.project?.manager === 'cargo' || Object.values(scenario.network.hosts).flat().includes('crates');
  if (usesCargo) stageCargoMirror(folders.home, run.runner.env);
}

function showPlan(site: Site): Outcome {
  for (const step of site.record.steps) announceStep(site, 'step-end', step);
  return { verdict: 'planned' };
}

async function runWithRetry(site: Site): Promise<Outcome> {
  const mark = await markNow(site.folders.root);
  const cache = await openCache(site, mark);
  try {
    return await attemptUntilSettled({ ...site, cache }, mark);
  } finally {
    await cache?.close();
  }
}

async function attemptUntilSettled(site: Site, mark: Mark): Promise<Outcome> {
  for (;;) {
    await runAttempt(site, mark);
    const { id, crash, reason } = decidingStep(site.record.steps) ?? {};
    if (!crash || !mayRetry(site, `${id}: ${reason}`, { crash, ...(await effectsSince(mark, site)) })) {
      return outcomeOfSteps(site.record.steps);
    }
    // The clone and HOME were just found unchanged, so they serve again.
    resetSteps(site);
    await resetWorkFolders(site.folders);
  }
}

async function clearUp(job: Job, folders: WorkFolders): Promise<void> {
  const { repo, listed, own } = job.resources;
  await job.run.isolation.discard(folders);
  const disposals = await Promise.all([repo, ...listed, ...own].map(({ handler }) => handler.dispose()));
  const help = '`firstrun clean` tries again.';
  addNotices(
    job,
    disposals.flatMap(({ problems }) =>
      problems.map((message) => ({ code: 'work-left', level: 'warning', message, help })),
    ),
  );
  try {
    if (job.run.request.keep) {
      // A checkpoint of HOME holds the staged files too.
      await removeTree(folders.stores);
      await unstageHome(folders.home, job.access.home);
      job.record.kept = folders.root;
    } else await removeTree(folders.root);
  } catch (error) {
    const message = `The work folder ${folders.root} could not be cleared: ${messageOf(error)}`;
    addNotices(job, [{ code: 'work-left', level: 'warning', message }]);
  }
}
