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
const many = Object.fromEntries(Array.from({ length: 301 }, (_, at) => [`${at}.sh`, '']));

test.each([
  ['npm install left-pad', {}, 'does not list'],
  ...[
    'npm install --legacy-peer-deps left-pad',
    'npm install --omit dev -- left-pad',
    'npm install ./vendor/a',
    'npm update',
    'npx -y tool',
    'npx tool@latest',
    'npx -y tool only-allow npm',
    'npm exec --package=tool x',
    'pnpm dlx tool',
    'uvx tool',
    'uv run --with tool x',
    'yarn global add tool',
  ].map((command) => [command, {}, 'does not list']),
  ['cd web && npm ci', { 'web/package.json': {} }, 'does not list'],
  ['pip install -r requirements.txt', {}, 'does not list'],
  ['node made-later.js', {}, 'not in the repository'],
  ['sh made-later.sh', {}, 'not in the repository'],
  ['node big.js', { 'big.js': ' '.repeat(600_000) }, 'larger than'],
  [
    'sh all.sh',
    {
      'all.sh': Object.keys(many)
        .map((file) => `sh ${file}`)
        .join('\n'),
      ...many,
    },
    'more commands and files',
  ],
  ['sh 0.sh', chain, 'calls deep'],
])('%s is not low risk', async (command, files, words) => {
  const { risk, unseen } = await review({ ...npmProject(), ...files }, { command });
  expect([risk, unseen]).toEqual(['medium', [expect.stringContaining(words)]]);
});

test.each([
  ['npm', 'npm install --omit dev --loglevel error -w web', false],
  ['pip', 'python -m pip install -U -r requirements.txt Flask==3 -e .', false],
  ['pip', 'sh more.sh', true],
  ['uv', 'uv sync --extra dev', false],
  ['uv', 'uv pip install -r requirements.txt', true],
  ['poetry', 'poetry install --with dev', false],
  ['poetry', 'poetry add --lock flask', true],
])('in a %s project, `%s` fetches what is not listed: %s', async (manager, command, expected) => {
  const files = {
    ...npmProject(),
    'pyproject.toml': '[project]',
    'requirements.txt': 'a',
    'more.sh': 'pip install -r more.txt',
  };
  const { unseen } = await review(files, { manager, command });
  expect(unseen.some((sentence) => sentence.includes('does not list'))).toBe(expected);
});
