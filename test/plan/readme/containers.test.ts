import { describe, expect, test } from '@jest/globals';
import { planFiles } from '../plan-files.ts';
import { said, setup, sh } from './readmes.ts';

const COMPOSE = `services:
  app: { build: ., depends_on: [db] }
  db: { image: "postgres:16", ports: ["\${PORT:-5433}:5432"], environment: [POSTGRES_PASSWORD=pw] }
  cache: { image: redis, profiles: [cache] }
  viewer: { image: adminer, profiles: [more] }
  gis: { image: postgis/postgis, profiles: [gis] }
`;
const scripts = {
  test: 'true',
  dev: 'vite',
  migrate: 'true',
  'db:up': 'docker compose up -d',
  both: 'docker compose up -d db && node x.js',
};
const FILES = {
  'package.json': { scripts },
  'compose.yaml': COMPOSE,
  'ops/test.yml': 'services:\n  db: { image: mongo }',
  'ops/test.env': 'PORT=6000',
  'web/package.json': { scripts },
  Makefile: 'db:\n\t@echo Starting\n\tdocker compose pull\n\tPORT=7000 docker compose up -d db\n\tsleep 3\n',
};
const ALLOW = ['env-save', 'install', 'service', 'test', 'script', 'launch'];
const planText = (text, keys = {}, files = {}) =>
  planFiles({ 'README.md': text, ...FILES, ...files }, { readme: true, allow: ALLOW, ...keys });
const plan = (lines, keys, files) => planText(setup(sh(...lines)), keys, files);
// Where a README starts no service, a step for the detected ones is added, which has no command.
const typed = ({ steps }) => steps.flatMap(({ command }) => command ?? []);
const started = ({ services }) => services.map(({ name, type, port }) => `${name} ${type} ${port}`);
const unproved = ({ missing }) =>
  missing.filter(({ action }) => action === 'service').map(({ code, message }) => `${code}: ${message}`);

test('`docker compose up` is a step that starts services, and what needs them runs', () => {
  const lines = [
    'npm ci',
    'docker compose up -d db',
    'docker compose ps',
    'createdb more',
    'npm run migrate',
    'npm run dev',
  ];
  const found = plan(lines);
  expect(typed(found)).toEqual(lines.toSpliced(2, 1));
  expect(found.steps[1]).toMatchObject({
    id: 'service',
    action: 'service',
    command: lines[1],
    services: ['db'],
    place: { file: 'README.md', line: 7 },
  });
  expect([started(found), unproved(found)]).toEqual([['db postgres 5433'], []]);
  expect(said(found)).toContain(
    'README.md:7: for `docker compose up -d db`, Firstrun itself, and not Docker, starts: db.',
  );
  expect(said(found)).not.toContain('is not run');
  expect(said(found)).toContain('Left out (it only manages containers): `docker compose ps`');
});

test('it needs `service`, and not `launch`', () => {
  const { steps } = plan(['docker compose up db && npm ci'], { allow: ['install', 'service'] });
  expect(steps.map(({ action, blocked }) => [action, blocked])).toEqual([
    ['service', undefined],
    ['install', undefined],
  ]);
});

test.each([
  ['docker-compose up --wait --wait-timeout 60 db', ['db postgres 5433']],
  ['sudo docker compose --profile cache up -d', ['db postgres 5433', 'cache redis 6379']],
  ['podman compose up -d --no-deps app cache', ['cache redis 6379']],
  ['docker compose -f ops/test.yml up -d', ['db mongodb 27017']],
  ['COMPOSE_FILE=ops/test.yml docker compose up -d', ['db mongodb 27017']],
  ['docker compose --env-file ops/test.env up -d db', ['db postgres 6000']],
  ['export PORT="6001"\ndocker compose up -d db', ['db postgres 6001']],
  ['cd ops\ndocker compose -f test.yml up -d\ncd ..', ['db mongodb 27017']],
  ['cd web\ndocker compose up -d db', ['db postgres 5433']],
  ['npm run db:up -- cache', ['cache redis 6379']],
  ['cp ops/test.env .env\ndocker compose up -d db', ['db postgres 6000']],
  ['cp ops/test.yml other.yml\ndocker compose -f other.yml up -d', ['db mongodb 27017']],
  ['make db', ['db postgres 7000']],
  ['docker run --rm -dp 6380:6379 redis:7 redis-server --save 60 1', ['redis redis 6380']],
  ['docker compose up -d db\ndocker compose up -d', ['db postgres 5433']],
  ['docker compose up -d db\ndocker compose -f ops/test.yml up -d', ['db postgres 5433', 'db-2 mongodb 27017']],
])('%s', (command, services) => {
  const found = plan([command, 'npm ci']);
  expect(started(found)).toEqual(services);
  expect(found.steps.flatMap((step) => step.services ?? [])).toEqual(found.services.map(({ name }) => name));
});

test('`docker run` is read as a service of a Compose file is', () => {
  const command =
    'docker run --name pg -d -p5440:5432 -e POSTGRES_USER=me --env POSTGRES_PASSWORD -v "$(pwd)/init:/docker-entrypoint-initdb.d" postgres:15 -p 5432';
  expect(plan([command, 'npm ci'], { env: { POSTGRES_PASSWORD: 'pw' } }, { 'init/a.sql': '' }).services).toMatchObject([
    { name: 'pg', version: '15', port: 5440, user: 'me', password: 'pw', initScripts: ['init/a.sql'] },
  ]);
});

test('a repeat is listed as left out', () => {
  const found = plan(['docker compose up -d db', 'docker-compose up db', 'npm ci']);
  expect(said(found)).toContain('Left out (an earlier command starts a server on that port): `docker-compose up db`');
});

test('a sentence can name the folder', () => {
  const text = setup(
    `In the \`ops\` folder, run:\n\n${sh('docker compose -f test.yml up -d')}`,
    `Then:\n\n${sh('npm ci')}`,
  );
  expect(started(planText(text))).toEqual(['db mongodb 27017']);
});

describe('what is not started', () => {
  test.each([
    'npm run both',
    'docker compose up --exit-code-from app',
    'docker compose -f made-later.yml up -d',
    'docker compose --env-file made-later.env up -d',
    'docker compose up -d $SERVICE',
    'docker run -e POSTGRES_PASSWORD=<your-password> postgres',
    'docker run -d acme/app',
  ])('%s stays a command that is not run', (command) => {
    const found = plan([command, 'npm ci']);
    expect(typed(found)).toEqual(['npm ci']);
    expect(said(found)).toContain('is not run: the sandbox runs no containers');
    expect(unproved(found)).toContainEqual(expect.stringMatching(/^service-not-started: .* was not run/));
  });

  test('is listed, and only a database keeps back what follows', () => {
    const found = plan(['docker compose --profile more up -d', 'npm ci', 'npm run migrate']);
    expect(typed(found).at(-1)).toBe('npm run migrate');
    expect(unproved(found)).toEqual([
      'service-not-started: app (compose.yaml:2) is not started: it is built from a Dockerfile',
      'service-not-started: viewer (compose.yaml:5) is not started: Firstrun has no server for the image adminer',
    ]);
    expect(typed(plan(['docker compose up -d gis cache', 'npm ci', 'npm run migrate'])).at(-1)).toBe('npm ci');
  });

  test('is named also where no step is left after it', () => {
    const found = plan(['npm ci', 'docker compose up -d gis cache', 'npm run migrate']);
    expect(typed(found)).toEqual(['npm ci']);
    expect(unproved(found)).toContainEqual(expect.stringContaining('gis (compose.yaml:6) is not started'));
  });

  test('a second server on a port', () => {
    const found = plan(['docker compose up -d cache', 'docker run -d -p 6379:6379 valkey/valkey', 'npm ci']);
    expect(unproved(found)).toEqual(['service-not-started: valkey is not started: cache has its port']);
  });

  test('a setup that happens inside the containers is still refused', () => {
    const { steps, services, refusal } = plan([
      'cp .env.example .env',
      'docker compose up -d',
      'docker compose exec app npm test',
      'curl example.com',
    ]);
    expect([steps, services, refusal.reason]).toEqual([
      [],
      [],
      expect.stringContaining('The way in is `docker compose up -d`'),
    ]);
  });

  test('a command inside a container is listed, and may be what a migration needs', () => {
    const found = plan([
      'docker compose up -d db',
      'docker compose exec db createdb shop',
      'npm ci',
      'npm run migrate',
    ]);
    expect(typed(found)).toEqual(['docker compose up -d db', 'npm ci']);
    expect(unproved(found)).toEqual([
      expect.stringMatching(/^service-not-started: `docker compose exec db createdb shop`/),
    ]);
  });
});

describe('what Compose would refuse', () => {
  test('a renamed service is the fault of the step', () => {
    expect(plan(['docker compose up -d pg', 'npm ci']).steps[0].fault).toMatchObject({
      message: 'compose.yaml has no service "pg"',
    });
  });

  test('a variable for the reader to fill in is not', () => {
    const found = plan(['docker compose up -d', 'npm ci'], {}, { 'compose.yaml': 'name: ${NAME:?}' });
    expect(typed(found)).toEqual(['npm ci']);
    expect(unproved(found)).toEqual([expect.stringContaining('requires a value for the variable NAME')]);
  });
});

describe('where Firstrun does not stand in', () => {
  const LINES = ['docker compose up -d db', 'npm ci', 'npm run migrate'];

  test('without `service`, the other steps run and the remedy is given', () => {
    const allow = ['install', 'script'];
    const found = plan(LINES, { allow });
    expect([typed(found), found.services, found.steps[0].blocked]).toEqual([['npm ci'], [], undefined]);
    expect(unproved(found)).toContainEqual(
      expect.stringContaining('Where `service` is allowed, Firstrun itself starts db'),
    );
    expect(typed(plan(LINES, { allow }, { 'compose.yaml': '[' }))).toEqual(['npm ci']);
  });

  test.each([
    [{ network: { hosts: {}, deny: [], services: [5433] } }, []],
    [{ services: [{ name: 'own', type: 'redis' }] }, ['own redis 6379']],
  ])("the scenario's own services come first: %j", (keys, services) => {
    const found = plan(LINES, keys);
    expect(typed(found)).toEqual(LINES.slice(1));
    expect(started(found)).toEqual(services);
  });
});

test.each([
  ['docker compose up -d db', []],
  ['docker run -d -p 6379:6379 redis', []],
  ['docker compose up -d cache', ['cache publishes no port']],
  ['docker run -d redis', ['redis publishes no port']],
])('after `%s`, the warnings of servers that a newcomer would not reach are %j', (command, warnings) => {
  const notices = plan([command, 'npm ci', 'npm test']).notices.filter(({ code }) => code === 'port-not-published');
  expect(notices.map(({ message }) => message.split('.')[0])).toEqual(warnings);
});
