import { expect, test } from '@jest/globals';
import { ACTIONS } from '../../../src/scenario/scenario.ts';
import { planFiles, scenarioWith } from '../plan-files.ts';
import { setup, sh, typed } from './readmes.ts';

const scripts = {
  dev: 'vite',
  build: 'true',
  test: 'true',
  'test:types': 'tsc',
  'test:api': 'mocha',
  e2e: 'playwright test',
  'test:e2e': 'concurrently "vite preview" "cypress run"',
  migrate: 'knex migrate:latest',
  'db:reset': 'true',
  'db:studio': 'true',
  browse: 'drizzle-kit studio',
  up: 'mkdir data && docker run postgres',
};
const APP = { 'package.json': { name: 'my-app', scripts }, Makefile: 'libs:\n\ttrue\n', 'seed.js': '' };
const CLONE = 'git clone https://example.com/acme/my-app.git';
const NO_LAUNCH = { allow: ACTIONS.filter((action) => action !== 'launch') };

const plan = (readme, keys = {}, files = {}) =>
  planFiles({ ...APP, ...files, 'README.md': readme }, { readme: true, allow: ACTIONS, ...keys });

test.each([
  ['by its name it is upkeep', sh('npm run db:reset'), {}, []],
  ['lacks what it names', 'Run `node seed.js`, then `node mine.js`.\n', {}, ['node seed.js']],
  ['lacks what it names', 'Run `make libs`, then `make other`.\n', {}, ['make libs']],
  ['needs the service', sh('npm run up # database', 'npm run migrate', 'npm test', 'npm run dev'), {}, ['npm test']],
  ['it starts a server', sh('npm run test:e2e', 'npm test'), NO_LAUNCH, ['npm test']],
  ['needs the app', sh('npm run dev', 'npm run e2e', 'npm test'), NO_LAUNCH, ['npm run dev', 'npm test']],
  ['needs the app', sh('npm run dev', '# In another terminal', 'npm run test:api'), NO_LAUNCH, ['npm run dev']],
])('a warning says: %s (%#)', (reason, text, keys, expected) => {
  const found = plan(setup(sh('npm ci'), text), keys);
  expect(typed(found)).toEqual(['npm ci', ...expected]);
  expect(found.notices).toContainEqual(
    expect.objectContaining({ code: 'readme-not-run', level: 'warning', message: expect.stringContaining(reason) }),
  );
});

test.each([
  ['a renamed script', sh('mongod', 'npm run db:drop', 'npm run seed'), ['npm run db:drop', 'npm run seed']],
  ['a marked block', `<!-- firstrun: run -->\n${sh('npm run db:reset')}`, ['npm run db:reset']],
  ['a missing file in a block', sh('node gone.js'), ['node gone.js']],
  ['containers that are no database', sh('docker compose up', 'npm ci', 'npm run dev'), ['npm ci', 'npm run dev']],
  ['tools that stay open', sh('npm run db:studio', 'npm run browse'), []],
  ['a remark on production', `${sh('npm ci')}For production, use \`npm run migrate\`.\n`, ['npm ci']],
  [
    'an order in a list',
    '1. `npm ci`\n2. Start the app in development `npm run dev` or not `npm start`\n',
    ['npm ci', 'npm run dev'],
  ],
  ['a chain', `If you changed code:\n\n${sh('npm test && npm run test:types')}`, ['npm test', 'npm run test:types']],
  ['"or" in a long comment', sh('a', '# or this,', '# which is slow', 'b # the second'), ['a']],
  ["the name among a tool's arguments", sh('npx tool add my-app', 'a'), ['npx tool add my-app', 'a']],
  [
    'an install after a scaffold',
    `${sh('npm create my-app')}### Install\n\n${sh('npm ci')}### Development\n\n${sh('npm test')}`,
    ['npm ci', 'npm test'],
  ],
  [
    'an environment beside the clone',
    sh('mkdir ~/x', 'cd ~/x', 'python3 -m venv v', CLONE, 'a'),
    ['python3 -m venv v', 'a'],
  ],
  ['a second setup', `${sh(CLONE, 'npm ci', 'a')}## Quick start\n\n${sh(CLONE, 'b')}`, ['npm ci', 'a']],
])('%s', (_, text, expected) => expect(typed(plan(setup(text)))).toEqual(expected));

test('what needs a service runs where the scenario has one', () => {
  const network = { ...scenarioWith({}).network, services: [27017] };
  expect(typed(plan(setup(sh('mongod', 'npm run migrate')), { network }))).toEqual(['npm run migrate']);
});

test('a test that starts its own server is a test, and needs no launch', () => {
  expect(plan(setup(sh('npm run dev', 'npm run test:e2e'))).steps.map(({ action }) => action)).toEqual([
    'launch',
    'test',
  ]);
  const files = { 'playwright.config.ts': 'export default { webServer: {} };' };
  expect(typed(plan(setup(sh('npm run dev', 'npm run e2e')), NO_LAUNCH, files))).toContain('npm run e2e');
});

test('a linked page is read where it installs the repository, and the README does not', () => {
  const links = '[Install](docs/users.md), [Setup](../out.md), [Setup](gone.md), [more](/docs/development.md#top)\n';
  const files = { 'docs/users.md': setup(sh('a')), 'docs/development.md': setup(sh('npm ci')) };
  expect(plan(links, {}, files).steps).toMatchObject([
    { directory: '.', place: { file: 'docs/development.md', line: 6 } },
  ]);
  expect(typed(plan(links + setup(sh('npm install')), {}, files))).toEqual(['npm install']);
});
