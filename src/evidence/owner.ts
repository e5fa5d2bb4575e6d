import { existsSync, readFileSync, readlinkSync, statSync, utimesSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { errnoOf, orUndefined } from '../errors/errors.ts';
import { writeAtomically } from '../files/atomic.ts';
import { readProcess } from '../process/table.ts';

interface Owner {
  pid: number;
  /** Where that pid means something: the machine and its PID namespace. */
  realm: string;
  /** Tells the process from a later one with the same pid. Only Linux has it. */
  startedAt?: string;
}

const OWNER_FILE = '.owner';
const HEARTBEAT_MS = 10_000;
const FOREIGN_SILENCE_MS = 120_000;
// Long, since a suspended machine misses heartbeats too. Past it, the pid is taken to be somebody else's by now.
const OWN_SILENCE_MS = 24 * 3_600_000;

/** Marks a run's folder as in use by this process. */
export function claimRun(runDir: string): void {
  const owner: Owner = { pid: process.pid, realm: realm(), startedAt: readProcess(process.pid)?.startedAt };
  writeAtomically(join(runDir, OWNER_FILE), JSON.stringify(owner));
}

/** Keeps the claim fresh, until the returned function gives it up. */
export function holdClaim(runDir: string): () => void {
  const path = join(runDir, OWNER_FILE);
  // Somebody may have removed the folder, which the next save reports.
  const touch = (time: Date): void => orUndefined(() => utimesSync(path, time, time));
  const timer = setInterval(() => touch(new Date()), HEARTBEAT_MS).unref();
  return () => {
    clearInterval(timer);
    touch(new Date(0));
  };
}

/** Whether Firstrun made the folder. */
export function isClaimed(runDir: string): boolean {
  return existsSync(join(runDir, OWNER_FILE));
}

/** Whether no claim stands on the folder, not even that of a process that was killed. */
export function isReleased(runDir: string): boolean {
  return !orUndefined(() => statSync(join(runDir, OWNER_FILE)).mtimeMs);
}

/** Whether a process is still at work on the run. */
export function isInProgress(runDir: string, now: number): boolean {
  try {
    const path = join(runDir, OWNER_FILE);
    const silence = now - statSync(path).mtimeMs;
    const owner = JSON.parse(readFileSync(path, 'utf8')) as Owner;
    return owner.realm === realm() ? silence < OWN_SILENCE_MS && isAlive(owner) : silence < FOREIGN_SILENCE_MS;
  } catch {
    return false;
  }
}

function isAlive({ pid, startedAt }: Owner): boolean {
  const found = readProcess(pid);
  // A killed process takes signals until its parent collects it.
  if (found) return !found.dead && (startedAt ?? found.startedAt) === found.startedAt;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errnoOf(error) === 'EPERM';
  }
}

function realm(): string {
  if (process.platform !== 'linux') return hostname();
  return `${readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim()} ${readlinkSync('/proc/self/ns/pid')}`;
}
