import { commit, git } from '../support/repo.ts';

export const PULL = 5;

/** Pushes `files` to the branch of a pull request against main, and makes the merge commit as GitHub does. */
export function pushToPull(repo, files, branch = 'change') {
  const base = git(repo, 'rev-parse', 'main');
  git(repo, 'switch', '--quiet', ...(git(repo, 'branch', '--list', branch) ? [] : ['--create']), branch);
  const head = commit(repo, files);
  git(repo, 'switch', '--quiet', '--detach', 'main');
  git(repo, 'merge', '--quiet', '--no-ff', '--no-edit', head);
  const sha = git(repo, 'rev-parse', 'HEAD');
  git(repo, 'update-ref', `refs/pull/${PULL}/merge`, sha);
  git(repo, 'switch', '--quiet', 'main');
  const pull_request = { number: PULL, head: { sha: head, ref: branch }, base: { sha: base, ref: 'main' } };
  return { base, head, sha, payload: { number: PULL, pull_request } };
}
