import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { addEvidence } from '../github/archives.ts';
import { startGitHubApi } from '../support/github-api.ts';
import { scratch } from '../support/scratch.ts';
import { makeJob } from './job.ts';
import { aRecord, aScenario } from './records.ts';
import { commandsIn } from './runner-model.ts';

let api;
beforeAll(async () => (api = await startGitHubApi()));
beforeEach(() => api.reset());
afterAll(() => api.close());

function run(inputs, env = {}) {
  const workflow = { GITHUB_API_URL: api.url, GITHUB_REPOSITORY: api.repo.slug, GITHUB_SHA: 'a'.repeat(40) };
  return makeJob({ inputs: { token: api.repo.token, ...inputs }, env: { ...workflow, ...env } }).main().done;
}

test('report merges a failed workflow run, succeeds, and lets no text act as a command', async () => {
  const reason = 'broke\n::error::forged\nthen ##[add-mask]forged';
  addEvidence(api, '7-1-aaaaaa', 'failed', { step: { reason, excerpt: [reason] } });
  addEvidence(api, '7-1-bbbbbb', 'passed', { name: 'api' });
  const { code, log, outputs, record, summary } = await run({ mode: 'report', 'run-id': '7' });
  expect(log).toContain('forged');
  expect(commandsIn(log).filter(({ name, data }) => name !== 'add-mask' || data.includes('forged'))).toEqual([]);
  expect([code, outputs.verdict, outputs['run-id'], record.scenarios.length]).toEqual([0, 'failed', '7', 2]);
  expect(summary).toMatch(/^## Firstrun: .*failed.*Run 7-1-bbbbbb: passed/s);
  expect(readFileSync(join(dirname(outputs['report-path']), 'report.html'), 'utf8')).toContain('all of 7-1-aaaaaa');
});

test('report needs no API for a run in the state folder', async () => {
  const FIRSTRUN_STATE_DIR = scratch({ 'runs/7-1-abc123/report.json': aRecord([aScenario()]) });
  const { code, outputs } = await run({ mode: 'report', 'run-id': '7-1-abc123' }, { FIRSTRUN_STATE_DIR });
  expect([code, outputs.verdict, api.requests]).toEqual([0, 'passed', []]);
});

test.each([
  [{ mode: 'report' }, 'needs the input run-id'],
  [{ mode: 'report', 'run-id': '8' }, 'has no run 8'],
  [{ mode: 'clean', all: 'true' }, 'actions: write'],
  [{ mode: 'clean', all: 'true', repository: 'acme/other' }, 'acme/other'],
])('%j fails with: %s', async (inputs, message) => {
  addEvidence(api, '7-1-aaaaaa', 'passed');
  api.permit({ actions: 'read' });
  const { code, commands } = await run(inputs);
  expect([code, commands('error')]).toMatchObject([1, [{ data: expect.stringContaining(message) }]]);
});

test.each([
  [{ 'max-size': '1KB' }, 1, ['77-1-bbbbbb']],
  [{ 'run-id': '7' }, 1, ['77-1-bbbbbb']],
  [{ 'run-id': '77-1-bbbbbb' }, 1, ['7-1-aaaaaa']],
  [{ all: 'true', 'dry-run': 'true' }, 2, ['7-1-aaaaaa', '77-1-bbbbbb']],
])('clean with %j counts %d', async (inputs, count, kept) => {
  api.addArtifact({ name: 'firstrun-7-1-aaaaaa-pass', bytes: 600 });
  api.addArtifact({ name: 'firstrun-77-1-bbbbbb-fail', bytes: 600 });
  const { code, outputs, summary } = await run({ mode: 'clean', ...inputs });
  expect([code, outputs]).toEqual([0, { 'deleted-count': `${count}`, 'freed-bytes': `${count * 600}` }]);
  expect(api.names().map((name) => name.slice(9, -5))).toEqual(kept);
  expect(summary).toMatch(new RegExp(`deleted? ${count} artifact`));
});

test('a clean that the rate limit ends fails, and says what is left', async () => {
  addEvidence(api, '7-1-aaaaaa', 'passed');
  api.trouble({ method: 'DELETE', kind: 'primary-limit', seconds: 3000 });
  const { code, outputs, summary } = await run({ mode: 'clean', all: 'true' });
  expect([code, outputs['deleted-count']]).toEqual([1, '0']);
  expect(summary).toMatch(/rate limit.*Still there: 7-1-aaaaaa/s);
});

test('a page and a summary that cannot be written only warn', async () => {
  const FIRSTRUN_STATE_DIR = scratch({
    'runs/7-1-abc123/report.json': aRecord([aScenario()]),
    'runs/7-1-abc123/report.html/in-the-way': '',
  });
  const env = { FIRSTRUN_STATE_DIR, GITHUB_STEP_SUMMARY: '' };
  const { code, outputs, commands } = await run({ mode: 'report', 'run-id': '7-1-abc123' }, env);
  expect([code, outputs.verdict, commands('warning').map(({ properties }) => properties.title)]).toEqual([
    0,
    'passed',
    ['report.html was not written', 'The job summary was not written'],
  ]);
});

test('outside a workflow it points to the command line', async () => {
  const { code, commands } = await run({}, { GITHUB_SHA: '', GITHUB_STEP_SUMMARY: '' });
  expect([code, commands('error')]).toMatchObject([1, [{ data: expect.stringMatching(/GITHUB_SHA.*firstrun run/s) }]]);
});

test('trouble in the post step warns, and does not fail the job', async () => {
  const { code, commands } = await makeJob({ inputs: {}, env: { STATE_handover: '{' } }).post().done;
  expect([code, commands('warning')]).toMatchObject([0, [{ properties: { title: 'Firstrun could not finish up' } }]]);
});
