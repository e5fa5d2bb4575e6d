import { readFileSync, statSync } from 'node:fs';
import type { Footprint } from '../../sandbox/footprint.ts';

/** Whether a step has more than `most` processes and threads, which the kernel counts alike. */
export function hasMoreProcesses(footprint: Pick<Footprint, 'processes'>, most: number): boolean {
  // One small read nearly always settles it.
  if (tasksOnMachine() <= most) return false;
  const processes = footprint.processes();
  return processes.length > most || processes.reduce((sum, folder) => sum + threadsOf(folder), 0) > most;
}

function tasksOnMachine(): number {
  try {
    return Number(/\/(\d+)/.exec(readFileSync('/proc/loadavg', 'latin1'))?.[1]) || Infinity;
  } catch {
    return Infinity;
  }
}

function threadsOf(folder: string): number {
  try {
    // A link for each thread, and the two that every folder has.
    return Math.max(1, statSync(`${folder}/task`).nlink - 2);
  } catch {
    return 0;
  }
}
