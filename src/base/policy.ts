import { createHash } from 'node:crypto';
import type { Scenario } from '../scenario/scenario.ts';

/** What decides how a scenario runs, apart from the scenario. */
export interface Conditions {
  mode: 'run' | 'plan';
  isolation: 'enforced' | 'observed';
  platform: string;
  /** Firstrun's own. */
  version: string;
}

/** Equal for two runs of a commit that can stand in for each other. `scenario` must not hold its secrets' values yet. */
export function policyDigest(scenario: Scenario, conditions: Conditions): string {
  const rules = { ...scenario, repo: undefined, ref: undefined, intent: undefined, allow: scenario.allow.toSorted() };
  const text = JSON.stringify([rules, conditions], canonical);
  return `sha256:${createHash('sha256').update(text).digest('hex')}`;
}

function canonical(key: string, value: unknown): unknown {
  // The digest is published, so it must not help to guess a password.
  if (typeof value === 'string') return value.replace(/(:\/\/)[^/@\s]*@/g, '$1');
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  if (key === 'place' && 'file' in value) return undefined;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
