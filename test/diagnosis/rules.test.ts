import { expect, test } from '@jest/globals';
import { readmeCallsMissingScript } from '../../src/diagnosis/causes/readme-wrong.ts';
import { recordDiagnosis } from '../../src/run/diagnosis.ts';
import { aDenial, aScenario, aStep } from '../action/records.ts';
import { diagnoseRecord } from './diagnose-record.ts';

const fileDenial = { operation: 'file-write', target: '/etc/x', source: 'output', count: 1 };

test.each([
  ['policy', 'host-denied', 'refused a.example:443', { failFastTriggered: true, failFastTarget: 'a.example:443' }, []],
  ['policy', 'path-denied', 'denied file-write /etc/x', { denials: [fileDenial] }, []],
  [
    'policy',
    'host-denied',
    'kit (postinstall) tried to download from cdn',
    {},
    [aDenial({ origin: { package: 'kit', script: 'postinstall' } })],
  ],
  ['policy', 'host-denied', 'denied cdn.example.com:443', { excerpt: ['sh: x: not found'] }, [aDenial()]],
  [
    'missing-tool',
    'tool-missing',
    'not found: make',
    { action: 'install', excerpt: ['gyp ERR! not found: make'] },
    [aDenial()],
  ],
  [
    'missing-tool',
    'tool-missing',
    'SDL.h',
    { excerpt: ['a.c:6:10: fatal error: SDL.h: No such file', '6 | #include <SDL.h>'] },
    [],
  ],
  [
    'repository',
    'unknown',
    'failed',
    { excerpt: ['a.c:6:10: fatal error: b.h: No such file', '6 | #include "b.h"'] },
    [],
  ],
  [
    'missing-tool',
    'tool-missing',
    'find SDL2',
    { excerpt: ['CMake Error:', '  Could NOT find SDL2 (missing: SDL2_LIBRARY)'] },
    [],
  ],
  ['repository', 'unknown', 'failed', { excerpt: ['-- Could NOT find Doxygen'] }, []],
  ['missing-tool', 'tool-missing', 'exit code 127', { exitCode: 127 }, []],
  ['infrastructure', 'outage', '443 timed out', {}, [aDenial({ decision: 'allowed', reason: 'timed out' })]],
  [
    'infrastructure',
    'outage',
    'E503',
    { action: 'install', excerpt: ['npm error E503 Service Unavailable'] },
    [aDenial({ decision: 'allowed', reason: undefined })],
  ],
  ['repository', 'unknown', 'failed', { action: 'install', excerpt: ['npm error E503 Service Unavailable'] }, []],
  ['missing-tool', 'tool-missing', 'jq: not found', { excerpt: ['./setup.sh: 3: jq: not found'] }, []],
  ['repository', 'unknown', 'failed', { excerpt: ['node: .env: not found'] }, []],
  ['repository', 'unknown', 'failed', { excerpt: ['expected 503 Service Unavailable'] }, []],
  ['repository', 'unknown', 'failed', {}, [aDenial({ group: 'telemetry' }), aDenial({ ignored: true })]],
  ['repository', 'unknown', 'failed', {}, [aDenial({ step: 'build' })]],
])('%s, %s: %s', async (kind, cause, evidence, fields, connections) => {
  const steps = [aStep({ status: 'failed', exitCode: 1, ...fields })];
  expect((await diagnoseRecord(aScenario({ verdict: 'failed', steps, connections }))).failure).toEqual({
    kind,
    cause,
    evidence: expect.stringContaining(evidence),
  });
});

test.each([
  [1, 'Cannot find module'],
  [127, 'sh: vite: not found'],
])('a README without an install is named as the cause of exit code %d', async (exitCode, line) => {
  const steps = [aStep({ status: 'failed', exitCode, excerpt: [line] })];
  const notices = [{ code: 'readme-no-install', level: 'warning', message: '', place: { file: 'README.md' } }];
  expect((await diagnoseRecord({ ...aScenario({ verdict: 'failed', steps }), notices })).failure).toEqual({
    kind: 'repository',
    cause: 'readme-wrong',
    evidence: expect.stringContaining('README.md has no command that installs the dependencies'),
  });
});

test("a file of a submodule that `clone` does not list is not the repository's fault", async () => {
  const steps = [aStep({ status: 'failed', exitCode: 1, excerpt: ['Cannot find source file: libtap/tap.c'] })];
  const notices = [{ code: 'submodule-not-fetched', level: 'warning', message: '' }];
  expect((await diagnoseRecord({ ...aScenario({ verdict: 'failed', steps }), notices })).failure.kind).toBe('policy');
});

test.each(['hasFailed', 'foresees'])('a diagnosis that breaks is told, and does not end the run: %s', async (why) => {
  const shown = [];
  const recorder = { runDir: '/nonexistent', showProgress: (message) => shown.push(message) };
  const run = { target: {}, folders: { repo: '/nonexistent' }, recorder };
  await recordDiagnosis(run, () => ({ verdict: 'failed' }), { [why]: true });
  expect(shown).toEqual([expect.stringContaining('could not be worked out')]);
});

test.each([
  ['host-denied', 'Error: the engine of kit was not found'],
  ['tests-failed', '  ✓ kit answers 404 when a user is not found'],
])('after a swallowed download the cause is %s for %j', async (cause, line) => {
  const tests = { passed: 5, failed: 1, skipped: 0 };
  const steps = [
    aStep({ id: 'install', action: 'install' }),
    aStep({ id: 'test', action: 'test', status: 'failed', exitCode: 1, tests, excerpt: [line] }),
  ];
  const connections = [aDenial({ step: 'install', origin: { package: 'kit', script: 'postinstall' } })];
  expect((await diagnoseRecord(aScenario({ verdict: 'failed', steps, connections }))).failure.cause).toBe(cause);
});

test.each([
  ['pnpm run build', ' ERR_PNPM_NO_SCRIPT  Missing script: build', 'readme-wrong'],
  ['yarn build', 'error Command "build" not found.', 'readme-wrong'],
  ['yarn build', 'Usage Error: Couldn\'t find a script named "build".', 'readme-wrong'],
  ['bun run build', 'error: Script not found "build"', 'readme-wrong'],
  ['node setup.js', 'npm error Missing script: "build"', undefined],
])("a README's %s, which ends with %j", (text, line, cause) => {
  const plan = { steps: [{ id: 'build', readme: { text }, place: { file: 'README.md', line: 5 } }] };
  expect(readmeCallsMissingScript({ plan, step: { id: 'build' }, lines: [line] })?.cause).toBe(cause);
});
