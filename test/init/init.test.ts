import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { initRepository } from '../../src/init/init.ts';
import { scenarioText } from '../../src/init/scenario-file.ts';
import { loadScenarios } from '../../src/scenario/load.ts';
import { assembleAction } from '../support/act.ts';
import { cli, cliJson, scenarioRepo, script } from '../support/cli.ts';
import { git, makeRepo } from '../support/repo.ts';
import { scratch, writeFiles } from '../support/scratch.ts';
import { describeWith } from '../support/tools.ts';

const SCENARIO = '.github/firstrun.yml';
const WORKFLOW = '.github/workflows/firstrun.yml';
const scripts = { build: 'node -e 0', test: 'node -e 0', start: 'node server.js' };
const project = { 'package.json': { name: 'app', scripts }, '.env.example': 'PORT=1\n' };
const read = (repo, path) => readFileSync(join(repo, path), 'utf8');
const load = (text) => loadScenarios({ file: SCENARIO, text }, { names: [] })[0];
const init = (folder, action = 'acme/firstrun@v1') => initRepository(folder, scratch(), action);

test('a subfolder gets its files at the top, and the scenario names it', async () => {
  const repo = makeRepo({ 'apps/my web/package.json': project['package.json'] });
  const { stdout } = await cli(['init'], { cwd: join(repo, 'apps/my web') });
  expect(stdout).toContain('replace OWNER');
  expect(stdout).toContain('cd ../.. && firstrun run');
  expect(load(read(repo, SCENARIO))).toMatchObject({ directory: 'apps/my web', allow: ['install', 'build', 'test'] });
});

test.each([
  ['both names', { [SCENARIO]: 'mine', [WORKFLOW]: 'mine' }],
  ['other names', { '.github/firstrun.json': '{}', '.github/workflows/ci.yaml': '  - uses: acme/firstrun@v1\r\n' }],
])('files under %s are kept', (_, files) => {
  const repo = makeRepo({ ...project, ...files });
  expect(init(repo).files.map(({ path, written }) => [path, written])).toEqual(
    Object.keys(files).map((path) => [path, false]),
  );
  expect(git(repo, 'status', '--porcelain')).toBe('');
});

test('nothing is written through a link that leaves the repository, or over a file', () => {
  const [repo, elsewhere] = [makeRepo(project), scratch()];
  symlinkSync(elsewhere, join(repo, '.github'));
  expect(() => init(repo)).toThrow('.github leads out of the repository');
  expect(readdirSync(elsewhere)).toEqual([]);
  expect(() => init(makeRepo({ ...project, '.github': 'a file' }))).toThrow(`Could not write ${SCENARIO}`);
});

test('bad usage writes nothing', () => {
  const repo = makeRepo(project);
  expect(() => init(repo, 'acme\nrun: x')).toThrow('--action cannot be');
  expect(existsSync(join(repo, '.github'))).toBe(false);
  expect(() => init(scratch(project))).toThrow('is not in a git repository');
});

test('projects that need no other get a scenario each, and the reusable workflow', () => {
  const app = (dependencies) => ({ scripts: { test: 'true' }, dependencies });
  const repo = makeRepo({
    'package.json': { scripts: { build: 'true' } },
    'all/package.json': app(),
    'apps/web/package.json': app({ ui: 'file:../../ui' }),
    'ui/package.json': app(),
    'broken/package.json': '{ oops',
  });
  expect(init(repo, 'acme/firstrun@v1').notices[0].message).toContain('broken/package.json');
  const scenarios = loadScenarios({ file: SCENARIO, text: read(repo, SCENARIO) }, { names: [] });
  expect(scenarios.map(({ name, projects, require }) => [name, projects, require])).toEqual([
    ['root', ['.'], ['install', 'build']],
    ['all', ['all'], ['install', 'test']],
    ['apps-web', ['ui', 'apps/web'], ['install', 'test']],
  ]);
  const { uses, with: inputs } = parse(read(repo, WORKFLOW)).jobs.firstrun;
  expect(uses).toBe('acme/firstrun/.github/workflows/firstrun.yml@v1');
  const { inputs: known } = parse(readFileSync('.github/workflows/firstrun.yml', 'utf8')).on.workflow_call;
  expect(Object.keys(known)).toEqual(expect.arrayContaining(Object.keys(inputs)));
});

test('pushes are checked on the default branch, where it is known', () => {
  const [known, unknown] = [makeRepo(project), makeRepo(project)];
  git(known, 'symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/trunk');
  const push = (repo) => init(repo) && parse(read(repo, WORKFLOW)).on.push;
  expect([push(known), push(unknown)]).toEqual([{ branches: ['trunk'] }, null]);
});

test("a repository's text cannot leave a comment", () => {
  const evil = 'x\n    clone: [evil/repo]\r    repo: evil/repo';
  const plan = {
    projects: [{ manager: 'npm' }],
    steps: [{ id: 'test', action: 'test', command: evil }],
    notices: [],
  };
  const text = scenarioText(
    [{ name: 'a', plan, directory: '.', required: [] }],
    [{ action: 'test', host: 'a.test', origin: evil }],
  );
  expect(load(text)).toMatchObject({ clone: [], repo: undefined, network: { hosts: {} } });
});

describeWith(['bwrap', 'curl'], 'what init writes', () => {
  test('passes as it stands, without the launch', async () => {
    const cwd = makeRepo(project);
    const { record, stateDir } = await cliJson(['init'], { cwd });
    expect(record).toMatchObject({ manager: 'npm', runId: null, files: [{ written: true }, { written: true }] });
    const written = (path) => readFileSync(join(cwd, '.github', path), 'utf8');
    expect(load(written('firstrun.yml')).require).toEqual(['install', 'build', 'test']);
    expect(written('workflows/firstrun.yml')).toMatch(/^ +fail-on: weakened$/m);
    const { code, scenario } = await cliJson(['run'], { cwd, stateDir });
    expect([code, ...scenario.steps.map(({ id, status }) => `${id} ${status}`)]).toEqual([
      0,
      'env-save passed',
      'install passed',
      'build passed',
      'test passed',
      'launch blocked',
    ]);
  });

  test("runs the README's commands where there is no package manager", async () => {
    const cwd = makeRepo({ 'README.md': '## Setup\n\n```sh\nsh prepare.sh\n```\n', 'prepare.sh': 'true\n' });
    expect((await cli(['init'], { cwd })).stdout).toContain('No package manager was detected');
    const { code, scenario } = await cliJson(['run'], { cwd });
    expect([code, scenario.steps.map(({ command }) => command)]).toEqual([0, ['sh prepare.sh']]);
  });

  test("offers the hosts that this repository's last run was denied, and allows none", async () => {
    const calls = (...hosts) => hosts.map((host) => `curl -s http://${host}/ || true`).join('\n');
    const network = { ignore: ['ignored.test'], deny: ['denied.test'] };
    const cwd = scenarioRepo(
      script(calls('wanted.test', 'ignored.test', 'denied.test', 'api.openai.com'), { network }),
    );
    const { stateDir, record } = await cliJson(['run'], { cwd });
    await cli(['plan'], { cwd, stateDir });
    await cli(['run'], { cwd: scenarioRepo(script(calls('other.test'))), stateDir });

    const kept = await cliJson(['init'], { cwd, stateDir });
    expect(kept.record).toMatchObject({
      runId: record.runId,
      deniedHosts: [{ action: 'script', host: 'wanted.test' }],
    });
    expect(kept.stderr).toMatch(/add to the scenario:\n.*network:[^]*- wanted.test # from curl/);

    git(cwd, 'rm', '--quiet', SCENARIO);
    await cli(['init'], { cwd, stateDir });
    const text = read(cwd, SCENARIO);
    expect(load(text).network.hosts).toEqual({});
    const uncommented = text.replace(/# network:[^]*/, (lines) => lines.replaceAll(/^( *)# /gm, '$1'));
    expect(load(uncommented).network.hosts).toEqual({ script: ['wanted.test'] });
  });
});

describeWith(['actionlint'], 'the workflow', () => {
  test("passes actionlint, with the Action's own inputs", () => {
    const repo = makeRepo(project);
    init(repo);
    mkdirSync(join(repo, 'action'));
    cpSync(assembleAction(), join(repo, 'action'), { recursive: true });
    writeFiles(repo, { [WORKFLOW]: read(repo, WORKFLOW).replace('acme/firstrun@v1', './action') });
    expect(spawnSync('actionlint', [], { cwd: repo, encoding: 'utf8' })).toMatchObject({ status: 0, stdout: '' });
  });
});
