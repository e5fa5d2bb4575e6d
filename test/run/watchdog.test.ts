import { expect, test } from '@jest/globals';
import { runRecordSchema } from '../../src/evidence/record.ts';
import { cliJson, runScenario, scenarioRepo, script, startCli, withRecord } from '../support/cli.ts';
import { marker, processesWith, until } from '../support/processes.ts';
import { makeRepo } from '../support/repo.ts';

const call = (host) => `curl -s https://${host}/ || true`;
const backoff = (settings) => ({ watchdog: { 'denial-backoff': settings } });

test('silence stops a step, and output puts it off', async () => {
  const word = marker();
  const run = `for n in 1 2 3 4 5 6 7 8; do echo tick $n; sleep 0.5; done; sh -c 'sleep 600; : ${word}'`;
  const result = await runScenario(script(run, { watchdog: { silence: '3s' } }));
  expect(result.step('script')).toMatchObject({
    status: 'failed',
    attempts: 1,
    watchdog: { trigger: 'silence', silenceTimeoutMs: 3000, wallClockCapMs: 7_200_000 },
  });
  expect(result.log('script')).toMatch(/tick 8\n\[Watchdog: silence\] .*printed nothing for 3s/);
  expect(result.stderr).toContain('[Watchdog: silence]');
  expect(processesWith(word)).toEqual([]);
});

test("the scenario's wall clock stops a step that keeps talking", async () => {
  const steps = [
    { action: 'script', run: 'while :; do echo busy; sleep 0.1; done' },
    { action: 'script', run: 'true' },
  ];
  const result = await runScenario({ allow: ['script'], steps, watchdog: { 'wall-clock': '5s' } });
  expect(result.scenario.steps).toMatchObject([
    { status: 'failed', watchdog: { trigger: 'wall-clock', wallClockCapMs: 5000, silenceTimeoutMs: 900_000 } },
    { status: 'blocked' },
  ]);
});

test.each(['enforced', 'observed'])(
  'stopping (%s) lets a child finish after its leader, and kills one that will not',
  async (isolation) => {
    const word = marker();
    const files = {
      'polite.sh':
        '#!/bin/bash\ntrap "sleep 0.5; echo cleaned up; exit" TERM\necho STOP\nwhile :; do sleep 0.1; done\n',
      'deaf.sh': '#!/bin/bash\ntrap "" TERM\necho STOP\nwhile :; do sleep 0.1; done\n',
    };
    const scenario = script(`./polite.sh & ./deaf.sh ${word} & wait`, { watchdog: { 'fatal-patterns': '^STOP$' } });
    const result = await runScenario(scenario, { files, args: ['--isolation', isolation] });
    expect(result.step('script')).toMatchObject({ status: 'failed', watchdog: { trigger: 'fatal-pattern' } });
    expect(result.log('script')).toContain('cleaned up');
    await until(() => processesWith(word).length === 0);
  },
);

test('a fatal pattern needs two lines, and cannot hang the runner', async () => {
  const watchdog = { 'fatal-patterns': ['quota (exceeded|reached)', '^(a+)+$'] };
  const run = `echo quota exceeded quota reached; printf 'a%.0s' {1..3000}; echo '!'`;
  expect((await runScenario(script(run, { watchdog }))).scenario.verdict).toBe('passed');
  const split = await runScenario(script(`${run}; printf 'quota re'; sleep 0.1; printf ached`, { watchdog }));
  expect(split.step('script')).toMatchObject({ status: 'failed', watchdog: { trigger: 'fatal-pattern' } });
});

test('repeated denials warn, pause the whole tree, and fail fast; a pause is not silence', async () => {
  const word = marker();
  const run = `setsid sh -c 'sleep 600; : ${word}' & while :; do ${call('wall.example')}; echo 'Running: again'; done`;
  const watchdog = { silence: '3s', 'denial-backoff': { 'delay-ms': 4000 } };
  const { done } = startCli(['run', '--json'], { cwd: scenarioRepo(script(run, { watchdog })) });
  await until(() => processesWith(word).some(({ state, command }) => state === 'T' && command.startsWith('sh -c')));
  const result = withRecord(await done);
  const step = result.step('script');
  expect(step).toMatchObject({
    status: 'failed',
    watchdog: { trigger: 'sandbox-denial' },
    failFastTriggered: true,
    failFastTarget: 'wall.example:443',
    failFastOperation: 'network-connect',
    denials: [{ source: 'gate', count: 4 }],
    help: expect.stringContaining('script: [wall.example]'),
  });
  expect(step.timeline.map(({ type }) => type)).toEqual(['denial', 'denial', 'denial', 'pause', 'denial']);
  expect(result.log('script').match(/\[SandboxBackoff.*/g)).toEqual([
    '[SandboxBackoff: WARN] network-connect wall.example:443 denied, count 2, delay 0ms',
    '[SandboxBackoff: WARN] network-connect wall.example:443 denied, count 3, delay 4000ms',
    '[SandboxBackoff: ERROR] network-connect wall.example:443 denied, count 4, delay 0ms: failing fast',
  ]);
  expect(processesWith(word)).toEqual([]);
  for (const field of ['failFastTarget', 'failFastOperation']) {
    const scenarios = [{ ...result.scenario, steps: [{ ...step, [field]: undefined }] }];
    expect(runRecordSchema.safeParse({ ...result.record, scenarios }).success).toBe(false);
  }
});

test('a step that times out while paused is continued, so it can act on SIGTERM', async () => {
  const run = `trap 'echo got TERM; exit' TERM; ${call('wall.example')}; sleep 600`;
  const steps = [{ action: 'script', run, timeout: '4s' }];
  const result = await runScenario({
    allow: ['script'],
    steps,
    ...backoff({ 'delay-threshold': 1, 'delay-ms': 600_000 }),
  });
  expect(result.step('script').watchdog.trigger).toBe('wall-clock');
  expect(result.log('script')).toContain('\ngot TERM');
});

test('settings merge key by key; disabled backoff counts, and ignored hosts are only listed', async () => {
  const five = `for n in 1 2 3 4 5; do ${call('wall.example')}; done`;
  const scenarios = {
    merged: script(five, backoff({ 'fail-fast-threshold': 5 })),
    disabled: script(five, backoff({ enabled: false })),
    ignored: script(five, { network: { ignore: '*.example', 'on-denial': 'fail' } }),
    strict: script(`${call('wall.example')}; sleep 600`, { network: { 'on-denial': 'fail' } }),
  };
  const cwd = makeRepo({ '.github/firstrun.yml': { defaults: backoff({ 'delay-ms': 0 }), scenarios } });
  const result = await cliJson(['run'], { cwd });
  const [merged, disabled, ignored, strict] = result.record.scenarios;
  expect(merged.steps[0]).toMatchObject({ status: 'failed', denials: [{ count: 5 }] });
  expect(merged.steps[0].timeline.map(({ type }) => type)).not.toContain('pause');
  expect(disabled.steps[0]).toMatchObject({ status: 'passed', denials: [{ count: 5 }] });
  expect(ignored).toMatchObject({
    verdict: 'passed',
    network: { connections: [{ decision: 'denied', count: 5, ignored: true }] },
  });
  expect(result.stderr).not.toMatch(/\[(ignored|disabled)\].*SandboxBackoff|\[ignored\].*denied/);
  expect(strict.steps[0]).toMatchObject({
    status: 'failed',
    failFastTarget: 'wall.example:443',
    denials: [{ count: 1 }],
  });
});

test.each([
  ['file-write', 'touch /usr/x', '/usr/x'],
  ['file-read', 'cat private/key', /^\/firstrun\/work\/.*\/private\/key$/],
])('output tells of %s denials, and "Running: " resets their count', async (operation, command, target) => {
  const rules = { filesystem: { 'deny-read': 'private' }, ...backoff({ 'delay-ms': 0 }) };
  const files = { 'private/key': 'decoy' };
  const stuck = await runScenario(script(`while :; do ${command} || true; done`, rules), { files });
  expect(stuck.step('script')).toMatchObject({
    failFastOperation: operation,
    failFastTarget: expect.stringMatching(target),
  });
  const reset = await runScenario(
    script(`for n in 1 2 3 4 5; do echo "Running: $n"; ${command} || true; done`, rules),
    { files },
  );
  expect(reset.step('script')).toMatchObject({ status: 'passed', denials: [{ source: 'output', count: 5 }] });
});

test('a line about a path that is writable is only text', async () => {
  const result = await runScenario(
    script(`for n in 1 2 3 4; do echo "ok: EROFS: read-only file system, open 'out.txt'"; done`),
  );
  expect([result.code, result.step('script').denials]).toEqual([0, undefined]);
});

test.each([
  [backoff({ 'warning-threshold': 0 }), /warning-threshold.*"0"[^]*at least 1/],
  [backoff({ 'window-ms': 1.5 }), /window-ms/],
  [backoff({ 'delay-ms': -1 }), /delay-ms/],
  [backoff({ delayMs: 1 }), /delay-ms/],
  [{ watchdog: { 'fatal-patterns': ['(?=x)'] } }, /RE2/],
])('bad settings are refused: %j', async (settings, message) => {
  const result = await runScenario(script('true', settings));
  expect(result.code).toBe(2);
  expect(result.stderr).toMatch(message);
});
