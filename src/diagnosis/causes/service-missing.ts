import type { Fix, RefusedDial } from '../../evidence/record.ts';
import { blamedDials, dialsText } from '../../evidence/refused-dials.ts';
import { areProposed, entriesFor } from '../../plan/services/for-dials.ts';
import { checkName } from '../../scenario/checks.ts';
import { allowFixes } from '../allow-fix.ts';
import type { Failed, Rule } from '../rule.ts';

export const serviceMissing: Rule = (failed) => {
  const dials = failed.step ? blamedDials(failed.step) : [];
  if (dials.length === 0) return undefined;
  return { kind: 'missing-tool', cause: 'service-missing', evidence: dialsText(dials), fixes: fixesFor(dials, failed) };
};

function fixesFor(dials: RefusedDial[], { scenario, plan }: Failed): Fix[] {
  if (!plan) return [];
  const allow = allowFixes(scenario, ['install', 'service']);
  if (areProposed(dials, plan)) return allow;
  const entries = entriesFor(dials, plan);
  // A list would replace the services that were detected, or a Compose file's. The step's help says what to do then.
  const mayList = Array.isArray(scenario.services) || (scenario.services === undefined && plan.services.length === 0);
  if (!mayList || entries.some(([name]) => checkName(name))) return [];
  const summary = `Start ${[...new Set(dials.map(({ title }) => title))].join(' and ')} for the steps`;
  return [{ summary, grants: true, scenario: { services: Object.fromEntries(entries) } }, ...allow];
}
