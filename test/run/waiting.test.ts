import { expect, test } from '@jest/globals';
import { explainHowToAdd } from '../../src/run/steps/missing-services.ts';
import { logBlames } from '../../src/run/watchdog/dial-blame.ts';
import { WaitDetector } from '../../src/run/watchdog/waiting.ts';
import { missingServicePorts } from '../../src/services/ports.ts';

/** The second at which a step is found stuck, within five minutes. Each function is of the second. */
function stuckAt({ dials = () => true, prints = () => '', cpu = () => 20 }) {
  const detector = new WaitDetector();
  for (let second = 0, used = 0; second < 300; second++) {
    detector.output(prints(second));
    if (dials(second)) detector.dialled('db:5432', second * 1000);
    detector.tick(second * 1000, (used += cpu(second)));
    if (detector.isStuckOn('db:5432', second * 1000)) return second;
  }
  return undefined;
}

test.each([
  ['dials in silence', {}, 45],
  ['counts its attempts', { prints: (n) => `12:00:${n} retrying, attempt ${n}\n    at dial (db.js:3)\n` }, 45],
  ['counts in ordinals', { prints: (n) => `init, for the ${n}${['th', 'st', 'nd', 'rd'][n % 10] ?? 'th'} time\n` }, 45],
  ['says when it tries again', { prints: (n) => `down for ${n / 2} s, trying again\n` }, 45],
  ['backs off', { dials: (n) => Number.isInteger(Math.log2(n)) }, 64],
  ['hangs after its driver gave up', { dials: (n) => n <= 30 }, 75],
  ['works first', { cpu: (n) => (n < 100 ? 1000 : 0) }, 145],
  ['probes once, and idles', { dials: (n) => n === 0 }, undefined],
  ['probes for 30 s, and says so', { dials: (n) => n <= 30, prints: (n) => (n === 31 ? 'skipped\n' : '') }, undefined],
  ['numbers its tests', { prints: (n) => `reconnecting\nok ${n}\n`.repeat(2) }, undefined],
  ['prints a dot now and then', { prints: (n) => (n % 30 === 0 ? '.' : '') }, undefined],
  ['computes on a crowded machine', { cpu: () => 150 }, undefined],
])('a step that %s', (_, step, second) => expect(stuckAt(step)).toBe(second));

const dial = { host: 'localhost', port: 6379, type: 'redis', count: 1, firstAtMs: 100, lastAtMs: 100 };
const REFUSED = 'Error: connect ECONNREFUSED 127.0.0.1:6379\n';

test.each([
  [REFUSED, true],
  ['dial tcp [::1]:6379: connect: connection refused', true],
  ['ConnectionRefusedError: [Errno 111] Connection refused', true],
  ['12:30:45 Could not connect to the cache', true],
  [`AssertionError: expected 1 to equal 2\n${REFUSED}`, true],
  ['Error: connect ECONNREFUSED 127.0.0.1:3000', false],
  ['using redis://localhost:6379\nTypeError: x is not a function', false],
  ['$ wait-for localhost:6379 || true; false', false],
  ['Redis at 6379 refused, skipping its tests\nTypeError: x is not a function', false],
  [`${REFUSED}Falling back to memory\n1 failed`, false],
  [`${REFUSED}ok 1\nAssertionError: expected 1 to equal 2`, false],
])('the log %j blames the dial: %s', (log, blames) => expect(logBlames(dial, 200, log)).toBe(blames));

test('far from the end of the log, only a late or a repeated dial is blamed', () => {
  const log = REFUSED + 'more\n'.repeat(50);
  expect(logBlames(dial, 60_000, log)).toBe(false);
  expect(logBlames(dial, 200, log)).toBe(true);
  expect(logBlames({ ...dial, firstAtMs: 50_000, lastAtMs: 50_000 }, 60_000, log)).toBe(true);
  expect(logBlames({ ...dial, lastAtMs: 30_000 }, 60_000, log)).toBe(true);
});

test("ports that other programs use count only when proposed, and the scenario's own never", () => {
  expect(Object.fromEntries(missingServicePorts([], []))).toEqual({
    3306: 'mysql',
    5432: 'postgres',
    5672: 'rabbitmq',
    6379: 'redis',
    27017: 'mongodb',
  });
  const proposed = [
    { type: 'minio', port: 9000 },
    { type: 'postgres', port: 5433 },
  ];
  const ports = missingServicePorts([{ type: 'redis', port: 6379 }], proposed);
  expect([9000, 5433, 6379].map((port) => ports.get(port))).toEqual(['minio', 'postgres', undefined]);
});

const place = { file: 'f.yml' };
const pg = { ...dial, port: 5432, type: 'postgres' };
const proposal = { proposedServices: [{ name: 'db', type: 'postgres', port: 5432 }] };

test.each([
  [[pg], {}, {}, /scenarios: \{ app: \{ services: \{ db: postgres \} \} \}\n.*--allow install,service,test$/],
  [[pg, dial], { place }, {}, /services: \{ db: postgres, redis: redis \}\n.*allow: \[install, service, test\]$/],
  [[pg], { place, withheld: ['service'] }, {}, /the caller's `--allow` flag/],
  [[pg], {}, proposal, /describe\.\nTo allow it[^\n]*$/],
  [[{ ...pg, host: 'db' }], {}, proposal, /describe\.\nTo allow it/],
  [[pg, { ...pg, host: 'pg' }], {}, proposal, /services: \{ pg: postgres \}/],
  [
    [{ ...pg, port: 5433 }],
    {},
    { services: proposal.proposedServices },
    /\{ db-2: \{ type: postgres, port: 5433 \} \}/,
  ],
  [[dial], {}, proposal, /\{ redis: redis \}.*\nA list replaces .*: db \(PostgreSQL, port 5432\)\.\n/],
  [[dial], { services: [] }, { services: proposal.proposedServices }, /\{ redis: redis \}.*\nTo allow it/],
  [[dial], { place, services: {}, allow: ['install', 'service'] }, {}, /Compose file.*\{ redis: redis \}$/],
])('the lines that add a service: %#', (dials, scenario, plan, lines) => {
  const help = explainHowToAdd(
    dials,
    { name: 'app', allow: ['test'], withheld: [], ...scenario },
    { services: [], proposedServices: [], ...plan },
  );
  expect(help).toMatch(lines);
});
