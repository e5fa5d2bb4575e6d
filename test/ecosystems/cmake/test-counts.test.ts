import { expect, test } from '@jest/globals';
import { TestCounter } from '../../../src/ecosystems/test-counter.ts';

test.each([
  ['ctest -V', 'Test project /b\n1: [  PASSED  ] 7 tests.\n100% tests passed, 0 tests failed out of 1', [1, 0, 0]],
  ['a runner after ctest', 'Test project /b\nNo tests were found!!!\n[  PASSED  ] 1 test.', [1, 0, 0]],
  [
    'GoogleTest',
    '[  PASSED  ] 2 tests.\n[  SKIPPED ] 1 test, listed below:\n[  SKIPPED ] A.c\n[  FAILED  ] 1 test, listed below:\n[  FAILED  ] A.b\n\n 1 FAILED TEST',
    [2, 1, 1],
  ],
  ['Catch2', 'All tests passed (5 assertions in 2 test cases)', [2, 0, 0]],
  [
    'Catch2 with failures',
    'test cases:  4 |  2 passed | 1 failed | 1 skipped\nassertions: 10 | 9 passed | 1 failed',
    [2, 1, 1],
  ],
  ['Catch2 with an expected failure', 'test cases: 2 | 1 passed | 1 failed as expected', [2, 0, 0]],
  ['Catch2 with no tests', 'No tests ran', [0, 0, 0]],
  ['doctest', '[doctest] test cases: 3 | 2 passed | 1 failed | 1 skipped', [2, 1, 1]],
  ['Unity', '4 Tests 1 Failures 1 Ignored ', [2, 1, 1]],
  ['Automake', '# TOTAL: 5\n# PASS:  1\n# SKIP:  1\n# XFAIL: 1\n# FAIL:  1\n# XPASS: 0\n# ERROR: 1', [2, 2, 1]],
  ["Automake's serial harness", 'All 3 tests passed\n1 of 2 tests failed', [4, 1, 0]],
  ['TAP', '1..4\nok 1 - a\nnot ok 2 - b\nnot ok 3 # TODO later\nok 4', [2, 1, 1]],
  ['TAP with no tests', '1..0 # SKIP no display', [0, 0, 0]],
  ['TAP with a summary', 'ok 1 - a\nok 2 - b\n# pass 2', [2, 0, 0]],
])('%s', (_, output, expected) => {
  const counter = new TestCounter();
  for (const line of output.split('\n')) counter.read(line);
  expect(Object.values(counter.counts)).toEqual(expected);
});
