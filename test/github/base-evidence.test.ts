import { readdirSync } from 'node:fs';
import { afterAll, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { baseEvidenceFinder } from '../../src/github/base-evidence.ts';
import { aRecord, aScenario } from '../action/records.ts';
import { startGitHubApi } from '../support/github-api.ts';
import { scratch } from '../support/scratch.ts';
import { zipOf } from './archives.ts';

const wanted = { name: 'main', commit: 'a'.repeat(40), policy: 'sha256:1' };

let api;
beforeAll(async () => (api = await startGitHubApi()));
beforeEach(() => api.reset());
afterAll(() => api.close());

function addRun(id, { run = {}, scenario = {}, record = {}, artifact = {} } = {}) {
  const origin = { head_sha: wanted.commit, head_branch: 'main', head_repository: { full_name: 'Acme/App' } };
  api.addRun(id, { event: 'push', ...origin, ...run });
  const runId = `${id}-1-aaaaaa`;
  const report = { ...aRecord([aScenario({ ...wanted, ...scenario })]), runId, ...record };
  api.addArtifact({ name: `firstrun-${runId}-pass`, zip: zipOf({ 'report.json': report }), ...artifact });
}

function finder() {
  const [troubles, temp] = [[], scratch()];
  const search = { branches: ['main'], temp, signal: new AbortController().signal };
  return { troubles, temp, find: baseEvidenceFinder(api.repo, { ...search, onTrouble: (one) => troubles.push(one) }) };
}

test.each(['push', 'schedule', 'workflow_dispatch'])('the newest evidence of a %s is found', async (event) => {
  for (const id of [7, 9, 8]) addRun(id, { run: { event } });
  const { find, temp } = finder();
  expect(await find(wanted)).toMatchObject({ runId: '9-1-aaaaaa', scenario: wanted });
  expect([api.downloads.length, readdirSync(temp)]).toEqual([1, []]);
});

test.each([
  ...['pull_request', 'pull_request_target', 'workflow_run', 'issue_comment', 'merge_group'].map((event) => ({
    run: { event },
  })),
  { run: { head_repository: { full_name: 'stranger/app' } } },
  { run: { head_repository: null } },
  { run: { head_branch: 'feature' } },
  { run: { head_sha: 'b'.repeat(40) } },
  { scenario: { commit: 'b'.repeat(40) } },
  { scenario: { policy: 'sha256:2' } },
  { scenario: { name: 'other' } },
  { scenario: { verdict: 'crashed' } },
  { record: { mode: 'plan' } },
  { record: { runId: '3-1-aaaaaa' } },
  { artifact: { expired: true } },
])('%j is passed over', async (flaw) => {
  addRun(7);
  addRun(8, flaw);
  expect((await finder().find(wanted))?.runId).toBe('7-1-aaaaaa');
});

test('scenarios share the downloads, and those are bounded', async () => {
  addRun(7);
  const zip = (runId) => zipOf({ 'report.json': { ...aRecord([aScenario()]), runId } });
  for (let count = 10; count < 35; count += 1) {
    api.addArtifact({ name: `firstrun-7-1-bbbb${count}-pass`, zip: zip(`7-1-bbbb${count}`) });
  }
  const { find } = finder();
  const all = [wanted, { ...wanted, name: 'other' }, { ...wanted, policy: undefined }];
  expect(await Promise.all(all.map(find))).toEqual([undefined, undefined, undefined]);
  expect(api.downloads).toHaveLength(20);
});

test('without the permission nothing is found, and it says why', async () => {
  addRun(7);
  api.permit({ contents: 'read' });
  const { find, troubles } = finder();
  expect([await find(wanted), troubles]).toEqual([undefined, [expect.stringContaining('actions: read')]]);
});
