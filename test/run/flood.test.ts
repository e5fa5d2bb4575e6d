import { expect, test } from '@jest/globals';
import { runScenario, script } from '../support/cli.ts';

const flood = (megabytes) => `head -c ${megabytes}000000 <(yes 'an ordinary line of a log that goes on and on'); echo`;
const amid = (run) => `${flood(30)}; ${run}; ${flood(30)}`;

test('the counts and denials in the middle of a flood are kept', async () => {
  const run = amid(`printf '\\033[1mTests:\\033[0m 3 passed, 3 total\\n'; ${flood(20)}; touch /usr/x || true`);
  const result = await runScenario({ allow: ['test'], steps: [{ action: 'test', run }] });
  expect(result.step('test')).toMatchObject({
    status: 'passed',
    tests: { passed: 3, failed: 0, skipped: 0 },
    denials: [{ operation: 'file-write', target: '/usr/x', count: 1 }],
  });
});

test('a fatal pattern in the middle of a flood stops the step', async () => {
  const run = amid(`echo quota gone; ${flood(20)}; echo quota gone`);
  const result = await runScenario(script(run, { watchdog: { 'fatal-patterns': ['^quota gone$'] } }));
  expect(result.step('script')).toMatchObject({ status: 'failed', watchdog: { trigger: 'fatal-pattern' } });
});

test('a flood of secrets is masked in the log and on the terminal, and its end explains the failure', async () => {
  const secret = 'QWZJKV'.repeat(30);
  const run = `${flood(11)}; head -c $((150000 * 188)) <(yes "key is $KEY"); echo the cause; exit 1`;
  const result = await runScenario(script(run, { secrets: { KEY: 'MY_SECRET' } }), {
    env: { MY_SECRET: secret },
    args: ['--secret', 'MY_SECRET', '--verbose'],
  });
  const log = result.log('script');
  expect(
    /QW|WZ|ZJ|JK|KV|VQ/.test(log + result.stderr.replaceAll(result.stateDir, '').replaceAll(result.record.runId, '')),
  ).toBe(false);
  expect(log.slice(-21)).toBe('key is ***\nthe cause\n');
  expect(result.step('script').excerpt.at(-1)).toBe('the cause');
});
