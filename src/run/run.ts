import { availableParallelism } from 'node:os';
import type { RunRecord } from '../evidence/record.ts';
import { Redactor } from '../evidence/redactor.ts';
import { ToolStore } from '../evidence/tool-store.ts';
import { readToolSources } from '../machine/sources.ts';
import { inParallel } from '../process/parallel.ts';
import { chooseIsolation } from '../sandbox/isolation.ts';
import { surveyRunner } from '../sandbox/runner.ts';
import type { Emit } from './events.ts';
import { openRun } from './open-run.ts';
import type { RunRequest } from './request.ts';
import { maskSecretsOf, type ResolvedScenario, resolveScenario } from './resolve.ts';

/** Runs or plans the request's scenarios. Throws a UserError, before anything runs, for what the caller must mend. */
export async function executeRun(request: RunRequest, emit: Emit): Promise<{ record: RunRecord; runDir: string }> {
  const startedAt = new Date().toISOString();
  const toolSources = readToolSources(request.env);
  const isolation = chooseIsolation(request, (message) => emit({ type: 'progress', message }));
  // The probe runs beside what follows. With `setup` it can change the machine, which a refused request must not.
  if (request.mode === 'run' && !request.setup) isolation.check().catch(() => undefined);
  const scenarios: ResolvedScenario[] = [];
  for (const written of request.scenarios) scenarios.push(await resolveScenario(written, request));
  if (request.learn) (await import('./learning.ts')).checkLearning(request, scenarios);
  const runner = surveyRunner(request.env, request.project, [request.stateDir, ...request.hidden]);
  if (request.mode === 'run') {
    isolation.survey(runner);
    await isolation.check();
  }

  const toolStore = new ToolStore(request.stateDir, request.isolation);
  const shared = { request, runner, redactor: redactorFor(request, scenarios), isolation, toolStore, toolSources };
  const run = openRun(shared, emit, { startedAt, scenarios });
  const bases = request.base && new (await import('./base/bases.ts')).Bases(shared, emit, request.base, startedAt);
  try {
    await bases?.prepare(scenarios).catch(async (error: unknown) => {
      await run.discard();
      throw error;
    });
    const width = request.maxParallel ?? (request.isolation === 'observed' ? 1 : availableParallelism());
    await inParallel(scenarios, width, (one) => run.runScenario(one, bases?.start(one))).finally(() => bases?.close());
    return { record: await run.finish(), runDir: run.runDir };
  } finally {
    run.release();
  }
}

export function redactorFor({ credential, secrets }: RunRequest, scenarios: ResolvedScenario[]): Redactor {
  const redactor = new Redactor();
  for (const secret of [credential?.token, ...secrets.values()]) if (secret) redactor.add(secret);
  for (const scenario of scenarios) maskSecretsOf(scenario, redactor);
  return redactor;
}
