import { describe, expect, test } from '@jest/globals';
import { interpolator } from '../../src/compose/interpolate.ts';
import { findComposeFiles } from '../../src/compose/read.ts';
import { openTree } from '../../src/files/tree.ts';
import { scratch } from '../support/scratch.ts';
import { errorOf, readFiles, readOne } from './read-files.ts';

const names = ({ services }) => services.map(({ name }) => name);

test('the default files are found in the order that Compose prefers', () => {
  const find = (...files) =>
    findComposeFiles(openTree(scratch(Object.fromEntries(files.map((file) => [file, ''])))), 'a');
  expect(find('a/docker-compose.yaml', 'a/docker-compose.yml')).toEqual(['a/docker-compose.yml']);
  expect(find('a/docker-compose.yml', 'a/compose.yml', 'a/docker-compose.override.yml')).toEqual([
    'a/compose.yml',
    'a/docker-compose.override.yml',
  ]);
  expect(find('a/compose.override.yaml', 'compose.yaml')).toEqual([]);
});

describe('variables', () => {
  const expand = (text) => interpolator((name) => ({ SET: 'v', EMPTY: '' })[name])(text, { file: 'f' });

  test.each([
    ['$SET-${SET}x$UNSET', 'v-vx'],
    ['${EMPTY:-d} ${EMPTY-d} ${UNSET-d} ${SET:-d}', 'd  d v'],
    ['${EMPTY:+a} ${EMPTY+a} ${UNSET+a} ${SET:+a}', ' a  a'],
    ['${SET:?no} ${EMPTY?no}', 'v '],
    ['${UNSET:-${EMPTY:-${SET}}}}', 'v}'],
    ['${SET:-${UNSET:?unused}}', 'v'],
    ['$$SET $${SET} 5$ $1', '$SET ${SET} 5$ $1'],
  ])('%s', (text, expected) => {
    expect(expand(text)).toBe(expected);
  });

  const DB = { image: 'postgres:${PG:-15}', environment: { POSTGRES_PASSWORD: '${PW}', POSTGRES_USER: null } };

  test("the shell's count before those of .env, which can refer to each other", () => {
    const files = { '.env': 'PG=14\nA=a\nPW="${A}\\"\\$B$PG" # note\nPOSTGRES_USER=\'$A\'\n' };
    expect(readOne(DB, files, { env: { PG: '16' } }).service).toMatchObject({
      version: '16',
      password: 'a"$B16',
      user: '$A',
    });
  });

  test('a template stands in for a .env that is not committed', () => {
    expect(readOne(DB, { '.env.example': 'PW=template' }).service.password).toBe('template');
    expect(readOne(DB, { '.env.example': 'PW=template', '.env': 'PW=own' }).service.password).toBe('own');
  });

  test('named env files replace .env, and the last counts', () => {
    const files = { '.env': 'PG=14', 'a.env': 'PW=a', 'b.env': 'PW=${PW}b' };
    expect(readOne(DB, files, { envFiles: ['a.env', 'b.env'] }).service).toMatchObject({
      version: '15',
      password: 'ab',
    });
  });

  test('env_file gives what `environment` does not', () => {
    const keys = {
      image: 'postgres',
      env_file: ['db.env', { path: 'gone', required: false }],
      environment: ['POSTGRES_DB=d'],
    };
    const files = { 'db.env.sample': 'POSTGRES_PASSWORD=\nPOSTGRES_DB=x' };
    expect(readOne(keys, files, { env: { POSTGRES_PASSWORD: 'given' } }).service).toMatchObject({
      password: 'given',
      database: 'd',
    });
    expect(readOne(keys).reason).toBe('its env file db.env is not committed, and has no template');
  });

  test("with no template, .env is what env-save makes of the scenario's env", () => {
    const keys = { image: 'postgres', env_file: '.env' };
    expect(readOne(keys, {}, { env: { POSTGRES_PASSWORD: 'a $b' } }).service.password).toBe('a $b');
  });
});

describe('which services start', () => {
  const files = {
    'compose.yaml': `services:
  app: { build: ., depends_on: { db: { condition: service_healthy }, extra: { required: false } }, links: ["cache:c"] }
  db: { image: mongo }
  cache: { image: redis }
  mail: { image: axllent/mailpit, profiles: [dev], depends_on: [cache] }
  extra: { image: redis, profiles: [more] }`,
  };

  test.each([
    [{}, ['db', 'cache']],
    [{ only: ['db'] }, ['db']],
    [{ only: ['app'] }, ['db', 'cache']],
    [{ only: ['mail'] }, ['cache', 'mail']],
    [{ profiles: ['dev'] }, ['db', 'cache', 'mail']],
    [{ profiles: ['*'] }, ['db', 'cache', 'mail', 'extra']],
    [{ env: { COMPOSE_PROFILES: 'more,other' } }, ['db', 'cache', 'extra']],
    [{ env: { COMPOSE_PROFILES: 'more' }, profiles: ['dev'] }, ['db', 'cache', 'mail']],
  ])('%j', (request, expected) => {
    expect(names(readFiles(files, request))).toEqual(expected);
  });

  test('an unknown name is refused, with the known ones', () => {
    expect(errorOf(files, { only: ['pg'] })).toEqual({
      code: 'bad-scenario',
      message: 'compose.yaml has no service "pg"',
      help: 'Name one of: app, db, cache, mail, extra.',
      at: 'compose.yaml:1',
    });
  });
});

describe('several files', () => {
  const BASE = `services:
  db:
    image: postgres:15
    command: [postgres, -c, wal_level=logical]
    env_file: a.env
    environment: [POSTGRES_USER=u, POSTGRES_DB=d]
    ports: ["5433:5432"]
    volumes: [./a.sql:/docker-entrypoint-initdb.d/1.sql]
`;
  const FILES = { 'compose.yaml': BASE, 'a.env': 'POSTGRES_PASSWORD=p', 'b.env': '', 'a.sql': '', 'b.sql': '' };
  const overridden = (keys) =>
    readFiles({ ...FILES, 'compose.override.yaml': `services:\n  db: { ${keys} }` }).services[0];

  test('an override merges maps, replaces the command, and mounts by target', () => {
    const keys =
      'command: [postgres], env_file: b.env, environment: { POSTGRES_DB: e }, volumes: [./b.sql:/docker-entrypoint-initdb.d/1.sql]';
    expect(overridden(keys)).toMatchObject({
      user: 'u',
      password: 'p',
      database: 'e',
      port: 5433,
      initScripts: ['b.sql'],
      place: { file: 'compose.yaml', line: 2 },
    });
  });

  test('!reset and !override drop what was there', () => {
    const keys = 'command: !reset null, ports: !reset [], environment: !override [POSTGRES_DB=e]';
    expect(overridden(keys)).toMatchObject({ user: 'postgres', database: 'e', port: 5432 });
  });

  test('paths of an extended or included file start from its own folder', () => {
    const shared =
      'services:\n  pg: { image: "postgres:${PG}", env_file: db.env, volumes: [./a.sql:/docker-entrypoint-initdb.d/a.sql], environment: [POSTGRES_DB] }';
    const files = {
      'ops/c.yml': shared,
      'ops/db.env': 'POSTGRES_PASSWORD=p',
      'ops/.env': 'PG=14\nPOSTGRES_DB=d',
      'ops/a.sql': '',
    };
    const extending =
      'services:\n  one: { extends: { file: ops/c.yml, service: pg } }\n  two: { extends: one, ports: ["1:5432"] }';
    expect(readFiles({ ...files, 'compose.yaml': extending }).services).toMatchObject([
      { name: 'one', version: undefined, initScripts: ['ops/a.sql'], place: { file: 'compose.yaml', line: 2 } },
      { name: 'two', password: 'p', port: 1 },
    ]);
    for (const entry of ['ops/c.yml', '{ path: [ops/c.yml], env_file: ops/.env, project_directory: ops }']) {
      expect(readFiles({ ...files, 'compose.yaml': `include: [${entry}]` }).services).toMatchObject([
        { name: 'pg', version: '14', database: 'd', initScripts: ['ops/a.sql'], place: { file: 'ops/c.yml' } },
      ]);
    }
  });
});

test('anchors and merge keys work, and values stay as written', () => {
  const text = `x-a: &a { POSTGRES_USER: first, POSTGRES_DB: first }
x-b: &b { POSTGRES_USER: second, POSTGRES_PASSWORD: 0123.10 }
services:
  db:
    image: postgres
    environment:
      POSTGRES_DB: own
      <<: [*a, *b]`;
  for (const saved of [text, `\uFEFF${text.replaceAll('\n', '\r\n')}`]) {
    expect(readFiles({ 'compose.yaml': saved }).services).toMatchObject([
      { user: 'first', password: '0123.10', database: 'own', place: { line: 4 } },
    ]);
  }
});

describe('what Compose would refuse', () => {
  test.each([
    ['services:\n  a:\n\timage: redis', 'is not valid YAML', 3],
    ['```yaml\nservices: {}\n```', 'is not valid YAML: The line is a Markdown fence', 1],
    ['', 'has no services', 1],
    ['- a', 'is no Compose file', 1],
    ['db:\n  image: redis', 'has the key "db", which Compose does not know', 1],
    ['services: [a]', 'has no map for `services`', 1],
    ['services:\n  a: redis', 'has no map for `a`', 2],
    ['services:\n  a/b: {}', 'has a service named "a/b"', 2],
    ['services:\n  a: {}\n  a: {}', 'sets the key "a" twice', 3],
    ['services:\n  a: *b', 'has the alias *b', 2],
    ['services:\n  a:\n    image: [redis]', 'has no single value for `image`', 3],
    ['services:\n  a:\n    image: ${A:?set it}', 'requires a value for the variable A', 3],
    ['services:\n  a:\n    image: ${A', 'has a variable that Compose cannot read', 3],
    ['services:\n  a:\n    image: ${A:-x', 'has a variable that Compose cannot read', 3],
    ['services:\n  a:\n    ports:\n      - "$A:$A"', 'has a port with no number', 4],
    ['services:\n  a:\n    ports: ["70000:1"]', 'has the port "70000:1"', 3],
    ['services:\n  a:\n    depends_on:\n      - b', 'makes "a" depend on "b", which it lacks', 4],
    ['services:\n  a:\n    extends: b', 'extends "b", which compose.yaml lacks', 3],
    ['services:\n  a:\n    extends: a', 'has `extends` in a circle', 3],
    ['include:\n  - ../compose.yaml', 'names ../compose.yaml, which is no file of the repository', 2],
    ['include:\n  - compose.yaml', 'includes compose.yaml, which leads back to it', 2],
  ])('%j', (text, message, line) => {
    expect(errorOf(text)).toEqual({
      code: 'bad-scenario',
      message: expect.stringContaining(`compose.yaml ${message}`),
      help: expect.stringMatching(/\w/),
      at: `compose.yaml:${line}`,
    });
  });

  test('a file that is not there', () => {
    expect(errorOf({}, { files: ['a.yml'] }).message).toBe('a.yml is no file of the repository');
    expect(errorOf('services: {}', { envFiles: ['a.env'] }).message).toBe('a.env is no file of the repository');
  });
});

describe('limits', () => {
  const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');

  test.each([
    ['is larger than 200KB', '#'.repeat(200_001)],
    ['aliases that expand', `x-0: &a0 [x]\n${lines(30, (n) => `x-${n + 1}: &a${n + 1} [*a${n}, *a${n}]`)}`],
    ['more than 20 services to start', `services:\n${lines(21, (n) => `  s${n}: { image: redis }`)}`],
    ['more than 500 services', `services:\n${lines(501, (n) => `  s${n}: {}`)}`],
    ['more than 100 ports', `services:\n  a:\n    ports:\n${lines(101, (n) => `      - ${n + 1}:1`)}`],
    ['nested more than 100', `name: ${'${A:-'.repeat(200)}${'}'.repeat(200)}`],
    ['more than 50 files', { 'compose.yaml': `include:\n${lines(51, () => '  - a.yml')}`, 'a.yml': '' }],
    ['add more than 1MB', { 'compose.yaml': '', '.env': `A=x\n${lines(40, () => 'A=$A$A')}` }],
  ])('%s', (message, files) => {
    expect(errorOf(files).message).toContain(message);
  });
});
