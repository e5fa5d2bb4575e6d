import { randomBytes } from 'node:crypto';
import { relative } from 'node:path';
import { expect, test } from '@jest/globals';
import { prepareUploads } from '../../src/evidence/artifact.ts';
import { DEFAULT_POLICY } from '../../src/evidence/retention.ts';
import { scratch } from '../support/scratch.ts';
import { aRecord, aScenario } from './records.ts';

const LOG = 'main/logs/test.log';
const TAIL = 'main/tails/test.log';
const noise = (bytes) => randomBytes(bytes).toString('base64');

function prepare(verdict, maxBytes, log = noise(500_000)) {
  const record = aRecord([aScenario({ verdict })]);
  const runDir = scratch({ 'report.json': record, 'report.html': noise(100_000), [LOG]: log });
  const { uploads, warning } = prepareUploads(record, runDir, { ...DEFAULT_POLICY, maxBytes });
  const paths = (files) => files.map((file) => relative(runDir, file)).sort();
  return [
    Object.fromEntries(uploads.map(({ name, files }) => [name.replace('firstrun-7-1-abc123-', ''), paths(files)])),
    warning,
  ];
}

test.each([
  ['passed', 1e6, { pass: [LOG, 'report.html', 'report.json'] }, undefined],
  ['failed', 1e6, { fail: [TAIL, 'report.html', 'report.json'], 'fail-logs': [LOG] }, undefined],
  [
    'passed',
    2e5,
    { pass: [TAIL, 'report.html', 'report.json'] },
    expect.stringContaining('200KB. The full logs are left out'),
  ],
  ['failed', 5e4, { fail: [TAIL, 'report.json'] }, expect.stringContaining('report.html are left out')],
  ['failed', 5e3, { fail: ['report.json'] }, expect.stringContaining('all else but report.json')],
  ['failed', 10, {}, expect.stringContaining('Nothing is uploaded')],
])('a run that %s, with a cap of %d bytes, uploads %j', (verdict, maxBytes, uploads, warning) => {
  expect(prepare(verdict, maxBytes)).toEqual([uploads, warning]);
});

test('the cap is on the compressed size', () => {
  expect(prepare('failed', 2e5, 'the same line\n'.repeat(100_000))[0]).toHaveProperty('fail-logs');
});
