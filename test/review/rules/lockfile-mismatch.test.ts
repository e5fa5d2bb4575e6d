import { expect, test } from '@jest/globals';
import { locked, npmProject, review } from '../reviewing.ts';

test('an entry that fetches another package is high risk', async () => {
  const { findings } = await review(npmProject({}, { honest: locked('honest'), swapped: locked('other') }));
  expect(findings).toMatchObject([
    {
      rule: 'lockfile-mismatch',
      severity: 'high',
      file: 'package-lock.json',
      message: expect.stringContaining('swapped@1.0.0'),
    },
  ]);
});
