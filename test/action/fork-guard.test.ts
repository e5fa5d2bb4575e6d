import { describe, expect, test } from '@jest/globals';
import { refuseForkCode } from '../../src/action/fork-guard.ts';

const [base, head, merge] = ['b', 'c', 'd'].map((digit) => digit.repeat(40));

const payloads = {
  pull_request_target: (repo) => ({ pull_request: { number: 5, merge_commit_sha: merge, head: { sha: head, repo } } }),
  workflow_run: (repo) => ({
    workflow_run: { event: 'pull_request', head_sha: head, head_repository: repo, pull_requests: [{ number: 5 }] },
  }),
};

function guard(eventName, payload, target, sha = base) {
  const trigger = { eventName, payload, sha, repository: 'acme/app', serverUrl: 'https://github.com' };
  return () => refuseForkCode([{ name: 'safe' }, { name: 'web', ...target }], trigger);
}

const fork = { full_name: 'guest/app' };
const own = { full_name: 'acme/app' };

describe.each(Object.entries(payloads))('%s', (event, from) => {
  test.each([
    { ref: 'refs/pull/5/head' },
    { ref: 'pull/5/merge' },
    { ref: head },
    { ref: head.toUpperCase() },
    { repo: 'Guest/App', ref: 'main' },
    { repo: 'https://github.com/guest/app.git/' },
    { repo: 'git@github.com:guest/app.git' },
    { clone: ['acme/lib', 'github:Guest/app'] },
  ])('refuses %j', (target) => {
    expect(guard(event, from(fork), target)).toThrow(/^Scenario web names /);
  });

  test.each([{}, { ref: 'main' }, { ref: base }, { repo: 'acme/docs' }, { repo: './guest/app' }])(
    'accepts %j',
    (target) => expect(guard(event, from(fork), target)).not.toThrow(),
  );

  test('a deleted fork is still a fork', () => {
    expect(guard(event, from(null), { ref: head })).toThrow("the fork's commit");
  });

  test("a branch's pull request vouches for itself only", () => {
    expect(guard(event, from(own), { ref: head })).not.toThrow();
    expect(guard(event, from(own), { ref: 'refs/pull/5/head' })).not.toThrow();
    expect(guard(event, from(own), { ref: 'refs/pull/6/head' })).toThrow('refs/pull/6/head');
    expect(guard(event, from(own), { repo: 'acme/docs', ref: 'refs/pull/5/head' })).toThrow('refs/pull/5/head');
  });
});

test('the merge commit is refused until it is merged', () => {
  const payload = payloads.pull_request_target(fork);
  expect(guard('pull_request_target', payload, { ref: merge })).toThrow("the fork's commit");
  expect(guard('pull_request_target', payload, { ref: merge }, merge)).not.toThrow();
});

test('pull_request has no secrets, and accepts a fork', () => {
  expect(guard('pull_request', payloads.pull_request_target(fork), { repo: 'guest/app', ref: head })).not.toThrow();
});
