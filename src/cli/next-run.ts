import { orUndefined } from '../errors/errors.ts';
import { mergeFixes } from '../evidence/fixes.ts';
import type { ScenarioRecord } from '../evidence/record.ts';
import { textsAt } from '../files/values.ts';
import { scenarioFor } from '../fix/apply.ts';
import type { EditedFile } from '../fix/scenario-file.ts';
import { resolveTarget } from '../repository/target.ts';
import type { RunRequest } from '../run/request.ts';
import { resolveScenario } from '../run/resolve.ts';
import { findScenarioFile, loadScenarios } from '../scenario/load.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { ScopeError } from '../scenario/scope.ts';
import { serverUrlOf } from './github.ts';
import { type CommonOptions, stateDirOf } from './terminal.ts';

/** The arguments that repeat a run with the scenario file as it is now. They are worked out from the file and the record. */
export async function nextRun(
  edited: EditedFile,
  ran: ScenarioRecord[],
  { stateDir }: CommonOptions,
): Promise<string[]> {
  const project = process.cwd();
  const serverUrl = serverUrlOf(process.env);
  const pairs = ran.flatMap((record) =>
    [scenarioFor(edited, record) ?? []].flat().map((scenario) => ({ record, scenario })),
  );
  const displayOf = ({ repo = '.' }: Scenario): string | undefined =>
    orUndefined(() => resolveTarget(repo, { project, serverUrl }).display);
  const repo = pairs.find(({ record, scenario }) => record.repo !== displayOf(scenario))?.record.repo;
  const ref = pairs.find(({ record, scenario }) => record.ref !== null && record.ref !== scenario.ref)?.record.ref;
  const names =
    pairs.length < loadScenarios(edited, { names: [] }).length ? pairs.map(({ scenario }) => scenario.name) : [];
  const file = edited.path === orUndefined(() => findScenarioFile(project)) ? undefined : edited.file;
  const secrets = [...new Set(pairs.flatMap(({ scenario }) => secretsOf(scenario)))];
  const caller = { names, repo };
  const scope = await neededScope({
    mode: 'plan',
    runId: 'next',
    scenarios: loadScenarios(edited, caller),
    scenarioFile: { source: edited, caller, isNamed: file !== undefined },
    project,
    hidden: [],
    defaultTarget: { repo: '.' },
    serverUrl,
    stateDir: stateDirOf({ stateDir }),
    scope: [],
    secrets: new Map(secrets.map((name) => [name, 'unused'])),
    isolation: 'enforced',
    setup: false,
    keep: false,
    env: process.env,
    signal: new AbortController().signal,
  });
  const flag = (name: string, ...values: (string | null | undefined)[]): string[] =>
    values.flatMap((value) => (value ? [name, value] : []));
  return [
    'run',
    // Stored text must not become a flag.
    ...(repo === undefined ? [] : [repo.replace(/^-/, './-')]),
    ...flag('--ref', ref),
    ...flag('--file', file),
    ...flag('--scenario', ...names),
    ...flag('--allow', allowFlag(pairs)),
    ...flag('--scope', ...scope),
    ...flag('--secret', ...secrets),
    ...(ran.some(({ uncommitted }) => uncommitted) ? ['--dirty'] : []),
    ...flag('--isolation', ran.some(({ isolation }) => isolation.level === 'observed') ? 'observed' : undefined),
    ...flag('--state-dir', stateDir),
  ];
}

/** The run's own --allow is needed again where it supplied a scenario's list, or narrowed it. */
function allowFlag(pairs: { record: ScenarioRecord; scenario: Scenario }[]): string | undefined {
  const lists = pairs.map(({ record, scenario: { allow } }) => {
    const added = textsAt(mergeFixes(record.fixes ?? []), 'allow').filter((action) =>
      allow.some((one) => one === action),
    );
    const wanted = [...record.allow, ...added];
    const isNeeded =
      allow.length === 0 || (record.place !== undefined && allow.some((action) => !wanted.includes(action)));
    return { wanted, isNeeded };
  });
  return lists.some(({ isNeeded }) => isNeeded)
    ? [...new Set(lists.flatMap(({ wanted }) => wanted))].join(',')
    : undefined;
}

function secretsOf({ secretEnv, providers, resources }: Scenario): string[] {
  return [
    ...Object.values(secretEnv),
    ...providers.flatMap(({ mode, secret }) => (mode === 'real' && secret) || []),
    ...Object.values(resources).flatMap((spec) => (spec.type === 'database' && spec.secret) || []),
  ];
}

/** Asks the checks that a run starts with. Their other complaints are the run's to make. */
async function neededScope(request: RunRequest): Promise<string[]> {
  const scope: string[] = [];
  for (const scenario of request.scenarios) {
    for (;;) {
      const refusal: unknown = await resolveScenario(scenario, { ...request, scope }).catch((error: unknown) => error);
      if (!(refusal instanceof ScopeError) || scope.includes(refusal.entry)) break;
      scope.push(refusal.entry);
    }
  }
  return scope;
}
