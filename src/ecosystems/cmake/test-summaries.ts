import { countWords } from '../common/count-words.ts';
import type { TestSummary } from '../ecosystem.ts';

const CTEST = /^Test project \/\S/;

export const testSummaries: TestSummary[] = [
  {
    opens: CTEST,
    line: /^\d+% tests passed(?:, (\d+) tests? failed)? out of (\d+)$/,
    read: ([, failed = 0, total]) => ({ passed: Number(total) - Number(failed), failed: Number(failed) }),
  },
  { opens: CTEST, line: /^No tests were found!!!$/, read: () => ({}) },
  // ctest lists these after its summary, in which the skipped count as passed and the disabled not at all.
  {
    line: /^\t *\d+ - .* \((Skipped|Disabled)\)(?: .*)?$/,
    read: ([, word]) => ({ passed: word === 'Skipped' ? -1 : 0, skipped: 1 }),
  },
  // GoogleTest and cmocka
  {
    line: /^\[ {2}(PASSED|FAILED|SKIPPED) +\] (\d+) test(?:s|\(s\))?(?:\.|, listed below:)$/,
    read: ([, word = '', count]) => countWords(`${count} ${word.toLowerCase()}`),
  },
  // Catch2
  {
    line: /^All tests passed \(\d+ assertions? in (\d+) test cases?\)$/,
    read: ([, count]) => ({ passed: Number(count) }),
  },
  { line: /^No tests ran$/, read: () => ({}) },
  // Catch2 and doctest
  {
    line: /^(?:\[doctest\] )?test cases: +\d+ \| .*/,
    read: ([line]) => countWords(line.replace('failed as expected', 'xfailed').replaceAll(/ +/g, ' ')),
  },
  // Unity
  {
    line: /^(\d+) Tests (\d+) Failures (\d+) Ignored$/,
    read: ([, total, failed, skipped]) => ({
      passed: Number(total) - Number(failed) - Number(skipped),
      failed: Number(failed),
      skipped: Number(skipped),
    }),
  },
];
