import type { Target } from '../../repository/target.ts';
import { CloneError } from './failure.ts';
import { answerOf, type Git, GitFailure } from './git-process.ts';

export type Revision =
  | { kind: 'default' }
  /** A branch, or failing that a tag. */
  | { kind: 'name'; name: string }
  /** A commit id or a full ref. */
  | { kind: 'exact'; source: string }
  /** What is checked out in a repository with no commit. */
  | { kind: 'unborn'; branch: string };

export function parseRevision(ref: string, target: Target): Revision {
  if (/^[-+]|[\s:*?[\\\p{Cc}]/u.test(ref)) {
    const help = 'Give a branch, a tag, a commit id or refs/pull/N/head.';
    throw new CloneError(`${JSON.stringify(ref)} cannot be a ref of ${target.display}.`, help, 'unknown-ref');
  }
  if (ref === 'HEAD') return { kind: 'default' };
  if (ref.startsWith('refs/heads/')) return { kind: 'name', name: ref.slice('refs/heads/'.length) };
  if (/^([\da-f]{40}|[\da-f]{64})$/i.test(ref)) return { kind: 'exact', source: ref.toLowerCase() };
  if (/^pull\/\d+\/(head|merge)$/.test(ref)) return { kind: 'exact', source: `refs/${ref}` };
  return ref.startsWith('refs/') ? { kind: 'exact', source: ref } : { kind: 'name', name: ref };
}

/** A repository on this machine also knows short ids, expressions such as HEAD~1, and its origin's branches. */
export async function resolveLocally(source: Git, revision: Revision): Promise<Revision> {
  if (revision.kind !== 'name') return revision;
  const { name } = revision;
  const [branch, tag, tracked] = [`refs/heads/${name}`, `refs/tags/${name}`, `refs/remotes/origin/${name}`];
  const refs = (await source('for-each-ref', '--format=%(refname)', branch, tag, tracked)).split('\n');
  if (refs.includes(branch) || refs.includes(tag)) return revision;
  const commit = await answerOf(source('rev-parse', '--verify', `${refs.includes(tracked) ? tracked : name}^{commit}`));
  if (commit === undefined) throw new GitFailure(`unknown revision ${name}`);
  return { kind: 'exact', source: commit };
}
