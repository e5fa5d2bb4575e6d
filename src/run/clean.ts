import { sweepDrafts } from '../evidence/drafts.ts';
import { pruneStore } from '../evidence/prune.ts';
import type { Cleaning, RetentionPolicy, Selection } from '../evidence/retention.ts';
import { sweepStrays } from '../resources/sweep.ts';

/** Prunes the local store, and removes what killed runs left elsewhere on this machine. */
export async function cleanMachine(
  stateDir: string,
  selection: Selection,
  policy: RetentionPolicy,
  { dryRun }: { dryRun: boolean },
): Promise<Cleaning> {
  const matches = (runId: string): boolean => selection.by !== 'run' || selection.matches(runId);
  const { swept, problems } = await sweepStrays(stateDir, process.env, { dryRun, matches });
  if (!dryRun) sweepDrafts(stateDir, Date.now());
  const cleaning = await pruneStore(stateDir, selection, policy, { dryRun });
  return { ...cleaning, swept, straysLeft: problems.length, problems: [...cleaning.problems, ...problems] };
}
