import { chmodSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { mergeFixes, mergeKeys } from '../../src/evidence/fixes.ts';
import { cliJson, runScenario, scenarioRepo, script } from '../support/cli.ts';
import { commit, git, makeRepo } from '../support/repo.ts';
import { writeFiles } from '../support/scratch.ts';

const setup = (run, rest = {}) => ({ allow: ['script'], steps: [{ id: 'setup', action: 'script', run }], ...rest });
const testing = (run) => ({ allow: ['test'], steps: [{ action: 'test', run }] });
const run = async (cwd, ...args) => (await cliJson(['run', ...args], { cwd })).scenario;

/** Runs, writes the scenario with its fixes, and runs again with no flags. */
async function mend(written, files = {}, args = []) {
  const cwd = written ? scenarioRepo(written, files) : makeRepo(files);
  const first = await run(cwd, ...args);
  commit(cwd, { '.github/firstrun.yml': { scenarios: { main: mergeKeys(written ?? {}, mergeFixes(first.fixes)) } } });
  return { first, second: await run(cwd) };
}

describe('line-endings', () => {
  test.each([
    ['./setup.sh', 'setup.sh', '#!/bin/bash\r\necho hi\r\n', '*.sh'],
    ['bin/setup', 'bin/setup', '#!/usr/bin/env bash\r\necho hi\r\n', '/bin/setup'],
    ['bash setup.sh', 'setup.sh', 'set -e\r\ncd .\r\n', '*.sh'],
    ['sh setup.sh', 'setup.sh', 'set -e\r\necho hi\r\n', '*.sh'],
  ])('of %s', async (command, file, text, pattern) => {
    const cwd = scenarioRepo(script(command), { [file]: text });
    chmodSync(join(cwd, file), 0o755);
    commit(cwd);
    expect(await run(cwd)).toMatchObject({
      failure: { kind: 'repository', cause: 'line-endings', evidence: expect.stringContaining(file) },
      fixes: [{ summary: expect.stringContaining(`\`${pattern} text eol=lf\` to .gitattributes`), grants: false }],
    });
  });

  test('are not blamed in a script that an interpreter reads well', async () => {
    const files = { 'a.js': '#!/usr/bin/env node\r\nconsole.log("a.js: 1: x: not found");\r\nprocess.exit(2);\r\n' };
    expect((await runScenario(script('node a.js'), { files })).scenario.failure.cause).not.toBe('line-endings');
  });
});

describe('needs-input', () => {
  test.each([
    ['set -e\necho Welcome\nread -p "Port? " port\necho "${port:-3000}"\n', '\n', 3],
    ['read -r -p "Go on? [y/N] " answer\n[ "$answer" = y ] || { echo Aborted; exit 2; }\n', 'y\n', 1],
  ])('is answered in %j', async (text, stdin, line) => {
    const { first, second } = await mend(setup('bash setup.sh'), { 'setup.sh': text });
    expect(first).toMatchObject({
      failure: { cause: 'needs-input', evidence: expect.stringContaining(`setup.sh:${line}`) },
      fixes: [{ grants: false, scenario: { steps: [{ id: 'setup', stdin }] } }],
    });
    expect(second.verdict).toBe('passed');
  });

  test('makes up no answer where one is required', async () => {
    const files = { 'setup.sh': 'read -p "Port? " port\n[ -n "$port" ] || exit 1\n' };
    const { scenario } = await runScenario(setup('bash setup.sh'), { files });
    expect(scenario.failure.cause).toBe('needs-input');
    expect(scenario.fixes).toEqual([{ summary: expect.stringContaining('stdin: "ANSWER\\n"'), grants: false }]);
  });

  test('in a detected step lists the steps that ran, and allows what the flags did', async () => {
    const scripts = { build: 'bash ask.sh', test: 'true', start: 'node server.js' };
    const files = { 'package.json': { scripts }, 'ask.sh': 'set -e\nread -p "Name? " name\n' };
    const { first, second } = await mend(undefined, files, ['--allow=build,test']);
    expect(first.failure.cause).toBe('needs-input');
    expect([second.verdict, second.steps.map(({ id }) => id)]).toEqual(['passed', ['build', 'test']]);
  });

  test('of one project leaves another its own cause, and the steps their ids', async () => {
    const files = {
      'api/package.json': { scripts: { test: 'bash ask.sh' } },
      'api/ask.sh': 'set -e\nread -p "Name? " name\n',
      'web/package.json': { scripts: { test: 'bash check.sh' } },
      'web/check.sh': 'set -u\necho "$SITE_NAME"\n',
    };
    const { first, second } = await mend(undefined, files, ['--allow=test']);
    expect(first.failure.cause).toBe('needs-input');
    expect(first.steps.find(({ id }) => id === 'web.test').failure.cause).toBe('env-missing');
    expect([second.verdict, second.steps.map(({ id }) => id)]).toEqual(['passed', ['api.test', 'web.test']]);
  });

  test.each([
    'set -e\necho a | while read line; do echo "$line"; done\nfalse\n',
    'set -e\nif [ -t 0 ]; then\nread -p "Port? " port\nfi\nfalse\n',
    'set -e\ndeploy() {\n  read -p "Host? " host\n}\necho "2 files differ"\nfalse\n',
    'set -e\nls /nowhere || exit 1\nread -p "Port? " port\n',
    'read -p "Port? " port\necho "checking 3 files"\nexit 1\n',
  ])('is not the cause in %j', async (text) => {
    const { scenario } = await runScenario(setup('bash setup.sh'), { files: { 'setup.sh': text } });
    expect(scenario.failure.cause).toBe('unknown');
  });
});

describe('file-not-committed', () => {
  const files = { '.gitignore': 'dist\n*.local.js*\n.env\n', 'src/app.js': "require('./keys.local');\n" };
  const failureWith = (command, uncommitted) => {
    const cwd = scenarioRepo(script(command), files);
    writeFiles(cwd, uncommitted);
    return run(cwd);
  };

  test.each([
    ['node src/app.js', 'src/keys.local.js', '.gitignore:2 ignores it (*.local.js*)', 'git add --force'],
    ['cat "$PWD/data/seed.csv"', 'data/seed.csv', 'it was never committed', 'Commit data/seed.csv'],
    ['. ./.env', '.env', '.gitignore:3 ignores it (.env)', '.env.example, without secrets'],
  ])('for %s', async (command, file, why, remedy) => {
    expect(await failureWith(command, { [file]: '' })).toMatchObject({
      failure: { cause: 'file-not-committed', evidence: `${file} is in your checkout and not in the clone: ${why}` },
      fixes: [{ summary: expect.stringContaining(remedy) }],
    });
  });

  test('for an import that an ignore rule keeps from every checkout', async () => {
    const misses = (path) =>
      failureWith(`echo "error: Cannot find module '@/${path}'"; false`, { '.gitignore': 'lib/\n' });
    expect((await misses('lib/utils')).failure).toMatchObject({
      cause: 'file-not-committed',
      evidence: 'the code imports src/lib/utils, which is not in the clone: .gitignore:1 ignores it (lib/)',
    });
    expect((await misses('other/utils')).failure.cause).toBe('unknown');
  });

  test.each([
    ["a build's output", 'cat dist/app.js', { 'dist/app.js': '' }],
    ['a file that a step removed', 'rm src/app.js; cat src/app.js', {}],
    ['a file that the checkout lacks too', 'node src/app.js', { 'other.local.js': '' }],
    ['a warning', 'echo "warning: .env not found"; false', { '.env': '' }],
  ])('is not said of %s', async (_, command, uncommitted) => {
    expect((await failureWith(command, uncommitted)).failure.cause).toBe('unknown');
  });
});

describe('env-missing', () => {
  const check = (name) => `if (!process.env.${name}) throw new Error('${name} is not set');\n`;

  test.each([
    ['SITE_URL', { env: { SITE_URL: 'http://localhost:3000' } }, false],
    ['OPENAI_API_KEY', { providers: { openai: 'fake' } }, true],
  ])('%s gets a stand-in', async (name, scenario, grants) => {
    const { first, second } = await mend(script('node app.js'), {
      '.env.example': `${name}=\n`,
      'app.js': check(name),
    });
    expect(first.failure).toMatchObject({ cause: 'env-missing', evidence: expect.stringContaining('.env.example:1') });
    expect([first.fixes, second.verdict]).toMatchObject([[{ grants, scenario }], 'passed']);
  });

  test('asks for env-save where the file is missing', async () => {
    const files = { '.env.example': 'A=1\n', 'package.json': { scripts: { test: 'node --env-file=.env -e 0' } } };
    const { first, second } = await mend(undefined, files, ['--allow=test']);
    expect(first).toMatchObject({ failure: { cause: 'env-missing' }, fixes: [{ grants: true }] });
    expect(second.proved).toEqual(['env-save', 'test']);
  });
});

test('ci-warnings: a build that only CI=true fails passes without it', async () => {
  const build = '[ -z "$CI" ] || { echo "Treating warnings as errors because process.env.CI = true."; exit 1; }';
  const { first, second } = await mend(script(build));
  expect([first.failure.cause, second.verdict]).toEqual(['ci-warnings', 'passed']);
});

test("lockfile-outdated: in npm's own words", async () => {
  const files = {
    'package.json': { name: 'app', dependencies: { a: 'file:a' } },
    'package-lock.json': { name: 'app', lockfileVersion: 3, packages: { '': { name: 'app' } } },
    'a/package.json': { name: 'a', version: '1.0.0' },
  };
  expect((await runScenario({ allow: ['install'] }, { files })).scenario).toMatchObject({
    failure: { cause: 'lockfile-outdated' },
    fixes: [{ summary: 'Run `npm install`, and commit the lockfile' }],
  });
});

test.each([
  ['node --test', '1 test failed'],
  ['node -e "process.abort()"', 'aborted with SIGABRT'],
  ['node --max-old-space-size=16 -e "for (const all = []; ; ) all.push({ all })" || exit 1', 'heap out of memory'],
])('tests-failed: %s', async (command, evidence) => {
  const files = { 'a.test.js': "require('node:test')('a', () => { throw new Error('no'); });\n" };
  expect((await runScenario(testing(command), { files })).scenario).toMatchObject({
    verdict: 'failed',
    failure: { kind: 'repository', cause: 'tests-failed', evidence: expect.stringContaining(evidence) },
  });
});

test.each([
  ['nothing is allowed', undefined, [], 'action-not-allowed'],
  ['a written step is not allowed', { allow: ['build'], steps: ['build', 'test'] }, [], 'action-not-allowed'],
  ['the build was left out', undefined, ['--allow=test'], 'action-not-allowed'],
  ['a required action is not allowed', { allow: ['build'], require: ['test'] }, [], 'not-proved'],
])('where %s, the fix grants the actions', async (_, written, args, cause) => {
  const scripts = { build: 'mkdir dist && touch dist/a', test: 'cat dist/a' };
  const { first, second } = await mend(written, { 'package.json': { scripts } }, args);
  expect(first).toMatchObject({ failure: { kind: 'policy', cause }, fixes: [{ grants: true }] });
  expect(second.verdict).toBe('passed');
});

test('service-missing: the fix names the server', async () => {
  const { scenario } = await runScenario(script(': </dev/tcp/localhost/6379'));
  expect(scenario.failure.cause).toBe('service-missing');
  expect(scenario.fixes).toMatchObject([
    { grants: true, scenario: { services: { redis: 'redis' } } },
    { grants: true, scenario: { allow: ['install', 'service', 'script'] } },
  ]);
});

test('history-missing: a shallow clone has no tag to describe', async () => {
  const cwd = scenarioRepo(script('git describe --tags', { history: 'shallow' }));
  git(cwd, 'tag', 'v1');
  commit(cwd);
  expect(await run(cwd)).toMatchObject({
    failure: { cause: 'history-missing' },
    fixes: [{ scenario: { history: 'full' } }],
  });
});

test("submodule-missing: the fix lists it, and says that it needs the caller's scope", async () => {
  const cwd = scenarioRepo(script('cat lib/a.c'), {
    '.gitmodules': '[submodule "lib"]\npath = lib\nurl = https://github.com/acme/lib\n',
  });
  git(cwd, 'update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},lib`);
  git(cwd, 'commit', '--message=Add');
  expect(await run(cwd)).toMatchObject({
    failure: { cause: 'submodule-missing' },
    fixes: [{ summary: expect.stringContaining('--scope acme/lib'), grants: true, scenario: { clone: ['acme/lib'] } }],
  });
});

test.each([
  [{ timeout: '300ms' }, {}, { steps: [{ id: 'script', timeout: '600ms' }] }],
  [{}, { silence: '300ms' }, { watchdog: { silence: '600ms' } }],
])('timed-out: more time is a grant (%j, %j)', async (step, watchdog, fix) => {
  const { scenario } = await runScenario({
    allow: ['script'],
    steps: [{ action: 'script', run: 'sleep 600', ...step }],
    watchdog,
  });
  expect(scenario).toMatchObject({ failure: { cause: 'timed-out' }, fixes: [{ grants: true, scenario: fix }] });
});

test('limit-reached: twice the disk is enough', async () => {
  const { first, second } = await mend(
    script('head -c 3000000 /dev/urandom >big', { watchdog: { 'max-disk': '2MB' } }),
  );
  expect([first.failure.cause, first.fixes[0].grants, second.verdict]).toEqual(['limit-reached', true, 'passed']);
});

test.each([
  ['bad-manifest', { allow: ['install'] }, { 'package.json': '{ "name": ' }],
  ['bad-scenario', script('true', { directory: 'nowhere' }), {}],
  ['no-command', { allow: ['test'] }, {}],
  ['unknown', script('exit 3'), {}],
])('%s', async (cause, written, files) => {
  const { scenario } = await runScenario(written, { files });
  expect([scenario.failure.cause, scenario.failure.evidence, scenario.fixes]).toEqual([
    cause,
    scenario.reason,
    undefined,
  ]);
});

test('clone-failed: a local repository that lacks an object is no outage', async () => {
  const cwd = scenarioRepo(script('true'), { a: 'text' });
  const id = git(cwd, 'rev-parse', 'HEAD:a');
  rmSync(join(cwd, '.git/objects', id.slice(0, 2), id.slice(2)));
  expect(await run(cwd)).toMatchObject({
    verdict: 'failed',
    retries: 0,
    help: expect.stringContaining('git fsck'),
    failure: { kind: 'repository', cause: 'clone-failed' },
  });
});
