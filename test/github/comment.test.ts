import { afterAll, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { keepComment } from '../../src/github/comment.ts';
import { startGitHubApi } from '../support/github-api.ts';

const STRANGER = { id: 5, login: 'stranger', type: 'User' };
const head = 'a'.repeat(40);

let api;
beforeAll(async () => (api = await startGitHubApi()));
afterAll(() => api.close());
beforeEach(() => {
  api.reset();
  api.setHead(5, head);
});

function keep(body, fields = {}, options = { paced: false }) {
  return keepComment(api.repo, { pull: 5, head, workflowRun: 10, key: 'check', news: true, body, ...fields }, options);
}

const texts = () => api.comments().map(({ body }) => body.replace(/^<!--.*-->\n/, ''));

test('one comment is added for news, and then kept up to date', async () => {
  expect([await keep('clear', { news: false }), texts()]).toEqual(['needless', []]);
  expect([await keep('a host'), texts()]).toEqual(['added', ['a host']]);
  expect(await keep('a host')).toBe('current');
  expect([await keep('clear', { news: false, workflowRun: 11 }), texts()]).toEqual(['updated', ['clear']]);
});

test("it is found on a later page, past a stranger's copy and another check's comment", async () => {
  await keep('first');
  const [{ body: copy }] = api.comments();
  api.reset();
  api.setHead(5, head);
  api.addComment(5, copy, STRANGER);
  api.addComment(5, copy, null);
  await keep('other', { key: 'another check' });
  for (let count = 0; count < 210; count += 1) api.addComment(5, 'chat', STRANGER);
  await keep('second');
  await keep('third');
  expect(texts().filter((text) => text !== 'chat')).toEqual(['first', 'first', 'other', 'third']);
});

test('a run that a newer run or push has overtaken writes nothing', async () => {
  await keep('newer', { workflowRun: 11 });
  expect(await keep('older')).toBe('superseded');
  api.setHead(5, 'b'.repeat(40));
  expect(await keep('older', { key: 'another check' })).toBe('superseded');
  expect(texts()).toEqual(['newer']);
});

test('jobs that end together leave one comment', async () => {
  expect(await Promise.all([keep('one'), keep('two')])).toEqual(['added', 'added']);
  expect(texts()).toHaveLength(1);
});

test('a comment that was added counts, also where the look for a twin fails', async () => {
  api.trouble({ method: 'GET', kind: 'outage', after: 2 });
  expect([await keep('one'), texts(), api.requests.at(-1).status]).toEqual(['added', ['one'], 502]);
});

test('a failed request to add is not repeated', async () => {
  api.trouble({ method: 'POST', kind: 'outage' });
  await expect(keep('one', {}, {})).rejects.toThrow('GitHub answered 502');
  expect(api.requests.filter(({ method }) => method === 'POST')).toHaveLength(1);
});

test('a list that is cut off is not taken for an empty one', async () => {
  api.trouble({ method: 'GET', kind: 'cut-off' });
  await expect(keep('one')).rejects.toThrow('did not answer with a list of comments');
  expect(texts()).toEqual([]);
});
