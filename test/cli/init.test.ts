import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { loadScenarios } from '../../src/scenario/load.ts';
import { aDenial, aRecord, aScenario } from '../action/records.ts';
import { cli, cliJson, scenarioRepo } from '../support/cli.ts';
import { git, makeRepo } from '../support/repo.ts';
import { scratch, writeFiles } from '../support/scratch.ts';

test('projects in subfolders get scenarios, but for one that cannot be read', async () => {
  const cwd = makeRepo({
    'api/go.mod': 'module api\n',
    'apps/my web/package.json': {},
    'broken/package.json': '{',
    'node_modules/x/package.json': {},
  });
  const { stdout } = await cli(['init'], { cwd });
  expect(stdout).toMatch(
    /project in api \(go\)\n.*project in apps\/my web \(npm\)\n {2}broken\/package.json is not valid/,
  );
  const file = join(cwd, '.github/firstrun.yml');
  const scenarios = loadScenarios({ file, text: readFileSync(file, 'utf8') }, { names: [] });
  expect(scenarios.map(({ name, projects }) => [name, projects])).toEqual([
    ['api', ['api']],
    ['apps-my-web', ['apps/my web']],
  ]);
});

test('a host that the scenario lists by now is not offered again', async () => {
  const cwd = scenarioRepo({ network: { hosts: { test: ['a.test'] } } });
  const connections = ['a.test', 'b.test'].map((host) =>
    aDenial({ host, help: `network: { hosts: { test: [${host}] } }` }),
  );
  const stateDir = scratch({ 'runs/7-1-abc123/report.json': aRecord([aScenario({ repo: cwd, connections })]) });
  const offered = async () => (await cliJson(['init'], { cwd, stateDir })).record.deniedHosts.map(({ host }) => host);
  expect(await offered()).toEqual(['b.test']);
  writeFiles(cwd, { '.github/firstrun.yml': 'broken' });
  expect(await offered()).toEqual(['a.test', 'b.test']);
});

test('an offer comes from the grant, and one that is no plain entry is dropped', async () => {
  const cwd = scenarioRepo({});
  const connections = [
    { action: 'test', host: 'a.test:8443' },
    { action: 'test', host: 'b.test\nallow: [launch]' },
    { action: 'test: []\nallow', host: 'c.test' },
  ].map((grant) => aDenial({ grant, help: 'Worded in another way.' }));
  const stateDir = scratch({ 'runs/7-1-abc123/report.json': aRecord([aScenario({ repo: cwd, connections })]) });
  const { deniedHosts } = (await cliJson(['init'], { cwd, stateDir })).record;
  expect(deniedHosts).toMatchObject([{ action: 'test', host: 'a.test:8443' }]);
});

test('a bare repository is refused', async () => {
  const cwd = scratch();
  git(cwd, 'init', '--bare');
  expect((await cliJson(['init'], { cwd })).record.error.message).toContain('bare repository');
  expect(existsSync(join(cwd, '.github'))).toBe(false);
});
