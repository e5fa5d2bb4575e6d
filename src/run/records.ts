import { ecosystemName } from '../ecosystems/all.ts';
import { placedMessage } from '../errors/errors.ts';
import type { ProjectRecord, ScenarioRecord, StepRecord } from '../evidence/record.ts';
import type { PlannedProject, PlannedStep } from '../plan/types.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { ResolvedScenario } from './resolve.ts';

export function newScenarioRecord(
  { scenario, target, policy, learns }: ResolvedScenario,
  isolation: ScenarioRecord['isolation'],
): ScenarioRecord {
  return {
    name: scenario.name,
    intent: scenario.intent ?? null,
    repo: target.display,
    ref: scenario.ref ?? null,
    commit: null,
    directory: scenario.directory,
    place: scenario.place,
    policy,
    learning: learns || undefined,
    verdict: 'running',
    proved: [],
    notProved: [],
    manager: null,
    allow: scenario.allow,
    retries: 0,
    durationMs: 0,
    isolation,
    dependencyNetwork: false,
    installScripts: 'not-run',
    network: { hostGroups: [], connections: [], lookups: [], unlisted: 0 },
    steps: [],
    notices: [],
  };
}

export function newStepRecord(step: PlannedStep, { allow }: Scenario): StepRecord {
  const { id, action, command, directory, project, detected, place, blocked, fault, readme } = step;
  // A detected step that the caller asked for, and that is blocked all the same, must not pass for done.
  const excused = (step.excused ?? (detected && !fault && !allow.some((allowed) => allowed === action))) || undefined;
  const hosts = [...(step.registryGroups ?? []), ...(step.hosts ?? [])];
  return {
    id,
    action,
    command: readme?.text ?? command,
    directory,
    project: project && step.isIndependent ? newProjectRecord(project) : undefined,
    hosts: hosts.length > 0 ? hosts : undefined,
    detected,
    excused,
    status: blocked ? 'blocked' : 'planned',
    ...blocked,
    place,
    ...(fault && {
      status: 'failed',
      code: fault.code,
      reason: placedMessage(fault),
      help: fault.help,
      place: fault.place,
    }),
    in: step.in,
    attempts: 0,
    exitCode: null,
    durationMs: 0,
  };
}

export function newProjectRecord({ directory, manager }: PlannedProject): ProjectRecord {
  return { directory, ecosystem: ecosystemName(manager), manager };
}
