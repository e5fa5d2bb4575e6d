import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { readWorkflow } from '../../src/action/context.ts';
import { openProject } from '../../src/action/project.ts';
import { isolatedEnv, userEnv } from '../../src/resources/git/git-env.ts';
import { startGitServer } from '../support/git-server.ts';
import { git, makeRepo } from '../support/repo.ts';
import { scratch } from '../support/scratch.ts';

test("the fetch of the workflow's repository gets three attempts", async () => {
  const repo = makeRepo({ '.github/firstrun.yml': 'scenarios: {}' });
  const server = await startGitServer({ repos: { 'acme/app': repo } });
  const sha = git(repo, 'rev-parse', 'HEAD');
  const workflow = { repository: 'acme/app', sha, serverUrl: server.url, workspace: scratch() };
  const { signal } = new AbortController();
  const open = () =>
    openProject({}, workflow, { destination: join(scratch(), 'app'), env: { PATH: process.env.PATH }, signal });
  try {
    server.failNext(5, 503);
    await expect(open()).rejects.toThrow('Could not fetch acme/app');
    expect(server.requests).toHaveLength(3);
    expect((await open()).source.text).toBe('scenarios: {}');
  } finally {
    await server.close();
  }
});

test("git gets none of the Action's inputs, state or tokens", () => {
  const secrets = {
    INPUT_TOKEN: 'x',
    STATE_handover: 'x',
    ACTIONS_RUNTIME_TOKEN: 'x',
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'x',
  };
  for (const env of [userEnv, isolatedEnv].map((make) => make({ ...secrets, RUNNER_TRACKING_ID: 'kept' }))) {
    expect(Object.keys(env).filter((name) => name in secrets)).toEqual([]);
    expect(env.RUNNER_TRACKING_ID).toBe('kept');
  }
});

test("the folder of GITHUB_ARTIFACTS is one of the runner's command folders", () => {
  const env = { GITHUB_REPOSITORY: 'a/b', GITHUB_SHA: 'c', GITHUB_RUN_ID: '1', GITHUB_WORKSPACE: '/w' };
  expect(readWorkflow({ ...env, GITHUB_ARTIFACTS: '/commands/artifacts' }).commandFolders).toEqual(['/commands']);
});
