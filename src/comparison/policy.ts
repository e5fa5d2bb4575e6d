import { hash } from 'node:crypto';
import type { Scenario } from '../scenario/scenario.ts';

/** What decides how a scenario runs, apart from the scenario. */
interface Conditions {
  mode: 'run' | 'plan' | 'learn';
  isolation: 'enforced' | 'observed';
  platform: string;
  /** Firstrun's own. */
  version: string;
}

/** Equal for two runs of a commit that can stand in for each other. `scenario` must not hold its secrets' values yet. */
export function policyDigest(scenario: Scenario, conditions: Conditions): string {
  return `sha256:${hash('sha256', JSON.stringify([rulesOf(scenario), conditions], canonical))}`;
}

/** Whether two scenarios do the same to a commit, whatever they are called. */
export function haveSameRules(a: Scenario, b: Scenario): boolean {
  const [first, second] = [a, b].map((one) => JSON.stringify({ ...rulesOf(one), name: '' }, canonical));
  return first === second;
}

function rulesOf(scenario: Scenario): object {
  return { ...scenario, repo: undefined, ref: undefined, intent: undefined, allow: scenario.allow.toSorted() };
}

function canonical(key: string, value: unknown): unknown {
  // The digest is published, so it must not help to guess a password.
  if (typeof value === 'string') return value.replace(/(:\/\/)[^/@\s]*@/g, '$1');
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  if (key === 'place' && 'file' in value) return undefined;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
