import type { Fix } from '../evidence/record.ts';
import { allowListsWith } from '../plan/allowlist.ts';
import { ACTIONS, type Scenario } from '../scenario/scenario.ts';

/** The fix that allows those of `needed` that the scenario does not. None where it allows them all. */
export function allowFixes(scenario: Scenario, needed: readonly string[]): Fix[] {
  const missing = ACTIONS.filter((action) => needed.includes(action) && !scenario.allow.includes(action));
  if (missing.length === 0) return [];
  const { own, callers } = allowListsWith(missing, scenario);
  const flag = callers ? `. The caller's list must have that too, or be left out: --allow ${callers.join(',')}` : '';
  return [{ summary: `Allow ${missing.join(', ')}${flag}`, grants: true, scenario: { allow: own } }];
}
