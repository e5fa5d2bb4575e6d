import { readFileSync, statSync } from 'node:fs';
import { orUndefined } from '../../errors/errors.ts';
import { statFields } from '../../process/table.ts';
import type { Footprint } from '../../sandbox/footprint.ts';

/** Whether a step has more than `most` processes and threads, which the kernel counts alike. */
export function hasMoreProcesses(footprint: Pick<Footprint, 'processes'>, most: number): boolean {
  // One small read nearly always settles it.
  if (tasksOnMachine() <= most) return false;
  const processes = footprint.processes();
  return processes.length > most || processes.reduce((sum, folder) => sum + threadsOf(folder), 0) > most;
}

/** The milliseconds of CPU time of a step's processes, and of those that have ended and were waited for. */
export function cpuTimeOf(footprint: Pick<Footprint, 'processes'>): number {
  const ticks = footprint.processes().flatMap((folder) => {
    const stat = orUndefined(() => readFileSync(`${folder}/stat`, 'latin1')) ?? '';
    // After the command's name, which may hold anything: utime, stime, cutime and cstime, in hundredths of a second.
    return statFields(stat).slice(11, 15);
  });
  return ticks.reduce((sum, count) => sum + 10 * Number(count), 0);
}

function tasksOnMachine(): number {
  const load = orUndefined(() => readFileSync('/proc/loadavg', 'latin1')) ?? '';
  return Number(/\/(\d+)/.exec(load)?.[1]) || Infinity;
}

function threadsOf(folder: string): number {
  // A link for each thread, and the two that every folder has.
  return orUndefined(() => Math.max(1, statSync(`${folder}/task`).nlink - 2)) ?? 0;
}
