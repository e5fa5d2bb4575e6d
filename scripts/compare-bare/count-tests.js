import { stripVTControlCharacters } from 'node:util';

const before = (word, line) => Number(new RegExp(`(\\d+) ${word}`).exec(line)?.[1] ?? 0);
const after = (word, line) => Number(new RegExp(`${word}[:=] *(\\d+)`).exec(line)?.[1] ?? 0);

/** Summary lines, and what each adds to the tests that passed and failed. Kept apart from Firstrun's own readers. */
const SUMMARIES = [
  // Cargo, Jest, Vitest, pytest
  [
    /^test result: |^ *Tests:? +\d+ (?:passed|failed|skipped)|^[= ]*\d+ (?:passed|failed).* in [\d.]+s/,
    (line) => [before('passed', line), before('failed', line) + before('error', line)],
  ],
  // Mocha, AVA
  [/^ +\d+ (?:passing|tests? passed)/, (line) => [Number.parseInt(line), 0]],
  [/^ +\d+ (?:failing|tests? failed)/, (line) => [0, Number.parseInt(line)]],
  // TAP, node --test
  [/^[#ℹ] pass +\d+$/, (line) => [Number(line.slice(6)), 0]],
  [/^[#ℹ] fail +\d+$/, (line) => [0, Number(line.slice(6))]],
  // unittest
  [/^Ran \d+ tests? in /, (line) => [before('test', line), 0]],
  [
    /^(?:OK|FAILED) \(\w+=/,
    (line) => {
      const failed = after('\\(failures', line) + after('errors', line);
      return [-failed - after('skipped', line), failed];
    },
  ],
  // Surefire's total
  [
    /^(?:\[\w+\] )?Tests run: .*Skipped: \d+$/,
    (line) => {
      const failed = after('Failures', line) + after('Errors', line);
      return [after('run', line) - failed - after('Skipped', line), failed];
    },
  ],
  // CTest
  [
    /^\d+% tests passed/,
    (line) => [Number(/\d+$/.exec(line)) - before('tests failed', line), before('tests failed', line)],
  ],
];

/** Undefined where the log has no summary. */
export function countTests(log) {
  const counts = stripVTControlCharacters(log)
    .split(/\r?\n/)
    .flatMap((line) => SUMMARIES.filter(([pattern]) => pattern.test(line)).map(([, read]) => read(line)));
  const sum = (index) => counts.reduce((total, count) => total + count[index], 0);
  return counts.length > 0 ? { passed: sum(0), failed: sum(1) } : undefined;
}
