import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { createServer, connect } from 'node:net';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { cli, cliJson, runScenario, scenarioRepo, script } from '../support/cli.ts';
import { startGitServer } from '../support/git-server.ts';
import { listenOnLoopback } from '../support/loopback.ts';
import { makeRepo } from '../support/repo.ts';
import { dist, scratch } from '../support/scratch.ts';
import { startUpstream } from '../support/upstream.ts';

const TELEMETRY = 'curl -s https://telemetry.nextjs.org/ || true';
const BRIEF = { watchdog: { 'denial-backoff': { 'window-ms': 1000 } } };
const testing = (run) => ({ allow: ['test'], steps: [{ action: 'test', run }] });
const silentServer = () => listenOnLoopback(createServer((socket) => socket.resume().on('error', () => {})));

test('telemetry is denied and listed, and brings no backoff and no offer', async () => {
  const cwd = scenarioRepo(script(`for n in {1..8}; do ${TELEMETRY}; done; exit 3`));
  const result = await cliJson(['run'], { cwd });
  const { stateDir, scenario } = result;
  expect(scenario).toMatchObject({ reason: 'script: exited with code 3', failure: { kind: 'repository' } });
  expect(scenario.network.connections).toMatchObject([{ host: 'telemetry.nextjs.org', decision: 'denied', count: 8 }]);
  expect(result.log('script')).not.toContain('SandboxBackoff');
  expect(result.stderr).toContain('telemetry denied: telemetry.nextjs.org');
  for (const args of [
    ...['text', 'markdown', 'html', 'json'].map((format) => ['report', `--format=${format}`]),
    ['init'],
  ])
    expect((await cli(args, { cwd, stateDir })).stdout).not.toMatch(/hosts: \{|- telemetry/);
});

test('a step that spins against a telemetry host is still stopped, and is not told to allow it', async () => {
  const { step } = await runScenario(script(`while :; do ${TELEMETRY}; echo "try $((n++))"; done`, BRIEF));
  expect(step('script')).toMatchObject({
    failFastTarget: 'telemetry.nextjs.org:443',
    help: expect.stringMatching(/^Switch/),
  });
});

test('on-denial: fail holds for telemetry too', async () => {
  const { code } = await runScenario(script(`${TELEMETRY}; sleep 600`, { network: { 'on-denial': 'fail' } }));
  expect(code).toBe(1);
});

test.each([
  ['five times', 'for n in {1..5}; do echo "$E"; done'],
  ['in a burst', 'for n in {1..5000}; do echo "$E"; done'],
  ['for long, while it makes progress', 'for n in {a..z}{a..h}; do echo "$E"; echo "ok $n"; sleep 0.01; done'],
])('a test that prints a denial %s passes, and is not paused', async (_, run) => {
  const env = { E: "EROFS: read-only file system, open '/usr/x'" };
  const { code, step } = await runScenario({ ...testing(run), env, ...BRIEF });
  expect([code, step('test').timeline.some(({ type }) => type === 'pause')]).toEqual([0, false]);
});

test.each([
  ['aborts', 'node -e "process.abort()"'],
  ['runs out of its own heap', 'node --max-old-space-size=16 -e "for (const all = []; ; ) all.push({ all })"'],
  ['has a segmentation fault', 'kill -SEGV $$'],
])('a test process that %s has failed', async (_, run) => {
  const { scenario } = await runScenario(testing(run));
  expect(scenario).toMatchObject({ verdict: 'failed', retries: 0, failure: { kind: 'repository' } });
  expect(scenario.reason).toMatch(/^test: aborted with SIG/);
});

test('a word in a ref or a path is no cause', async () => {
  const plan = await cliJson(['plan', '--ref=fix-ENOSPC'], { cwd: makeRepo() });
  expect(plan.scenario).toMatchObject({ verdict: 'failed', help: expect.stringContaining('Check the ref') });
  const run = 'cat ENOSPC/notes fix-ETIMEDOUT || node -e "require(\'ENOMEM\')"';
  const install = await runScenario({ allow: ['install'], steps: [{ action: 'install', run }] });
  expect(install.scenario.failure.kind).toBe('repository');
});

test('an error code in a script that used no network is no outage', async () => {
  const run = 'node -e "const retry = [ECONNRESET]" || echo read ECONNRESET; false';
  const { scenario } = await runScenario({ allow: ['install'], steps: [{ action: 'install', run }] });
  expect(scenario.failure.kind).toBe('repository');
});

test('a proxy that stalls under a step is infrastructure', async () => {
  const proxy = await silentServer();
  const scenario = script('curl -sS -m 2 https://files.example/', { network: { hosts: { script: 'files.example' } } });
  const result = await runScenario(scenario, { env: { HTTPS_PROXY: proxy.url } }).finally(proxy.close);
  expect(result.scenario.failure).toEqual({
    kind: 'infrastructure',
    cause: 'outage',
    evidence: 'files.example:443 did not answer',
  });
});

test('one unanswered connection to a host that answers others is not', async () => {
  const upstream = await startUpstream({ 'files.example:80': ({ url }, response) => url === '/up' && response.end() });
  const run = 'curl -s -m 2 http://files.example/slow || curl -s http://files.example/up; false';
  const scenario = script(run, { network: { hosts: { script: 'files.example' } } });
  const result = await runScenario(scenario, { env: upstream.env }).finally(upstream.close);
  expect(result.scenario.failure.kind).toBe('repository');
});

test('a git server that stalls is infrastructure', async () => {
  const server = await silentServer();
  const cwd = scenarioRepo(script('true', { watchdog: { 'wall-clock': '2s' } }));
  const { scenario } = await cliJson(['run', `${server.url}/a/b`], { cwd }).finally(server.close);
  expect(scenario).toMatchObject({ verdict: 'crashed', failure: { kind: 'infrastructure', cause: 'outage' } });
});

test.each([250, 400, 50_000])('a clone that is cut off after %i bytes is infrastructure', async (bytes) => {
  const server = await startGitServer({ repos: { 'a/b': makeRepo({ noise: randomBytes(200_000) }) } });
  const relay = await listenOnLoopback(
    createServer((client) => {
      const upstream = connect(server.port, '127.0.0.1').on('error', () => {});
      let left = bytes;
      client.on('error', () => {}).pipe(upstream);
      upstream.on('data', (chunk) => {
        client.write(chunk.subarray(0, Math.max(0, left)));
        if ((left -= chunk.length) <= 0) client.end();
      });
    }),
  );
  const { scenario } = await cliJson(['plan', `${relay.url}/a/b`]);
  await Promise.all([relay.close(), server.close()]);
  expect(scenario).toMatchObject({ verdict: 'crashed', failure: { kind: 'infrastructure', cause: 'outage' } });
});

test.each([
  ['the download', randomBytes(4_000_000)],
  ['the checkout', Buffer.alloc(4_000_000, 'a')],
])('a disk that fills during %s is infrastructure', (_, content) => {
  const disk = scratch();
  const command = `mount -t tmpfs -o size=2m none ${disk}; "$0" ${join(dist, 'cli.js')} plan --json --state-dir ${disk}`;
  const { stdout } = spawnSync('unshare', ['--map-root-user', '--mount', 'sh', '-c', command, process.execPath], {
    cwd: makeRepo({ content }),
    env: { PATH: process.env.PATH, HOME: scratch() },
    encoding: 'utf8',
  });
  expect(JSON.parse(stdout).scenarios).toMatchObject([
    {
      verdict: 'crashed',
      help: expect.stringContaining('Free some space'),
      failure: { kind: 'infrastructure', cause: 'outage' },
    },
  ]);
});
