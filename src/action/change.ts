import * as z from 'zod';
import type { Workflow } from './context.ts';

/** The pull request or merge group that set the workflow off. */
export interface Change {
  /** Undefined for a merge group. */
  number: number | undefined;
  head: string;
  /** The refs, besides the event's commit, that name the change without its base merged in. */
  headRefs: string[];
  /** A pull request's can lag behind the commit that it was merged with. */
  base: string;
  baseBranch: string;
}

const side = z.object({ sha: z.string(), ref: z.string() });
const pullEvent = z.object({ pull_request: z.object({ number: z.int(), head: side, base: side }) });
const anyEvent = z.object({ repository: z.object({ default_branch: z.string() }) });
const groupEvent = z.object({
  merge_group: z.object({ head_sha: z.string(), base_sha: z.string(), base_ref: z.string() }),
});

/** Not for `pull_request_target`, whose commit does not hold the change. */
export function changeOf({ eventName, payload }: Pick<Workflow, 'eventName' | 'payload'>): Change | undefined {
  const pull = eventName === 'pull_request' ? pullEvent.safeParse(payload).data?.pull_request : undefined;
  if (pull) {
    const { number, head, base } = pull;
    const headRefs = [head.sha, head.ref, `refs/heads/${head.ref}`, `refs/pull/${number}/head`];
    return { number, head: head.sha, headRefs, base: base.sha, baseBranch: base.ref };
  }
  const group = eventName === 'merge_group' ? groupEvent.safeParse(payload).data?.merge_group : undefined;
  if (!group) return undefined;
  const { head_sha: head, base_sha: base, base_ref: ref } = group;
  return { number: undefined, head, headRefs: [], base, baseBranch: branchName(ref) };
}

export function defaultBranchOf({ payload }: Pick<Workflow, 'payload'>): string | undefined {
  return anyEvent.safeParse(payload).data?.repository.default_branch;
}

export function branchName(ref: string): string {
  return ref.replace(/^refs\/heads\//, '');
}
