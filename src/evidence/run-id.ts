import { randomInt } from 'node:crypto';

/** Six lower-case letters or digits. */
export function randomSuffix(): string {
  return randomInt(36 ** 6)
    .toString(36)
    .padStart(6, '0');
}

/** Such as `20260102-150405-k3x9qa`, in UTC. */
export function localRunId(now: Date): string {
  return `${now.toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-')}-${randomSuffix()}`;
}

/** Whether `id` is the run's own, or that of its workflow run, which stands for all legs and attempts. */
export function namesRun(id: string, runId: string): boolean {
  return runId === id || runId.split('-')[0] === id;
}

/** Whether `typed` starts the id, or its time or suffix: all ids of a day start alike, so those are what tell them apart. */
export function abbreviates(typed: string, runId: string): boolean {
  return typed !== '' && `-${runId}`.includes(`-${typed}`);
}

export function isRunId(text: string): boolean {
  return /^\d+-\d+-[a-z0-9]{6}$/.test(text);
}
