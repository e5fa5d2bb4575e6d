import { messageOf, orUndefined } from '../errors/errors.ts';
import { sizeOf } from '../files/size.ts';
import { type LocalRun, listRuns } from './catalogue.ts';
import { writeTails } from './logs.ts';
import { pruneCache } from './prune-cache.ts';
import {
  type Cleaning,
  isSelected,
  mustStay,
  planRemovals,
  type Removal,
  type RetentionPolicy,
  type Selection,
  summarise,
} from './retention.ts';
import { runDirectory, workDirectory } from './store.ts';
import { rememberGone } from './tombstones.ts';
import { emptyTrash, moveToTrash } from './trash.ts';

/** Prunes the local store. Several processes may do so at once: whoever moves a thing to the trash first removes it. */
export async function pruneStore(
  stateDir: string,
  selection: Selection,
  policy: RetentionPolicy,
  { dryRun }: { dryRun: boolean },
): Promise<Cleaning> {
  const now = Date.now();
  const runs = listRuns(stateDir, now);
  const before = runs.map((run) => ({ ...run, bulkBytes: run.bulkBytes + (run.leftoverBytes ?? 0) }));
  const outcome = { dryRun, removed: [] as Removal[], left: [] as Removal[], problems: [] as string[] };
  const carryOut = (removal: Removal): void => {
    try {
      const run = runs.find(({ runId }) => runId === removal.runId) as LocalRun;
      const bytes = dryRun ? removal.bytes : discard(stateDir, run, removal);
      if (bytes !== undefined) outcome.removed.push({ ...removal, bytes });
    } catch (error) {
      outcome.left.push(removal);
      outcome.problems.push(`Could not remove ${removal.runId}: ${messageOf(error)}`);
    }
  };

  const chosen = runs.filter(({ runId }) => isSelected(selection, runId));
  for (const { runId, leftoverBytes } of chosen) {
    if (leftoverBytes !== undefined) carryOut({ runId, part: 'bulk', why: 'leftover', bytes: leftoverBytes });
  }
  for (let known = runs; ; ) {
    const done = outcome.removed.length;
    planRemovals(known, selection, policy, now).forEach(carryOut);
    if (dryRun || outcome.left.length > 0 || !outcome.removed.slice(done).some(({ part }) => part === 'bulk')) break;
    // The tails that stand in for pruned logs take room too.
    known = listRuns(stateDir, now).filter((run) => runs.some(({ runId }) => runId === run.runId));
  }
  const busy = selection.by === 'policy' ? [] : chosen.filter(({ inProgress }) => inProgress);
  outcome.problems.push(...busy.map(({ runId }) => `${runId} is in progress, and was left alone.`));
  if (!dryRun) outcome.problems.push(...(await finish(stateDir, outcome.removed, now)));
  const cleaning = pruneCache(stateDir, selection, policy.maxBytes, summarise(before, outcome));
  const runIds = runs.filter((run) => mustStay(run, selection)).map(({ runId }) => runId);
  const isOver = selection.by === 'policy' && cleaning.remainingBytes > policy.maxBytes && runIds.length > 0;
  return isOver ? { ...cleaning, overCap: { maxBytes: policy.maxBytes, runIds } } : cleaning;
}

/** The bytes that this freed. Undefined where another process was first. */
function discard(stateDir: string, { runId, bulkPaths }: LocalRun, { part, why, bytes }: Removal): number | undefined {
  const [runDir, workDir] = [runDirectory(stateDir, runId), workDirectory(stateDir, runId)];
  const trash = (path: string): boolean => moveToTrash(stateDir, runId, path) !== undefined;
  if (why === 'leftover') return trash(workDir) ? bytes : undefined;
  if (part === 'whole') {
    trash(workDir);
    return trash(runDir) ? bytes : undefined;
  }
  const size = sizeOf(runDir);
  // On a full disk the logs must go all the same.
  orUndefined(() => writeTails(runDir));
  const tailBytes = Math.max(0, sizeOf(runDir) - size);
  return bulkPaths.filter(trash).length > 0 ? Math.max(0, bytes - tailBytes) : undefined;
}

/** Returns the problems. */
async function finish(stateDir: string, removed: Removal[], now: number): Promise<string[]> {
  const problems = await emptyTrash(stateDir);
  try {
    const gone = removed.filter(({ part }) => part === 'whole');
    if (gone.length > 0) rememberGone(stateDir, gone, now);
  } catch (error) {
    problems.push(`Could not note which runs were removed: ${messageOf(error)}`);
  }
  return problems;
}
