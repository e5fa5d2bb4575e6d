import { failureOfVerdict } from './failure.ts';
import { proofOf } from './proof.ts';
import type { InstalledScript, Notice, RetryRecord, RunRecord, ScenarioRecord, StepRecord } from './record.ts';
import { closeUnfinished, runVerdict } from './verdict.ts';

export const MAX_INSTALLED_SCRIPTS = 1000;

/** What a stage tells of its scenario. `facts` replace the fields that they name. */
export type ScenarioEvent =
  | { type: 'scenario-start' | 'scenario-planned' | 'scenario-facts' | 'scenario-end'; facts: Partial<ScenarioRecord> }
  | { type: 'step-start' | 'step-facts' | 'step-end'; step: string; facts: Partial<StepRecord> }
  | { type: 'notice'; notice: Notice }
  | { type: 'retry-decided'; decision: RetryRecord }
  | { type: 'cache-restored'; cache: NonNullable<ScenarioRecord['cache']> }
  | { type: 'scripts-installed'; scripts: InstalledScript[] }
  | {
      type: 'verdict';
      facts: Partial<ScenarioRecord>;
      /** The scenario ended before its steps did. */
      isCutShort: boolean;
      /** A run that is killed before the comparison must not read as a pass. */
      awaitsComparison: boolean;
    };

export type RecordEvent =
  | { type: 'snapshot'; record: RunRecord }
  | { type: 'scenario-added'; record: ScenarioRecord }
  | { type: 'run-cancelled' }
  | { type: 'run-end'; finishedAt: string }
  | (ScenarioEvent & { name: string });

/** The record after one more event. A live run and the reader of a killed one both go through here. */
export function reduce(record: RunRecord, event: RecordEvent): RunRecord {
  const { scenarios } = record;
  switch (event.type) {
    case 'snapshot':
      return event.record;
    case 'scenario-added':
      return { ...record, scenarios: [...scenarios, event.record] };
    case 'run-cancelled':
      return { ...record, verdict: 'cancelled' };
    case 'run-end':
      return { ...record, verdict: runVerdict(scenarios), finishedAt: event.finishedAt };
    default:
      return {
        ...record,
        scenarios: scenarios.map((one) => (one.name === event.name ? reduceScenario(one, event) : one)),
      };
  }
}

function reduceScenario(scenario: ScenarioRecord, event: ScenarioEvent): ScenarioRecord {
  switch (event.type) {
    case 'step-start':
    case 'step-facts':
    case 'step-end':
      return {
        ...scenario,
        steps: scenario.steps.map((step) => (step.id === event.step ? { ...step, ...event.facts } : step)),
      };
    case 'notice':
      return { ...scenario, notices: [...scenario.notices, event.notice] };
    case 'retry-decided': {
      const retryDecisions = [...(scenario.retryDecisions ?? []), event.decision];
      return { ...scenario, retryDecisions, retries: retryDecisions.filter(({ retried }) => retried).length };
    }
    case 'cache-restored': {
      const { step = event.cache.step, restored = 0, hosts = [] } = scenario.cache ?? {};
      return {
        ...scenario,
        cache: { step, restored: restored + event.cache.restored, hosts: [...hosts, ...event.cache.hosts] },
      };
    }
    case 'scripts-installed': {
      const all = [...(scenario.installedScripts ?? []), ...event.scripts];
      const byName = new Map(all.map((one) => [`${one.package}@${one.version} ${one.event}`, one]));
      return { ...scenario, installedScripts: [...byName.values()].slice(0, MAX_INSTALLED_SCRIPTS) };
    }
    case 'verdict': {
      const ended = { ...scenario, ...event.facts };
      if (event.isCutShort) ended.steps = closeUnfinished(ended);
      const failure = ended.failure ?? failureOfVerdict(ended);
      return { ...ended, ...proofOf(ended), failure, verdict: event.awaitsComparison ? 'running' : ended.verdict };
    }
    default:
      return { ...scenario, ...event.facts };
  }
}
