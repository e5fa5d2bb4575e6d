import { expect, test } from '@jest/globals';
import { review } from '../reviewing.ts';

const files = {
  'package.json': {},
  'pnpm-lock.yaml': "lockfileVersion: '9.0'\nimporters:\n  .: {}\n",
  '.pnpmfile.cjs': 'module.exports = {};',
};

test.each([
  ['allow', 'low'],
  ['deny', 'medium'],
])('with scripts: %s, a pnpmfile is %s risk', async (scripts, severity) => {
  const { findings } = await review(files, { manager: 'pnpm', command: 'pnpm install', scripts });
  expect(findings).toContainEqual(expect.objectContaining({ rule: 'runs-with-scripts-off', severity }));
});

test('the other rules read that code', async () => {
  const { findings } = await review(
    { ...files, '.pnpmfile.cjs': 'eval(atob(x))' },
    { manager: 'pnpm', command: 'pnpm install' },
  );
  expect(findings[0]).toMatchObject({ rule: 'obfuscated-code', file: '.pnpmfile.cjs', line: 1 });
});
