import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { renderJunit } from '../../src/report/junit.ts';
import { aRecord, aScenario, aStep } from '../action/records.ts';
import { describeWith } from '../support/tools.ts';
import { recordSaying } from './records.ts';

const ask = (record, path) =>
  execFileSync('xmllint', ['--xpath', path, '-'], { input: renderJunit(record), encoding: 'utf8' }).replace(/\n$/, '');
const totals = (record) =>
  ask(record, 'concat(//testsuite/@tests, //testsuite/@failures, //testsuite/@errors, //testsuite/@skipped)');
const elements = (record) =>
  ask(record, 'concat(count(//testcase), count(//failure), count(//error), count(//skipped))');
const blocked = (fields) => aStep({ status: 'blocked', attempts: 0, reason: 'the action is not allowed', ...fields });
const notReached = blocked({ reason: 'in any words' });

describeWith(['xmllint'], 'JUnit', () => {
  // The digits count cases, failures, errors and skips.
  test.each([
    ['a pass', 'passed', [aStep()], '1000'],
    ['an excused step', 'passed', [aStep(), blocked({ excused: true })], '2001'],
    ['a failure, and a step not reached', 'failed', [aStep({ status: 'failed' }), notReached], '2101'],
    ['a blocked step', 'blocked', [blocked({}), notReached], '2101'],
    ['only excused steps', 'blocked', [blocked({ excused: true })], '2101'],
    [
      'a failure that the scenario goes on after',
      'passed',
      [aStep({ status: 'failed', continued: true }), aStep()],
      '2001',
    ],
    ['nothing but such a failure', 'failed', [aStep({ status: 'failed', continued: true })], '2101'],
    ['a crashed step', 'crashed', [aStep({ status: 'crashed' })], '1010'],
    ['a failure with no steps', 'failed', [], '1100'],
    ['a cancellation between steps', 'cancelled', [aStep(), notReached], '3011'],
    ['an unfinished run', 'running', [aStep({ status: 'planned' })], '2011'],
    ['a plan', 'planned', [aStep({ status: 'planned' })], '1001'],
  ])('%s', (_, verdict, steps, digits) => {
    const record = aRecord([aScenario({ verdict, steps })]);
    expect([totals(record), elements(record)]).toEqual([digits, digits]);
  });

  test('a run without scenarios is not green', () => {
    expect(elements(aRecord([], 'blocked'))).toBe('1100');
  });

  test('any text stays text, in legal characters', () => {
    const record = recordSaying('"<a>&]]>\n😀\0\x1b\ud800\uffff');
    const legal = `"<a>&]]>\n😀${'\ufffd'.repeat(4)}`;
    expect(ask(record, 'string(//testcase/@name)')).toBe(legal);
    expect(ask(record, 'string(//failure)')).toContain(`Most likely a policy denial: ${legal}`);
  });
});
