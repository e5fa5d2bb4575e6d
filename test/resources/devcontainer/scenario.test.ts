import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { cli, runScenario, scenarioRepo, startCli } from '../../support/cli.ts';
import { PODMAN_TOOLS, startPodman } from '../../support/podman.ts';
import { marker, processesWith, until } from '../../support/processes.ts';
import { scratch } from '../../support/scratch.ts';
import { describeWith } from '../../support/tools.ts';
import { startUpstream } from '../../support/upstream.ts';
import { FILE } from './harness.ts';

const resources = { dev: { type: 'devcontainer', access: 'write' } };
const inside = (id, run, rest = {}) => ({ id, action: 'script', in: 'dev', run, ...rest });
// Only root's podman joins the scenario's own network.
const asRoot = process.getuid() === 0 ? test : test.skip;

describeWith([...PODMAN_TOOLS, 'bwrap'], 'steps with `in`', () => {
  let engine;
  beforeAll(() => void (engine = startPodman()));

  test('follow the lifecycle commands, are rolled back, and leave nothing after a timeout', async () => {
    const word = marker();
    const steps = [
      inside('break', 'echo broken | tee /state > made; false', {
        'on-failure': 'rollback',
        'continue-on-error': true,
      }),
      inside('look', 'cat /state; test ! -e made; echo $MODE'),
      inside('hang', `trap '' TERM; setsid sh -c 'sleep 999; :' ${word} & sleep 999`, { timeout: '2s' }),
    ];
    const files = { [FILE]: { image: engine.image, postCreateCommand: 'echo ready > /state', forwardPorts: [1] } };
    const { scenario, step, log } = await runScenario(
      { allow: ['install', 'script'], env: { MODE: 'test' }, resources, steps },
      { files, env: engine.env },
    );
    expect(scenario.steps.map(({ id }) => id)).toEqual(['dev-postCreate', 'break', 'look', 'hang']);
    expect(log('look')).toContain('ready\ntest\n');
    expect(step('hang')).toMatchObject({ status: 'failed', watchdog: { trigger: 'wall-clock' } });
    expect(scenario.notices).toContainEqual(
      expect.objectContaining({ message: expect.stringContaining('forwardPorts') }),
    );
    expect([...processesWith(word), ...engine.left()]).toEqual([]);
  });

  asRoot('reach an allowed host and a launched app, and no other host', async () => {
    const answer = (_, response) => response.end('hello\n');
    const upstream = await startUpstream({ 'allowed.test:80': answer, 'denied.test:80': answer });
    const steps = [
      inside('app', 'echo served > index.html; httpd -f -p 8123', {
        action: 'launch',
        ready: 'http://localhost:8123/',
      }),
      inside('fetch', 'wget -qO- http://allowed.test/ http://localhost:8123/; ! wget -qO- http://denied.test/'),
    ];
    const { scenario, log } = await runScenario(
      { allow: ['script', 'launch'], network: { hosts: { script: ['allowed.test'] } }, resources, steps },
      { files: { [FILE]: { image: engine.image } }, env: { ...engine.env, ...upstream.env } },
    ).finally(() => upstream.close());
    expect(scenario.steps.map(({ status }) => status)).toEqual(['passed', 'passed']);
    expect(log('fetch')).toContain('hello\nserved\n');
    expect(scenario.network.connections).toMatchObject([
      { step: 'fetch', host: 'allowed.test', decision: 'allowed', origin: { process: 'wget' } },
      { step: 'fetch', host: 'denied.test', decision: 'denied', origin: { process: 'wget' } },
    ]);
    expect(upstream.seen.map(({ target }) => target)).toEqual(['allowed.test:80']);
  });

  test.each([
    ['the runner', false],
    ['the runner and its watcher', true],
  ])('leave nothing once clean has followed a SIGKILL of %s', async (_, withWatcher) => {
    const [word, stateDir] = [marker(), scratch()];
    const steps = [inside('first', 'true'), inside('hang', `sleep 999; : ${word}`, { checkpoint: true })];
    const cwd = scenarioRepo({ allow: ['script'], resources, steps }, { [FILE]: { image: engine.image } });
    const { child, done } = startCli(['run'], { cwd, stateDir, env: engine.env });
    await until(() => processesWith(word).length > 0);
    const watcher = processesWith('firstrun-reaper').find(({ parent }) => parent === child.pid);
    if (withWatcher) process.kill(watcher.pid, 'SIGKILL');
    child.kill('SIGKILL');
    await done;
    if (!withWatcher) await until(() => processesWith(word).length === 0 && engine.containers().length === 0);
    expect([engine.containers().length, engine.images().length]).toEqual([withWatcher ? 1 : 0, 1]);
    const { code, stdout } = await cli(['clean'], { cwd, stateDir, env: engine.env });
    expect([code, stdout]).toEqual([0, expect.stringContaining('Removed the containers and images of the dev')]);
    expect([...processesWith(word), ...engine.left(), ...readdirSync(join(stateDir, 'strays'))]).toEqual([]);
  });
});
