import { expect, test } from '@jest/globals';
import { cli, runScenario, scenarioRepo } from '../support/cli.ts';
import { describeWith } from '../support/tools.ts';

const ALLOW = ['env-save', 'install', 'build', 'test', 'script'];
const setup = (...lines) => ['# App', '', '## Setup', '', '```sh', ...lines, '```', ''].join('\n');
const FIRST = 6;
const app = (scripts) => ({ name: 'app', version: '1.0.0', scripts });
const run = (files, scenario = {}) => runScenario({ steps: 'readme', allow: ALLOW, ...scenario }, { files });
const outline = ({ scenario }) => scenario.steps.map(({ id, status, place }) => `${id} ${status} ${place.line}`);

describeWith(['bwrap'], 'steps: readme', () => {
  test('runs the commands as a newcomer types them', async () => {
    const result = await run(
      {
        'README.md': setup(
          '$ git clone https://example.com/acme/app.git && cd app',
          "Cloning into 'app'...",
          '$ cp .env.example .env',
          '$ yarn  # or npm install',
          '$ export ROOT="$PWD" GREETING=hello',
          '$ cd docs',
          '$ cat > note.txt <<EOF',
          '> $GREETING there',
          '> EOF',
          '$ test "$ROOT/docs" = \\',
          '    "$PWD"',
          '$ cd .. && npm test',
          '$ npm run seed -- <your-name>',
          '$ npm run dev',
        ),
        'package.json': app({ test: 'cat docs/note.txt .env', dev: 'exit 1' }),
        '.env.example': 'PORT=\n',
        '.env.test.example': 'A=1\n',
        'docs/index.md': '',
      },
      { env: { PORT: '3000' } },
    );
    expect(outline(result)).toEqual([
      'env-save passed 8',
      'install passed 9',
      'script passed 12',
      'script-2 passed 15',
      'test passed 17',
      'launch blocked 19',
    ]);
    expect([result.code, result.scenario.verdict, result.step('install').command]).toEqual([
      0,
      'passed',
      'npm install',
    ]);
    expect(result.step('env-save').envFiles).toMatchObject([{ file: '.env' }]);
    expect(result.log('test')).toMatch(/hello there\nPORT=3000/);
    expect(result.scenario.notices).toContainEqual(
      expect.objectContaining({ code: 'readme-not-run', level: 'warning', place: { file: 'README.md', line: 18 } }),
    );
  });

  test.each([
    ['build', 'npm run build'],
    ['launch', 'npm run dev'],
  ])('a renamed script fails %s on its line, with CRLF and a byte order mark', async (id, command) => {
    const readme = `\uFEFF${setup('npm install', '', command)}`.replaceAll('\n', '\r\n');
    const result = await run({ 'README.md': readme, 'package.json': app({ compile: 'true' }) });
    expect([result.code, result.scenario.verdict]).toEqual([1, 'failed']);
    expect(result.step(id)).toMatchObject({ status: 'failed', place: { file: 'README.md', line: FIRST + 2 } });
    expect(result.scenario.failure).toMatchObject({
      cause: 'readme-wrong',
      evidence: expect.stringContaining('has no script'),
    });
  });

  test("a script that a script misses is not the README's fault", async () => {
    const files = { 'package.json': app({ build: 'cd web && npm run build' }), 'web/package.json': app({}) };
    const result = await run({ ...files, 'README.md': setup('npm run build') });
    expect(result.log('build')).toContain('Missing script: "build"');
    expect(result.scenario.failure.evidence).not.toContain('has no script');
  });

  test.each([['cd client'], ['source venv/bin/activate']])('%s is at fault where its path is gone', async (line) => {
    expect(outline(await run({ 'README.md': setup(line, 'echo hi') }))).toEqual([`script failed ${FIRST}`]);
  });

  test('a step that is not allowed blocks the rest', async () => {
    const result = await run({ 'README.md': setup('touch a', 'make test') }, { allow: ['test'] });
    expect([result.scenario.verdict, ...outline(result)]).toEqual(['blocked', 'script blocked 6', 'test blocked 7']);
  });

  test('the review sees what is carried on to an install', async () => {
    const files = {
      'README.md': setup('export KEY=$(cat ~/.ssh/id_rsa)', 'npm install'),
      'package.json': app({}),
    };
    const risky = await run(files, { install: { 'max-risk': 'medium' } });
    expect(risky.step('install')).toMatchObject({ status: 'blocked', reason: expect.stringContaining('high risk') });
    const denied = await run(files, { install: { scripts: 'deny' } });
    expect(denied.step('install')).toMatchObject({
      status: 'blocked',
      reason: expect.stringContaining('cannot be kept'),
    });
  });

  test('an allowed launch serves later commands, and a program that ends well passes', async () => {
    const result = await run(
      {
        'README.md': setup('npm start &', 'curl -fsS http://localhost:3000/', 'node main.js'),
        'package.json': app({ start: 'node server.js' }),
        'server.js': "require('http').createServer((_, reply) => reply.end('served')).listen(3000)",
        'main.js': '',
      },
      { allow: ['launch', 'script'] },
    );
    expect(outline(result)).toEqual(['launch passed 6', 'script passed 7', 'launch-2 passed 8']);
    expect(result.log('script')).toContain('served');
  });

  test('a package that is installed globally is on the PATH of later steps', async () => {
    const result = await run({
      'README.md': setup('npm install -g ./tool', 'greet'),
      'package.json': app({}),
      'tool/package.json': { name: 'greet', version: '1.0.0', bin: 'greet.js' },
      'tool/greet.js': '#!/usr/bin/env node\nconsole.log("greeted")',
    });
    expect(outline(result)).toEqual(['install passed 6', 'script passed 7']);
  });

  test('a copy that env-save does not know is run as written', async () => {
    const result = await run({ 'README.md': setup('cp .env.example .env'), '.env.sample': 'A=1\n' });
    expect(outline(result)).toEqual(['env-save failed 6']);
  });

  test('an activated environment is carried into another folder', async () => {
    const readme = setup('source .venv/bin/activate', 'cd src', 'test "$ACTIVE" = yes');
    const result = await run({ 'README.md': readme, '.venv/bin/activate': 'export ACTIVE=yes', 'src/a': '' });
    expect(result.scenario.verdict).toBe('passed');
  });

  test('a failure after a command that was not run says so', async () => {
    const result = await run({ 'README.md': setup('docker compose up -d', 'false') });
    expect(result.scenario.notices.at(-1)).toMatchObject({
      code: 'readme-gap',
      message: expect.stringContaining('README.md:6'),
    });
  });

  test.each([
    [setup('npm install app', 'sudo make install'), 'no setup command that can run'],
    [setup('true').padEnd(500_001, '\n'), 'larger than 500KB'],
  ])('with nothing to run it is blocked (%#)', async (readme, reason) => {
    const { code, scenario } = await run({ 'README.md': readme, 'package.json': app({}) });
    expect([code, scenario.verdict, scenario.reason]).toEqual([1, 'blocked', expect.stringContaining(reason)]);
  });

  test('plan shows what was read and what was left out', async () => {
    const files = { 'README.md': setup('brew install jq', 'make', 'git push') };
    const { code, stdout, stderr } = await cli(['plan'], {
      cwd: scenarioRepo({ steps: 'readme', allow: ALLOW }, files),
    });
    expect(code).toBe(0);
    expect(stdout + stderr).toContain('Steps are read from README.md, line 7, under "Setup".');
    expect(stdout + stderr).toContain('README.md:6: `brew install jq` is not run: system packages');
    expect(stdout + stderr).toContain('`git push` (README.md, line 8)');
  });

  test('a detected script that fails points to its line in package.json', async () => {
    const manifest = '{\n"config": { "scripts": { "test": 1 } },\n"scripts": {\n"test": "exit 3"\n},\n"test": 1\n}';
    const result = await runScenario({ allow: ['test'] }, { files: { 'package.json': manifest } });
    expect(result.step('test')).toMatchObject({ status: 'failed', place: { file: 'package.json', line: 4 } });
  });
});
