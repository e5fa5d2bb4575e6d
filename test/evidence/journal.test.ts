import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, jest, test } from '@jest/globals';
import { Journal } from '../../src/evidence/journal.ts';
import { openEvidence } from '../../src/evidence/open.ts';
import { Redactor } from '../../src/evidence/redactor.ts';
import { aRecord, aScenario, aStep } from '../action/records.ts';
import { scratch } from '../support/scratch.ts';

const SECRET = 'hunter2-hunter2';
const planned = (id) => aStep({ id, action: id, status: 'planned', attempts: 0, exitCode: null });
const EVENTS = [
  { type: 'scenario-planned', facts: { steps: [planned('build'), planned('test')] } },
  { type: 'step-start', step: 'build', facts: { status: 'running', attempts: 1 } },
  { type: 'notice', notice: { code: 'x', level: 'info', message: `It printed ${SECRET}, and ü.` } },
  { type: 'step-end', step: 'build', facts: { status: 'passed', exitCode: 0 } },
  { type: 'step-start', step: 'test', facts: { status: 'running', attempts: 1 } },
  { type: 'step-end', step: 'test', facts: { status: 'passed', exitCode: 0 } },
  { type: 'verdict', facts: { verdict: 'passed' }, isCutShort: false, awaitsComparison: false },
];

function start() {
  const runDir = join(scratch(), 'runs', '7-1-abc123');
  const redactor = new Redactor();
  redactor.add(SECRET);
  const scenario = aScenario({ verdict: 'running', allow: ['build', 'test'], steps: [], proved: [], notProved: [] });
  const journal = new Journal({ ...aRecord([scenario]), finishedAt: null }, runDir, redactor);
  journal.release();
  const append = (events) => events.forEach((event) => journal.append({ ...event, name: 'main' }));
  return { journal, runDir, append, file: join(runDir, '.events.jsonl'), open: () => openEvidence(runDir, 'run') };
}

test('events are appended, redacted, and leave report.json alone', () => {
  const { runDir, append, file } = start();
  const [before, report] = [readFileSync(file, 'utf8'), readFileSync(join(runDir, 'report.json'), 'utf8')];
  append(EVENTS);
  const after = readFileSync(file, 'utf8');
  expect(after.slice(0, before.length)).toBe(before);
  expect(after.trimEnd().split('\n')).toHaveLength(1 + EVENTS.length);
  expect(after).not.toContain(SECRET);
  expect(readFileSync(join(runDir, 'report.json'), 'utf8')).toBe(report);
});

test('a large report.json is renewed less often than a small one', () => {
  jest.useFakeTimers();
  const { runDir, append } = start();
  const isRenewedWith = (message, ms) => {
    append([{ type: 'notice', notice: { code: 'x', level: 'info', message } }]);
    jest.advanceTimersByTime(ms);
    return readFileSync(join(runDir, 'report.json'), 'utf8').includes(message);
  };
  const seen = [
    isRenewedWith('long '.repeat(100_000), 1000),
    isRenewedWith('one more', 4000),
    isRenewedWith('the last', 2000),
  ];
  jest.useRealTimers();
  expect(seen).toEqual([true, false, true]);
});

test('a run that is killed at any byte reads, and as a pass only after its verdict', () => {
  const { append, file, open } = start();
  const first = readFileSync(file).length;
  append(EVENTS);
  const whole = readFileSync(file);
  const seen = new Set();
  for (let length = first; length <= whole.length; length++) {
    writeFileSync(file, whole.subarray(0, length));
    const { verdict, scenarios } = open();
    seen.add(
      [verdict, ...scenarios[0].steps.map(({ status }) => status), `proved:${scenarios[0].proved.join()}`].join(' '),
    );
  }
  expect([...seen]).toEqual([
    'crashed proved:',
    'crashed blocked blocked proved:',
    'crashed crashed blocked proved:',
    'crashed passed blocked proved:build',
    'crashed passed crashed proved:build',
    'crashed passed passed proved:build,test',
    'passed passed passed proved:build,test',
  ]);
});

test('a pass that awaits its comparison reads as crashed', () => {
  const { append, open } = start();
  append([...EVENTS.slice(0, -1), { ...EVENTS.at(-1), awaitsComparison: true }]);
  expect(open().verdict).toBe('crashed');
});

test('damaged events leave the last report.json', () => {
  const { append, file, open } = start();
  append(EVENTS);
  writeFileSync(file, '\0\0\0\n');
  expect(open().scenarios).toMatchObject([{ verdict: 'crashed', steps: [] }]);
});

test('a finished run has only report.json, with all that its events told', () => {
  const { journal, append, file, open } = start();
  append(EVENTS);
  journal.finish();
  expect(existsSync(file)).toBe(false);
  expect(open()).toEqual(journal.record);
  expect(journal.record).toMatchObject({ verdict: 'passed', scenarios: [{ proved: ['build', 'test'] }] });
});

test('events that the disk refused are reported, and saved once it takes them', () => {
  const { journal, runDir, append, open } = start();
  rmSync(runDir, { recursive: true });
  append(EVENTS);
  expect(() => journal.requireSaved()).toThrow(`Could not write to ${runDir}`);
  mkdirSync(runDir);
  journal.requireSaved();
  expect(open().verdict).toBe('passed');
});
