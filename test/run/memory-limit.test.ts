// Every step here takes a few hundred MB at most and ends by itself, so that a limit which fails cannot harm the machine.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from '@jest/globals';
import { runRecordSchema } from '../../src/evidence/record.ts';
import { cliJson, runScenario, script } from '../support/cli.ts';
import { PODMAN_TOOLS, startPodman } from '../support/podman.ts';
import { makeRepo } from '../support/repo.ts';
import { describeWith } from '../support/tools.ts';

const files = {
  // Arguments: MB, seconds to stay, and forks that share those MB or, with `write`, copy them.
  'hold.py': `import os, sys, time
size, stay, forks = int(sys.argv[1]) * 10**6, float(sys.argv[2]), int((sys.argv[3:] or [0])[0])
held = bytearray(b'x') * size
for n in range(forks):
    if os.fork() == 0:
        if 'write' in sys.argv: held[::4096] = b'y' * len(held[::4096])
        break
time.sleep(stay)`,
  'map.py': `import mmap, sys, time
file = open(sys.argv[1], 'r+b')
mapped = mmap.mmap(file.fileno(), 0)
mapped[::4096]
time.sleep(float(sys.argv[2]))`,
  'spawn.py': `import os, time
held = bytearray(b'x') * 60_000_000
until = time.time() + 1.5
while time.time() < until:
    os.waitpid(os.posix_spawn('/bin/true', ['true'], {}), 0)
    if os.fork() == 0: os._exit(0)
    os.wait()`,
};
const watchdog = { 'max-memory': '100MB' };
const each = (runs, rest = {}) =>
  Object.entries(runs).map(([id, run]) => ({ id, action: 'script', run, 'continue-on-error': true, ...rest }));
const outcomes = ({ steps }) => steps.map((step) => step.watchdog?.memory?.code ?? step.status);
const machineOf = (MB, takenMB = 0) => ({
  NODE_OPTIONS: `--require ${resolve('test/support/fake-meminfo.cjs')}`,
  FAKE_MEMORY_MB: `${MB}`,
  FAKE_TAKEN_MB: `${takenMB}`,
});

describeWith(['bwrap', 'python3'], 'max-memory', () => {
  test.each(['enforced', 'observed'])('stops a step (%s), names the process and offers a fix', async (isolation) => {
    const result = await runScenario(script("trap '' TERM; sleep 30 & python3 hold.py 130 30", { watchdog }), {
      files,
      args: ['--isolation', isolation],
    });
    expect(result.step('script')).toMatchObject({
      status: 'failed',
      attempts: 1,
      reason: expect.stringMatching(
        /^held more than 100MB of memory: 1[\d.]+MB, with [\d.]+MB in `python3 hold.py 130 30`$/,
      ),
      watchdog: {
        trigger: 'memory',
        maxMemoryBytes: 100_000_000,
        memory: { code: 'memory-limit', largest: { kind: 'process', origin: { process: 'python3' } } },
      },
    });
    expect(result.log('script')).toContain('[Watchdog: memory] Stopping the step: held more than 100MB');
    expect(result.scenario.failure).toMatchObject({ kind: 'policy', cause: 'limit-reached' });
    expect(result.scenario.fixes).toMatchObject([{ grants: true, scenario: { watchdog: { 'max-memory': '200MB' } } }]);
    expect(runRecordSchema.safeParse(result.record).error).toBeUndefined();
  });

  test('adds up processes, copied pages and /dev/shm', async () => {
    const steps = each({
      several: 'for n in 1 2 3; do python3 hold.py 40 30 & done; wait',
      copies: 'python3 hold.py 40 30 3 write',
      shm: 'head -c 120000000 /dev/zero >/dev/shm/big; sleep 30',
    });
    const result = await runScenario({ allow: ['script'], watchdog, steps }, { files });
    expect(outcomes(result.scenario)).toEqual(steps.map(() => 'memory-limit'));
    expect(result.step('shm').reason).toContain('in files of /dev/shm');
  });

  test('counts a shared page once, and neither a mapped file nor memory that is only reserved', async () => {
    const steps = each({
      forks: 'python3 hold.py 60 1.5 8',
      spawns: 'python3 spawn.py',
      shm: 'head -c 60000000 /dev/zero >/dev/shm/one; for n in 1 2 3; do python3 map.py /dev/shm/one 1 & done; wait',
      file: 'truncate -s 150M big; python3 map.py big 0.5',
      reserved: `python3 -c 'import mmap, time; held = mmap.mmap(-1, 10**9); time.sleep(0.5)'`,
    });
    const result = await runScenario({ allow: ['script'], watchdog, steps }, { files });
    expect(outcomes(result.scenario)).toEqual(steps.map(() => 'passed'));
  });

  test("a secret in the process's command is masked in every place", async () => {
    const secret = 'not-for-the-report-0123456789';
    const result = await runScenario(
      script(`python3 hold.py 130 30 0 "$KEY" ${'x'.repeat(30)}"$KEY"`, { watchdog, secrets: { KEY: 'KEY' } }),
      { files, args: ['--secret', 'KEY'], env: { KEY: secret } },
    );
    expect(result.step('script').reason).toContain('hold.py 130 30 0 ***');
    const page = readFileSync(join(result.runDir, 'report.html'), 'utf8');
    expect([result.stdout, result.stderr, result.log('script'), page].join()).not.toContain(secret.slice(0, 10));
  });
});

describeWith(['bwrap', 'python3'], 'by default', () => {
  test.each(['enforced', 'observed'])('a step that fills the machine is stopped (%s)', async (isolation) => {
    const steps = [...each({ fits: 'python3 hold.py 180 0.5' }), { action: 'script', run: 'python3 hold.py 320 30' }];
    const options = { files, env: machineOf(300), args: ['--isolation', isolation] };
    const result = await runScenario({ allow: ['script'], steps }, options);
    expect(outcomes(result.scenario)).toEqual(['passed', 'memory-exhausted']);
    expect(result.step('script').reason).toMatch(/^was about to exhaust the machine's 300MB of memory: .*hold.py 320/);
    expect(result.scenario.failure).toMatchObject({ kind: 'policy', cause: 'limit-reached' });
    expect(result.scenario.fixes).toBeUndefined();
  });

  test('no step is stopped for what another program holds', async () => {
    const { scenario } = await runScenario(script('python3 hold.py 120 1'), { files, env: machineOf(300, 200) });
    expect(scenario.verdict).toBe('passed');
  });

  test('of parallel scenarios only the largest is stopped, and the machine is blamed', async () => {
    const scenarios = { large: script('python3 hold.py 200 30'), small: script('sleep 1; python3 hold.py 130 2') };
    const cwd = makeRepo({ ...files, '.github/firstrun.yml': { scenarios } });
    const { record } = await cliJson(['run', '--max-parallel', '2'], { cwd, env: machineOf(340) });
    expect(record.scenarios.map(outcomes)).toEqual([['memory-crowded'], ['passed']]);
    expect(record.scenarios[0].failure).toMatchObject({ kind: 'infrastructure', cause: 'outage' });
  });

  test('a launched app is stopped, and not the step beside it', async () => {
    const steps = [
      {
        action: 'launch',
        run: 'python3 -m http.server 8123 & until [ -e go ]; do sleep 0.1; done; python3 hold.py 420 30',
      },
      { action: 'script', run: 'touch go; while (: </dev/tcp/localhost/8123); do sleep 0.1; done', timeout: '30s' },
    ];
    const result = await runScenario({ allow: ['launch', 'script'], steps }, { files, env: machineOf(400) });
    expect(result.step('launch').reason).toMatch(/^after it was ready: was about to exhaust/);
    expect(result.step('script').watchdog.trigger).toBeUndefined();
    expect(result.scenario.failure.cause).toBe('limit-reached');
  });
});

describeWith([...PODMAN_TOOLS, 'bwrap'], 'in a dev container', () => {
  test('processes and its tmpfs count', async () => {
    const engine = startPodman();
    const runs = {
      process: 'held=$(head -c 30000000 /dev/zero | tr "\\0" x); sleep 30; :',
      shm: 'head -c 30000000 /dev/zero >/dev/shm/big; sleep 30',
      modest: 'sleep 0.3',
    };
    const resources = { dev: { type: 'devcontainer', access: 'write' } };
    const { scenario } = await runScenario(
      { allow: ['script'], watchdog: { 'max-memory': '20MB' }, resources, steps: each(runs, { in: 'dev' }) },
      { files: { '.devcontainer/devcontainer.json': { image: engine.image } }, env: engine.env },
    );
    expect(outcomes(scenario)).toEqual(['memory-limit', 'memory-limit', 'passed']);
  });
});
