import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { readInputs } from '../../src/action/inputs.ts';

const declared = parse(readFileSync('action.yml', 'utf8')).inputs;
const inputs = (given, env = {}) => readInputs((name) => given[name] ?? '', env);

test('the code reads exactly the inputs that action.yml declares', () => {
  const read = new Set();
  readInputs((name) => {
    read.add(name);
    return '';
  }, {});
  expect(read).toEqual(new Set(Object.keys(declared)));
});

test('an empty input means the default of action.yml', () => {
  const defaults = Object.fromEntries(Object.entries(declared).map(([name, input]) => [name, input.default]));
  expect(inputs({})).toEqual({ ...inputs(defaults), token: undefined, commentKey: '' });
});

test.each(['install,test', 'install, test,', 'install\r\ntest', '- install\n- test', '["install", "test"]'])(
  'the list %j has two items',
  (allow) => expect(inputs({ allow }).allow).toEqual(['install', 'test']),
);

test('an empty list is a ceiling that allows nothing', () => {
  expect(inputs({ allow: '[]' }).allow).toEqual([]);
});

test('setup is on by default only on a GitHub-hosted runner', () => {
  expect(inputs({}, { RUNNER_ENVIRONMENT: 'github-hosted' }).setup).toBe(true);
  expect(inputs({}, { RUNNER_ENVIRONMENT: 'self-hosted' }).setup).toBe(false);
  expect(inputs({ setup: 'False' }, { RUNNER_ENVIRONMENT: 'github-hosted' }).setup).toBe(false);
});

test.each([
  ['mode', 'test'],
  ['setup', 'maybe'],
  ['allow-unsafe-pr-checkout', 'no'],
  ['retention-days-passed', '0'],
  ['retention-days-passed', '1d'],
  ['retention-days-failed', '8'],
  ['max-size', '500'],
  ['fail-on', 'new-hosts'],
  ['comment', 'yes'],
  ['run-id', '../7'],
])('%s: %s is refused by name', (name, value) => {
  expect(() => inputs({ [name]: value })).toThrow(`The input ${name} cannot be "${value}".`);
});

test('a selection that says two things, or a dry run of the steps, is refused', () => {
  expect(() => inputs({ mode: 'clean', 'run-id': '7', all: 'true' })).toThrow('both set');
  expect(() => inputs({ 'dry-run': 'true' })).toThrow('is for mode: clean');
});

test.each([
  [{}, undefined],
  [{ base: 'false' }, undefined],
  [{ base: 'True' }, true],
  [{ comment: 'true' }, true],
  [{ 'fail-on': 'new-host' }, true],
  [{ base: 'Release', comment: 'true' }, 'Release'],
])('%j compares with %j', (given, base) => expect(inputs(given).base).toBe(base));

test('what needs a base is refused with base: false', () => {
  expect(() => inputs({ base: 'false', 'fail-on': 'new-script' })).toThrow('fail-on needs a base');
  expect(() => inputs({ base: 'false', comment: 'true' })).toThrow('comment needs a base');
});

test('file and config exclude each other', () => {
  expect(() => inputs({ file: 'a.yml', config: 'scenarios: {}' })).toThrow('both set');
});

test('secrets are NAME=value lines, and a line of another form is not repeated', () => {
  expect([...inputs({ secrets: '# keys\r\nA = x=y\r\n\r\nB=' }).secrets]).toEqual([
    ['A', 'x=y'],
    ['B', ''],
  ]);
  expect(() => inputs({ secrets: 'A=1\nsk-value' })).toThrow(/^Line 2 of the input secrets is not NAME=value\.$/);
});
