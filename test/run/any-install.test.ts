import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { cli, cliJson, runScenario, script } from '../support/cli.ts';
import { makeJsProject } from '../support/js-project.ts';
import { startRegistry } from '../support/registry.ts';
import { commit, git } from '../support/repo.ts';
import { scratch } from '../support/scratch.ts';

let registry;
beforeAll(async () => {
  registry = await startRegistry();
  await registry.publish({ name: 'plain' });
  await registry.publish({ name: 'scripted', scripts: { postinstall: 'node -e 0' } });
  await registry.publish({ name: 'addon', gypfile: false }, { 'binding.gyp': "{ 'targets': [] }" });
}, 180_000);
afterAll(() => registry.close());

test.each([
  'bundle install',
  'bundle',
  'composer install -n',
  'php composer.phar install',
  './mvnw -q install',
  'dotnet restore',
  'mix deps.get',
])('`%s` needs install, whatever its label', async (command) => {
  const { scenario } = await runScenario(script(command), { files: { mvnw: '#!/bin/sh\n' } });
  expect(scenario).toMatchObject({ verdict: 'blocked', reason: expect.stringContaining('"install" is not allowed') });
});

test.each([
  ['an unknown manager', 'script', 'bin/bundle install', 'bin/bundle install'],
  ['an install with no project', 'install', 'bin/setup', 'bin/setup'],
  ['a download that no command shows', 'script', 'node -e "fetch(process.env.R)"', 'what it fetched from npm'],
])('%s is said to be not reviewed', async (_, action, run, what) => {
  const scenario = {
    allow: ['install', 'script'],
    steps: [{ action, run }],
    env: { R: `${registry.url}/plain` },
    network: { hosts: { script: 'npm' } },
  };
  const files = { 'bin/bundle': '#!/bin/sh\n', 'bin/setup': '#!/bin/sh\n' };
  const result = await runScenario(scenario, { files, env: { npm_config_registry: registry.url } });
  expect(result.scenario).toMatchObject({
    verdict: 'passed',
    installScripts: 'may-have-run',
    steps: [{ notReviewed: [what] }],
  });
  for (const format of ['text', 'markdown', 'html', 'junit']) {
    const { stdout } = await cli(['report', `--format=${format}`], { stateDir: result.stateDir });
    expect(stdout).toContain(`Not reviewed: ${what} (step ${action})`);
    expect(stdout).not.toMatch(/no install scripts ran|0 install scripts/);
  }
});

test.each(['npm', 'pnpm'])(
  'with %s, the scripts on disk are listed, an implicit node-gyp build among them',
  async (kind) => {
    const dependencies = { plain: '1.0.0', scripted: '1.0.0', addon: '1.0.0' };
    const { repo, envWithManager: env } = await makeJsProject(kind, { registry, dependencies });
    const file = scratch({ 'only.yml': 'scenarios: { main: { allow: install, install: { scripts: deny } } }' });
    const result = await cliJson(['run', `--file=${file}/only.yml`], { cwd: repo, env });
    expect(result.scenario.installedScripts).toMatchObject([
      { package: 'addon', version: '1.0.0', event: 'install', command: 'node-gyp rebuild', unforeseen: true },
      { package: 'scripted', event: 'postinstall', command: 'node -e 0' },
    ]);
    expect(result.scenario.installedScripts[1].unforeseen).toBeUndefined();
    expect(result.stderr).toContain('Found after the install: addon@1.0.0 (install): node-gyp rebuild');
  },
);

test('fail-on new-script sees a script that only the installed files show', async () => {
  const { repo, envWithManager: env } = await makeJsProject('npm', { registry, dependencies: { plain: '1.0.0' } });
  commit(repo, { '.github/firstrun.yml': 'scenarios: { main: { allow: install, install: { scripts: deny } } }' });
  const changed = await makeJsProject('npm', { registry, dependencies: { addon: '1.0.0' } });
  git(repo, 'switch', '--quiet', '--create', 'change');
  commit(
    repo,
    Object.fromEntries(
      ['package.json', changed.lockfile].map((name) => [name, git(changed.repo, 'show', `HEAD:${name}`)]),
    ),
  );
  const { code, scenario } = await cliJson(['run', '--base=main', '--fail-on=new-script'], { cwd: repo, env });
  expect([code, scenario.base.differences]).toMatchObject([1, [{ kind: 'script-added', subject: 'addon' }]]);
});

test("an install's review counts toward its start as toward its duration, so it overlaps no later step", async () => {
  const files = { 'package.json': { name: 'app', dependencies: { scripted: '*' } } };
  const steps = ['install', { action: 'script', run: 'true' }];
  const { step } = await runScenario(
    { allow: ['install', 'script'], steps },
    { files, env: { npm_config_registry: registry.url } },
  );
  const between = Date.parse(step('script').startedAt) - Date.parse(step('install').startedAt);
  // Each of the three figures is rounded.
  expect(step('install').durationMs).toBeLessThanOrEqual(between + 2);
});
