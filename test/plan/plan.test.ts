import { expect, test } from '@jest/globals';
import { openTree } from '../../src/files/tree.ts';
import { scratch } from '../support/scratch.ts';
import { mismatchesOn, planFiles } from './plan-files.ts';

const scripts = { build: 'vite build', test: 'vitest', dev: 'vite' };
const place = { file: '.github/firstrun.yml', line: 2 };
const commands = (plan) => plan.steps.map((step) => step.command);
const codes = (plan) => plan.notices.map((notice) => notice.code);

test('detects the steps in order and blocks the launch alone', () => {
  const plan = planFiles({ 'package.json': { scripts }, 'package-lock.json': {}, '.env.example': 'A=1\n' });
  expect(commands(plan)).toEqual([null, 'npm ci', 'npm run build', 'npm test', 'npm run dev']);
  expect(plan.steps.filter((step) => step.blocked).map((step) => step.id)).toEqual(['launch']);
  expect(plan.steps[4].blocked.help).toContain('--allow env-save,install,build,test,launch');
  expect(plan.notices).toEqual([]);
});

test.each([
  [{ 'pnpm-lock.yaml': "lockfileVersion: '9.0'\n" }, '10.x', 'pnpm install --frozen-lockfile'],
  [{ 'pnpm-lock.yaml': "lockfileVersion: '6.0'\r\n" }, '8.x', 'pnpm install --frozen-lockfile'],
  [{ 'yarn.lock': '# yarn lockfile v1\n' }, '1.x', 'yarn install --frozen-lockfile'],
  [{ 'yarn.lock': '__metadata:\r\n  version: 6\r\n' }, '^3.2.0', 'yarn install --immutable'],
  [{ 'yarn.lock': '', '.yarnrc.yml': 'yarnPath: .yarn/yarn-4.1.0.cjs' }, '4.1.0', 'yarn install --immutable'],
  [{ 'yarn.lock': '__metadata:\n  version: 8\n' }, '>=4.0.0 <4.14.0', 'yarn install --immutable'],
  [{ 'yarn.lock': '__metadata:\n  version: 9\n' }, '4.14.x', 'yarn install --immutable'],
  [{ 'package.json': { scripts: { preinstall: 'npx only-allow pnpm' } } }, '10.x', 'pnpm install'],
  [{ '.yarnrc.yml': '' }, '4.x', 'yarn install --no-immutable'],
  [{ 'bun.lock': '{}' }, '^1.2.0', 'bun install --frozen-lockfile'],
])('reads the manager from %j', (files, version, command) => {
  const plan = planFiles({ 'package.json': {}, ...files });
  expect([plan.projects[0].version, ...commands(plan)]).toEqual([version, command]);
});

test.each([
  [{ packageManager: 'pnpm@10.14.0+sha512.ab12' }, { version: '10.14.0', hash: 'sha512.ab12' }],
  [{ devEngines: { packageManager: { name: 'pnpm', version: '10.14.0' } } }, { version: '10.14.0' }],
  [{ packageManager: 'pnpm', engines: { pnpm: '^9.1' } }, { version: '^9.1' }],
  [{ packageManager: 'pnpm', engines: { pnpm: '>=10.5' } }, { version: '>=10.5.0 10.x' }],
  [{ packageManager: 'pnpm', volta: { pnpm: '9.1.0' } }, { version: '9.1.0' }],
])('takes the version from %j', (manifest, expected) => {
  expect(planFiles({ 'package.json': manifest }).projects[0]).toMatchObject({ manager: 'pnpm', ...expected });
});

test.each(['pnpm@$(touch x)', 'pnpm@https://example.com/a.tgz', 'pnpm@1.0.0+sha512.zz', 'other@1.0.0'])(
  'refuses the packageManager %s',
  (packageManager) => {
    expect(() => planFiles({ 'package.json': { packageManager } })).toThrow('"packageManager" in package.json');
  },
);

test('names rival lockfiles, the choice and the override', () => {
  const files = { 'package.json': {}, 'yarn.lock': '# v1', 'package-lock.json': {} };
  expect(planFiles(files).notices).toMatchObject([
    { message: 'Found yarn.lock and package-lock.json; using yarn.', help: expect.stringContaining('manager: npm') },
  ]);
  expect(commands(planFiles(files, { install: { manager: 'npm', scripts: 'allow' } }))).toEqual(['npm ci']);
});

test('leaves out the placeholder test, and accepts a project that wants no lockfile', () => {
  const manifest = { scripts: { test: 'echo "Error: no test specified" && exit 1' } };
  const plan = planFiles({ 'package.json': manifest, '.npmrc': 'package-lock=false\r\n' });
  expect([commands(plan), codes(plan)]).toEqual([['npm install'], []]);
  expect(codes(planFiles({ 'package.json': manifest }))).toEqual(['no-lockfile']);
});

test('names each demand for another Node.js', async () => {
  const files = { 'package.json': { engines: { node: '>=22' } }, 'package-lock.json': {} };
  const tree = openTree(scratch({ ...files, '.nvmrc': '# pinned\r\nlts/jod\r\n', '.node-version': 'v20\n' }));
  expect((await mismatchesOn({ node: 'v20.19.0' }, tree)).map((notice) => notice.message)).toEqual([
    '.nvmrc asks for Node.js 22, but the steps run on 20.19.0.',
    'engines.node in package.json asks for Node.js >=22, but the steps run on 20.19.0.',
  ]);
});

test('names a demand for another version of the manager', () => {
  const plan = planFiles({ 'package.json': { packageManager: 'pnpm@9.0.0', engines: { pnpm: '10' } } });
  expect(plan.notices.at(-1).message).toBe('engines.pnpm in package.json asks for pnpm 10, but the steps use 9.0.0.');
});

test('reads a package.json with a byte order mark and CRLF', () => {
  const text = '\uFEFF{\r\n"scripts": { "test": "jest" }\r\n}\r\n';
  expect(commands(planFiles({ 'package.json': text }))).toEqual(['npm install', 'npm test']);
});

test.each([
  ['{\n"a": 1,\n"b": oops,\n"c": 2\n}', 3],
  ['{\n// note\n"a": 1\n}', 2],
  ['', 1],
  ['[]', 1],
])('gives the broken line of %j', (text, line) => {
  expect(() => planFiles({ 'package.json': text })).toThrow(
    expect.objectContaining({ name: 'UserError', place: { file: 'package.json', line } }),
  );
});

test('blocks a hidden launch and all written steps after it', () => {
  const steps = [
    { id: 'a', action: 'build', run: 'npm run dev' },
    { id: 'b', action: 'test' },
  ];
  const plan = planFiles({ 'package.json': { scripts } }, { steps, place, allow: ['build', 'test'] });
  expect(plan.steps[0].blocked).toEqual({
    code: 'not-allowed',
    reason: 'it launches a long-running process (npm run dev → vite), and "launch" is not allowed',
    help: 'To allow it, set in .github/firstrun.yml, under scenarios.web:   allow: [build, test, launch]',
  });
  expect(plan.steps[1].blocked.reason).toBe('it follows the blocked step "a"');
});

test('points to the caller for what the caller withholds', () => {
  const steps = [{ id: 'a', action: 'test', run: 'npm ci' }];
  const plan = planFiles(
    {},
    { steps, place, allow: ['test'], withheld: ['env-save', 'install', 'service', 'script', 'launch'] },
  );
  expect(plan.steps[0].blocked.help).toContain('--allow install,build,test');
});

test('says where nothing was detected', () => {
  expect(codes(planFiles({}))).toEqual(['no-project']);
  const plan = planFiles({ 'package.json': {} }, { steps: [{ id: 'build', action: 'build' }] });
  expect(plan.steps[0].blocked.reason).toContain('no build command was detected');
});
