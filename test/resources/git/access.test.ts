import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { startGitServer } from '../../support/git-server.ts';
import { listenOnLoopback } from '../../support/loopback.ts';
import { makeRepo } from '../../support/repo.ts';
import { scratch, writeFiles } from '../../support/scratch.ts';
import { startUpstream } from '../../support/upstream.ts';
import { clone, filesUnder } from './cloning.ts';

const token = 'made-up-token';
const secrets = new RegExp(`${token}|${btoa(`x-access-token:${token}`)}`);
const repos = { 'acme/app': makeRepo({ 'a.txt': 'a' }) };
const started = [];
let server, withToken;

async function closedLater(starting) {
  started.push(await starting);
  return started.at(-1);
}
const as = ({ url }) => ({ serverUrl: url, credential: { token, serverUrl: url } });

beforeEach(async () => {
  server = await closedLater(startGitServer({ token, repos }));
  withToken = as(server);
});
afterEach(() => Promise.all(started.splice(0).map(({ close }) => close())));

test.each([
  ['a token', () => ['acme/app', withToken]],
  ['a token, for a full ref', () => ['acme/app', { ...withToken, ref: 'refs/heads/main' }]],
  ['a login in the URL', () => [`http://x-access-token:${token}@127.0.0.1:${server.port}/acme/app.git`, {}]],
])('%s reaches the server, and no file, argument or helper', async (_, attempt) => {
  const home = scratch();
  const realGit = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim();
  writeFiles(home, {
    '.gitconfig': `[credential]\nhelper=store\n[trace2]\nnormalTarget=${home}/trace2\nconfigParams=http.*\n`,
    'bin/git': `#!/bin/sh\necho "$@" >>${home}/arguments\nexec ${realGit} "$@"\n`,
  });
  const trace = { GIT_TRACE_CURL: `${home}/trace`, GIT_TRACE_REDACT: '0' };
  const [repo, options] = attempt();
  const env = { HOME: home, PATH: `${home}/bin:${process.env.PATH}`, ...trace };
  const { folder, read } = await clone(repo, { ...options, env });
  expect(read('a.txt')).toBe('a');
  const files = [...filesUnder(folder), ...filesUnder(home)];
  expect(files.map(({ name }) => name)).toContain('arguments');
  expect(files.filter(({ content }) => secrets.test(content))).toEqual([]);
});

test('another origin gets no token, and nothing asks for a password', async () => {
  const other = await closedLater(startGitServer({ token, repos }));
  const askpass = `${scratch({ ask: '#!/bin/sh\necho typed\n' })}/ask`;
  const env = { GIT_ASKPASS: askpass, SSH_ASKPASS: askpass };
  await expect(clone(`${other.url}/acme/app`, { ...withToken, env })).rejects.toThrow('it is private');
  expect(other.requests.map(({ authorization }) => authorization)).toEqual([undefined]);
});

test("without a token, the user's credential helper serves", async () => {
  const HOME = scratch({
    '.gitconfig': '[credential]\nhelper=store\n',
    '.git-credentials': `http://x-access-token:${token}@127.0.0.1:${server.port}\n`,
  });
  expect((await clone(`${server.url}/acme/app`, { env: { HOME } })).read('a.txt')).toBe('a');
});

test('a redirect is followed only without a token', async () => {
  const open = await closedLater(startGitServer({ repos }));
  const redirect = createServer((request, response) =>
    response.writeHead(301, { location: open.url + request.url }).end(),
  );
  const old = await closedLater(listenOnLoopback(redirect));
  await expect(clone('acme/app', as(old))).rejects.toThrow('renamed');
  expect(open.requests).toEqual([]);
  expect((await clone('acme/app', { serverUrl: old.url })).read('a.txt')).toBe('a');
});

test.each(['https://hub.test', 'http://hub.test'])("the runner's proxy and CA lead to %s", async (url) => {
  const { env } = await closedLater(startUpstream({ 'hub.test:443': server.port, 'hub.test:80': server.port }));
  expect((await clone('acme/app', { ...as({ url }), env })).read('a.txt')).toBe('a');
});

test('a wrong token and a wrong name are final', async () => {
  const final = { message: expect.stringContaining('the token may not read it'), transient: false };
  const credential = { token: 'wrong', serverUrl: server.url };
  await expect(clone('acme/app', { ...withToken, credential })).rejects.toMatchObject(final);
  await expect(clone('acme/other', withToken)).rejects.toMatchObject(final);
});

test.each([429, 503])('%i is transient, and the next attempt can use the same folder', async (status) => {
  const options = { ...withToken, destination: scratch() };
  server.failNext(1, status);
  await expect(clone('acme/app', options)).rejects.toMatchObject({ transient: true });
  expect((await clone('acme/app', options)).read('a.txt')).toBe('a');
});

test('an error does not repeat a token that the server echoes', async () => {
  const echo = createServer(({ headers }, response) => {
    response.writeHead(400, { 'content-type': 'text/plain' }).end(`bad ${token} in ${headers.authorization}`);
  });
  const error = await clone('acme/app', as(await closedLater(listenOnLoopback(echo)))).catch((thrown) => thrown);
  expect(error.message).toContain('bad *** in Basic ***');
  expect(error.stack + error.help).not.toMatch(secrets);
});

test('a stalled server times out', async () => {
  const silent = await closedLater(listenOnLoopback(createServer(() => {})));
  await expect(clone(`${silent.url}/acme/app`, { stallMs: 300 })).rejects.toMatchObject({
    message: expect.stringContaining('without progress'),
    transient: true,
  });
});

test('the signal ends git and the child that holds the connection', async () => {
  const silent = createServer(() => {});
  const { url } = await closedLater(listenOnLoopback(silent));
  const controller = new AbortController();
  const outcome = clone(`${url}/acme/app`, { signal: controller.signal }).catch((reason) => reason);
  const [{ socket }] = await once(silent, 'request');
  const hungUp = new Promise((resolve) => socket.on('close', resolve));
  controller.abort('cancelled');
  expect(await outcome).toBe('cancelled');
  await hungUp;
});
