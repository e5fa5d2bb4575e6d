import type { Fix } from '../evidence/record.ts';
import { allowFixes } from './allow-fix.ts';
import type { Failed } from './rule.ts';

/** The fixes with which steps get a version of a tool. */
export function toolFixes({ scenario }: Failed, name: string, version: string): Fix[] {
  const fetchesNone = scenario.toolchains === 'runner';
  const keys = { tools: { [name]: version }, ...(fetchesNone && { toolchains: 'declared' }) };
  const summary = `Give the steps ${name} ${version}. For newcomers, name it in the repository too, as in .tool-versions`;
  // A tool is fetched only where installs may run.
  return [{ summary, grants: fetchesNone, scenario: keys }, ...allowFixes(scenario, ['install'])];
}
