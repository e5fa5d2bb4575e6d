import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { UserError } from '../errors.ts';
import { isInProgress } from './owner.ts';
import { type RunRecord, runRecordSchema } from './record.ts';
import { isRunId } from './run-id.ts';
import { closeAbandoned } from './verdict.ts';

export const RECORD_FILE = 'report.json';

export function defaultStateDir(env: NodeJS.ProcessEnv): string {
  if (env.FIRSTRUN_STATE_DIR) return env.FIRSTRUN_STATE_DIR;
  const base = env.XDG_STATE_HOME;
  return join(base && isAbsolute(base) ? base : join(env.HOME || homedir(), '.local', 'state'), 'firstrun');
}

export function runDirectory(stateDir: string, runId: string): string {
  return join(stateDir, 'runs', runId);
}

/** Apart from the evidence, so that nothing a step wrote can be uploaded with it. */
export function workDirectory(stateDir: string, runId: string): string {
  return join(stateDir, 'work', runId);
}

export function cacheDirectory(stateDir: string): string {
  return join(stateDir, 'cache');
}

/** The run that `id` names, or the latest. */
export function resolveRunId(stateDir: string, id: string | undefined): string {
  const runs = join(stateDir, 'runs');
  const known = (existsSync(runs) ? readdirSync(runs) : []).filter(
    (name) => isRunId(name) && existsSync(join(runs, name, RECORD_FILE)),
  );
  const startOf = (name: string): number => statSync(join(runs, name, RECORD_FILE)).mtimeMs;
  const runId = id === undefined ? known.sort((a, b) => startOf(b) - startOf(a))[0] : known.find((name) => name === id);
  if (runId !== undefined) return runId;
  throw new UserError(
    'unknown-run',
    `There is no run${id ? ` ${id}` : ''} in ${stateDir}.`,
    'Check the id and --state-dir.',
  );
}

/** A run that was killed reads as crashed. */
export function readRecord(stateDir: string, runId: string): RunRecord {
  const runDir = runDirectory(stateDir, runId);
  // Asked first: a run that ends between the two reads has a finished record by then.
  const live = isInProgress(runDir, Date.now());
  const record = runRecordSchema.parse(JSON.parse(readFileSync(join(runDir, RECORD_FILE), 'utf8')));
  if (record.finishedAt === null && !live) closeAbandoned(record);
  return record;
}

/** The regular files of a run's evidence, without drafts and dot files. */
export function evidenceFiles(runDir: string): string[] {
  return readdirSync(runDir, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && !name.endsWith('.tmp'))
    .flatMap((entry) => {
      const path = join(runDir, entry.name);
      if (entry.isDirectory()) return evidenceFiles(path);
      return entry.isFile() ? [path] : [];
    });
}
