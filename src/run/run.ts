import { setMaxListeners } from 'node:events';
import { rmdir } from 'node:fs/promises';
import { availableParallelism, homedir } from 'node:os';
import { join, posix } from 'node:path';
import { messageOf } from '../errors.ts';
import { secretsInFile } from '../evidence/file-secrets.ts';
import { Journal } from '../evidence/journal.ts';
import { type RunRecord, SCHEMA_VERSION } from '../evidence/record.ts';
import { Redactor } from '../evidence/redactor.ts';
import { runDirectory, workDirectory } from '../evidence/store.ts';
import { runVerdict } from '../evidence/verdict.ts';
import { writeAtomically } from '../files/atomic.ts';
import { decodeText } from '../files/text.ts';
import { inParallel } from '../pool.ts';
import { realKeys } from '../providers/keys.ts';
import { renderHtml } from '../report/html.ts';
import { resolveTarget } from '../resources/git/target.ts';
import { chooseIsolation } from '../sandbox/isolation.ts';
import { surveyRunner } from '../sandbox/runner.ts';
import { grantAccess } from '../scenario/access.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { envWithSecrets } from '../scenario/secrets.ts';
import type { Job, Run } from './context.ts';
import type { Emit } from './events.ts';
import { newScenarioRecord } from './records.ts';
import type { RunRequest } from './request.ts';
import { resourcesOf } from './resources.ts';
import { foldersOf, runScenario } from './scenario.ts';

type Aim = Pick<Job, 'scenario' | 'target' | 'access'>;

/** Runs or plans the request's scenarios. Throws a UserError, before anything runs, for what the caller must mend. */
export async function executeRun(request: RunRequest, emit: Emit): Promise<{ record: RunRecord; runDir: string }> {
  const startedAt = new Date().toISOString();
  const aims = request.scenarios.map((scenario) => aim(scenario, request));
  for (const one of aims) {
    // Only to refuse what is out of reach now, before anything runs.
    await resourcesOf(one, {
      request,
      folders: foldersOf(request, one),
      signal: request.signal,
      addSecret: () => undefined,
    });
  }
  const runner = surveyRunner(request.env, request.project, [request.stateDir, ...request.hidden]);
  const isolation = chooseIsolation(request, runner, (message) => emit({ type: 'progress', message }));
  if (request.mode === 'run') await isolation.check();

  const redactor = redactorFor(request, aims);
  const jobs = aims.map((job) => ({ ...job, record: newScenarioRecord(job.scenario, job.target, isolation.stated) }));
  const record: RunRecord = {
    schemaVersion: SCHEMA_VERSION,
    runId: request.runId,
    mode: request.mode,
    startedAt,
    finishedAt: null,
    verdict: 'running',
    scenarios: jobs.map((job) => job.record),
  };
  const journal = new Journal(record, runDirectory(request.stateDir, request.runId), redactor);
  const run: Run = { request, runner, journal, redactor, emit, openSandbox: (spec) => isolation.open(spec) };
  // Written at once, so that the record reads as cancelled even if the runner is killed while it stops.
  const onCancel = (): void => {
    record.verdict = 'cancelled';
    journal.saveSoon();
  };
  setMaxListeners(0, request.signal);
  request.signal.addEventListener('abort', onCancel);

  try {
    const width = request.maxParallel ?? (request.isolation === 'observed' ? 1 : availableParallelism());
    await inParallel(jobs, width, (job) => runScenario({ ...job, run }));
    await rmdir(workDirectory(request.stateDir, request.runId)).catch(() => undefined);
    record.verdict = runVerdict(record.scenarios);
    record.finishedAt = new Date().toISOString();
    journal.save();
    writePage(journal, emit);
    return { record, runDir: journal.runDir };
  } finally {
    request.signal.removeEventListener('abort', onCancel);
    journal.release();
  }
}

function aim(scenario: Scenario, request: RunRequest): Aim {
  const { repo, ref } = scenario.repo === undefined ? request.defaultTarget : { repo: scenario.repo, ref: undefined };
  const target = resolveTarget(repo, request);
  // Only to refuse a missing key now, before anything runs.
  realKeys(scenario, request.secrets);
  const directory = posix.join(target.subdirectory, scenario.directory);
  const scope = { project: request.project, home: request.env.HOME || homedir(), entries: request.scope };
  return {
    target,
    scenario: { ...scenario, ref: scenario.ref ?? ref, directory, env: envWithSecrets(scenario, request.secrets) },
    access: grantAccess(scenario, scope, { target, serverUrl: request.serverUrl }),
  };
}

function redactorFor({ credential, secrets }: RunRequest, aims: Aim[]): Redactor {
  const redactor = new Redactor();
  const staged = aims.flatMap(({ access }) =>
    access.home.files.flatMap(({ content }) => secretsInFile(decodeText(content))),
  );
  for (const secret of [
    credential?.token,
    ...secrets.values(),
    ...aims.map(({ target }) => target.login?.()),
    ...staged,
  ]) {
    if (secret) redactor.add(secret);
  }
  return redactor;
}

// The page can be made again from the record, so trouble with it leaves the verdict alone.
function writePage({ record, runDir }: Journal, emit: Emit): void {
  try {
    writeAtomically(join(runDir, 'report.html'), renderHtml(record, runDir));
  } catch (error) {
    emit({ type: 'progress', message: `report.html was not written: ${messageOf(error)}` });
  }
}
