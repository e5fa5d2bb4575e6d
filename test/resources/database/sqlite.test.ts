import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { scratch } from '../../support/scratch.ts';
import { describeWith } from '../../support/tools.ts';
import { open, testLifecycle } from './opening.ts';

const sqlite3 = (url, ...sql) =>
  execFileSync('sqlite3', [url.replace('sqlite:', ''), ...sql], { encoding: 'utf8' }).trim();
const contents = (folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'hex')]);
const KEEP_WAL = ['.dbconfig no_ckpt_on_close on', 'pragma journal_mode = wal'];

function seeded(options = {}, ...first) {
  const project = scratch();
  sqlite3(join(project, 'seed.db'), ...first, 'create table t (n integer); insert into t values (1)');
  return { ...open('sqlite:./seed.db', { project, ...options }), project };
}

describeWith(['sqlite3'], 'a SQLite database', () => {
  testLifecycle(seeded, sqlite3, 'with recursive r(n) as (select 1 union all select n from r) select count(*) from r');

  test('the copy has what the write-ahead log committed, and the original stays as it is', async () => {
    const db = seeded({}, ...KEEP_WAL);
    appendFileSync(join(db.project, 'seed.db-wal'), Buffer.alloc(5000, 1));
    rmSync(join(db.project, 'seed.db-shm'));
    const before = contents(db.project);
    await db.sql('insert into t values (2)');
    expect(sqlite3(await db.locate(), 'select sum(n) from t; pragma journal_mode; pragma integrity_check')).toBe(
      '3\nwal\nok',
    );
    expect(contents(db.project)).toEqual(before);
  });

  test('a file that a launched app holds can be read, and is not written', async () => {
    const db = seeded();
    sqlite3(await db.locate(), ...KEEP_WAL, 'insert into t values (2)');
    expect(await db.sql('select sum(n) from t', { appsRunning: true })).toContain('\n3\n');
    await expect(db.sql('delete from t', { appsRunning: true })).rejects.toThrow('before the launch');
  });

  test('a process that has the file open sees a change', async () => {
    const db = seeded();
    const app = spawn('sqlite3', [(await db.locate()).replace('sqlite:', '')]);
    app.stdin.write('select n from t;\n');
    await once(app.stdout, 'data');
    await db.sql('alter table t add m; update t set m = 2', { appsRunning: true });
    app.stdin.end('select * from t;\n');
    expect(String(await once(app.stdout, 'data'))).toBe('1|2\n');
  });

  test('a rollback that has nothing to undo leaves the log to the app that has it open', async () => {
    const db = seeded({}, 'pragma journal_mode = wal');
    const url = await db.locate();
    const app = spawn('sqlite3', [url.replace('sqlite:', '')]);
    const write = (n) => app.stdin.write(`insert into t values (${n}); select 1;\n`) && once(app.stdout, 'data');
    try {
      await write(2);
      await db.createCheckpoint({ name: 'c', sqlOnly: false });
      await db.rollbackTo('c', () => undefined);
      await write(4);
      expect(sqlite3(url, 'select sum(n) from t')).toBe('7');
    } finally {
      app.stdin.end();
    }
  });

  test('a database that a step dropped is gone again after a rollback', async () => {
    const db = seeded();
    const url = await db.locate();
    rmSync(url.replace('sqlite:', ''));
    await db.createCheckpoint({ name: 'c', sqlOnly: false });
    sqlite3(url, ...KEEP_WAL, 'create table half (n)');
    await db.rollbackTo('c', () => undefined);
    expect(readdirSync(db.context.folder)).toEqual([]);
  });

  test('a copy that is kept holds what the last step did under a savepoint', async () => {
    const db = seeded();
    await db.createCheckpoint({ name: 'c', sqlOnly: true });
    await db.sql('insert into t values (2)');
    await db.dispose();
    expect(sqlite3(await db.locate(), 'select sum(n) from t')).toBe('3');
  });

  test('read access refuses a write', async () => {
    const db = seeded({ access: 'read' });
    expect([db.projectAccess('read').allowed, db.projectAccess('write').allowed]).toEqual([true, false]);
    await expect(db.sql('pragma query_only = 0; delete from t')).rejects.toThrow('readonly');
  });

  test("SQL reaches none of the runner's files", async () => {
    const db = seeded();
    await expect(db.sql(`attach '${db.project}/seed.db' as other`)).rejects.toThrow('unable to open');
    await expect(db.sql(`vacuum into '${db.project}/out.db'`)).rejects.toThrow('unable to open');
    expect(readdirSync(db.project)).toEqual(['seed.db']);
  });

  test.each([
    ['link', (copy, original) => symlinkSync(original, copy)],
    ['FIFO', (copy) => execFileSync('mkfifo', [copy])],
  ])('a %s in place of the copy is refused, and a rollback replaces it', async (_, make) => {
    const db = seeded();
    await db.createCheckpoint({ name: 'c', sqlOnly: false });
    const copy = join(db.context.folder, 'seed.db');
    rmSync(copy);
    make(copy, join(db.project, 'seed.db'));
    await expect(db.sql('delete from t')).rejects.toThrow('seed.db is not a regular file');
    await db.rollbackTo('c', () => undefined);
    await db.sql('insert into t values (2)');
    expect([copy, join(db.project, 'seed.db')].map((path) => sqlite3(path, 'select sum(n) from t'))).toEqual([
      '3',
      '1',
    ]);
  });

  test('an original that cannot be copied is named, with the cause', async () => {
    const db = seeded();
    writeFileSync(join(db.project, 'seed.db-journal'), Buffer.from('d9d505f920a163d7', 'hex'));
    await expect(db.createSandbox()).rejects.toThrow('unfinished transaction');
    const project = scratch({ 'text.db': 'create table t (n);' });
    await expect(open('sqlite:text.db', { project }).createSandbox()).rejects.toThrow(
      /text\.db.*not a SQLite database/,
    );
    await expect(open('sqlite:absent.db').createSandbox()).rejects.toThrow('absent.db does not exist');
    await expect(open(`sqlite://${project}/text.db`).createSandbox()).rejects.toThrow('beyond the project');
  });
});
