import { expect, test } from '@jest/globals';
import { findWeakenings } from '../../src/comparison/weakening.ts';

const [db, cache] = [
  { name: 'db', type: 'postgres' },
  { name: 'cache', type: 'redis' },
];
const project = (directory) => ({ directory, ecosystem: 'javascript', manager: 'npm' });
const step = (action, more) => ({ id: action, action, command: null, status: 'passed', ...more });
const run = (services, skipped, more) => ({
  commit: 'a',
  verdict: 'passed',
  directory: '.',
  allow: ['service', 'test'],
  proved: ['service', 'test'],
  services,
  steps: [step('service'), step('test', { tests: { passed: 1, failed: 0, skipped } })],
  ...more,
});
const losses = (head, onBase) => findWeakenings(head, [{ name: 'app', onBase }]).differences.map((one) => one.message);

test.each([
  [run([db], 2), ['The base starts cache, and this change does not: it skips 2 more tests']],
  [run([db], 0), []],
  [run([db, { ...cache, name: 'renamed' }], 2), []],
])('a service that is gone weakens the check where more tests are skipped: %#', (head, expected) => {
  expect(losses(head, run([db, cache], 0))).toEqual(expected);
});

test('a second project takes nothing from the services of the first', () => {
  const tests = ['api', 'web'].map((folder) => step('test', { id: `${folder}.test`, project: project(folder) }));
  const head = run([db], 0, { steps: [step('service'), ...tests] });
  expect(losses(head, run([db], 0, { projects: [project('api')] }))).toEqual([]);
});
