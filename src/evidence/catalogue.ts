import { existsSync, lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { orUndefined, UserError } from '../errors/errors.ts';
import { sizeOf } from '../files/size.ts';
import { RECORD_FILE } from './format.ts';
import { bulkyParts } from './logs.ts';
import { openEvidence } from './open.ts';
import { isClaimed, isInProgress } from './owner.ts';
import type { RunRecord } from './record.ts';
import type { Stored } from './retention.ts';
import { abbreviates, isRunId } from './run-id.ts';
import { runDirectory, workDirectory } from './store.ts';
import { goneRunIds, whyGone } from './tombstones.ts';
import { wentWell } from './verdict.ts';

export interface LocalRun extends Stored {
  /** `unreadable` for evidence that is corrupt or of a newer format. */
  verdict: RunRecord['verdict'] | 'unreadable';
  startedAt: string;
  scenarios: { name: string; repo: string }[];
  /** The run whose base it is. */
  baseOf: string | undefined;
  /** Full logs, large patches and work folders. */
  bulkPaths: string[];
  /** The size of work folders that nobody asked to keep, as a killed run leaves them. Undefined where there are none. */
  leftoverBytes: number | undefined;
}

const MOST_CANDIDATES = 10;

/** The runs in the local store, newest first. Whatever else lies there is passed over. */
export function listRuns(stateDir: string, now: number): LocalRun[] {
  return storedRunIds(stateDir)
    .flatMap((runId) => describeRun(stateDir, runId, now) ?? [])
    .sort((a, b) => (rank(a) < rank(b) ? 1 : -1));
}

function storedRunIds(stateDir: string): string[] {
  const runs = join(stateDir, 'runs');
  return (existsSync(runs) ? readdirSync(runs) : []).filter(isRunId);
}

// A base's run starts with its head, and is listed below it.
function rank({ startedAt, baseOf, runId }: LocalRun): string {
  return `${startedAt}${baseOf === undefined ? 1 : 0}${runId}`;
}

/** The id of the run that `id` abbreviates, or of the latest that is not a base's. Says what became of one that is gone. */
export function findRun(stateDir: string, id: string | undefined, hidden: ReadonlySet<string> = new Set()): string {
  const runId =
    id === undefined
      ? listRuns(stateDir, Date.now()).find((run) => run.baseOf === undefined && !hidden.has(run.runId))?.runId
      : completeRunId(stateDir, id, hidden);
  if (runId !== undefined && existsSync(runDirectory(stateDir, runId))) return runId;
  const why = runId === undefined ? undefined : whyGone(stateDir, runId);
  if (why === 'expired') {
    const help = 'A pass is kept for 1 day and anything else for 7. Run it again.';
    throw new UserError('expired-run', `The evidence of run ${runId} has expired.`, help);
  }
  if (why !== undefined) {
    const [cause, help] =
      why === 'asked'
        ? ['removed by `firstrun clean`', 'Run it again.']
        : ['pruned to keep the store under its size cap', 'Run it again, with a larger --max-size.'];
    throw new UserError('pruned-run', `The evidence of run ${runId} was ${cause}.`, help);
  }
  const help = "`firstrun list` shows the runs that are here. For a workflow's run, add --github OWNER/NAME.";
  throw new UserError('unknown-run', `There is no run${id === undefined ? '' : ` ${id}`} in ${stateDir}.`, help);
}

/** A run that is gone counts only where no stored one fits. */
function completeRunId(stateDir: string, typed: string, hidden: ReadonlySet<string>): string | undefined {
  const fitting = (ids: string[]): string[] => ids.filter((runId) => abbreviates(typed, runId) && !hidden.has(runId));
  const stored = fitting(storedRunIds(stateDir));
  if (stored.length === 1) return stored[0];
  if (stored.length === 0) {
    const gone = fitting(goneRunIds(stateDir));
    return gone.length === 1 ? gone[0] : undefined;
  }
  const candidates = stored.toSorted().toReversed().slice(0, MOST_CANDIDATES);
  const rows = candidates.map((runId) => {
    const run = describeRun(stateDir, runId, Date.now());
    return `  ${runId}  ${run ? `${run.verdict}  ${subjectOf(run)}` : ''}`.trimEnd();
  });
  const more = stored.length > rows.length ? ['`firstrun list` shows the others.'] : [];
  const help = ['Give more of one, or its last six characters:', ...rows, ...more].join('\n');
  throw new UserError('usage', `${stored.length} runs fit "${typed}".`, help);
}

/** Each repository with its scenarios, on one line: `acme/shop (api, web)`. */
export function subjectOf({ scenarios }: Pick<LocalRun, 'scenarios'>): string {
  const subjects = [...new Set(scenarios.map(({ repo }) => repo))].map((repo) => {
    const names = scenarios.filter((one) => one.repo === repo).map(({ name }) => name);
    return `${repo} (${someOf(names)})`;
  });
  return someOf(subjects).replace(/\s+/g, ' ');
}

function someOf(names: string[]): string {
  return names.length > 4 ? `${names.slice(0, 3).join(', ')} and ${names.length - 3} more` : names.join(', ');
}

function describeRun(stateDir: string, runId: string, now: number): LocalRun | undefined {
  const [runDir, workDir] = [runDirectory(stateDir, runId), workDirectory(stateDir, runId)];
  const stats = lstatSync(runDir, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return undefined;
  // In this order, or a run that is just starting would be seen as ours and not in progress.
  const claimed = isClaimed(runDir);
  const inProgress = isInProgress(runDir, now);
  const record = orUndefined(() => openEvidence(runDir, runId));
  if (!claimed && record?.runId !== runId) return undefined;

  const bulky = bulkyParts(runDir);
  const bulkyBytes = bulky.reduce((total, path) => total + sizeOf(path), 0);
  // A run's work is not evidence until the run has ended and kept it.
  const workBytes = inProgress || !existsSync(workDir) ? undefined : sizeOf(workDir);
  const isKept = record === undefined || record.scenarios.some(({ kept }) => kept !== undefined);
  const modified = (lstatSync(join(runDir, RECORD_FILE), { throwIfNoEntry: false }) ?? stats).mtime;
  return {
    runId,
    verdict: record?.verdict ?? 'unreadable',
    passed: record !== undefined && wentWell(record),
    startedAt: record?.startedAt ?? modified.toISOString(),
    scenarios: record?.scenarios.map(({ name, repo }) => ({ name, repo })) ?? [],
    baseOf: record?.baseOf,
    createdAt: Date.parse(record?.finishedAt ?? record?.startedAt ?? '') || modified.getTime(),
    coreBytes: sizeOf(runDir) - bulkyBytes,
    bulkBytes: bulkyBytes + (isKept ? (workBytes ?? 0) : 0),
    bulkPaths: [workDir, ...bulky],
    leftoverBytes: isKept ? undefined : workBytes,
    inProgress,
  };
}
