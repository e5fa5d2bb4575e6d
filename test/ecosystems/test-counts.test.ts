import { expect, test } from '@jest/globals';
import { TestCounter } from '../../src/ecosystems/test-counter.ts';

function count(output) {
  const counter = new TestCounter();
  for (const line of output.split('\n')) counter.read(line);
  return counter.counts && Object.values(counter.counts);
}

test.each([
  ['node:test, as TAP', '# tests 4\n# suites 0\n# pass 2\n# fail 1\n# cancelled 0\n# skipped 1\n# todo 0', [2, 1, 1]],
  ['node:test, as spec', 'ℹ tests 0\nℹ pass 0\nℹ fail 0', [0, 0, 0]],
  ['unittest with a skipped class', '.s\nRan 1 test in 0.001s\n\nOK (skipped=1)', undefined],
  ['tape', '1..3\n# tests 3\n# pass  2\n# fail  1', [2, 1, 0]],
  ['Jest', 'Test Suites: 1 failed, 1 total\nTests:       1 failed, 1 skipped, 2 passed, 4 total', [2, 1, 1]],
  ['Jest with no tests', 'No tests found, exiting with code 0', [0, 0, 0]],
  ['Vitest', ' Test Files  1 failed (1)\n      Tests  1 failed | 2 passed | 1 skipped (4)', [2, 1, 1]],
  ['Vitest with no tests', 'No test files found, exiting with code 0', [0, 0, 0]],
  ['Mocha', '  2 passing (5ms)\n  1 pending\n  1 failing', [2, 1, 1]],
  ['AVA', '  2 tests passed\n  1 test skipped', [2, 0, 1]],
  ['Playwright', '  1 failed\n  1 skipped\n  2 passed (1.2s)', [2, 1, 1]],
  ['Bun', ' 2 pass\n 1 skip\n 1 fail\n 3 expect() calls\nRan 4 tests across 1 file. [9.00ms]', [2, 1, 1]],
  ['Jasmine', '4 specs, 1 failure, 1 pending spec', [2, 1, 1]],
  ['node-tap', '# { total: 4, pass: 2, fail: 1, skip: 1 }', [2, 1, 1]],
  ['pytest', '===== 1 failed, 2 passed, 1 skipped, 3 warnings in 0.03s =====', [2, 1, 1]],
  ['pytest -q', '2 passed in 61.00s (0:01:01)', [2, 0, 0]],
  ['older pytest', '===== 1 passed in 0.04 seconds =====', [1, 0, 0]],
  ['pytest with no tests', '===== no tests ran in 0.01s =====', [0, 0, 0]],
  ['unittest', 'Ran 5 tests in 0.001s\n\nFAILED (failures=1, skipped=1, expected failures=1)', [3, 1, 1]],
  ['unittest with no tests', 'Ran 0 tests in 0.000s\n\nOK', [0, 0, 0]],
  [
    'cargo test',
    'test result: ok. 2 passed; 0 failed; 1 ignored; 0 measured; 0 filtered out; finished in 0.00s\ntest result: ok. 1 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s',
    [3, 0, 1],
  ],
  ['nextest', '     Summary [   0.004s] 3 tests run: 2 passed, 1 failed, 1 skipped', [2, 1, 1]],
  [
    'go test -v',
    '--- PASS: TestA (0.00s)\n    --- PASS: TestA/b (0.00s)\n--- SKIP: TestB (0.00s)\nok  \ta\t0.002s',
    [1, 0, 1],
  ],
  ['go test, which gives no count', '?   \ta/cmd\t[no test files]\nok  \ta\t0.002s', undefined],
  ['go test with no tests', '?   \ta/cmd\t[no test files]\nok  \ta\t0.002s [no tests to run]', [0, 0, 0]],
  [
    'the members of a workspace',
    'web:test: # pass 1\npackages/api test:   2 passing (1ms)\n[db] Tests: 3 passed, 3 total',
    [6, 0, 0],
  ],
  ['text that is no summary', 'all 3 passed\n0 errors\nFound 0 tests to port\nCompiled 3 files in 0.5s', undefined],
])('%s', (_, output, counts) => {
  expect(count(output)).toEqual(counts);
});
