import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { decideRetry } from '../../src/run/retry/policy.ts';
import { DenialHistory, MAX_TARGETS } from '../../src/run/watchdog/backoff.ts';
import { FatalPatterns } from '../../src/run/watchdog/fatal-patterns.ts';
import { denialIn } from '../../src/run/watchdog/output-denials.ts';
import { Pause } from '../../src/run/watchdog/pause.ts';
import { DEFAULT_BACKOFF } from '../../src/scenario/defaults.ts';

const seeded = { seed: 3, numRuns: 300 };
const denial = (target) => ({ operation: 'network-connect', target });

test.each([
  [[0, 1, 2, 3], 'none warn delay fail-fast'],
  [[0, 31, 59, 119], 'none none delay fail-fast'],
  [[0, 40, 80, 121], 'none none none none'],
  [[0, 1, 2, 123, 124], 'none warn delay none warn'],
])('with the defaults, denials at %j s give: %s', (seconds, actions) => {
  const history = new DenialHistory();
  expect(seconds.map((at) => history.record(denial('a'), at * 1000, DEFAULT_BACKOFF).action).join(' ')).toBe(actions);
});

test('backoff agrees with counting the whole history of each target', () => {
  const threshold = fc.integer({ min: 1, max: 6 });
  const settings = fc.record({
    enabled: fc.boolean(),
    warningThreshold: threshold,
    delayThreshold: threshold,
    failFastThreshold: threshold,
    delayMs: fc.nat(10),
    windowMs: fc.integer({ min: 1, max: 200_000 }),
  });
  const events = fc.array(
    fc.tuple(fc.constantFrom('a', 'b'), fc.constantFrom('file-read', 'file-write'), fc.nat(20_000)),
    { size: 'medium' },
  );
  fc.assert(
    fc.property(settings, events, (given, list) => {
      const history = new DenialHistory();
      const seen = [];
      let now = 0;
      for (const [target, operation, gap] of list) {
        seen.push({ key: target + operation, at: (now += gap) });
        const within = (ms) =>
          seen.filter(({ key, at }) => key === target + operation && now - at <= Math.min(ms, given.windowMs)).length;
        const ranked = [
          ['none', !given.enabled],
          ['fail-fast', within(Infinity) >= given.failFastThreshold],
          ['delay', within(60_000) >= given.delayThreshold],
          ['warn', within(30_000) >= given.warningThreshold],
          ['none', true],
        ];
        expect(history.record({ operation, target }, now, given).action).toBe(ranked.find(([, holds]) => holds)[0]);
      }
    }),
    seeded,
  );
});

test('history is bounded over very many targets and very many denials', () => {
  const history = new DenialHistory();
  for (let n = 0; n < 50_000; n++) history.record(denial(n % 2 ? 'same' : `host-${n}`), 0, DEFAULT_BACKOFF);
  expect(history.size).toBe(MAX_TARGETS + 3);
});

test('pauses never overlap', async () => {
  const signals = [];
  const [pause, tree] = [new Pause(), { signal: (signal) => signals.push(signal) }];
  await new Promise((resolve) =>
    expect([pause.begin(tree, 1, resolve), pause.begin(tree, 1, resolve)]).toEqual([true, false]),
  );
  expect(signals).toEqual(['SIGSTOP', 'SIGCONT']);
});

test("a fatal pattern's minute slides", () => {
  const patterns = new FatalPatterns(['one', 'two']);
  const lines = [
    ['one', 0],
    ['two', 1],
    ['one', 61],
    ['one', 120],
  ];
  expect(lines.map(([line, at]) => patterns.check(line, at * 1000))).toEqual([undefined, undefined, undefined, 'one']);
});

test.each([
  ["touch: cannot touch '/usr/x': Read-only file system", 'file-write /usr/x'],
  ['mkdir: cannot create directory ‘/opt/a b’: Read-only file system', 'file-write /opt/a b'],
  ['bash: line 1: out.txt: Read-only file system', 'file-write /repo/out.txt'],
  ["Error: EROFS: read-only file system, open '/etc/x'", 'file-write /etc/x'],
  ["OSError: [Errno 30] Read-only file system: '/usr/lib/x'", 'file-write /usr/lib/x'],
  ['open /usr/y: read-only file system', 'file-write /usr/y'],
  ["Error: EACCES: permission denied, open 'private/key'", 'file-read /repo/private/key'],
  ['cat: other/key: Permission denied', undefined],
  ['✓ copes with a read-only file system', undefined],
  ['Sandbox: deny(1) file-write-create /private/x', 'file-write /private/x'],
  ['Sandbox: node(12) deny(1) file-read-data /Users/x', 'file-read /Users/x'],
  ['Sandbox: deny(1) network-outbound a.example:443', 'network-connect a.example:443'],
  ['[SandboxDebug] Denied by config rule: a.example:443', 'network-connect a.example:443'],
  ['[SandboxDebug] No matching config rule, denying: b.example:80', 'network-connect b.example:80'],
  ['[SandboxDebug] User denied: c.example:22', 'network-connect c.example:22'],
])('%s', (line, expected) => {
  const found = denialIn(line, { cwd: '/repo', denyRead: ['/repo/private'], mayRefuseWrite: () => true });
  expect(found && `${found.operation} ${found.target}`).toBe(expected);
});

test('a retry needs a passing fault, a first attempt, and no effect or doubt', () => {
  const some = fc.array(fc.string(), { maxLength: 1 });
  const facts = fc.record({
    crash: fc.constantFrom('clone', 'sandbox', 'signal', 'storage', 'runner'),
    retries: fc.nat(1),
    halted: fc.boolean(),
    changedPaths: some,
    reached: some,
    doubt: fc.option(fc.string(), { nil: undefined, freq: 2 }),
  });
  let retried = 0;
  fc.assert(
    fc.property(facts, (given) => {
      const clean = given.changedPaths.length + given.reached.length === 0 && given.doubt === undefined;
      const decision = decideRetry(given);
      expect(decision.retried).toBe(
        clean && given.retries === 0 && !given.halted && !['storage', 'runner'].includes(given.crash),
      );
      expect(decision.changedPaths).toEqual(given.changedPaths);
      retried += Number(decision.retried);
    }),
    { ...seeded, numRuns: 2000 },
  );
  expect(retried).toBeGreaterThan(10);
});
