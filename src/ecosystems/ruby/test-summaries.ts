import { countWords } from '../common/count-words.ts';
import type { TestSummary } from '../ecosystem.ts';

export const testSummaries: TestSummary[] = [
  // RSpec. An error outside of the examples, as in loading a file, is not among the total.
  {
    line: /^(\d+) examples?, (\d+) failures?(?:, \d+ pending)?(?:, \d+ errors? occurred outside of examples)?$/,
    read([line, total, failures]) {
      const { failed, skipped } = countWords(line);
      return { passed: Number(total) - Number(failures) - skipped, failed, skipped };
    },
  },
  // Minitest and test-unit
  {
    line: /^(\d+) (?:runs|tests), \d+ assertions, \d+ failures, \d+ errors, (\d+) (?:skips|pendings, (\d+) omissions, \d+ notifications)$/,
    read([line, total, skips, omissions = 0]) {
      const [{ failed }, skipped] = [countWords(line), Number(skips) + Number(omissions)];
      return { passed: Number(total) - failed - skipped, failed, skipped };
    },
  },
  // Cucumber, whose form Behat shares
  {
    line: /^\d+ scenarios? \(\d+ \w+(?:, \d+ \w+)*\)$/,
    read: ([line]) => countWords(line.replace('undefined', 'skipped')),
  },
];
