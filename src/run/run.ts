import { posix } from 'node:path';
import { Journal } from '../evidence/journal.ts';
import { type RunRecord, SCHEMA_VERSION } from '../evidence/record.ts';
import { Redactor } from '../evidence/redactor.ts';
import { runDirectory } from '../evidence/store.ts';
import { runVerdict } from '../evidence/verdict.ts';
import { resolveTarget } from '../resources/git/target.ts';
import { openEnforced } from '../sandbox/enforced.ts';
import { enforcedLimits } from '../sandbox/limits.ts';
import { requireSandbox, type SandboxPrograms } from '../sandbox/probe.ts';
import { surveyRunner } from '../sandbox/runner.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Job, Run } from './context.ts';
import type { Emit } from './events.ts';
import { newScenarioRecord } from './records.ts';
import type { RunRequest } from './request.ts';
import { runScenario } from './scenario.ts';

/** Runs or plans the request's scenarios. Throws a UserError, before anything runs, for what the caller must mend. */
export async function executeRun(request: RunRequest, emit: Emit): Promise<{ record: RunRecord; runDir: string }> {
  const startedAt = new Date().toISOString();
  const aimed = request.scenarios.map((scenario) => aim(scenario, request));
  const runner = surveyRunner(request.env, request.project, [request.stateDir, ...request.hidden]);
  let probed: Promise<SandboxPrograms> | undefined;
  const programs = (): Promise<SandboxPrograms> =>
    (probed ??= requireSandbox(request.env, request.setup, (message) => emit({ type: 'progress', message })));
  if (request.mode === 'run') await programs();

  const redactor = new Redactor();
  for (const secret of [request.credential?.token, ...aimed.map(({ target }) => target.login?.())]) {
    if (secret) redactor.add(secret);
  }
  const isolation = { level: 'enforced' as const, limits: enforcedLimits(runner.upstream) };
  const jobs = aimed.map((job) => ({ ...job, record: newScenarioRecord(job.scenario, job.target, isolation) }));
  const record: RunRecord = {
    schemaVersion: SCHEMA_VERSION,
    runId: request.runId,
    startedAt,
    finishedAt: null,
    verdict: 'running',
    scenarios: jobs.map((job) => job.record),
  };
  const journal = new Journal(record, runDirectory(request.stateDir, request.runId), redactor);
  const run: Run = {
    request,
    runner,
    journal,
    redactor,
    emit,
    openSandbox: async (spec) => openEnforced(await programs(), spec),
  };

  for (const job of jobs) await runScenario({ ...job, run });
  record.verdict = runVerdict(record.scenarios);
  record.finishedAt = new Date().toISOString();
  journal.save();
  return { record, runDir: journal.runDir };
}

function aim(scenario: Scenario, request: RunRequest): Pick<Job, 'scenario' | 'target'> {
  const { repo, ref } = scenario.repo === undefined ? request.defaultTarget : { repo: scenario.repo, ref: undefined };
  const target = resolveTarget(repo, request);
  const directory = posix.join(target.subdirectory, scenario.directory);
  return { target, scenario: { ...scenario, ref: scenario.ref ?? ref, directory } };
}
