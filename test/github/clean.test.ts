import { createServer } from 'node:http';
import { afterAll, beforeAll, beforeEach, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { DEFAULT_POLICY } from '../../src/evidence/retention.ts';
import { cleanArtifacts } from '../../src/github/clean.ts';
import { startGitHubApi } from '../support/github-api.ts';
import { listenOnLoopback } from '../support/loopback.ts';

let api;
beforeAll(async () => (api = await startGitHubApi()));
beforeEach(() => api.reset());
afterAll(() => api.close());

const ALL = { by: 'all' };
const POLICY = { by: 'policy' };
const clean = (selection, { maxBytes = 1e9, repo, ...options } = {}) =>
  cleanArtifacts(
    { ...api.repo, ...repo },
    selection,
    { ...DEFAULT_POLICY, maxBytes },
    { dryRun: false, paced: false, ...options },
  );
const name = (run, part) => `firstrun-${run}-1-abc123-${part}`;
const add = (run, part, fields = {}) => api.addArtifact({ name: name(run, part), bytes: 100, ...fields });
const addPasses = (count) => Array.from({ length: count }, (_, index) => add(index + 1, 'pass'));
const sent = (verb) => api.requests.filter(({ method }) => method === verb).length;

test.each([250, 5000])('%d artifacts all go, for one request a page and one a deletion', async (count) => {
  addPasses(count);
  expect(await clean(ALL)).toMatchObject({ deletedCount: count, freedBytes: count * 100, remainingBytes: 0, left: [] });
  expect(api.names()).toEqual([]);
  expect([sent('GET'), sent('DELETE')]).toEqual([Math.ceil(count / 100), count]);
});

test.each([
  [500, [name(2, 'fail'), name(2, 'fail-logs'), name(3, 'fail'), name(3, 'fail-logs'), name(4, 'pass')]],
  [400, [name(2, 'fail'), name(2, 'fail-logs'), name(3, 'fail'), name(3, 'fail-logs')]],
  [300, [name(2, 'fail'), name(3, 'fail'), name(3, 'fail-logs')]],
  [100, [name(3, 'fail')]],
])('a cap of %d bytes takes old runs, then passes, then logs, then failures', async (maxBytes, kept) => {
  add(1, 'pass', { ageDays: 2 });
  for (const run of [2, 3]) for (const part of ['fail', 'fail-logs']) add(run, part, { ageDays: 7 - run });
  add(4, 'pass');
  const deletedCount = 6 - kept.length;
  expect(await clean(POLICY, { maxBytes })).toMatchObject({
    deletedCount,
    freedBytes: deletedCount * 100,
    remainingBytes: maxBytes,
  });
  expect(api.names()).toEqual(kept);
});

test('what GitHub has expired takes no room, and what has no date is not old', async () => {
  add(1, 'fail', { expired: true, bytes: 1e6, ageDays: 30 });
  add(2, 'pass', { ageDays: null });
  expect(await clean(POLICY, { maxBytes: 100 })).toMatchObject({ deletedCount: 0, remainingBytes: 100 });
});

test('a dry run counts artifacts, and only reads', async () => {
  add(1, 'fail');
  add(1, 'fail-logs');
  expect(await clean(ALL, { dryRun: true })).toMatchObject({
    deletedCount: 2,
    freedBytes: 200,
    removed: [{ part: 'whole' }],
  });
  expect(sent('DELETE')).toBe(0);
});

test('nothing foreign is deleted, however near its name', async () => {
  const misses = [
    (ours) => `my-${ours}`,
    (ours) => `${ours}-1`,
    (ours) => `${ours}.zip`,
    (ours) => `${ours}\n`,
    (ours) => `x\n${ours}`,
    (ours) => ` ${ours}`,
    (ours) => ours.slice(0, -1),
    (ours) => ours.replace('f', 'F'),
    (ours) => ours.replace('abc', 'ABC'),
    (ours) => ours.replace('abc', 'ab'),
    (ours) => ours.replace('abc', 'abcd'),
    (ours) => ours.replace('-1-abc', '-abc'),
    (ours) => ours.replace('firstrun-', 'firstrun-v'),
    (ours) => ours.replace('firstrun-', 'firstrun_'),
    (ours) => ours.replace(/(pass|fail).*/, 'pass-logs'),
  ];
  const ours = fc
    .tuple(fc.integer({ min: 1, max: 5 }), fc.constantFrom('pass', 'fail', 'fail-logs'))
    .map((parts) => name(...parts));
  const foreign = fc.tuple(ours, fc.constantFrom(...misses)).map(([one, miss]) => miss(one));
  const selections = fc.constantFrom(ALL, POLICY, { by: 'run', matches: () => true });
  const property = fc.asyncProperty(
    fc.array(ours, { maxLength: 4 }),
    fc.array(foreign, { minLength: 5 }),
    selections,
    async (mine, theirs, selection) => {
      api.reset();
      for (const one of [...mine, ...theirs]) api.addArtifact({ name: one, bytes: 10 });
      expect(await clean(selection, { maxBytes: 0 })).toMatchObject({
        deletedCount: mine.length,
        freedBytes: mine.length * 10,
      });
      expect(api.names()).toEqual(theirs);
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 50 });
});

test('an artifact that somebody else deleted first is gone', async () => {
  addPasses(2);
  api.trouble({ method: 'DELETE', kind: 'deleted-meanwhile' });
  expect(await clean(ALL)).toMatchObject({ left: [], problems: [], remainingBytes: 0 });
});

test.each([
  [{ actions: 'read' }, {}, 'lacks "actions: write"'],
  [{}, {}, 'lacks "actions: read"'],
  [{}, { token: 'wrong' }, 'rejected the token'],
  [{}, { token: undefined }, 'without a token'],
  [{}, { slug: 'acme/other' }, 'cannot see it'],
])('the permissions %j with %j say: %s', async (permissions, repo, message) => {
  addPasses(2);
  api.permit(permissions);
  await expect(clean(ALL, { repo })).rejects.toMatchObject({
    code: 'github',
    message: expect.stringContaining(message),
  });
  expect(api.names()).toHaveLength(2);
});

test.each([
  [{ slug: 'acme' }, 'names no GitHub repository'],
  [{ slug: 'acme/..' }, 'names no GitHub repository'],
  [{ apiUrl: 'api.example' }, 'GITHUB_API_URL cannot be'],
])('%j is refused before any request', async (repo, message) => {
  await expect(clean(ALL, { repo })).rejects.toMatchObject({
    code: 'usage',
    message: expect.stringContaining(message),
  });
});

test('an API that is down, or hangs up, is named', async () => {
  api.trouble({ method: 'GET', kind: 'outage' });
  await expect(clean(ALL)).rejects.toThrow('GitHub answered 502');
  const rude = await listenOnLoopback(createServer((request) => request.socket.destroy()));
  await expect(clean(ALL, { repo: { apiUrl: rude.url } })).rejects.toThrow(`no answer from ${rude.url}`);
  await rude.close();
});

test('a page that was cut off is not taken for an empty one', async () => {
  api.trouble({ method: 'GET', kind: 'cut-off' });
  await expect(clean(ALL)).rejects.toThrow('did not answer with a list');
});

test('short rate limits are waited out, and an outage is retried', async () => {
  addPasses(1);
  api.trouble({ method: 'GET', kind: 'secondary-limit' });
  api.trouble({ method: 'GET', kind: 'secondary-limit', seconds: 7, status: 429 });
  api.trouble({ method: 'GET', kind: 'primary-limit', seconds: 100 });
  api.trouble({ method: 'DELETE', kind: 'outage' });
  const waits = [];
  expect(await clean(ALL, { paced: true, wait: async (ms) => waits.push(ms) })).toMatchObject({
    deletedCount: 1,
    left: [],
  });
  expect(waits).toEqual([60_000, 7000, expect.closeTo(100_000, -5)]);
});

test('a rate limit is known by its status or its header, whatever its wording', async () => {
  addPasses(1);
  api.trouble({ method: 'GET', kind: 'unworded-limit', status: 429 });
  api.trouble({ method: 'DELETE', kind: 'unworded-limit', seconds: 9 });
  const waits = [];
  expect(await clean(ALL, { paced: true, wait: async (ms) => waits.push(ms) })).toMatchObject({ deletedCount: 1 });
  expect(waits).toEqual([60_000, 9000]);
});

test('a long rate limit ends the work, and what is left is listed', async () => {
  add(1, 'fail', { ageDays: 1 });
  add(1, 'fail-logs', { bytes: 900 });
  add(2, 'pass');
  api.trouble({ method: 'DELETE', kind: 'primary-limit', seconds: 3000, after: 1, times: 99 });
  expect(await clean(ALL, { paced: true })).toMatchObject({
    deletedCount: 1,
    removed: [{ runId: '1-1-abc123', part: 'bulk', bytes: 900 }],
    left: [{ runId: '1-1-abc123', bytes: 100 }, { runId: '2-1-abc123' }],
    remainingBytes: 200,
    problems: [expect.stringMatching(/rate limit is used up\. Try again after 20/)],
  });
  expect(sent('DELETE')).toBe(2);
});

test('the waits are bounded in sum', async () => {
  api.trouble({ method: 'GET', kind: 'secondary-limit', seconds: 120, times: 99 });
  await expect(clean(ALL, { paced: true, wait: async () => {} })).rejects.toThrow('rate limit');
  expect(sent('GET')).toBe(3);
});

test('a cancellation during a wait ends the work', async () => {
  addPasses(2);
  api.trouble({ method: 'DELETE', kind: 'secondary-limit', seconds: 200 });
  const controller = new AbortController();
  const options = { paced: true, signal: controller.signal, wait: async () => controller.abort('SIGINT') };
  expect(await clean(ALL, options)).toMatchObject({ deletedCount: 0, problems: ['The clean was cancelled.'] });
  expect(sent('DELETE')).toBe(1);
});
