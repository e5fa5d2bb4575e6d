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

export function isRunId(text: string): boolean {
  return /^\d+-\d+-[a-z0-9]{6}$/.test(text);
}
