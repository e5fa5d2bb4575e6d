import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { RECORD_FILE, SCHEMA_VERSION } from '../evidence/format.ts';
import type { RunRecord, ScenarioRecord } from '../evidence/record.ts';
import { runVerdict, wentWell } from '../evidence/verdict.ts';
import { writeAtomically } from '../files/atomic.ts';
import type { Leg, Result } from './attempts.ts';

/** Makes one run's folder of the results that stand, by moving each scenario's folder there. */
export function mergeLegs(runId: string, legs: Leg[], results: Result[], runDir: string): RunRecord {
  mkdirSync(runDir, { recursive: true });
  const taken = new Set([RECORD_FILE, 'report.html']);
  const scenarios = results.map(({ leg, scenario }) => {
    // The name comes from a download, and becomes a path here.
    const safe = /^\w[\w.-]{0,199}$/.test(scenario.name);
    const shared = results.filter((other) => other.scenario.name === scenario.name).length > 1;
    const wanted = `${safe ? scenario.name : 'scenario'}${shared ? `-${leg.runId.slice(-6)}` : ''}`;
    let name = wanted;
    for (let count = 2; taken.has(name.toLowerCase()); count += 1) name = `${wanted}-${count}`;
    taken.add(name.toLowerCase());
    const from = join(leg.runDir, scenario.name);
    if (safe && existsSync(from)) renameSync(from, join(runDir, name));
    return renamed(scenario, name);
  });

  const records = legs.map(({ record }) => record);
  const lastAttempt = Math.max(...legs.map(({ attempt }) => attempt));
  // A run can be cancelled, or crash, with no scenario to show for it.
  const troubled = legs.find(({ attempt, record }) => attempt === lastAttempt && !wentWell(record));
  const verdict = runVerdict(scenarios);
  const record: RunRecord = {
    schemaVersion: SCHEMA_VERSION,
    runId,
    startedAt: records.map(({ startedAt }) => startedAt).reduce((a, b) => (a < b ? a : b)),
    finishedAt: results.some(({ leg }) => leg.record.finishedAt === null)
      ? null
      : records.map(({ finishedAt, startedAt }) => finishedAt ?? startedAt).reduce((a, b) => (a > b ? a : b)),
    verdict: troubled && wentWell({ verdict }) ? troubled.record.verdict : verdict,
    scenarios,
  };
  writeAtomically(join(runDir, RECORD_FILE), `${JSON.stringify(record, null, 2)}\n`);
  return record;
}

function renamed(scenario: ScenarioRecord, name: string): ScenarioRecord {
  const move = (path: string): string => path.replace(/^[^/]*/, name);
  const steps = scenario.steps.map((step) => ({
    ...step,
    ...(step.log && { log: move(step.log) }),
    ...(step.earlierLog && { earlierLog: move(step.earlierLog) }),
    ...(step.managerLogs && { managerLogs: step.managerLogs.map(move) }),
  }));
  const services = scenario.services?.map((one) => ({ ...one, ...(one.log && { log: move(one.log) }) }));
  return { ...scenario, name, steps, ...(services && { services }) };
}
