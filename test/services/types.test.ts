import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { SERVICE_TYPES } from '../../src/services/service.ts';
import { CONDA_FORGE, describeWith } from '../support/tools.ts';
import { scripts, SLOW_MS, useToolStore } from './store.ts';

const LOGIN = { user: 'shop', password: `it's a "p@ss\\word"`, database: 'shop-db' };
const PARTS = ['user', 'password', 'database', 'port'];
const env = {
  URL: { service: 'it' },
  ...Object.fromEntries(PARTS.map((part) => [`IT_${part.toUpperCase()}`, { service: 'it', part }])),
};

const mysql = {
  keys: LOGIN,
  define: 'sql() { mysql -N -u "$IT_USER" -p"${1-$IT_PASSWORD}" "$IT_DATABASE" --default-character-set=utf8mb4; }',
  add: `sql <<<"create table if not exists words (word text); insert into words values ('$word'), ('😀')"`,
  list: 'sql <<<"select word from words"',
  stranger: 'sql wrong <<<"select 1"',
};
const redis = {
  keys: { user: LOGIN.user, password: LOGIN.password },
  add: 'redis-cli -u "$URL" rpush words $word',
  list: 'redis-cli -u "$URL" lrange words 0 -1',
  stranger: 'redis-cli -e -p "$IT_PORT" ping',
};

/** How to store a word in each, to list the words, and to come without the password. */
const USES = {
  postgres: {
    keys: LOGIN,
    add: `psql "$URL" -c "create extension if not exists vector; create table if not exists words (word text, at vector(1)); insert into words values ('$word', '[1]')"`,
    list: 'psql -c "select word from words"',
    stranger: 'PGPASSWORD=wrong psql -c "select 1"',
  },
  mysql,
  mariadb: mysql,
  redis,
  valkey: redis,
  mongodb: {
    keys: LOGIN,
    add: `mongoimport --uri "$URL" -c words <<<"{\\"word\\":\\"$word\\"}"`,
    list: 'mongoexport --uri "$URL" -c words',
    stranger: 'mongoexport --port "$IT_PORT" -d "$IT_DATABASE" -c words',
  },
  rabbitmq: {
    keys: { ...LOGIN, password: 'long-password' },
    add: 'rabbitmqctl authenticate_user "$IT_USER" "$IT_PASSWORD"; rabbitmqctl add_vhost $word',
    list: 'rabbitmqctl list_vhosts',
    stranger: 'rabbitmqctl authenticate_user "$IT_USER" wrong',
  },
  minio: {
    keys: { ...LOGIN, password: 'long-password' },
    add: 'echo | mc pipe local/shop-db/$word',
    list: 'mc ls local/shop-db',
    stranger: 'curl -fsS "$URL/shop-db"',
  },
  mailpit: {
    keys: {},
    add: 'printf "Subject: $word\\n\\nHello\\n" | curl -sS "$URL" --mail-from a@example.com --mail-rcpt b@example.com -T -',
    list: 'curl -fsS localhost:8025/api/v1/messages',
    stranger: 'false',
  },
};

const store = useToolStore();

test('each type is tried here', () => {
  expect(Object.keys(USES)).toEqual([...SERVICE_TYPES]);
});

for (const [type, { keys, define = '', add, list, stranger }] of Object.entries(USES)) {
  describeWith(
    ['bwrap', CONDA_FORGE, ...(type === 'mariadb' ? ['mariadb-install-db'] : [])],
    `a service of type ${type}`,
    () => {
      test(
        'serves on its port with its login, and its data is rolled back',
        async () => {
          const step = (id, run) => ({ id, action: 'script', run: `${define}\n${run}` });
          const { scenario, log } = await store.run({
            services: { it: { type, port: 7654, ...keys } },
            env,
            steps: [
              step('first', `word=kept; ${add}`),
              step('second', `word=undone; ${add}; { ${list}; } >/tmp/both; grep -q undone /tmp/both`),
              { action: 'rollback', to: 'second' },
              step('list', list),
              step('stranger', `if ${stranger}; then exit 1; fi`),
            ],
          });
          expect(scenario.steps.filter(({ status }) => status !== 'passed')).toEqual([]);
          expect(log('list')).toContain('kept');
          expect(log('list')).not.toContain('undone');
          expect(scenario.proved).toEqual(['service', 'script']);
          expect(scenario.services).toMatchObject([
            { name: 'it', type, port: 7654, version: expect.stringMatching(/^\d+\./), readyMs: expect.any(Number) },
          ]);
          expect(scenario.network.connections.filter(({ step }) => step !== 'toolchains')).toEqual([]);
        },
        SLOW_MS,
      );
    },
  );
}

describeWith(['bwrap', CONDA_FORGE], 'the services of a Compose file', () => {
  const compose = (services, files, ...commands) =>
    store.run(
      { services: 'compose', steps: scripts(...commands) },
      { files: { 'compose.yaml': { services }, ...files } },
    );
  const postgres = (port, more = {}) => ({
    image: 'postgres:16-alpine',
    ports: [`${port}:5432`],
    environment: { POSTGRES_USER: 'app', POSTGRES_PASSWORD: 'secret', POSTGRES_DB: `db${port}`, EXTRA: 'given' },
    ...more,
  });
  const volumes = ['./init:/docker-entrypoint-initdb.d'];

  test(
    'answer under their names and their published ports, after their init scripts',
    async () => {
      const files = {
        'init/1.sql': 'create table words (word text);',
        'init/2.sh': `psql -U "$POSTGRES_USER" -d "$POSTGRES_DB" -c "insert into words values ('$EXTRA')"`,
        'init/3.sql.gz': gzipSync("insert into words values ('zipped');"),
      };
      const ask = (address, sql) => `psql -tA postgres://app:secret@${address} -c "${sql}"`;
      const { scenario, log } = await compose(
        { db: postgres(5433, { volumes }), test_db: postgres(5434), web: { build: '.' } },
        files,
        [
          ask('db:5432/db5433', "select string_agg(word, '+') from words"),
          ask('test_db:5432/db5434', 'show port'),
          ask(
            'localhost:5433/db5433',
            "select count(*) || ' vector' from pg_available_extensions where name = 'vector'",
          ),
        ].join('\n'),
      );
      expect(scenario.verdict).toBe('passed');
      expect(log('script')).toMatch(/^given\+zipped\n5434\n0 vector\n$/m);
      expect(scenario.notProved).toContainEqual(
        expect.objectContaining({ code: 'service-not-started', message: expect.stringContaining('web') }),
      );
      expect(scenario.network.lookups.filter(({ step }) => step === 'script')).toEqual([]);
    },
    SLOW_MS,
  );

  test(
    "a failing init script is the repository's fault",
    async () => {
      const { scenario, step } = await compose(
        { db: postgres(5432, { volumes }) },
        { 'init/a.sql': 'selec 1;' },
        'true',
      );
      expect(step('service')).toMatchObject({
        code: 'service-init-failed',
        reason: 'the init script init/a.sql of the service db (PostgreSQL) failed',
      });
      expect(step('service').excerpt.join('\n')).toContain('syntax error at or near "selec"');
      expect(scenario.failure.kind).toBe('repository');
    },
    SLOW_MS,
  );

  test(
    'a MongoDB can be a replica set, and a version that cannot be had gives the nearest',
    async () => {
      const { scenario, runDir } = await compose(
        { mongo: { image: 'mongo:8.0', command: '--replSet rs0' }, cache: { image: 'redis:3' } },
        {},
        `mongoimport --uri 'mongodb://mongo/app?replicaSet=rs0' -c words <<<'{}'`,
      );
      expect(scenario.verdict).toBe('passed');
      const cache = scenario.services.find(({ name }) => name === 'cache');
      expect(readFileSync(join(runDir, cache.log), 'utf8')).toContain(`version=${cache.version}`);
      expect(scenario.notices).toContainEqual(
        expect.objectContaining({ code: 'nearest-version', message: expect.stringContaining(cache.version) }),
      );
    },
    SLOW_MS,
  );
});
