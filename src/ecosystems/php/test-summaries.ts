import { countWords } from '../common/count-words.ts';
import type { TestSummary } from '../ecosystem.ts';

export const testSummaries: TestSummary[] = [
  // PHPUnit
  { line: /^OK \((\d+) tests?, \d+ assertions?\)$/, read: ([, total]) => ({ passed: Number(total) }) },
  {
    line: /^Tests: (\d+), Assertions: \d+(?:, [\w ]+: \d+)*\.$/,
    read([line, total]) {
      const pairs = line.replace('Incomplete', 'Skipped').replaceAll(/, (\w+): (\d+)/g, ' $2 $1');
      const { failed, skipped } = countWords(pairs.toLowerCase());
      return { passed: Math.max(0, Number(total) - failed - skipped), failed, skipped };
    },
  },
  // PHPUnit, and then Pest
  { line: /^No tests executed!$|^ +INFO +No tests found\.$/, read: () => ({}) },
  // Pest and `artisan test`, which count a test that passes with a remark apart
  {
    line: /^ +Tests: +\d+ \w+(?:, \d+ \w+)*(?: \(\d+ assertions?\))?$/,
    read: ([line]) =>
      countWords(
        line
          .replaceAll(/deprecated|warnings?|notices?|risky|risked/g, 'passed')
          .replaceAll(/incomplete|todos/g, 'skipped'),
      ),
  },
  // phpspec
  { line: /^\d+ examples? \(\d+ \w+(?:, \d+ \w+)*\)$/, read: ([line]) => countWords(line.replace('broken', 'failed')) },
];
