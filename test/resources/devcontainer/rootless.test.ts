import { readdirSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { cliJson, scenarioRepo } from '../../support/cli.ts';
import { giveToOrdinaryUser, ORDINARY_USER, PODMAN_TOOLS, startPodman } from '../../support/podman.ts';
import { scratch } from '../../support/scratch.ts';
import { describeWith } from '../../support/tools.ts';
import { startUpstream } from '../../support/upstream.ts';
import { FILE } from './harness.ts';

const resources = { dev: { type: 'devcontainer', access: 'write' } };
const inside = (id, run, rest = {}) => ({ id, action: 'script', in: 'dev', run, ...rest });

describeWith([...PODMAN_TOOLS, 'bwrap'], 'steps with `in` under rootless podman', () => {
  let engine;
  beforeAll(() => void (engine = startPodman({ rootless: true })));
  afterAll(() => engine?.stop());

  const run = async (scenario, { definition, files, env } = {}) => {
    const cwd = scenarioRepo({ resources, ...scenario }, { [FILE]: { image: engine.image, ...definition }, ...files });
    const [stateDir, TMPDIR] = [scratch(), scratch()];
    giveToOrdinaryUser(cwd, stateDir, TMPDIR);
    const result = await cliJson(['run'], { cwd, stateDir, env: { ...engine.env, TMPDIR, ...env }, ...ORDINARY_USER });
    expect([...engine.left(), ...readdirSync(TMPDIR)]).toEqual([]);
    return result;
  };

  test('reach an allowed host and their launched app, and no other host', async () => {
    const answer = (_, response) => response.end('hello\n');
    const upstream = await startUpstream({ 'allowed.test:80': answer, 'denied.test:80': answer });
    const steps = [
      inside('app', 'echo served > index.html; httpd -f -p 8123', {
        action: 'launch',
        ready: 'http://localhost:8123/',
      }),
      inside('fetch', 'wget -qO- http://allowed.test/ http://localhost:8123/; ! wget -qO- http://denied.test/'),
      inside('links', 'ip -o link | cut -d: -f2 | xargs echo links; ip link set lo down || true'),
    ];
    const { scenario, log } = await run(
      { allow: ['script', 'launch'], network: { hosts: { script: ['allowed.test'] } }, steps },
      { env: { HTTP_PROXY: upstream.url } },
    ).finally(() => upstream.close());
    expect(scenario.steps.map(({ status }) => status)).toEqual(['passed', 'passed', 'passed']);
    expect(log('fetch')).toContain('hello\nserved\n');
    expect(log('links')).toMatch(/^links lo\n.*Operation not permitted/m);
    expect(scenario.network.connections).toMatchObject([
      { step: 'fetch', host: 'allowed.test', decision: 'allowed', origin: { process: 'wget' } },
      { step: 'fetch', host: 'denied.test', decision: 'denied', origin: { process: 'wget' } },
    ]);
    expect(upstream.seen.map(({ target }) => target)).toEqual(['allowed.test:80']);
    expect(scenario.notices.map(({ code }) => code)).toContain('devcontainer-loopback');
  });

  test('leave files that the runner can restore and remove, and lifecycle commands start at the root', async () => {
    const steps = [
      inside('break', 'mkdir made; echo broken | tee /state made/file > kept; false', {
        'on-failure': 'rollback',
        'continue-on-error': true,
      }),
      inside('look', 'cat /state kept; test ! -e made; mkdir left; touch left/file'),
    ];
    const { step, log } = await run(
      { allow: ['install', 'script'], directory: 'web', steps },
      { definition: { workspaceFolder: '/src', postCreateCommand: 'pwd > /state' }, files: { 'web/kept': 'kept\n' } },
    );
    expect(step('look').status).toBe('passed');
    expect(log('look')).toContain('/src\nkept\n');
  });

  test('do not start if the network cannot be made', async () => {
    const refusing = scratch({
      podman: `#!/bin/sh\n[ "$1" != unshare ] || { echo no namespace >&2; exit 1; }\nPATH='${process.env.PATH}' exec podman "$@"`,
    });
    const { code, scenario, step } = await run(
      { allow: ['script'], steps: [inside('never', 'true')] },
      { env: { PATH: `${refusing}:${process.env.PATH}` } },
    );
    expect(code).not.toBe(0);
    expect(step('never').status).not.toBe('passed');
    expect(JSON.stringify(scenario)).toContain('the sandbox did not start: no namespace');
  });
});
