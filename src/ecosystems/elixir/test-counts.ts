import type { TestCounts } from '../../evidence/record.ts';
import type { TestSummary } from '../ecosystem.ts';

export const testSummaries: TestSummary[] = [
  // Up to Elixir 1.19. The totals hold the skipped tests, and the excluded ones unless those stand in brackets.
  {
    line: /^((?:\d+ (?:doctests?|tests?|propert(?:y|ies)|features?), )+)(\d+ failures?(?:, \d+ (?:excluded|invalid|skipped))*)(?: \((\d+) excluded\))?$/,
    read([, totals = '', rest = '', excluded = '0']) {
      const { failed, skipped } = notPassed(rest);
      return { passed: sum(totals, /\d+/g) - failed - skipped, failed, skipped: skipped + Number(excluded) };
    },
  },
  {
    line: /^Result: (\d+)(?:\/(\d+))? (?:passed|tests)(?: \([^)]*\))?((?:, \d+ (?:excluded|invalid|skipped))*)$/,
    read([, passed = '', all = passed, rest = '']) {
      const { failed, skipped } = notPassed(rest);
      return { passed: Number(passed), failed: failed + Number(all) - Number(passed), skipped };
    },
  },
  { line: /^There are no tests to run$/, read: () => ({}) },
];

// A test is invalid where its module's setup failed.
function notPassed(list: string): Omit<TestCounts, 'passed'> {
  return { failed: sum(list, /\b\d+(?= (?:failure|invalid))/g), skipped: sum(list, /\b\d+(?= (?:skipped|excluded))/g) };
}

function sum(text: string, numbers: RegExp): number {
  return (text.match(numbers) ?? []).reduce((total, count) => total + Number(count), 0);
}
