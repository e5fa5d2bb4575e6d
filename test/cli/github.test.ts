import { readdirSync } from 'node:fs';
import { afterAll, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { addEvidence } from '../github/archives.ts';
import { cli, cliJson } from '../support/cli.ts';
import { startGitHubApi } from '../support/github-api.ts';
import { scratch } from '../support/scratch.ts';
import { startUpstream } from '../support/upstream.ts';

let api;
beforeAll(async () => (api = await startGitHubApi()));
beforeEach(() => api.reset());
afterAll(() => api.close());

const GITHUB = ['--github', 'acme/app'];
const signedIn = (env = {}) => ({ env: { GITHUB_API_URL: api.url, GH_TOKEN: api.repo.token, ...env } });

test('report shows a workflow run, and keeps nothing of the download', async () => {
  addEvidence(api, '7-1-aaaaaa', 'failed');
  const TMPDIR = scratch();
  const { code, stdout, stderr } = await cli(['report', '7', ...GITHUB], signedIn({ TMPDIR }));
  expect([code, stderr, readdirSync(TMPDIR)]).toEqual([0, 'Run 7-1-aaaaaa: failed.\n', []]);
  expect(stdout).toContain('read <artifact>/web/logs/test.log');
});

test("clean takes a workflow run's artifacts, and then knows it no more", async () => {
  addEvidence(api, '7-1-aaaaaa', 'passed');
  addEvidence(api, '77-1-bbbbbb', 'passed');
  const clean = () => cliJson(['clean', '--run', '7', ...GITHUB], signedIn());
  expect(await clean()).toMatchObject({ code: 0, record: { deletedCount: 1 } });
  expect(api.names()).toEqual(['firstrun-77-1-bbbbbb-pass']);
  expect(await clean()).toMatchObject({ code: 2, record: { error: { code: 'unknown-run' } } });
});

test("the API and the storage are reached through the runner's proxy, with its login", async () => {
  addEvidence(api, '7-1-aaaaaa', 'passed');
  let storage;
  const relay = (origin) => async (request, response) => {
    const { authorization } = request.headers;
    const options = { headers: authorization ? { authorization } : {}, redirect: 'manual' };
    const answer = await fetch(origin() + request.url, options);
    const headers = { 'content-type': answer.headers.get('content-type') ?? '' };
    if (answer.status === 302) {
      storage = new URL(answer.headers.get('location'));
      headers.location = `https://storage.test${storage.pathname}`;
    }
    response.writeHead(answer.status, headers).end(Buffer.from(await answer.arrayBuffer()));
  };
  const proxy = await startUpstream({
    'api.test:443': relay(() => api.url),
    'storage.test:443': relay(() => storage.origin),
  });
  const env = {
    ...proxy.env,
    HTTPS_PROXY: proxy.url.replace('//', '//me:p%40ss@'),
    GITHUB_API_URL: 'https://api.test',
  };
  const { stdout } = await cli(['report', '7', '--log', 'test', ...GITHUB], signedIn(env));
  await proxy.close();
  expect(stdout).toBe('all of 7-1-aaaaaa');
  expect(new Set(proxy.seen.map(({ target, authorization }) => `${target} ${authorization}`))).toEqual(
    new Set(['api.test', 'storage.test'].map((host) => `${host}:443 Basic ${btoa('me:p@ss')}`)),
  );
  expect(api.downloads).toEqual([{ authorization: undefined }]);
});
