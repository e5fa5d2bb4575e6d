import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { startGitServer } from './git-server.ts';
import { startRegistry } from './registry.ts';
import { makeRepo } from './repo.ts';
import { scratch } from './scratch.ts';
import { startUpstream } from './upstream.ts';

let registry, gitServer, upstream;
const run = (program, args, cwd = scratch()) =>
  promisify(execFile)(program, args, { cwd, env: { PATH: process.env.PATH, HOME: scratch(), ...upstream.env } });

beforeAll(async () => {
  registry = await startRegistry({ token: 'letmein', uplink: ['picocolors'] });
  gitServer = await startGitServer({ token: 'letmein', repos: { 'acme/app': makeRepo({ 'a.txt': 'a' }) } });
  upstream = await startUpstream({ 'registry.test:443': registry.port, 'git.test:443': gitServer.port });
});
afterAll(() => Promise.all([registry, gitServer, upstream].map((server) => server?.close())));

test('npm installs a private package by host name, with the token only', async () => {
  await registry.publish({ name: '@private/thing' }, { 'index.js': '// thing' });
  expect((await fetch(`${registry.url}/@private%2fthing`)).status).toBe(401);
  const npmrc = 'registry=https://registry.test/\n//registry.test/:_authToken=letmein\naudit=false\n';
  const project = scratch({ 'package.json': {}, '.npmrc': npmrc });
  // A cafile in this machine's global npmrc would win over NODE_EXTRA_CA_CERTS.
  await run('npm', ['install', '@private/thing', `--cafile=${upstream.caFile}`, '--fetch-retries=0'], project);
  expect(readFileSync(join(project, 'node_modules/@private/thing/index.js'), 'utf8')).toBe('// thing');
});

test('the registry passes on the listed names alone', async () => {
  expect((await (await fetch(`${registry.url}/picocolors/1.1.1`)).json()).version).toBe('1.1.1');
  expect((await fetch(`${registry.url}/semver`)).status).toBe(404);
});

test('git reaches a listed host with the token, and no other host', async () => {
  const { stdout } = await run('git', ['ls-remote', 'https://x-access-token:letmein@git.test/acme/app.git']);
  expect(stdout).toContain('refs/heads/main');
  await expect(run('git', ['ls-remote', 'https://other.test/acme/app'])).rejects.toThrow('502');
  expect(upstream.seen).toContainEqual({ target: 'other.test:443', authorization: undefined });
});
