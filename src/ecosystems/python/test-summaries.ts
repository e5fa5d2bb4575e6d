import { countWords } from '../common/count-words.ts';
import type { TestSummary } from '../ecosystem.ts';

export const testSummaries: TestSummary[] = [
  // pytest
  {
    line: /^(?:=+ )?(?:no tests ran|\d+ (?:x?passed|x?failed|skipped|deselected|errors?|warnings?)(?:, \d+ [a-z ]+)*) in [\d.]+(?:s| seconds)\b/,
    read: ([line]) => countWords(line),
  },
  // unittest counts a skipped class among the skipped and not in its total, so only its progress shows a pass.
  { line: /^(?:(?=[.x]*s)(?=[sx]*\.)[.sx]+|test\w* \(\S+\) \.\.\. ok)$/, read: () => 'uncounted' },
  // unittest, and so Django, gives the total first and the exceptions two lines later.
  { line: /^Ran (\d+) tests? in [\d.]+s$/, read: ([, total]) => ({ passed: Number(total) }) },
  {
    line: /^(?:OK|FAILED) \((?:(?:failures|errors|skipped|expected failures|unexpected successes)=\d+(?:, )?)+\)$/,
    read([line]) {
      const { failed, skipped } = countWords(line.replaceAll(/([a-z][a-z ]*)=(\d+)/g, '$2 $1'));
      return { passed: -failed - skipped, failed, skipped };
    },
  },
];
