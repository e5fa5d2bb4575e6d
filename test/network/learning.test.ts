import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { provedByAll } from '../../src/evidence/proof.ts';
import { cli, cliJson, runScenario, scenarioRepo, script } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';
import { fakeDns, startUpstream } from '../support/upstream.ts';

// The gate only judges these addresses. Every connection goes to the proxy on loopback.
const ADDRESSES = { 'a.example': '93.184.216.34', 'inner.example': '10.0.0.1', 'self.example': '127.0.0.1' };
const OPEN = ['a.example', 'b.example', 'listed.example'];
const CLOSED =
  'inner.example self.example wiki.internal api.stripe.com telemetry.nextjs.org no.example quiet.example'.split(' ');
const get = (hosts) => hosts.map((host) => `curl -fsS https://${host}/`).join(' && ');
let upstream, env;

beforeAll(async () => {
  const routes = [...OPEN, ...CLOSED].map((host) => [`${host}:443`, (_, response) => response.end('ok')]);
  upstream = await startUpstream(Object.fromEntries(routes));
  env = { ...upstream.env, ...fakeDns(ADDRESSES) };
});
afterAll(() => upstream.close());

test('a learning run passes, is marked in every view, and its fix makes the scenario pass as written', async () => {
  const steps = [
    { id: 'one', action: 'script', run: get(['a.example', 'listed.example']) },
    { id: 'two', action: 'script', run: get(['a.example', 'b.example']) },
  ];
  const scenario = { allow: ['script'], steps, network: { hosts: { script: ['listed.example'] } } };
  const cwd = scenarioRepo(scenario);
  const learned = await cliJson(['run', '--learn'], { cwd, env });
  const { stateDir } = learned;
  expect(learned.scenario).toMatchObject({ verdict: 'passed', learning: true });
  expect(provedByAll(learned.record)).toEqual([]);
  const fixed = learned.scenario.fixes.flatMap((fix) => fix.scenario.steps);
  expect(fixed).toEqual([
    { id: 'one', action: 'script', hosts: ['a.example'] },
    { id: 'two', action: 'script', hosts: ['a.example', 'b.example'] },
  ]);
  expect(learned.stderr).toContain('A learning run');
  for (const format of ['text', 'markdown', 'html', 'junit', 'sarif'])
    expect((await cli(['report', `--format=${format}`], { cwd, stateDir })).stdout).toContain('A learning run');

  const strict = await cliJson(['run', '--base=main'], { cwd, env, stateDir });
  expect(strict.scenario).toMatchObject({ verdict: 'failed', base: { verdict: 'failed' } });
  expect(strict.scenario.base.runId).not.toBe(learned.record.runId);
  const compared = await cli(['compare', learned.record.runId, strict.record.runId], { cwd, stateDir });
  expect(compared.stdout).toContain('a learning run');
  const mended = await runScenario(
    { ...scenario, steps: steps.map((step, at) => ({ ...step, ...fixed[at] })) },
    { env },
  );
  expect(mended.scenario.verdict).toBe('passed');
}, 120_000);

test('it opens no private address, provider or telemetry, and nothing that the scenario denies', async () => {
  const run = CLOSED.map((host) => `${get([host])} || true`).join('\n');
  const network = { deny: ['no.example'], ignore: ['quiet.example'] };
  const { scenario } = await runScenario(script(run, { network }), { env, args: ['--learn'] });
  expect(scenario.network.connections.map(({ host, decision }) => [host, decision])).toEqual(
    CLOSED.map((host) => [host, 'denied']),
  );
  expect(upstream.seen.filter(({ target }) => CLOSED.includes(target.split(':')[0]))).toEqual([]);
  expect(scenario.fixes).toBeUndefined();
});

test('a learning run that fails still lists its hosts', async () => {
  const { scenario } = await runScenario(script(`${get(['a.example'])}; false`), { env, args: ['--learn'] });
  expect(scenario).toMatchObject({ verdict: 'failed', fixes: [{ scenario: { steps: [{ hosts: ['a.example'] }] } }] });
});

const outside = scratch({ npmrc: '' });
test.each([
  ['secrets', { secrets: { TOKEN: 'KEY' } }],
  ['providers', { providers: { stripe: { mode: 'real', secret: 'KEY' } } }],
  ['resources', { resources: { db: { type: 'database', url: 'postgres://me@localhost:1/db', secret: 'KEY' } } }],
  ['home.files', { home: { files: { '.npmrc': join(outside, 'npmrc') } } }],
  ['filesystem.allow-read', { filesystem: { 'allow-read': [outside] } }],
  ['env', { env: { AUTH: 'Bearer the-secret-value' } }],
  ['steps', { steps: [{ action: 'script', run: 'true', env: { AUTH: 'the-secret-value' } }] }],
])('it is refused with %s', async (key, keys) => {
  const args = ['run', '--learn', '--secret=KEY', `--scope=${outside}`, '--scope=localhost:1'];
  const result = await cli(args, { cwd: scenarioRepo(script('true', keys)), env: { KEY: 'the-secret-value' } });
  expect(result.stderr).toContain(`scenarios.main.${key} can give steps a secret`);
  expect([result.code, readdirSync(result.stateDir)]).toEqual([2, []]);
});

const pull = (repo) => ({ pull_request: { number: 1, head: { repo } } });
test.each([
  ['from a fork', pull({ full_name: 'other/app' }), []],
  ['from a fork', pull(null), []],
  ['from a fork', { workflow_run: { head_repository: { full_name: 'other/app' } } }, []],
  ["can hold a fork's code", pull({ full_name: 'acme/app' }), ['acme/app', '--ref=refs/pull/2/head']],
  ['cannot be compared with a base', pull({ full_name: 'Acme/app' }), ['--base=main']],
])('it is refused: %s', async (message, event, args) => {
  const GITHUB_EVENT_PATH = join(scratch({ 'event.json': event }), 'event.json');
  const options = {
    cwd: scenarioRepo(script('true')),
    env: { ...env, GITHUB_EVENT_PATH, GITHUB_REPOSITORY: 'acme/app' },
  };
  expect(await cli(['run', '--learn', ...args], options)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});

test('no scenario key turns it on', async () => {
  const cwd = scenarioRepo(script('true', { network: { learn: true } }));
  expect((await cli(['run'], { cwd })).code).toBe(2);
});
