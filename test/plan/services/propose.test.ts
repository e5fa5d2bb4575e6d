import { expect, test } from '@jest/globals';
import { outcomeOfRequire } from '../../../src/run/outcome.ts';
import { newStepRecord } from '../../../src/run/records.ts';
import { planFiles, scenarioWith } from '../plan-files.ts';

const app = { 'package.json': { scripts: { test: 'jest' } }, 'package-lock.json': {} };
const allow = ['env-save', 'install', 'service', 'test'];
const CI = '.github/workflows/ci.yml';
const db = { image: 'postgres:15', ports: ['5433:5432'], environment: { POSTGRES_PASSWORD: 'b' } };
const compose = { services: { db, web: { build: '.' } } };
const workflow = (services) => ({ jobs: { lint: {}, test: { services } } });
const plan = (files, keys) => planFiles({ ...app, ...files }, { allow, ...keys });
const brief = ({ services }) => services.map(({ name, version, port, origin }) => [name, version, port, origin].join());
const codes = (notices) => notices.map(({ code }) => code);

const everything = {
  'compose.yaml': compose,
  '.env.example': 'A=postgres://localhost/c\nB=redis://localhost:6380',
  [CI]: workflow({ pg: { image: 'postgres:17' }, cache: 'redis:7.2-alpine', mongo: { image: 'mongo:7' }, x: 'nginx' }),
};

test('the first source of each kind decides, and a workflow may give the version', () => {
  const made = plan(everything);
  expect(brief(made)).toEqual(['db,15,5433,compose', 'redis,7.2,6380,env-template', 'mongo,7,27017,workflow']);
  expect(made.proposedServices).toEqual(made.services);
  expect(made.steps.find(({ id }) => id === 'service').services).toEqual(['db', 'redis', 'mongo']);
  expect(codes(made.notices)).toEqual(['services-detected', 'compose-not-docker']);
  expect(made.notices[0].message).toContain('db (PostgreSQL 15, port 5433) from compose.yaml; redis (Redis 7.2');
  expect(made.missing).toMatchObject([{ code: 'service-not-started', message: expect.stringContaining('web') }]);
});

test('where service is not allowed, the proposal changes nothing', () => {
  const keys = { allow: ['env-save', 'install', 'test'] };
  const [made, without] = [keys, { ...keys, services: [] }].map((one) => plan(everything, one));
  expect({ ...made, proposedServices: [], hints: [] }).toEqual(without);
  expect(made.proposedServices).toHaveLength(3);
  expect(made.hints).toMatchObject([
    { code: 'services-proposed', level: 'info', help: expect.stringContaining('env-save,install,service,test') },
  ]);
});

test.each([
  ['services: {}', everything, { services: [] }],
  ['a server of the runner', { 'compose.yaml': compose }, { network: { hosts: {}, services: [5433] } }],
  ['a Compose file of nothing but the app', { 'compose.yaml': { services: { web: { build: '.' } } } }, {}],
  ['a plan with nothing to run', everything, { steps: [{ id: 'e', action: 'env-save' }] }],
])('nothing is proposed for %s', (_, files, keys) => {
  const made = plan(files, keys);
  expect([made.services, made.notices, made.missing.filter(({ action }) => action === 'service')]).toEqual([
    [],
    [],
    [],
  ]);
});

test.each([
  [['docker-compose.dev.yml', 'docker-compose.yml'], 'docker-compose.yml'],
  [['docker-compose.prod.yml', 'docker/compose.yml', 'docker-compose.dev.yml'], 'docker-compose.dev.yml'],
  [['docker/compose.yml'], 'docker/compose.yml'],
])('of %j, the Compose file is %s', (names, file) => {
  const files = Object.fromEntries(names.map((name) => [name, compose]));
  for (const services of [undefined, { compose: undefined }])
    expect(plan(files, { services }).services[0].place.file).toBe(file);
});

test.each([
  ['api/compose.yml', '.'],
  ['compose.yml', 'api'],
])('%s serves the project of a scenario in %s', (file, directory) => {
  const made = planFiles({ 'api/package.json': app['package.json'], [file]: compose }, { allow, directory });
  expect(brief(made)).toEqual(['db,15,5433,compose']);
});

test("a workflow's service has its login and port, and an expression is no value", () => {
  const env = { POSTGRES_USER: 'a', POSTGRES_PASSWORD: '${{ secrets.P }}', POSTGRES_DB: 'c' };
  const services = {
    'My DB': { image: 'postgres:1${{ matrix.v }}', env, ports: ['5440:5432'] },
    mysql: { image: 'mysql:8.0', ports: [3306, '${{ matrix.p }}:3306'] },
  };
  const [postgres, mysql] = plan({ [CI]: workflow(services), '.github/workflows/a.yml': 'on: [' }).services;
  expect(postgres).toMatchObject({ name: 'postgres', version: undefined, port: 5440, user: 'a', database: 'c' });
  expect(postgres.password).toBeUndefined();
  expect(mysql).toMatchObject({ version: '8.0', port: 3306, place: { file: CI } });
});

test.each([
  ['compose.yml', 'services: ['],
  [CI, 'jobs:\n  a:\n    services: ['],
  ['.env.test', Array.from({ length: 1001 }, (_, index) => `A${index}=1\n`).join('')],
])('a broken %s is only a notice', (file, text) => {
  const files = { [file]: text, '.env.example': 'A=redis://localhost' };
  const made = plan(files);
  expect(brief(made)).toEqual(['redis,,6379,env-template']);
  expect(made.notices[1]).toMatchObject({ code: 'services-not-read', level: 'warning', place: { file } });
  const unasked = plan(files, { allow: ['test'] });
  expect([codes(unasked.notices), codes(unasked.hints)]).toEqual([[], ['services-proposed', 'services-not-read']]);
});

test('services: compose takes that file alone, and holds require though the app is not started', () => {
  const keys = { allow, services: { compose: 'ops/db.yml' }, require: ['service'] };
  const made = plan({ ...everything, 'ops/db.yml': compose }, keys);
  expect([brief(made), made.proposedServices]).toEqual([['db,15,5433,compose'], []]);
  expect(codes(made.notices)).toEqual(['compose-not-docker']);
  expect(made.missing).toMatchObject([{ action: 'service', code: 'service-not-started', directory: '.' }]);
  const steps = made.steps.map((step) => ({ ...newStepRecord(step, scenarioWith(keys)), status: 'passed' }));
  expect(outcomeOfRequire(scenarioWith(keys), made, steps, { verdict: 'passed' }).verdict).toBe('passed');
});

test.each([
  [{}, undefined, 'the commit has no Compose file'],
  [{}, 'ops/db.yml', 'names ops/db.yml, which is no file'],
  [{ 'compose.yml': 'services: [' }, undefined, 'not valid YAML'],
])('services: compose is an error with %j and the path %s', (files, path, message) => {
  expect(() => plan(files, { services: { compose: path } })).toThrow(message);
});

test("a template that does not fit the Compose file's login is a warning", () => {
  const { notices } = plan({ 'compose.yaml': compose, '.env.example': 'A=postgres://postgres:other@db/c' });
  expect(notices.at(-1)).toMatchObject({ code: 'service-login-differs', place: { file: '.env.example', line: 1 } });
});

test.each([
  ['', ['db', 'redis', 'mongo']],
  ['docker compose up -d db', ['db']],
  ['docker run -d acme/app', []],
])("a README's steps get the proposal only without containers of their own: %j", (command, names) => {
  const readme = `## Setup\n\n\`\`\`sh\n${command}\nnpm ci\nnpm test\n\`\`\`\n`;
  const { services } = plan({ ...everything, 'README.md': readme }, { readme: true });
  expect(services.map(({ name }) => name)).toEqual(names);
});

test.each([
  [{ '.env.example': 'COMPOSE_FILE=compose.yaml:ops/more.yml' }, {}, ['db', 'cache']],
  [{}, { COMPOSE_FILE: 'ops/more.yml' }, ['cache']],
  [{ '.env.example': 'COMPOSE_FILE=../gone.yml' }, {}, ['db']],
])('COMPOSE_FILE chooses the files, with %j and the variables %j', (files, env, names) => {
  const all = { 'compose.yaml': compose, 'ops/more.yml': { services: { cache: { image: 'redis' } } }, ...files };
  for (const services of [undefined, { compose: undefined }])
    expect(plan(all, { env, services }).services.map(({ name }) => name)).toEqual(names);
});
