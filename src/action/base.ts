import { isAbsolute } from 'node:path';
import { messageOf } from '../errors.ts';
import type { Repository } from '../github/client.ts';
import type { BaseRequest } from '../run/request.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { branchName, type Change, changeOf, defaultBranchOf } from './change.ts';
import { annotate, runnerLog } from './commands.ts';
import type { Workflow } from './context.ts';
import type { Inputs } from './inputs.ts';
import { isOwnRepository } from './repository-name.ts';

type Target = Pick<Scenario, 'repo' | 'ref'>;

/** What to compare with, and where its evidence may be. Undefined where this event has nothing to compare with. */
export async function chooseBase(
  { base, failOn, token }: Inputs,
  targets: Target[],
  workflow: Workflow,
  signal: AbortSignal,
): Promise<Omit<BaseRequest, 'source' | 'caller'> | undefined> {
  if (base === undefined) return undefined;
  const repo = { slug: workflow.repository, token, apiUrl: workflow.apiUrl };
  const change = changeOf(workflow);
  const ref = base === true ? change && (await baseOfChange(change, targets, workflow, repo, signal)) : base;
  if (ref === undefined) return undefined;

  const { baseEvidenceFinder } = await import('../github/base-evidence.ts');
  const find = baseEvidenceFinder(repo, {
    branches: [base === true ? undefined : branchName(base), change?.baseBranch, defaultBranchOf(workflow)].filter(
      (one) => one !== undefined,
    ),
    temp: workflow.temp,
    signal,
    onTrouble: (message) => runnerLog.line(`No evidence of the base is reused. ${message}`),
  });
  return {
    ref,
    typed: base !== true,
    failOn,
    findEvidence: async (wanted) => (isOwnRepository(wanted.repo, workflow) ? find(wanted) : undefined),
  };
}

/** The commit that differs from what is checked by the change alone. */
async function baseOfChange(
  change: Change,
  targets: Target[],
  workflow: Workflow,
  repo: Repository,
  signal: AbortSignal,
): Promise<string | undefined> {
  const { number, head, headRefs, base } = change;
  const refs = targets
    .filter(({ repo: name }) => name === undefined || isAbsolute(name) || isOwnRepository(name, workflow))
    .map(({ ref }) => ref ?? workflow.sha);
  const merged = refs.some((ref) => ref === workflow.sha || ref === `refs/pull/${number}/merge`);
  if (!merged && !refs.some((ref) => headRefs.includes(ref))) {
    const message = 'No scenario checks the commit of this change. To compare another target, set base to a ref of it.';
    annotate({ level: 'warning', title: 'Nothing is compared with the base', message });
    return undefined;
  }
  if (number === undefined) return base;
  try {
    const { branchPoint, mergedInto } = await import('../github/commits.ts');
    if (!merged) return await branchPoint(repo, { base, head }, { signal });
    return (await mergedInto(repo, { merge: workflow.sha, head }, { signal })) ?? base;
  } catch (error) {
    signal.throwIfAborted();
    const message = `${messageOf(error)}\nThe event's base commit is used, so other changes to ${change.baseBranch} can show as this one's.`;
    annotate({ level: 'warning', title: 'The base may be out of date', message });
    return base;
  }
}
