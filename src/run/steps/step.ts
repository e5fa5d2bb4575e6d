import { join, posix } from 'node:path';
import { ignoresAFailure } from '../../comparison/called-scripts.ts';
import { ECOSYSTEMS } from '../../ecosystems/all.ts';
import { excerptOf } from '../../evidence/excerpt.ts';
import type { StepRecord } from '../../evidence/record.ts';
import { StepLog } from '../../evidence/step-log.ts';
import { isDiskFull } from '../../files/size.ts';
import { type Judgement, judgeStep } from '../../plan/allowlist.ts';
import type { PlannedStep } from '../../plan/types.ts';
import type { ScenarioRun } from '../context.ts';
import { resultOfError } from '../outcome.ts';
import { DenialTally } from '../watchdog/denial-tally.ts';
import { diskUseIn } from '../watchdog/disk-use.ts';
import { runCommandStep } from './command.ts';
import { runEnvSave } from './env-save.ts';
import { readmeFault } from './readme.ts';
import { runServiceStep } from './service.ts';
import type { ActiveStep, StepResult, StepContext } from './types.ts';

const LOG_NOISE = ECOSYSTEMS.flatMap(({ logNoise }) => logNoise ?? []);
const CANCELLED: StepResult = { status: 'cancelled', why: { code: 'cancelled' } };

/** Judges and reviews one step, and runs it with a log of its own. */
export async function runStep(
  run: ScenarioRun,
  context: StepContext,
  step: PlannedStep & Pick<ActiveStep, 'action'>,
  state: StepRecord,
  earlier: StepRecord[],
): Promise<StepResult> {
  const { request, scenario, recorder } = run;
  // The review is part of the step, so its start and its duration both count from here.
  const [started, startedAt] = [performance.now(), Date.now()];
  let start: Partial<StepRecord> = {};
  let log: StepLog | undefined;
  let result: StepResult;
  let reviewing: Promise<unknown> | undefined;
  try {
    if (request.signal.aborted) return CANCELLED;
    // Judged again, since an earlier step may have rewritten the scripts that this one calls.
    const judgement = judgeStep(step, scenario, context.tree);
    const fault = readmeFault(step, context.tree, judgement.blocked !== undefined);
    if (fault) return fault;
    const review = judgement.installs ? context.reviewer.review(step, judgement) : undefined;
    if (review && canOverlapReview(run, context, step, judgement)) reviewing = review;
    // Its failure is heard where it is waited for.
    reviewing?.catch(() => undefined);
    const risky = reviewing ? undefined : await review;
    if (request.signal.aborted) return CANCELLED;
    const blocked = judgement.blocked ?? risky;
    if (blocked) return { status: 'blocked', why: blocked };

    const path = posix.join(scenario.name, 'logs', `${step.id}.log`);
    log = new StepLog(join(recorder.runDir, path), run.redactor, (text) => recorder.showOutput(step.id, text));
    const shared = run.access.allowWrite.map(({ source }) => source);
    const active: ActiveStep = {
      ...step,
      log,
      startedAt,
      denials: new DenialTally(startedAt),
      disk: diskUseIn(run.folders, shared, scenario.watchdog.maxDiskBytes),
      attempts: state.attempts + 1,
      isFirstCommand: earlier.every(
        ({ attempts, envFiles, action }) => attempts === 0 || envFiles || action === 'service',
      ),
      ignoresAFailure: step.action === 'test' && ignoresAFailure(state),
      reviewing,
    };
    start = { attempts: active.attempts, startedAt: new Date(startedAt).toISOString(), log: path };
    recorder.emit({ type: 'step-start', step: step.id, facts: { status: 'running', ...start } });
    recorder.requireSaved();
    result = await perform(run, context, active, judgement);
  } catch (error) {
    result = resultOfError(error);
  } finally {
    await reviewing?.catch(() => undefined);
  }
  const timed = { ...start, durationMs: Math.round(performance.now() - started) };
  if (result.app === undefined) return { ...timed, ...conclude(run, result, log) };
  const ended = result.app.ended.then((last) =>
    conclude(run, last.service ? last : { ...last, why: last.why && { code: 'app-failed', cause: last.why } }, log),
  );
  return { ...timed, ...result, app: { ...result.app, ended } };
}

/** Only where no review can block the step. Other projects' early fetches would change the HOME that it reads. */
function canOverlapReview(
  { scenario }: ScenarioRun,
  { managers }: StepContext,
  { action, project, isIndependent, in: container }: PlannedStep,
  { blocked }: Judgement,
): boolean {
  const isPlain = action === 'install' && !blocked && !isIndependent && container === undefined;
  return isPlain && scenario.install.maxRisk === 'high' && project !== undefined && managers.mustDownload(project);
}

async function perform(
  run: ScenarioRun,
  context: StepContext,
  step: ActiveStep,
  judgement: Judgement,
): Promise<StepResult> {
  if (step.action === 'env-save' && (!step.readme || step.readme.template)) return runEnvSave(run, context, step);
  if (step.action === 'service') return runServiceStep(run, context, step);
  const resource = context.resources.listed.find(({ name }) => name === step.resource);
  if (resource?.type === 'database') return (await import('./sql.ts')).runSqlStep(run, context, step, resource.handler);
  const result = await runCommandStep(run, context, step, judgement);
  const death = result.app || run.halt.cause ? undefined : await context.servers.findDeath();
  return { ...result, ...death };
}

/** Closes the log, and adds to a result that is no pass what explains it. */
function conclude({ folders }: ScenarioRun, result: StepResult, log: StepLog | undefined): StepResult {
  for (const line of result.excerpt ?? []) log?.note(line);
  log?.close();
  if (result.status === 'passed') return result;
  const explained = { ...result, excerpt: result.excerpt ?? (log && excerptOf(log.tail, LOG_NOISE)) };
  // A step that fails on a full disk says nothing about the repository.
  return result.status === 'failed' && result.why && isDiskFull(folders.root)
    ? { ...explained, status: 'crashed', crash: 'storage', why: { code: 'disk-full', cause: result.why } }
    : explained;
}
