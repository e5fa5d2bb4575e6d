import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { openTree } from '../../src/files/tree.ts';
import { MAX_PROJECT_DEPTH } from '../../src/plan/find-projects.ts';
import { planScenario } from '../../src/plan/plan.ts';
import { MAX_PROJECTS } from '../../src/plan/projects.ts';
import { scratch } from '../support/scratch.ts';
import { planFiles, scenarioWith } from './plan-files.ts';

const web = { scripts: { build: 'true', test: 'true' } };
const GO = { 'api/go.mod': 'module a\n', 'api/a.go': 'package a\n' };
const TWO = { 'web/package.json': web, ...GO };

const projectsOf = (files, keys) =>
  planFiles(files, keys).projects.map(({ directory, manager }) => `${directory} ${manager}`);
const idsOf = (files, keys) => planFiles(files, keys).steps.map(({ id }) => id);
const written = (...steps) => ({ steps: steps.map((step) => ({ id: step.action, ...step })) });

describe('finding projects', () => {
  test.each([
    'examples/a',
    'java-samples',
    'packages/cli/templates/react',
    'test/fixtures/a',
    'integration-tests',
    'testprograms/a',
    'third_party/lib',
    'vendor/a',
    'node_modules/a',
    '{{cookiecutter.name}}',
    'docs',
    '.github/actions/a',
    `${'a/'.repeat(MAX_PROJECT_DEPTH)}a`,
  ])('%s holds none', (folder) => {
    expect(projectsOf({ ...GO, [`${folder}/package.json`]: web })).toEqual(['api go']);
  });

  test.each(['services/contest/web', 'latest', 'website', 'a/'.repeat(MAX_PROJECT_DEPTH).slice(0, -1)])(
    '%s holds one',
    (folder) => expect(projectsOf({ [`${folder}/package.json`]: web })).toEqual([`${folder} npm`]),
  );

  test('a workspace is one project, and a package that it does not list is another', () => {
    const files = {
      'js/package.json': { workspaces: ['packages/*'] },
      'js/packages/a/package.json': web,
      'js/site/package.json': web,
      'rs/Cargo.toml': '[workspace]\nmembers = ["a"]',
      'rs/a/Cargo.toml': '[package]\nname = "a"',
    };
    expect(projectsOf(files)).toEqual(['js npm', 'js/site npm', 'rs cargo']);
  });

  test('a manifest that is a link marks no second project', () => {
    const folder = scratch({ 'package.json': web, 'ts/a.ts': '' });
    symlinkSync('../package.json', join(folder, 'ts/package.json'));
    expect(planScenario(scenarioWith({ projects: 'all' }), openTree(folder), {}).projects).toHaveLength(1);
  });

  test("a submodule and a package.json that only marks a module's folder are none", () => {
    const files = {
      ...TWO,
      'lib/.git': 'gitdir: x',
      'lib/package.json': web,
      'web/esm/package.json': { type: 'module' },
    };
    expect(projectsOf(files)).toEqual(['api go', 'web npm']);
  });
});

describe('choosing projects', () => {
  const ROOTED = { 'package.json': web, ...GO };

  test('a project at the top runs alone, and the others are listed', () => {
    const { steps, missing, notices } = planFiles(ROOTED);
    expect(steps.map(({ id }) => id)).toEqual(['install', 'build', 'test']);
    expect(missing).toMatchObject([{ code: 'project-not-run', directory: 'api', manager: 'go' }]);
    expect(notices.at(-1)).toMatchObject({ code: 'other-projects', help: expect.stringContaining('projects: all') });
  });

  test('a project of a later ecosystem at the top runs with the others', () => {
    expect(projectsOf({ 'deno.json': {}, ...GO })).toEqual(['. deno', 'api go']);
  });

  test('`all` runs two ecosystems in one folder, and installs both before any build', () => {
    const files = { 'package.json': web, 'go.mod': 'module a\n', 'a.go': 'package a\n' };
    expect(idsOf(files, { projects: 'all' })).toEqual([
      'npm.install',
      'go.install',
      'npm.build',
      'go.build',
      'npm.test',
    ]);
  });

  test('a list runs in its own order, may name an example, and lists no others', () => {
    const plan = planFiles({ ...TWO, 'examples/a/package.json': {} }, { projects: ['web', 'examples/a'] });
    expect(plan.steps.map(({ id }) => id)).toEqual(['web.install', 'web.build', 'web.test', 'examples-a.install']);
    expect(plan.missing).toMatchObject([{ action: 'test', code: 'no-step', directory: 'examples/a' }]);
  });

  test.each([
    ['wbe', 'is no folder of the commit'],
    ['notes', 'holds no project'],
  ])('a list that names %s is refused with the choices', (folder, cause) => {
    expect(() => planFiles({ ...TWO, 'notes/a.md': '' }, { projects: [folder] })).toThrow(
      expect.objectContaining({
        message: expect.stringContaining(cause),
        help: expect.stringContaining('["api","web"]'),
      }),
    );
  });

  test('too many to run are refused, though not where they are only listed', () => {
    const files = Object.fromEntries(Array.from({ length: MAX_PROJECTS + 1 }, (_, n) => [`p${n}/package.json`, web]));
    expect(() => planFiles(files)).toThrow(`at most ${MAX_PROJECTS}`);
    expect(planFiles({ ...files, 'package.json': web }).missing).toHaveLength(MAX_PROJECTS + 1);
  });

  test('install.manager leaves only its ecosystem, unless `projects` says more', () => {
    const install = { manager: 'pnpm', scripts: 'allow' };
    expect(projectsOf(TWO, { install })).toEqual(['web pnpm']);
    expect(projectsOf(TWO, { install, projects: 'all' })).toEqual(['api go', 'web pnpm']);
  });
});

describe('the steps of several projects', () => {
  test('each has its env templates and only its own registry', () => {
    const { steps } = planFiles({ ...TWO, '.env.example': 'A=', 'web/.env.example': 'B=' });
    expect(steps.map(({ id, directory, registryGroups }) => [id, directory, ...registryGroups].join(' '))).toEqual([
      'env-save .',
      'api.install api go',
      'api.build api',
      'web.env-save web',
      'web.install web npm',
      'web.build web',
      'web.test web',
    ]);
  });

  test('a project comes after one whose path its manifest has', () => {
    const files = { 'app/package.json': { ...web, dependencies: { lib: 'file:../lib' } }, 'lib/package.json': web };
    expect(idsOf(files).join(' ')).toBe('lib.install app.install lib.build app.build lib.test app.test');
  });

  test('apps are launched after all tests', () => {
    const app = { scripts: { test: 'true', dev: 'true' } };
    const ids = idsOf({ 'a/package.json': app, 'b/package.json': app }, { allow: ['install', 'test', 'launch'] });
    expect(ids.slice(-3)).toEqual(['b.test', 'a.launch', 'b.launch']);
  });

  test('a step without a command stands for that of every project, and a rollback goes to the first', () => {
    const steps = written({ action: 'install' }, { action: 'test' }, { action: 'rollback', to: 'install' });
    const plan = planFiles(TWO, steps);
    expect(plan.steps.map(({ id, to }) => to ?? id)).toEqual(['api.install', 'web.install', 'web.test', 'api.install']);
  });

  test("a step's directory chooses its project, and a member's install runs at its workspace", () => {
    const files = { 'package.json': { workspaces: ['web'] }, ...TWO };
    const steps = written({ action: 'install', directory: 'web' }, { action: 'build', directory: 'api' });
    expect(planFiles(files, steps).steps).toMatchObject([
      { command: 'npm install', directory: '.' },
      { command: 'go build ./...', directory: 'api' },
    ]);
  });

  test('a command belongs to the project whose tool it calls', () => {
    const files = { 'package.json': web, 'requirements.txt': '', Makefile: 'a: a.c\n\t$(CC) a.c\n', 'a.c': '' };
    const managerOf = (run, keys) =>
      planFiles(files, { ...written({ action: 'install', run }), ...keys }).steps[0].project.manager;
    expect(managerOf('pip install -r requirements.txt', { projects: 'all' })).toBe('pip');
    // The one that runs alone keeps its review and its manager.
    expect(managerOf('pip install -r requirements.txt')).toBe('npm');
    expect(managerOf('make deps', { projects: 'all' })).toBe('npm');
  });

  test('a test command in one folder leaves the other projects unproved', () => {
    const files = { 'api/package.json': web, 'web/package.json': web };
    const missingWith = (directory) =>
      planFiles(files, { projects: 'all', ...written({ action: 'test', run: 'true', directory }) }).missing.flatMap(
        (one) => (one.action === 'test' ? one.directory : []),
      );
    expect([missingWith('web'), missingWith('.')]).toEqual([['api'], []]);
  });

  test('a folder without a project gets no command of the one above', () => {
    const [step] = planFiles(
      { 'package.json': web, 'api/a.txt': '' },
      written({ action: 'test', directory: 'api' }),
    ).steps;
    expect(step.blocked.code).toBe('no-command');
  });

  test('a written env-save keeps to the top unless `projects` is set, and its copies have ids of their own', () => {
    const files = { '.env.example': 'A=', 'web/.env.example': 'B=', 'web/package.json': web };
    const steps = written({ action: 'env-save' });
    expect([idsOf(files, steps), idsOf(files, { ...steps, projects: 'all' })]).toEqual([
      ['env-save'],
      ['env-save', 'env-save-2'],
    ]);
  });

  test('a written configure that only may download needs no `install`', () => {
    const lists =
      'project(a)\nif(NOT EXISTS g)\nFetchContent_Declare(g URL https://a.test/g.zip)\nFetchContent_MakeAvailable(g)\nendif()';
    const plan = (keys) => planFiles({ 'CMakeLists.txt': lists }, { allow: ['build'], ...keys }).steps[0];
    expect(plan().action).toBe('install');
    expect(plan(written({ action: 'build', run: 'cmake -B build' })).blocked).toBeUndefined();
  });

  test('a setup script above the projects may reach the registries of all', () => {
    const [step] = planFiles(TWO, written({ action: 'install', run: './setup.sh' })).steps;
    expect(step.registryGroups).toEqual(['go', 'npm']);
  });

  test('a project that cannot be read fails its own step, and no command that is not for it', () => {
    const files = { ...GO, 'web/package.json': '{ oops' };
    expect(planFiles(files).steps.map(({ id, fault }) => [id, fault?.place.file])).toEqual([
      ['api.install', undefined],
      ['api.build', undefined],
      ['web.install', 'web/package.json'],
    ]);
    expect(idsOf(files, written({ action: 'build' }, { action: 'test' }))).toEqual(['api.build', 'web.build', 'test']);
    expect(idsOf(files, written({ action: 'install', run: 'true' }))).toEqual(['install']);
    expect(() => planFiles(files, written({ action: 'test', run: 'true', directory: 'web' }))).toThrow('package.json');
  });
});

describe('tools that download while they build', () => {
  const files = { 'pom.xml': '<project><artifactId>a</artifactId></project>', 'src/test/java/ATest.java': '' };
  const testHosts = (keys) => planFiles(files, keys).steps.find(({ action }) => action === 'test').registryGroups;

  test('keep their registry in detected steps, and the plan says so', () => {
    expect(testHosts()).toEqual(['maven']);
    expect(planFiles(files).notices.map(({ code }) => code)).toContain('downloads-while-building');
  });

  test("have none without `install`, or for a command of the scenario's own", () => {
    expect(testHosts({ allow: ['test'] })).toEqual([]);
    expect(testHosts(written({ action: 'test', run: 'mvn test' }))).toEqual([]);
  });
});
