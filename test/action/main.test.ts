import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { SERVER_HOST } from '../support/act-namespace.ts';
import { startGitServer } from '../support/git-server.ts';
import { listenOnLoopback } from '../support/loopback.ts';
import { commit, git, makeRepo } from '../support/repo.ts';
import { scratch } from '../support/scratch.ts';
import { makeJob, startArtifactService } from './job.ts';
import { commandsIn } from './runner-model.ts';

const token = 'ghs_standInToken';
const scenario = (name, run, fields = {}) => ({
  scenarios: { [name]: { allow: ['script'], steps: [{ action: 'script', run }], ...fields } },
});
const config = (run, fields) => JSON.stringify(scenario('inline', run, fields));
const withFile = (name) => ({ '.github/firstrun.yml': scenario(name, 'cat who'), who: `I am ${name}\n` });

let server;
let repos;
let sha;
let forkSha;

beforeAll(async () => {
  repos = { 'acme/app': makeRepo(withFile('own')), 'other/lib': makeRepo(withFile('foreign')) };
  sha = git(repos['acme/app'], 'rev-parse', 'HEAD');
  forkSha = commit(repos['acme/app'], withFile('later'));
  git(repos['acme/app'], 'update-ref', 'refs/pull/5/head', forkSha);
  server = await startGitServer({ token, repos });
});

afterAll(() => server.close());

function job(inputs, env = {}, payload = {}) {
  const github = { GITHUB_SERVER_URL: `http://${SERVER_HOST}:${server.port}`, GITHUB_REPOSITORY: 'acme/app' };
  return makeJob({ inputs: { token, ...inputs }, env: { ...github, GITHUB_SHA: sha, ...env }, payload });
}

const run = (...args) => job(...args).main().done;

function checkoutOf(name, files) {
  const workspace = makeRepo(files);
  git(workspace, 'remote', 'add', 'origin', `http://${SERVER_HOST}:${server.port}/${name}`);
  return { GITHUB_WORKSPACE: workspace };
}

test("after setup-node, whose problem matchers can use up a step's annotations, the post step writes them", async () => {
  const cache = scratch({ 'node/bin/x': '' });
  const env = { RUNNER_TOOL_CACHE: cache, PATH: `${cache}/node/bin:${process.env.PATH}` };
  const { main, post } = job({ config: config('echo "a.ts(3,1): error TS1005: wrong"; exit 1') }, env);
  const ran = await main().done;
  expect([ran.code, ran.commands('error').length]).toEqual([1, 0]);
  expect((await post().done).commands('error')).toHaveLength(1);
});

describe('the scenario and the target', () => {
  test("another repository is checked by the caller's scenario, even where it is checked out", async () => {
    const { outputs, log } = await run({ repository: 'other/lib' }, checkoutOf('other/lib', withFile('foreign')));
    expect(log).toContain('I am foreign');
    expect(outputs).toMatchObject({ verdict: 'passed', scenarios: '["own"]' });
  });

  test("a checkout gives the scenario, and the target is still the event's commit", async () => {
    const { outputs, log } = await run({}, checkoutOf('acme/app', withFile('workspace')));
    expect(log).toContain('I am own');
    expect(outputs.scenarios).toBe('["workspace"]');
  });

  test("naming the workflow's repository keeps the event's commit", async () => {
    const { record } = await run({ repository: 'acme/app', mode: 'plan' });
    expect(record.scenarios[0].commit).toBe(sha);
  });

  test('a bad scenario is annotated at its line, and nothing runs', async () => {
    const workspace = scratch({ 'ci/setup.yml': 'scenarios:\n  web:\n    alow: [test]\n' });
    const { code, commands, outputs, summary } = await run({ file: 'ci/setup.yml' }, { GITHUB_WORKSPACE: workspace });
    expect(commands('error')).toMatchObject([{ properties: { file: 'ci/setup.yml', line: '3' } }]);
    expect(summary).toContain('alow');
    expect({ code, outputs }).toEqual({ code: 1, outputs: {} });
  });

  test('a cancellation while the scenario file is fetched is no crash', async () => {
    const silent = await listenOnLoopback(createServer(() => main.child.kill('SIGINT')));
    const main = job({}, { GITHUB_SERVER_URL: silent.url }).main();
    const { code, outputs } = await main.done;
    await silent.close();
    expect({ code, outputs }).toEqual({ code: 1, outputs: { verdict: 'cancelled' } });
  });

  test('a run in which nothing is allowed fails the step', async () => {
    const { code, outputs, commands } = await run({ allow: 'build' });
    expect([code, outputs.verdict, commands('error').length]).toEqual([1, 'blocked', 1]);
  });
});

describe('fork code under pull_request_target', () => {
  const env = { GITHUB_EVENT_NAME: 'pull_request_target' };
  const payload = () => ({ pull_request: { number: 5, head: { sha: forkSha, repo: { full_name: 'guest/app' } } } });

  test.each([
    ['an input', () => ({ config: config('cat who'), ref: forkSha })],
    ['the scenario', () => ({ config: config('cat who', { ref: 'refs/pull/5/head' }) })],
  ])('is not even fetched when %s names it', async (_, inputs) => {
    const requestsBefore = server.requests.length;
    const { code, commands } = await run(inputs(), env, payload());
    expect(commands('error')).toMatchObject([{ data: expect.stringContaining('allow-unsafe-pr-checkout: true') }]);
    expect([code, server.requests.length]).toEqual([1, requestsBefore]);
  });

  test("runs once opted in, by the base's scenario", async () => {
    const { outputs, log } = await run({ ref: 'refs/pull/5/head', 'allow-unsafe-pr-checkout': 'true' }, env, payload());
    expect(log).toContain('I am later');
    expect(outputs).toMatchObject({ verdict: 'passed', scenarios: '["own"]' });
  });
});

describe('a step', () => {
  test("gives the runner no command, by the runner's own rules", async () => {
    const forged = String.raw`printf '  ::forged::a\nb ##[forged]c\r::forged::d\n'; exit 1 # ##[forged]e`;
    const { log, outputs } = await run({ config: config(forged) });
    expect(log).toContain('forged::a');
    expect(commandsIn(log).map(({ name }) => name)).not.toContain('forged');
    expect(outputs.verdict).toBe('failed');
  });

  test("sees neither the workspace, the runner's temp folder nor the command files", async () => {
    const env = { GITHUB_WORKSPACE: scratch({ decoy: '' }), RUNNER_TEMP: scratch({ decoy: '' }) };
    env.GITHUB_ENV = join(scratch({ decoy: '' }), 'decoy');
    const checks = [`${env.GITHUB_WORKSPACE}/decoy`, `${env.RUNNER_TEMP}/decoy`, env.GITHUB_ENV].map(
      (path) => `test ! -e '${path}'`,
    );
    // Folders on PATH are otherwise shown to steps.
    const PATH = [process.env.PATH, env.GITHUB_WORKSPACE, env.RUNNER_TEMP, join(env.GITHUB_ENV, '..')].join(':');
    const { outputs } = await run({ config: config(checks.join('\n')) }, { ...env, PATH });
    expect(outputs.verdict).toBe('passed');
  });
});

describe('the evidence', () => {
  let service;
  beforeAll(async () => (service = await startArtifactService()));
  afterAll(() => service.close());

  test('that cannot be uploaded is a warning', async () => {
    const { code, commands, outputs } = await run({});
    expect(commands('warning')).toMatchObject([{ data: expect.stringContaining('ACTIONS_RUNTIME_TOKEN') }]);
    expect([code, outputs.verdict]).toEqual([0, 'passed']);
  });

  test.each([
    ['SIGINT', 'cancelled'],
    ['SIGTERM', 'cancelled'],
    ['SIGKILL', undefined],
  ])('is uploaded by the post step after %s', async (signal, verdict) => {
    service.uploads.length = 0;
    const cancelled = job({ config: config('echo $((6 * 7)) sheep; sleep 100') }, service.env);
    const main = cancelled.main();
    let log = '';
    main.child.stdout.on('data', (text) => {
      if ((log += text).includes('42 sheep') && !main.child.killed) main.child.kill(signal);
    });
    const { code, outputs } = await main.done;
    expect(code).not.toBe(0);
    expect([outputs.verdict, service.uploads]).toEqual([verdict, []]);

    const post = await cancelled.post().done;
    expect(service.uploads).toEqual([
      {
        name: expect.stringMatching(/^firstrun-42-1-\w{6}-fail$/),
        files: expect.arrayContaining(['report.json', 'report.html', 'inline/tails/script.log']),
      },
      { name: expect.stringMatching(/-fail-logs$/), files: ['inline/logs/script.log'] },
    ]);
    expect(post.summary.match(/^## Firstrun/gm)).toHaveLength(1);
    expect(post.code).toBe(0);
  });

  test('over max-size lasts until the post step prunes it', async () => {
    service.uploads.length = 0;
    const capped = job({ 'max-size': '10B' }, service.env);
    const { code, record, commands } = await capped.main().done;
    expect([code, record.verdict, service.uploads]).toEqual([0, 'passed', []]);
    expect(commands('warning')).toMatchObject([{ data: expect.stringContaining('larger than max-size') }]);
    await capped.post().done;
    expect(readdirSync(join(capped.env.RUNNER_TEMP, 'firstrun/runs'))).toEqual([]);
  });

  test('is all that stays on the runner beside the store of tools, and holds no token', async () => {
    const passed = job({});
    await passed.main().done;
    const entries = readdirSync(passed.env.RUNNER_TEMP, { recursive: true, withFileTypes: true });
    const files = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
    expect(files.filter((file) => !/\/firstrun\/(?:runs|tools)\//.test(file))).toEqual([]);
    expect(files.map((file) => readFileSync(file, 'utf8')).join()).toContain('I am own');
    expect(files.map((file) => readFileSync(file, 'utf8')).join()).not.toContain(token);
  });
});

test('a learning run gives no proof as its output, and is refused for a fork', async () => {
  const inputs = { config: config('true'), learn: 'true' };
  expect(await run(inputs)).toMatchObject({ code: 0, outputs: { verdict: 'passed', proved: '' } });
  const pull_request = { number: 5, head: { repo: { full_name: 'other/app' } } };
  const refused = await run(inputs, { GITHUB_EVENT_NAME: 'pull_request' }, { pull_request });
  expect(refused).toMatchObject({ code: 1, log: expect.stringContaining('refused for a pull request from a fork') });
});
