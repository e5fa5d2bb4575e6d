import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { listenOnLoopback } from './loopback.ts';
import { scratch, writeFiles } from './scratch.ts';
import { describeWith } from './tools.ts';

// Debian keeps the server's programs off PATH.
const DEBIAN = '/usr/lib/postgresql';
const version = existsSync(DEBIAN) ? readdirSync(DEBIAN).toSorted((a, b) => b - a)[0] : undefined;
const program = (name) => (version ? join(DEBIAN, version, 'bin', name) : name);

export function describeWithPostgres(name, body) {
  return describeWith(['initdb', 'postgres', 'psql'].map(program), name, body);
}

/** Runs SQL with psql, and returns its rows. */
export function psqlArguments(url, sql) {
  return [program('psql'), ['-XAtq', '-v', 'ON_ERROR_STOP=1', '-c', sql, url], { env: {}, encoding: 'utf8' }];
}

/** A server of its own that trusts every login but that of the role `guarded`. */
export async function startPostgres() {
  const folder = scratch();
  const data = join(folder, 'data');
  // PostgreSQL refuses to run as root.
  const user = process.getuid() === 0 ? { uid: 65_534, gid: 65_534 } : {};
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { PATH: process.env.PATH } };
  execFileSync(program('initdb'), ['-D', data, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-sync'], options);
  const rules = [
    'host all guarded 127.0.0.1/32 scram-sha-256',
    'host all all 127.0.0.1/32 trust',
    'local all all trust',
  ];
  writeFiles(data, { 'pg_hba.conf': `${rules.join('\n')}\n` });
  const { port, close } = await listenOnLoopback(createServer());
  await close();
  const args = ['-D', data, '-F', '-h', '127.0.0.1', '-p', String(port), '-k', folder];
  const server = spawn(program('postgres'), args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
  const ended = once(server, 'exit');
  await new Promise((resolve, reject) => {
    let log = '';
    server.stderr.on('data', (text) => (log += text).includes('ready to accept connections') && resolve());
    server.on('exit', () => reject(new Error(`PostgreSQL did not start:\n${log}`)));
  });
  const url = (database) => `postgres://postgres@127.0.0.1:${port}/${database}`;
  return {
    port,
    socketFolder: folder,
    url,
    sql: (database, sql) => execFileSync(...psqlArguments(url(database), sql)).trim(),
    async stop() {
      server.kill('SIGINT');
      await ended;
    },
  };
}
