import type { TestSummary } from '../ecosystem.ts';

const counts: TestSummary['read'] = ({ groups: { passed = 0, failed = 0, skipped = 0 } = {} }) => ({
  passed: Number(passed),
  failed: Number(failed),
  skipped: Number(skipped),
});

export const testSummaries: TestSummary[] = [
  // VSTest, once for each project and framework.
  {
    line: /^\s*(?:Passed|Failed|Skipped)! +- Failed: +(?<failed>\d+), Passed: +(?<passed>\d+), Skipped: +(?<skipped>\d+), Total:/,
    read: counts,
  },
  // The same at a higher verbosity, with a line for each count.
  { line: /^(?: {5}Passed: (?<passed>\d+)| {5}Failed: (?<failed>\d+)| {4}Skipped: (?<skipped>\d+))$/, read: counts },
  // Microsoft.Testing.Platform.
  { line: /^ {2}(?:succeeded: (?<passed>\d+)|failed: (?<failed>\d+)|skipped: (?<skipped>\d+))$/, read: counts },
  // MSBuild's terminal logger.
  {
    line: /^Test summary: total: \d+[,;] failed: (?<failed>\d+)[,;] succeeded: (?<passed>\d+)[,;] skipped: (?<skipped>\d+)/,
    read: counts,
  },
  { line: /^No test (?:is available in|matches the given testcase filter) /, read: () => ({}) },
];
