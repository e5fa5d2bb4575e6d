import type { Fix } from '../evidence/record.ts';
import { type Action, ACTIONS, type Scenario } from '../scenario/scenario.ts';

/** The fix that allows those of `needed` that the scenario does not. None where it allows them all. */
export function allowFixes({ allow, withheld }: Scenario, needed: readonly string[]): Fix[] {
  const missing = ACTIONS.filter((action) => needed.includes(action) && !allow.includes(action));
  if (missing.length === 0) return [];
  const all: Action[] = ACTIONS.filter((action) => allow.includes(action) || missing.includes(action));
  const isWithheld = missing.some((action) => withheld.includes(action));
  const caller = isWithheld ? `. The caller's list must have that too, or be left out: --allow ${all.join(',')}` : '';
  return [{ summary: `Allow ${missing.join(', ')}${caller}`, grants: true, scenario: { allow: all } }];
}
