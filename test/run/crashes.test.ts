import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { cli, cliJson, runScenario, scenarioRepo, script, startCli, withRecord } from '../support/cli.ts';
import { startGitServer } from '../support/git-server.ts';
import { listenOnLoopback } from '../support/loopback.ts';
import { marker, processesWith, until } from '../support/processes.ts';
import { makeRepo } from '../support/repo.ts';
import { dist, scratch } from '../support/scratch.ts';

const then = (run, rest = {}) => ({
  allow: ['script'],
  steps: [
    { action: 'script', run },
    { id: 'later', action: 'script', run: 'true' },
  ],
  ...rest,
});
const started = ({ output }) => until(() => output.stderr.includes('│ waiting'));

/** Runs a step that waits for a signal file, and kills the bridge under it. */
async function killBridgeDuring(first) {
  const [signals, word] = [scratch(), marker()];
  const run = `${first}; echo waiting; test -e ${signals}/go || sh -c 'sleep 600; : ${word}'`;
  const cwd = scenarioRepo(then(run, { filesystem: { 'allow-read': signals } }));
  const running = startCli(['run', '--json', '--verbose', '--scope', signals], { cwd });
  await until(() => processesWith(word).some(({ command }) => command.startsWith('sh -c')));
  writeFileSync(join(signals, 'go'), '');
  const holder = processesWith('bridge.cjs').find(({ parent }) => parent === running.child.pid);
  process.kill(processesWith('bridge.cjs').find(({ parent }) => parent === holder.pid).pid, 'SIGKILL');
  const result = withRecord(await running.done);
  expect(processesWith(word)).toEqual([]);
  return result;
}

test("the bridge's death before any change is retried, and both logs are kept", async () => {
  const result = await killBridgeDuring('touch /tmp/scratch');
  expect(result.scenario).toMatchObject({
    verdict: 'passed',
    retries: 1,
    retryDecisions: [{ retried: true, cause: expect.stringContaining('sandbox broke'), changedPaths: [] }],
    steps: [{ attempts: 2 }, { attempts: 1 }],
  });
  expect(readFileSync(join(result.runDir, result.step('script').earlierLog), 'utf8')).toContain('waiting');
  expect(result.log('script')).toContain('waiting');
});

test("the bridge's death after a change is a crash", async () => {
  const result = await killBridgeDuring('touch made');
  expect(result.code).toBe(1);
  expect(result.scenario).toMatchObject({
    verdict: 'crashed',
    retries: 0,
    retryDecisions: [{ retried: false, changedPaths: ['made'] }],
    steps: [{ status: 'crashed' }, { status: 'blocked' }],
  });
});

test('a killed step is retried once and only if nothing changed; other scenarios go on', async () => {
  const shared = scratch();
  const service = await listenOnLoopback(createServer((_, response) => response.end()));
  const die = (first, rest = {}) => then(`${first}; kill -KILL $$`, rest);
  const scenarios = {
    clean: die('cat file'),
    sameSize: die('touch -r file /tmp/time; printf b | dd of=file conv=notrunc; touch -r /tmp/time file'),
    deleted: die('rm dir/file'),
    git: die('git config a.b c'),
    beside: die('touch ../x'),
    home: die('touch ~/x'),
    writable: die(`touch ${shared}/x`, { filesystem: { 'allow-write': shared } }),
    service: die(`curl -s localhost:${service.port}`, { network: { services: service.port } }),
    exit137: then('exit 137'),
    fine: then('true'),
  };
  const cwd = makeRepo({ file: 'a', 'dir/file': '', '.github/firstrun.yml': { scenarios } });
  const result = await cliJson(['run', '--scope', shared, '--scope', `localhost:${service.port}`], { cwd }).finally(
    service.close,
  );
  const told = result.record.scenarios.map(({ name, verdict, retries, retryDecisions }) =>
    [name, verdict, retries, ...(retryDecisions?.at(-1).changedPaths ?? [])].join(' '),
  );
  expect(told).toEqual([
    'clean crashed 1',
    'sameSize crashed 0 file',
    'deleted crashed 0 dir/',
    'git crashed 0 .git/config',
    'beside crashed 0 ../x',
    'home crashed 0 ~/x',
    `writable crashed 0 ${shared}/x`,
    'service crashed 0',
    'exit137 failed 0',
    'fine passed 0',
  ]);
  expect(result.step('script')).toMatchObject({ attempts: 2, reason: 'killed by SIGKILL', exitCode: null });
});

test('a transient clone failure uses the one retry', async () => {
  const server = await startGitServer({ repos: { 'a/b': makeRepo() } });
  const run = (failures, command) => {
    server.failNext(failures, 503);
    return runScenario(script(command, { repo: `${server.url}/a/b` }), { args: [`--scope=localhost:${server.port}`] });
  };
  try {
    expect((await run(1, 'true')).scenario).toMatchObject({ verdict: 'passed', retries: 1 });
    expect((await run(1, 'kill -KILL $$')).scenario).toMatchObject({
      verdict: 'crashed',
      retries: 1,
      steps: [{ attempts: 1 }],
    });
    expect((await run(2, 'true')).scenario).toMatchObject({ verdict: 'crashed', retries: 1, steps: [] });
  } finally {
    await server.close();
  }
});

test.each([
  ['SIGINT', 130, 'enforced'],
  ['SIGTERM', 143, 'enforced'],
  ['SIGTERM', 143, 'observed'],
])('%s ends all processes and leaves a cancelled record (exit %i, %s)', async (signal, code, isolation) => {
  const word = marker();
  const scenarios = { one: then(`trap '' TERM; echo waiting; sh -c 'sleep 600; : ${word}'`), two: then('true') };
  const cwd = makeRepo({ '.github/firstrun.yml': { scenarios } });
  const running = startCli(['run', '--json', '--verbose', '--max-parallel=1', `--isolation=${isolation}`], { cwd });
  await started(running);
  running.child.kill(signal);
  const result = withRecord(await running.done);
  expect(result.code).toBe(code);
  expect(result.record).toMatchObject({
    verdict: 'cancelled',
    scenarios: [
      { verdict: 'cancelled', retries: 0, steps: [{ status: 'cancelled' }, { status: 'blocked' }] },
      { verdict: 'cancelled' },
    ],
  });
  await until(() => processesWith(word).length === 0);
  expect(readdirSync(join(result.stateDir, 'work'))).toEqual([]);
});

test.each(['enforced', 'observed'])(
  'after SIGKILL no step survives, and the run reads as crashed (%s)',
  async (isolation) => {
    const word = marker();
    const cwd = scenarioRepo(then(`echo waiting; sh -c 'sleep 600; : ${word}'`));
    const running = startCli(['run', '--json', '--verbose', '--isolation', isolation], { cwd });
    const { stateDir } = running;
    await started(running);
    expect((await cliJson(['report'], { stateDir })).record.verdict).toBe('running');
    running.child.kill('SIGKILL');
    await running.done;
    await until(() => processesWith(word).length + processesWith(stateDir).length === 0);
    const { record } = await cliJson(['report'], { stateDir });
    expect(record).toMatchObject({
      verdict: 'crashed',
      scenarios: [{ verdict: 'crashed', steps: [{ status: 'crashed' }, { status: 'blocked' }] }],
    });
    expect((await cli(['report', record.runId], { stateDir })).stdout).toContain('Crashed. Firstrun itself was killed');
  },
);

test.each([
  ['its files', 'head -c 9000000 /dev/zero >big'],
  ['its log', 'yes'],
])('a step that fills the disk with %s is a crash with a clear cause and a whole record', (_, run) => {
  const { status, output, record } = runOnSmallDisk({ full: then(run) });
  expect(output).toMatch(/disk is full|no space left/i);
  expect(output).toContain('Free some space');
  expect(status).toBe(1);
  expect(record.verdict).toBe('crashed');
});

test('a scenario that leaves the disk nearly full takes no room from the next', () => {
  const fill = script('head -c 2000000 /dev/zero >big');
  const { status, record } = runOnSmallDisk({ first: fill, second: fill });
  expect(record.scenarios.map(({ verdict }) => verdict)).toEqual(['passed', 'passed']);
  expect(status).toBe(0);
});

/** With a state folder of 3MB, and an `rm` so slow that whatever does not wait for it finds no room. */
function runOnSmallDisk(scenarios) {
  const [disk, copy] = [scratch(), scratch()];
  writeFileSync(join(copy, 'slow'), `#!/bin/sh\nsleep 1; exec ${copy}/rm "$@"\n`, { mode: 0o755 });
  const commands = `
    cp /bin/rm ${copy} && mount --bind ${copy}/slow /bin/rm && mount -t tmpfs -o size=3m none ${disk} || exit 9
    "$0" ${join(dist, 'cli.js')} run --max-parallel=1 --state-dir ${disk} 2>&1
    code=$?; cp ${disk}/runs/*/report.json ${copy}; exit $code`;
  const { status, stdout } = spawnSync('unshare', ['-r', '--mount', 'sh', '-c', commands, process.execPath], {
    cwd: makeRepo({ '.github/firstrun.yml': { scenarios } }),
    env: { PATH: process.env.PATH, HOME: scratch() },
    encoding: 'utf8',
  });
  return { status, output: stdout, record: JSON.parse(readFileSync(join(copy, 'report.json'), 'utf8')) };
}

test("the file that points Cargo at the runner's mirror is no change, and a plan reviews it too", async () => {
  const config =
    '[source.crates-io]\nreplace-with = "near"\n[source.near]\nregistry = "sparse+https://near.invalid/"\n';
  const env = { CARGO_HOME: scratch({ 'config.toml': config }) };
  const steps = [{ action: 'install', run: 'grep replace-with ~/.cargo/config.toml; kill -KILL $$' }];
  const cwd = scenarioRepo({ allow: ['install'], steps, network: { hosts: { install: 'crates' } } });
  const [plan, run] = await Promise.all(['plan', 'run'].map((mode) => cliJson([mode], { cwd, env })));
  expect(run.log('install')).toContain('replace-with = "runner-mirror"');
  expect(run.scenario).toMatchObject({
    verdict: 'crashed',
    retries: 1,
    review: { digest: plan.scenario.review.digest },
  });
});
