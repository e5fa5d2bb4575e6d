import type { TestCounts } from '../../evidence/record.ts';
import type { TestSummary } from '../ecosystem.ts';

const AUTOMAKE: Record<string, keyof TestCounts> = { PASS: 'passed', XFAIL: 'passed', SKIP: 'skipped' };

export const testSummaries: TestSummary[] = [
  // Automake
  {
    line: /^# (X?PASS|X?FAIL|SKIP|ERROR): +(\d+)$/,
    read: ([, word = '', count]) => ({ [AUTOMAKE[word] ?? 'failed']: Number(count) }),
  },
  // Automake's serial harness, whose tests print what they like.
  { isFallback: true, line: /^(?:All )?(\d+) tests? passed$/, read: ([, count]) => ({ passed: Number(count) }) },
  {
    isFallback: true,
    line: /^(\d+) of (\d+) tests? failed$/,
    read: ([, failed, total]) => ({ passed: Number(total) - Number(failed), failed: Number(failed) }),
  },
  // TAP
  {
    isFallback: true,
    line: /^(not )?ok \d+(?: .*)?$/,
    read: ([line, not]) => ({ [/ # *(?:skip|todo)/i.test(line) ? 'skipped' : not ? 'failed' : 'passed']: 1 }),
  },
  { isFallback: true, line: /^1\.\.0(?: #.*)?$/, read: () => ({}) },
  // Such as where `test` is a folder, and not marked as phony.
  {
    isFallback: true,
    line: /^g?make: (?:Nothing to be done for ['`](?:tests?|check)'|['`](?:tests?|check)' is up to date)\.$/,
    read: () => ({}),
  },
];
