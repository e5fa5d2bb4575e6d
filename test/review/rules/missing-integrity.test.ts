import { expect, test } from '@jest/globals';
import { locked, npmProject, review } from '../reviewing.ts';

test('an entry without a hash is medium risk', async () => {
  const { findings } = await review(npmProject({}, { a: locked('a'), b: { resolved: locked('b').resolved } }));
  expect(findings).toMatchObject([
    { rule: 'missing-integrity', severity: 'medium', message: expect.stringContaining('b@1.0.0') },
  ]);
});
