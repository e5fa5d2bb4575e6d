import { expect, test } from '@jest/globals';
import { classifyFailure } from '../../src/evidence/failure.ts';
import { aDenial, aScenario, aStep } from '../action/records.ts';

const fileDenial = { operation: 'file-write', target: '/etc/x', source: 'output', count: 1 };

test.each([
  ['policy', 'refused a.example:443', { failFastTriggered: true, failFastTarget: 'a.example:443' }, []],
  ['policy', 'denied file-write /etc/x', { denials: [fileDenial] }, []],
  ['policy', 'denied cdn.example.com:443', { excerpt: ['sh: x: not found'] }, [aDenial()]],
  ['missing-tool', 'not found: make', { action: 'install', excerpt: ['gyp ERR! not found: make'] }, [aDenial()]],
  ['missing-tool', 'SDL.h', { excerpt: ['a.c:6:10: fatal error: SDL.h: No such file', '6 | #include <SDL.h>'] }, []],
  ['repository', 'with no denial', { excerpt: ['a.c:6:10: fatal error: b.h: No such file', '6 | #include "b.h"'] }, []],
  ['missing-tool', 'find SDL2', { excerpt: ['CMake Error:', '  Could NOT find SDL2 (missing: SDL2_LIBRARY)'] }, []],
  ['repository', 'with no denial', { excerpt: ['-- Could NOT find Doxygen'] }, []],
  ['missing-tool', 'exit code 127', { exitCode: 127 }, []],
  ['infrastructure', '443 timed out', {}, [aDenial({ decision: 'allowed', reason: 'timed out' })]],
  [
    'infrastructure',
    'E503',
    { action: 'install', excerpt: ['npm error E503 Service Unavailable'] },
    [aDenial({ decision: 'allowed', reason: undefined })],
  ],
  ['repository', 'with no denial', { action: 'install', excerpt: ['npm error E503 Service Unavailable'] }, []],
  ['missing-tool', 'jq: not found', { excerpt: ['./setup.sh: 3: jq: not found'] }, []],
  ['repository', 'with no denial', { excerpt: ['node: .env: not found'] }, []],
  ['repository', 'with no denial', { excerpt: ['expected 503 Service Unavailable'] }, []],
  ['repository', 'with no denial', {}, [aDenial({ group: 'telemetry' }), aDenial({ ignored: true })]],
  ['repository', 'with no denial', {}, [aDenial({ step: 'build' })]],
])('%s: %s', (kind, evidence, fields, connections) => {
  const steps = [aStep({ status: 'failed', exitCode: 1, ...fields })];
  expect(classifyFailure(aScenario({ verdict: 'failed', steps, connections }))).toEqual({
    kind,
    evidence: expect.stringContaining(evidence),
  });
});

test.each([
  [1, 'Cannot find module'],
  [127, 'sh: vite: not found'],
])('a README without an install is named as the cause of exit code %d', (exitCode, line) => {
  const steps = [aStep({ status: 'failed', exitCode, excerpt: [line] })];
  const notices = [{ code: 'readme-no-install', level: 'warning', message: '', place: { file: 'README.md' } }];
  expect(classifyFailure({ ...aScenario({ verdict: 'failed', steps }), notices })).toEqual({
    kind: 'repository',
    evidence: expect.stringContaining('README.md has no command that installs the dependencies'),
  });
});

test("a file of a submodule that `clone` does not list is not the repository's fault", () => {
  const steps = [aStep({ status: 'failed', exitCode: 1, excerpt: ['Cannot find source file: libtap/tap.c'] })];
  const notices = [{ code: 'submodule-not-fetched', level: 'warning', message: '' }];
  expect(classifyFailure({ ...aScenario({ verdict: 'failed', steps }), notices }).kind).toBe('policy');
});
