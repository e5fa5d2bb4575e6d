import { expect, test } from '@jest/globals';
import { locatorFor } from '../../src/comparison/locate.ts';
import { policyDigest } from '../../src/comparison/policy.ts';
import { findWidenings } from '../../src/comparison/widening.ts';
import { loadScenarios } from '../../src/scenario/load.ts';

const sourceOf = (text) => ({ file: 'firstrun.yml', text });
const read = (text) => loadScenarios(sourceOf(text), { names: [] })[0];
const load = (main) => read(JSON.stringify({ scenarios: { main } }));
const widenings = (head, base) =>
  findWidenings(load(head), load(base), locatorFor(undefined, 'main')).map(({ message }) => message.split(': ')[1]);
const real = (fields = {}) => ({
  providers: { openai: { mode: 'real', secret: 'KEY', 'max-requests': 5, ...fields } },
});
const data = (fields = {}) => ({ resources: { data: { type: 'fs-directory', path: './a', ...fields } } });
const STEP = { id: 'unit', action: 'test', run: 'make test' };

test.each([
  ['allow adds test', { allow: ['test'] }, {}],
  [
    'steps.0.hosts adds b.test',
    { steps: [{ ...STEP, hosts: 'a.test, b.test' }] },
    { steps: [{ ...STEP, hosts: 'a.test' }] },
  ],
  ['services adds redis', { services: { a: 'postgres:17', b: 'redis' } }, { services: { db: 'postgres:16' } }],
  ['services adds those of a.yml', { services: { compose: 'a.yml' } }, {}],
  ['services adds those that are detected', { allow: ['service'] }, { allow: ['service'], services: {} }],
  ['clone adds acme/kit', { clone: ['acme/kit'] }, {}],
  ['network.services adds 5432', { network: { services: [5432] } }, {}],
  ['network.ignore adds a.example.com', { network: { ignore: ['a.example.com'] } }, {}],
  ['network.deny drops a.example.com', {}, { network: { deny: ['a.example.com'] } }],
  ['network.on-denial goes from fail to warn', {}, { network: { 'on-denial': 'fail' } }],
  ['filesystem.allow-write adds ./out', { filesystem: { 'allow-write': ['./out'] } }, {}],
  ['install.scripts now lets every script run', {}, { install: { scripts: 'deny' } }],
  ['install.scripts adds b', { install: { scripts: ['a', 'b'] } }, { install: { scripts: ['a'] } }],
  ['install.max-risk goes from low to high', { install: { 'max-risk': 'high' } }, { install: { 'max-risk': 'low' } }],
  ['watchdog.denial-backoff bears more denials', { watchdog: { 'denial-backoff': { enabled: false } } }, {}],
  ['watchdog.max-processes goes from 10000 to 20000', { watchdog: { 'max-processes': 20_000 } }, {}],
  [
    'watchdog.max-memory goes from 1GB to 2GB',
    { watchdog: { 'max-memory': '2GB' } },
    { watchdog: { 'max-memory': '1GB' } },
  ],
  ['watchdog.max-memory goes from 1GB to what the machine has', {}, { watchdog: { 'max-memory': '1GB' } }],
  ['watchdog.max-disk goes from 1GB to 50GB', {}, { watchdog: { 'max-disk': '1GB' } }],
  ["steps goes from the README's commands to listed steps", { steps: [STEP] }, { steps: 'readme' }],
  ["steps goes from the README's commands to detected steps", {}, { steps: 'readme' }],
  ['providers.openai goes from fake to real', real(), { providers: { openai: 'fake' } }],
  ['providers.openai.max-requests goes from 5 to 9', real({ 'max-requests': 9 }), real()],
  ['resources.data is a new fs-directory, with read access', data(), {}],
  ['resources.data.access goes from read to write', data({ access: 'write' }), data()],
  ['steps drops unit', { steps: [{ action: 'build' }] }, { steps: [{ action: 'build' }, STEP] }],
  ['steps lets unit fail', { steps: [{ ...STEP, 'continue-on-error': true }] }, { steps: [STEP] }],
])('%s, and the way back is no widening', (message, head, base) => {
  expect(widenings(head, base)).toEqual([message]);
  expect(widenings(base, head)).toEqual([]);
});

test('all that one list gains or loses is said once, at its first new item', () => {
  const text = 'scenarios:\n  main:\n    allow:\n      - script\n      - install\n      - build\n      - test\n';
  const base = load({ allow: ['script'], require: ['build', 'test'] });
  expect(findWidenings(read(text), base, locatorFor(sourceOf(text), 'main'))).toMatchObject([
    { subject: 'allow', message: 'The scenario is wider: allow adds install, build, test', place: { line: 5 } },
    { subject: 'require', message: 'The scenario is wider: require drops build, test' },
  ]);
});

test('another secret or source is a widening, and a renamed step is not', () => {
  expect(widenings(real({ secret: 'OTHER' }), real())).toEqual(['providers.openai.secret now names OTHER']);
  expect(widenings(data({ path: './b' }), data())).toEqual(['resources.data has another source']);
  expect(widenings({ steps: [{ ...STEP, id: 'other' }] }, { steps: [STEP] })).toEqual([]);
});

test('a key is found in the defaults, and one that is gone at its scenario', () => {
  const locate = locatorFor(sourceOf('defaults:\n  allow:\n    - build\n    - test\nscenarios:\n  main: {}\n'), 'main');
  expect([locate(['allow'], 'test').line, locate(['network', 'deny']).line]).toEqual([4, 6]);
});

test('the policy digest follows what decides a run, and not how it is written', () => {
  const conditions = { mode: 'run', isolation: 'enforced', platform: 'linux-x64', version: '1.0.0' };
  const digest = (scenario, other = {}) => policyDigest(scenario, { ...conditions, ...other });
  const main = { allow: ['test', 'build'], env: { A: 'a', B: 'b' } };
  const rewritten = read('\nscenarios:\n  main: { intent: Hi, env: { B: b, A: a }, allow: [build, test] }');
  expect(digest(rewritten)).toBe(digest(load(main)));
  const changes = [{ mode: 'plan' }, { isolation: 'observed' }, { platform: 'linux-arm64' }, { version: '2.0.0' }];
  const others = [{}, { allow: ['test'] }, { env: { A: 'a' } }].map((other) => digest(load({ ...main, ...other })));
  expect(new Set([...others, ...changes.map((other) => digest(load(main), other))]).size).toBe(7);
});

test('the policy digest follows the services, and not where they are written', () => {
  const digest = (services, gap = '') => policyDigest(read(`${gap}scenarios: { main: { services: ${services} } }`), {});
  const all = ['null', '{}', 'compose', '{ db: postgres }', '{ db: "postgres:16" }'];
  expect(new Set(all.map((one) => digest(one))).size).toBe(all.length);
  expect(all.map((one) => digest(one, '\n\n'))).toEqual(all.map((one) => digest(one)));
});
