import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { runRecordSchema } from '../../src/evidence/record.ts';
import { namesIn } from '../../src/files/paths.ts';
import { cli, cliJson, runScenario, scenarioRepo, script, startCli } from '../support/cli.ts';
import { until } from '../support/processes.ts';
import { git, makeRepo } from '../support/repo.ts';
import { scratch, writeFiles } from '../support/scratch.ts';

const app = { 'package.json': { scripts: { build: 'echo built', test: 'echo tested', dev: 'vite' } } };
const statuses = ({ scenario }) => Object.fromEntries(scenario.steps.map(({ id, status }) => [id, status]));

test('with no file, the detected steps that are allowed run, and the others leave the verdict alone', async () => {
  const cwd = makeRepo({ ...app, '.env.example': 'SESSION_SECRET=\nOPENAI_API_KEY=\n' });
  const result = await cliJson(['run', '--allow', 'env-save,test'], { cwd });
  expect(result.code).toBe(0);
  expect(statuses(result)).toEqual({
    'env-save': 'passed',
    install: 'blocked',
    build: 'blocked',
    test: 'passed',
    launch: 'blocked',
  });
  expect(result.scenario).toMatchObject({
    name: 'default',
    commit: git(cwd, 'rev-parse', 'HEAD'),
    manager: 'npm',
    dependencyNetwork: false,
    installScripts: 'not-run',
    isolation: { level: 'enforced', limits: expect.arrayContaining([expect.stringContaining('kernel')]) },
  });
  expect(result.step('env-save').envFiles).toMatchObject([
    { generated: ['SESSION_SECRET'], missing: ['OPENAI_API_KEY'] },
  ]);
  expect(result.log('test')).toContain('tested');
  expect(runRecordSchema.parse(JSON.parse(readFileSync(join(result.runDir, 'report.json'), 'utf8')))).toEqual(
    result.record,
  );
});

test('a scenario in which nothing ran is blocked, and says what to allow', async () => {
  const result = await cli(['run'], { cwd: makeRepo(app) });
  expect(result.code).toBe(1);
  expect(result.stdout).toMatch(
    /Blocked\. Nothing ran.*\nCause: action-not-allowed\n.*\nNext: .*--allow install,build,test/,
  );
});

test('a written step that hides a launch is blocked, with all that follows', async () => {
  const steps = ['test', { action: 'build', run: 'npm run dev' }, { id: 'after', action: 'test' }];
  const result = await runScenario({ allow: ['build', 'test'], steps }, { files: app });
  expect([result.code, result.record.verdict]).toEqual([1, 'blocked']);
  expect(statuses(result)).toEqual({ test: 'passed', build: 'blocked', after: 'blocked' });
  expect(result.step('build').help).toContain('allow: [build, test, launch]');
});

test('a detected step that was asked for and is blocked all the same is no pass', async () => {
  const cwd = makeRepo({ 'package.json': { scripts: { build: 'true', test: 'vite dev' } } });
  const result = await cliJson(['run', '--allow', 'build,test'], { cwd });
  expect([result.record.verdict, statuses(result).build]).toEqual(['blocked', 'passed']);
});

test('a step is judged by the scripts as an earlier step left them', async () => {
  const steps = [{ action: 'script', run: 'sed -i "s/echo built/vite dev/" package.json' }, 'build'];
  const result = await runScenario({ allow: ['script', 'build'], steps }, { files: app });
  expect(result.step('build')).toMatchObject({ status: 'blocked', reason: expect.stringContaining('launch') });
});

test("the caller's list narrows the scenario's", async () => {
  const result = await runScenario(
    { allow: ['build', 'test'], steps: ['build', 'test'] },
    { files: app, args: ['--allow', 'build,launch'] },
  );
  expect(statuses(result)).toEqual({ build: 'passed', test: 'blocked' });
});

test('a failure ends with the failing lines, the verdict and the next thing to do, in plain text', async () => {
  const run = 'printf "\\033[31mError: it broke\\033[0m\\033]0;title\\007\\n"; false | true; echo unreached';
  const result = await cli(['run'], {
    cwd: scenarioRepo({
      allow: ['script'],
      steps: [
        { action: 'script', run },
        { action: 'script', run: 'true' },
      ],
    }),
  });
  expect(result.code).toBe(1);
  expect(result.stdout).not.toContain('\x1b');
  expect(result.stdout).toContain('│ Error: it broke\n');
  expect(result.stdout).toContain('not run, because script failed');
  expect(result.stdout).toMatch(
    /Failed\. script: exited with code 1\nCause[^]*it broke\n[^]*Next: read \S+script\.log/,
  );
});

test('NO_COLOR wins over FORCE_COLOR', async () => {
  const cwd = scenarioRepo(script('true'));
  expect((await cli(['plan'], { cwd, env: { FORCE_COLOR: '1' } })).stdout).toContain('\x1b[');
  expect((await cli(['plan'], { cwd, env: { FORCE_COLOR: '1', NO_COLOR: '1' } })).stdout).not.toContain('\x1b');
});

test('each scenario starts from nothing, and the checkout stays as it was', async () => {
  const fresh = script(
    'test ! -e mark -a ! -e ~/mark -a ! -e /tmp/mark -a ! -e uncommitted; touch mark ~/mark /tmp/mark',
  );
  const cwd = makeRepo({ '.github/firstrun.yml': { scenarios: { one: fresh, two: fresh } } });
  writeFiles(cwd, { uncommitted: '' });
  const stateDir = scratch();
  for (const _ of [1, 2]) {
    const result = await cliJson(['run'], { cwd, stateDir });
    expect(result.record.scenarios.map(({ verdict }) => verdict)).toEqual(['passed', 'passed']);
    expect(result.stderr).toContain('Uncommitted work was left out: uncommitted');
  }
  expect(git(cwd, 'status', '--porcelain')).toBe('?? uncommitted');
  expect(['work', 'trash'].flatMap((name) => namesIn(join(stateDir, name)))).toEqual([]);
});

test('a work folder that may hold a secret is not left to a removal in the background', async () => {
  const scenario = script('echo "$KEY" >~/key', { secrets: { KEY: 'KEY' } });
  const result = await runScenario(scenario, { args: ['--secret', 'KEY'], env: { KEY: 'a-long-secret-value' } });
  expect(result.code).toBe(0);
  expect(readdirSync(join(result.stateDir, 'work'))).toEqual([]);
  expect(readdirSync(result.stateDir)).not.toContain('trash');
});

test('--keep keeps the clone, and generated values stay out of the evidence', async () => {
  const scenario = { allow: ['env-save', 'script'], steps: ['env-save', { action: 'script', run: 'cat .env' }] };
  const result = await runScenario(scenario, { files: { '.env.example': 'JWT_SECRET=\n' }, args: ['--keep'] });
  const [clone] = readdirSync(join(result.scenario.kept, 'work'));
  expect(readFileSync(join(result.scenario.kept, 'work', clone, '.env'), 'utf8')).toMatch(/^JWT_SECRET=\w{20,}/);
  expect(result.log('script')).toContain('JWT_SECRET=***');
});

test("the scenario comes from the caller, never from somebody else's repository", async () => {
  const result = await cliJson(['run', scenarioRepo(script('true'))]);
  expect(result.scenario).toMatchObject({ name: 'default', verdict: 'blocked', steps: [] });
});

test('a step with nothing to work on fails, and says what is missing', async () => {
  const steps = ['rm -r ../web', 'true'].map((run, id) => ({ id: `s${id}`, action: 'script', run }));
  const scenarios = {
    gone: { allow: ['script'], directory: 'web', steps },
    bare: { allow: ['env-save'], steps: ['env-save'] },
  };
  const { record } = await cliJson(['run'], {
    cwd: makeRepo({ 'web/file': '', '.github/firstrun.yml': { scenarios } }),
  });
  expect(record.scenarios.map(({ verdict, reason }) => `${verdict} ${reason}`)).toEqual([
    'failed s1: an earlier step removed the folder web',
    'failed env-save: there is no env template, and no value to write',
  ]);
});

test('plan shows the commands and runs none', async () => {
  const result = await cliJson(['plan', '--allow', 'install,test'], { cwd: makeRepo(app) });
  expect([result.code, result.record.verdict]).toEqual([0, 'planned']);
  expect(result.step('test')).toMatchObject({ status: 'planned', command: 'npm test', attempts: 0 });
  expect(existsSync(join(result.runDir, 'default', 'logs'))).toBe(false);
});

test('the record is on disk while a step runs', async () => {
  const { child, stateDir, done } = startCli(['run'], { cwd: scenarioRepo(script('sleep 600')) });
  const read = () =>
    readdirSync(join(stateDir, 'runs')).map((id) => readFileSync(join(stateDir, 'runs', id, 'report.json'), 'utf8'));
  const attempt = () => new Promise((resolve) => resolve(read()));
  const text = await until(async () =>
    (await attempt().catch(() => [])).find((json) => json.includes('"attempts": 1')),
  );
  child.kill('SIGINT');
  expect(JSON.parse(text)).toMatchObject({ verdict: 'running', scenarios: [{ steps: [{ status: 'running' }] }] });
  expect((await done).code).toBe(130);
});

test.each([
  [{ ref: 'nope' }, {}, /nope/],
  [{ directory: 'nope' }, {}, /no folder nope/],
  [{}, { 'package.json': '{\n"a": 1,,}' }, /package\.json:2/],
])('a target that cannot be set up fails with the cause: %j', async (scenario, files, reason) => {
  const result = await runScenario(scenario, { files });
  expect(result.code).toBe(1);
  expect(result.scenario).toMatchObject({
    verdict: 'failed',
    reason: expect.stringMatching(reason),
    help: expect.any(String),
  });
});

test.each([
  [['run', '--nope'], {}, 'usage', /unknown option '--nope'/],
  [['run', './missing'], {}, 'usage', /does not exist/],
  [
    ['run'],
    { '.github/firstrun.yml': 'scenarios:\n  a:\n    alow: [test]\n' },
    'bad-scenario',
    /firstrun\.yml:3.*alow[^]*allow/,
  ],
])('bad usage exits 2: %j', async (args, files, code, message) => {
  const result = await cliJson(args, { cwd: makeRepo(files) });
  expect([result.code, result.record.error.code]).toEqual([2, code]);
  expect(result.stderr).toMatch(message);
});

test('doctor passes on a machine that can run the sandbox', async () => {
  const result = await cliJson(['doctor']);
  expect(result.code).toBe(0);
  expect(result.record.checks.map(({ name, ok }) => [name, ok])).toContainEqual(['sandbox', true]);
});
