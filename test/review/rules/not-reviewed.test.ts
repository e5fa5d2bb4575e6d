import { expect, test } from '@jest/globals';
import { npmProject, review } from '../reviewing.ts';

test('an inspector that throws makes the review high risk, and the digest still follows the files', async () => {
  const one = await review({ 'package.json': '{' });
  expect(one).toMatchObject({
    risk: 'high',
    findings: [{ rule: 'not-reviewed' }],
    unseen: expect.arrayContaining([expect.stringContaining('could not be read')]),
  });
  expect((await review({ 'package.json': '{{' })).digest).not.toBe(one.digest);
});

const chain = Object.fromEntries(Array.from({ length: 20 }, (_, at) => [`${at}.sh`, `sh ${at + 1}.sh`]));

test.each([
  ['npm install left-pad', {}, 'does not list'],
  ['cd web && npm ci', { 'web/package.json': {} }, 'does not list'],
  ['pip install -r requirements.txt', {}, 'does not list'],
  ['node made-later.js', {}, 'not in the repository'],
  ['node big.js', { 'big.js': ' '.repeat(600_000) }, 'larger than'],
  ['sh 0.sh', chain, 'calls deep'],
])('%s is not low risk', async (command, files, words) => {
  const { risk, unseen } = await review({ ...npmProject(), ...files }, { command });
  expect([risk, unseen]).toEqual(['medium', [expect.stringContaining(words)]]);
});
