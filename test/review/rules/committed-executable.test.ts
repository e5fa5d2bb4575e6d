import { expect, test } from '@jest/globals';
import { ELF, npmProject, review } from '../reviewing.ts';

test('a native program is graded by whether the install runs it, and a shell script is none', async () => {
  const { findings } = await review({
    ...npmProject({ postinstall: './bin/run && ./bin/setup' }),
    'bin/run': ELF,
    'bin/setup': '#!/bin/sh\ntrue\n',
    'lib/a.so': ELF,
    'test/fixtures/a.out': ELF,
  });
  expect(findings.map(({ rule, severity, file }) => [rule, severity, file])).toEqual([
    ['committed-executable', 'high', 'bin/run'],
    ['committed-executable', 'medium', 'lib/a.so'],
    ['committed-executable', 'low', 'test/fixtures/a.out'],
  ]);
});

test('a search that stops early says so', async () => {
  const many = Object.fromEntries(Array.from({ length: 201 }, (_, at) => [`test/${at}.so`, ELF]));
  const { risk, unseen } = await review({ ...npmProject(), ...many });
  expect([risk, unseen]).toEqual(['medium', [expect.stringContaining('stopped early')]]);
});
