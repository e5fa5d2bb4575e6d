import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { parseAddress } from '../../../src/resources/database/postgres-address.ts';
import { openClient } from '../../../src/resources/database/postgres-client.ts';
import { removeDatabaseCopy } from '../../../src/resources/database/sweep.ts';
import { listStrays } from '../../../src/resources/strays.ts';
import { sweepStrays } from '../../../src/resources/sweep.ts';
import { cliJson, runScenario, scenarioRepo, startCli } from '../../support/cli.ts';
import { describeWithPostgres, psqlArguments, startPostgres } from '../../support/postgres.ts';
import { marker, processesWith, until } from '../../support/processes.ts';
import { open, testLifecycle } from './opening.ts';

const psql = async (url, sql) => (await promisify(execFile)(...psqlArguments(url, sql))).stdout.trim();

const SEED = `create table t (n integer); insert into t values (1); grant all on t to public;
  create schema app; create type app.mood as enum ('ok'); create type app.pair as (a int); create domain app.age int;
  create table app.items (id serial primary key, other int generated always as identity);
  create table app.parts (id int references app.items deferrable initially deferred) partition by range (id);
  create table app.rest partition of app.parts default; create view app.seen as select * from t;
  create function app.wipe() returns void security definer language sql as 'delete from public.t';
  create extension citext; select lo_create(0)`;

test.each([
  ['postgres://u@localhost:7001/d', true, 'localhost:7001'],
  ['postgres://u@localhost:7001/d?port=7002', false, 'localhost:7002'],
  ['postgresql://u@/d?host=/run/sockets', false, 'localhost:5432'],
  ['postgres://localhost:7001/d?host=db.example', false, 'db.example is not this machine'],
  ['postgres://localhost:7001/d?sslmode=require', false, 'TLS'],
  ['postgres://localhost/d?port=x', false, 'no valid port'],
  ['postgres://[', false, 'not a valid URL'],
  ['mysql://localhost:7001/d', false, 'neither'],
])('access to %s', (url, allowed, reason) => {
  const decision = open(url, { entries: ['localhost:7001'] }).projectAccess('write');
  expect(decision).toMatchObject({ allowed, reason: expect.stringContaining(reason) });
});

describeWithPostgres('a PostgreSQL database', () => {
  let server;
  beforeAll(async () => {
    server = await startPostgres();
    server.sql('postgres', 'create database seed');
    server.sql('seed', SEED);
  });
  afterAll(() => server.stop());
  const seeded = (options = {}, url = server.url('seed')) =>
    open(url, { entries: [`localhost:${server.port}`], ...options });
  const leftovers = () =>
    server.sql(
      'postgres',
      "select datname from pg_database where datname ~ '^firstrun' union all select rolname from pg_roles where rolname ~ '^firstrun'",
    );

  testLifecycle(seeded, psql, 'select pg_sleep(1000)');

  test('the role owns the objects and no more, and nothing is left', async () => {
    const db = seeded({}, `postgres://postgres@/seed?host=${server.socketFolder}&port=${server.port}`);
    const url = await db.locate();
    expect(db.secrets).toContain(new URL(url).password);
    await db.createCheckpoint({ name: 'c', sqlOnly: false });
    await psql(
      url,
      "alter type app.mood add value 'new'; drop function app.wipe; drop view app.seen; drop table t, app.rest; drop type app.pair, app.age",
    );
    await expect(db.sql('create role other')).rejects.toThrow('permission denied');
    await expect(db.sql("select repeat('x', 70000000)")).rejects.toThrow('larger than 64 MiB');
    expect([await db.dispose(), await db.dispose()]).toEqual([{ problems: [] }, { problems: [] }]);
    expect([leftovers(), server.sql('seed', 'select n from t')]).toEqual(['', '1']);
    expect(listStrays(db.context.stateDir, Date.now())).toEqual([]);
  });

  test('a savepoint sets sequences back, and hides no deferred constraint', async () => {
    const db = seeded();
    await db.createCheckpoint({ name: 'c', sqlOnly: true });
    await expect(db.sql('insert into app.items default values; insert into app.parts values (9)')).rejects.toThrow(
      'foreign key',
    );
    await db.rollbackTo('c', () => undefined);
    expect(await db.sql('insert into app.items default values returning *')).toContain('\n1 | 1\n');
  });

  test('a savepoint whose connection is lost is undone from its backup', async () => {
    const db = seeded();
    await db.createCheckpoint({ name: 'c', sqlOnly: true });
    const lose = 'delete from t; select pg_terminate_backend(pg_backend_pid())';
    await expect(db.sql(lose)).rejects.toThrow('terminating connection');
    await db.rollbackTo('c', () => undefined);
    expect(await db.sql('select n from t')).toBe('n\n1\n(1 row)\n');
  });

  test('a copy that cannot be dropped is reported, and stays noted for clean', async () => {
    const db = seeded();
    const { username } = new URL(await db.locate());
    server.sql('postgres', `alter database ${username} is_template true`);
    expect((await db.dispose()).problems).toEqual([expect.stringMatching(/left for `firstrun clean`.*template/)]);
    server.sql('postgres', `alter database ${username} is_template false`);
    expect((await sweepStrays(db.context.stateDir, {}, { dryRun: false })).swept).toHaveLength(1);
    expect(leftovers()).toBe('');
  });

  test('a backup also undoes what the role changed about itself', async () => {
    const db = seeded();
    const url = await db.locate();
    const { username } = new URL(url);
    await psql(
      url,
      `alter role ${username} set search_path = app, "a=b c"; alter role ${username} set lock_timeout = '7s';
      alter role ${username} in database ${username} set work_mem = '9MB'`,
    );
    const state = () =>
      server.sql(
        'postgres',
        `select setdatabase = 0, setconfig from pg_db_role_setting where setrole = '${username}'::regrole order by 1`,
      );
    const before = state();
    expect(before).toMatch(/work_mem=9MB.*\n.*search_path=app, /);
    await db.createCheckpoint({ name: 'c', sqlOnly: false });
    await psql(
      url,
      `alter role ${username} set search_path = public; alter role ${username} set timezone = 'Asia/Tokyo'`,
    );
    await db.rollbackTo('c', () => undefined);
    expect(state()).toBe(before);
    expect(await psql(url, 'select count(*) from items')).toBe('0');
  });

  test.each(['user=postgres', 'dbname=seed', 'replication=database'])('the door refuses %s', async (parameter) => {
    await expect(psql(`${await seeded().locate()}?${parameter}`, 'select 1')).rejects.toThrow('admits only');
  });

  test('read access refuses writes, also once the session asks to write', async () => {
    const db = seeded({ access: 'read' });
    expect(await db.sql('select n from app.seen')).toContain('\n1\n');
    for (const write of ['delete from t', 'create table u ()', 'select app.wipe()', 'select lo_create(0)']) {
      await expect(db.sql(`set default_transaction_read_only = off; ${write}`)).rejects.toThrow('permission denied');
    }
  });

  test('an original in use is an error, and its session lives on', async () => {
    const client = await openClient(parseAddress(server.url('seed')));
    await expect(seeded().createSandbox()).rejects.toMatchObject({
      help: expect.stringContaining('nobody is connected'),
    });
    expect((await client.query('select n from t')).rows).toEqual([{ n: '1' }]);
    await client.end();
  });

  test('a login that may not copy is told what it needs, and leaves nothing', async () => {
    server.sql('postgres', 'create role plain login');
    const db = seeded({}, server.url('seed').replace('postgres@', 'plain@'));
    await expect(db.createSandbox()).rejects.toMatchObject({ help: expect.stringContaining('CREATEROLE') });
    expect(await db.dispose()).toEqual({ problems: [] });
  });

  test('an owner with a password can copy, and a stray copy is removed by its note', async () => {
    server.sql('postgres', "create role guarded login createdb createrole password 'open-sesame'");
    server.sql('postgres', 'create database owned owner guarded');
    server.sql('owned', 'set role guarded; create table t (n serial)');
    const url = server.url('owned').replace('postgres@', 'guarded@');
    await expect(seeded({}, url).createSandbox()).rejects.toThrow('wants a password');
    const db = seeded({ secret: 'DB_PASSWORD', password: 'open-sesame' }, url);
    await db.createCheckpoint({ name: 'c', sqlOnly: false });
    await db.sql("alter table t add m int; alter role current_user set work_mem = '9MB'");
    await db.rollbackTo('c', () => undefined);
    expect(await db.sql('select *, current_setting($$work_mem$$) from t right join (select) as one on true')).toContain(
      'n | current_setting\nNULL | 4MB',
    );
    const [{ stray }] = listStrays(db.context.stateDir, Date.now());
    expect(JSON.stringify(stray)).not.toContain('open-sesame');
    expect(await sweepStrays(db.context.stateDir, {}, { dryRun: false })).toEqual({
      swept: [],
      problems: [
        expect.stringMatching(
          /^Could not remove [^,]+, left by \S+: the server wants a password for guarded\. .*set DB_PASSWORD/,
        ),
      ],
    });
    const renamed = { ...stray, details: { ...stray.details, name: 'owned' } };
    await expect(removeDatabaseCopy(renamed, {})).rejects.toThrow('not the name of a copy');
    await removeDatabaseCopy(stray, { DB_PASSWORD: 'open-sesame' });
    expect(leftovers()).toBe('');
  });

  test("clean drops a killed run's copy, backup and role, and spares those of a live one", async () => {
    server.sql('postgres', 'create database killed');
    const word = marker();
    const resources = { db: { type: 'database', url: server.url('killed'), access: 'write' } };
    const steps = [{ action: 'script', run: `sleep 999; : ${word}`, checkpoint: true }];
    const cwd = scenarioRepo({ allow: ['script'], resources, steps });
    const { child, done, stateDir } = startCli(['run', '--scope', `localhost:${server.port}`], { cwd });
    const clean = async (...args) => (await cliJson(['clean', ...args], { stateDir })).record;
    try {
      await until(() => processesWith(word).length > 0);
      expect((await clean('--all')).swept).toEqual([]);
    } finally {
      child.kill('SIGKILL');
      await done;
    }
    const swept = [expect.stringMatching(/^the database copy firstrun_\w+ on localhost:\d+, left by /)];
    expect((await clean('--dry-run')).swept).toEqual(swept);
    expect(leftovers().split('\n')).toHaveLength(3);
    expect(await clean()).toMatchObject({ swept, problems: [] });
    expect([leftovers(), listStrays(stateDir, Date.now())]).toEqual(['', []]);
  });

  test('a command reaches the copy from its sandbox, and is rolled back', async () => {
    const [program] = psqlArguments();
    const drop = `${program} -X -c 'drop table t cascade' "$FIRSTRUN_RESOURCE_DB"; exit 1`;
    const steps = [
      { id: 'drop', action: 'script', run: drop, 'on-failure': 'rollback', 'continue-on-error': true },
      { id: 'read', action: 'sql', resource: 'db', run: 'select n from t' },
    ];
    const resources = { db: { type: 'database', url: server.url('seed'), access: 'write' } };
    const { log } = await runScenario(
      { allow: ['script', 'sql'], resources, steps },
      { args: ['--scope', `localhost:${server.port}`] },
    );
    expect(log('drop')).toContain('DROP TABLE');
    expect(log('read')).toContain('n\n1\n(1 row)');
    expect(leftovers()).toBe('');
  });
});
