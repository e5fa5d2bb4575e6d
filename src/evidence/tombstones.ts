// Empty files whose names say why a run is gone, so that `report` can tell expired from pruned from unknown.
import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Removal } from './retention.ts';
import { isRunId } from './run-id.ts';

type Why = 'expired' | 'asked' | 'pruned';

const REASONS: Why[] = ['expired', 'asked', 'pruned'];
const REMEMBERED_MS = 30 * 86_400_000;

export function whyGone(stateDir: string, runId: string): Why | undefined {
  return isRunId(runId) ? REASONS.find((why) => existsSync(join(stateDir, 'gone', `${runId}.${why}`))) : undefined;
}

export function goneRunIds(stateDir: string): string[] {
  const folder = join(stateDir, 'gone');
  return (existsSync(folder) ? readdirSync(folder) : []).map((name) => name.replace(/\.\w+$/, '')).filter(isRunId);
}

export function rememberGone(stateDir: string, removals: readonly Removal[], now: number): void {
  const folder = join(stateDir, 'gone');
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(folder)) {
    const [runId = '', why] = name.split('.');
    const age = now - (statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? now);
    if (isRunId(runId) && REASONS.some((known) => known === why) && age > REMEMBERED_MS)
      rmSync(join(folder, name), { force: true });
  }
  for (const { runId, why } of removals)
    writeFileSync(join(folder, `${runId}.${why === 'expired' || why === 'asked' ? why : 'pruned'}`), '');
}
