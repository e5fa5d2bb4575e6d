import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  chownSync,
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { namesIn } from '../../src/files/paths.ts';
import { cli, cliJson, runScenario, scenarioRepo, script } from '../support/cli.ts';
import { listenOnLoopback } from '../support/loopback.ts';
import { marker, processesWith } from '../support/processes.ts';
import { scratch } from '../support/scratch.ts';

const isRoot = process.getuid() === 0;
const outputOf = (result, id = 'script') => result.log(id).replace(/^\$ .*\n/, '');

test('no credential of the runner enters a step, by its environment or through /proc', async () => {
  const env = { GITHUB_TOKEN: 'decoy-1', INPUT_TOKEN: 'decoy-2', ACTIONS_RUNTIME_TOKEN: 'decoy-3', MY_KEY: 'decoy-4' };
  const run = 'env; cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline | tr "\\0" "\\n"';
  const result = await runScenario(script(run, { env: { GIVEN: 'yes' } }), {
    env: { ...env, GITHUB_ENV: '/decoy-5', LANG: 'C.UTF-8', COREPACK_NPM_TOKEN: 'decoy-6' },
  });
  const output = outputOf(result);
  expect(output).not.toMatch(/decoy-|\*\*\*/);
  for (const line of ['GIVEN=yes', 'CI=true', 'LANG=C.UTF-8', 'HOME=/firstrun/home']) expect(output).toContain(line);
});

test('a file that the runner inherited open is not open in a step', async () => {
  const fd = openSync(join(scratch({ secret: 'decoy' }), 'secret'), 'r');
  // After a gap in the numbers, where Node stops marking them to be closed.
  const stdio = ['ignore', 'pipe', 'pipe', ...Array(97).fill('ignore'), fd];
  const result = await runScenario(script('ls -l /proc/[0-9]*/fd/ || true; ! cat <&100'), { stdio });
  closeSync(fd);
  expect(result.scenario.verdict).toBe('passed');
  expect(outputOf(result)).not.toMatch(/decoy|secret/);
});

test("a scenario's variables do not act outside the sandbox", async () => {
  const outside = scratch();
  writeFileSync(join(outside, 'hook.sh'), `touch ${outside}/ran\n`);
  const result = await runScenario(script('true', { env: { BASH_ENV: join(outside, 'hook.sh') } }));
  expect(result.scenario.verdict).toBe('passed');
  expect(existsSync(join(outside, 'ran'))).toBe(false);
});

test("the runner's HOME, project, temp folder and evidence are absent, and the system is read-only", async () => {
  const [home, stateDir, other] = [scratch({ '.ssh/id': 'decoy' }), scratch(), scratch({ file: 'decoy' })];
  const run = `for path in ${home} ${stateDir} ${other} "$PROJECT" /run/lock; do test ! -e "$path"; done
    test -z "$(ls -A ~)"; for folder in / /usr /etc; do if touch $folder/x; then exit 9; fi; done`;
  const cwd = scenarioRepo({});
  const file = join(scratch({ 'f.yml': { scenarios: { main: script(run, { env: { PROJECT: cwd } }) } } }), 'f.yml');
  const result = await cliJson(['run', '--file', file], { cwd, stateDir, env: { HOME: home } });
  expect(result.step('script')).toMatchObject({ status: 'passed' });
  expect(result.log('script').match(/Read-only file system/g)).toHaveLength(3);
});

test('a toolchain on PATH works, without the credentials beside it', async () => {
  const home = scratch({
    '.tool/bin/greet': '#!/bin/sh\ncat "$(dirname "$0")/../lib/words"\n',
    '.tool/lib/words': 'hello from the toolchain\n',
    '.tool/credentials.toml': 'decoy',
    '.tool/etc/npmrc': '//x/:_authToken=decoy',
    '.npmrc': 'decoy',
  });
  const run = `greet; grep -r deco[y] ${home} || true; ! touch ${home}/.tool/lib/x`;
  const result = await runScenario(script(run), { env: { HOME: home, PATH: `${home}/.tool/bin:${process.env.PATH}` } });
  expect(result.scenario.verdict).toBe('passed');
  expect(outputOf(result)).toContain('hello from the toolchain');
  expect(outputOf(result)).not.toContain('decoy');
});

test("tools installed in the user's checkout do not make a fresh clone pass", async () => {
  const cwd = scenarioRepo(script('only-here'), { '.gitignore': 'node_modules' });
  mkdirSync(join(cwd, 'node_modules/.bin'), { recursive: true });
  writeFileSync(join(cwd, 'node_modules/.bin/only-here'), '#!/bin/sh\n', { mode: 0o755 });
  const result = await cliJson(['run'], { cwd, env: { PATH: `${cwd}/node_modules/.bin:${process.env.PATH}` } });
  expect(result.step('script')).toMatchObject({ status: 'failed', exitCode: 127 });
});

test('a step is an ordinary user with no capabilities, no terminal and no sight of files that only root may read', async () => {
  const decoy = `/etc/firstrun-test-${marker()}`;
  if (isRoot) writeFileSync(decoy, 'decoy', { mode: 0o600 });
  try {
    const run = `id -un; grep CapEff /proc/self/status; if (: </dev/tty); then exit 9; fi; ! cat ${decoy}`;
    const result = await runScenario(script(run));
    expect(result.scenario.verdict).toBe('passed');
    expect(outputOf(result)).toMatch(/^firstrun\nCapEff:\s+0+\n/);
    expect(outputOf(result)).not.toContain('decoy');
  } finally {
    rmSync(decoy, { force: true });
  }
});

test("the runner's loopback is out of reach, and the sandbox has no other interface", async () => {
  let requests = 0;
  const server = await listenOnLoopback(createServer((_, response) => response.end(String(requests++))));
  const run = `node -e "fetch('${server.url}').catch((e) => console.log(e.cause.code, Object.keys(os.networkInterfaces())))"`;
  const result = await runScenario(script(run)).finally(server.close);
  expect(outputOf(result)).toBe("ECONNREFUSED [ 'lo' ]\n");
  expect(requests).toBe(0);
});

test('what an honest setup does works, and is no network evidence', async () => {
  const files = {
    'own.js': `const http = require('http');
      const serve = (at) => new Promise((done) => { const s = http.createServer((q, r) => r.end()).listen(...at, () => done(s)); });
      (async () => {
        const tcp = await serve([0, '127.0.0.1']);
        await fetch('http://127.0.0.1:' + tcp.address().port);
        await serve(['/tmp/own.sock']);
        http.get({ socketPath: '/tmp/own.sock' }, () => process.exit(0));
      })();`,
  };
  const run = `test -z "$(git status --porcelain)"; node own.js; git config core.hooksPath .husky; touch new; git add -A
    echo one >/dev/stdout; echo two >/dev/stderr; if read -r answer; then exit 9; fi; cat <(echo three); mktemp`;
  const result = await runScenario(script(run), { files });
  expect(result.scenario.verdict).toBe('passed');
  expect(result.log('script')).toContain('\none\ntwo\nthree\n/firstrun/tmp/tmp.');
  expect(result.scenario.network).toMatchObject({ connections: [], lookups: [] });
});

test('a step can open a terminal and use shared memory, and cannot write beside them', async () => {
  const run = `python3 -c 'import os, multiprocessing; os.openpty(); multiprocessing.Lock()'
    echo x >/dev/shm/x; head -c 1 /dev/urandom >/dev/null; if touch /dev/x || touch /x || touch /firstrun/x; then exit 9; fi`;
  expect((await runScenario(script(run))).scenario.verdict).toBe('passed');
});

test('nothing outlives a step that passes or times out', async () => {
  const word = marker();
  const stay = `(setsid sh -c 'sh -c "sleep 600; : ${word}" & wait' ${word} &)`;
  const steps = [
    { action: 'script', run: `${stay}; sleep 0.2` },
    { id: 'count', action: 'script', run: '! grep -l slee[p] /proc/[0-9]*/comm' },
    { id: 'slow', action: 'script', run: `${stay}; sleep 600`, timeout: '1s' },
  ];
  const result = await runScenario({ allow: ['script'], steps });
  expect(result.scenario.steps.map(({ status }) => status)).toEqual(['passed', 'passed', 'failed']);
  expect(result.step('slow').reason).toContain('1s');
  expect(processesWith(word)).toEqual([]);
});

test('after a step the runner follows no link out of the clone, and opens no FIFO in it', async () => {
  const outside = scratch({ secret: 'KEY=decoy\n', 'kept/file': 'x' });
  const plant = `rm .env.example package.json; ln -s ${outside}/secret .env.sample; mkfifo package.json .env.example
    ln -s ${outside}/written .env; ln -s ${outside}/kept link; mkdir -p locked/in; chmod 0 locked`;
  const steps = [{ action: 'script', run: plant }, { action: 'test', run: 'true || npm run x' }, 'env-save'];
  const files = { '.env.example': 'A=\n', 'package.json': {} };
  const result = await runScenario({ allow: ['script', 'test', 'env-save'], env: { A: '1' }, steps }, { files });
  expect(result.step('test').status).toBe('passed');
  expect(result.stdout).not.toContain('KEY');
  expect(existsSync(join(outside, 'written'))).toBe(false);
  expect(readFileSync(join(outside, 'kept/file'), 'utf8')).toBe('x');
  expect(existsSync(join(result.stateDir, 'work', result.record.runId))).toBe(false);
});

test('works as an ordinary user', async () => {
  const cwd = scenarioRepo(script('id -un; mkdir -p locked/in; chmod 0 locked; getent hosts a.example'));
  const [stateDir, home] = [scratch(), scratch()];
  const user = isRoot ? { uid: 54_321, gid: 54_321 } : {};
  if (isRoot) {
    execFileSync('chown', ['-R', '54321:54321', cwd]);
    for (const folder of [stateDir, home]) chownSync(folder, 54_321, 54_321);
  }
  const result = await cliJson(['run'], { cwd, stateDir, env: { HOME: home }, ...user });
  expect(result.code).toBe(0);
  expect(outputOf(result)).toMatch(/^firstrun\n127\.\S+\s+a\.example/);
  expect(['work', 'trash'].flatMap((name) => namesIn(join(stateDir, name)))).toEqual([]);
});

test.each([
  ['missing', undefined, /needs bwrap/],
  [
    'refused',
    '#!/bin/sh\necho "bwrap: setting up uid map: Permission denied" >&2; exit 1\n',
    /uid map: Permission denied/,
  ],
])('no sandbox, no run: bubblewrap is %s', async (_, standIn, cause) => {
  const bin = scratch();
  for (const name of ['git', 'bash', 'nsenter', 'setsid']) {
    symlinkSync(execFileSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' }).trim(), join(bin, name));
  }
  if (standIn) writeFileSync(join(bin, 'bwrap'), standIn);
  if (standIn) chmodSync(join(bin, 'bwrap'), 0o755);
  const proof = join(scratch(), 'ran');
  const cwd = scenarioRepo(script(`: > ${proof}`));
  const [run, doctor] = await Promise.all([
    cli(['run'], { cwd, env: { PATH: bin } }),
    cli(['doctor'], { env: { PATH: bin } }),
  ]);
  expect([run.code, doctor.code]).toEqual([2, 2]);
  expect(run.stderr).toMatch(cause);
  expect(doctor.stdout).toMatch(cause);
  expect(existsSync(proof)).toBe(false);
});
