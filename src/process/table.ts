import { readdirSync, readFileSync } from 'node:fs';
import { orUndefined } from '../errors/errors.ts';

export interface ProcessInfo {
  pid: number;
  parent: number;
  /** Its process group. */
  group: number;
  /** It has ended, and only waits to be collected. */
  dead: boolean;
  /** In clock ticks since boot. With the pid it names one process for good. */
  startedAt: string;
}

export function readProcess(pid: number): ProcessInfo | undefined {
  const stat = readProc(`${pid}/stat`);
  if (stat === undefined) return undefined;
  const fields = statFields(stat);
  const [parent, group] = [Number(fields[1]), Number(fields[2])];
  return { pid, parent, group, dead: /[ZX]/.test(fields[0] ?? ''), startedAt: fields[19] ?? '' };
}

/** Those of a process's `stat` file from its state on. The command's name comes before, and may hold anything. */
export function statFields(stat: string): string[] {
  return stat.slice(stat.lastIndexOf(')') + 2).split(' ');
}

export function listProcesses(): ProcessInfo[] {
  return readdirSync('/proc').flatMap((name) => (/^\d+$/.test(name) ? (readProcess(Number(name)) ?? []) : []));
}

/** The child of `parent` that is the first process of a PID namespace. */
export function initBelow(parent: number): ProcessInfo | undefined {
  const isInit = (pid: number): boolean => /^NSpid:.*\d\t1$/m.test(readProc(`${pid}/status`) ?? '');
  // Not every kernel lists children.
  const children =
    readProc(`${parent}/task/${parent}/children`)?.split(' ').map(Number) ??
    listProcesses().flatMap((one) => (one.parent === parent ? one.pid : []));
  const pid = children.find(isInit);
  return pid === undefined ? undefined : readProcess(pid);
}

function readProc(path: string): string | undefined {
  return orUndefined(() => readFileSync(`/proc/${path}`, 'latin1'));
}

/** Parents come before their children. */
export function descendantsOf(
  roots: number | number[],
  table: readonly Pick<ProcessInfo, 'pid' | 'parent'>[],
): number[] {
  const children = new Map<number, number[]>();
  for (const { pid, parent } of table) {
    if (children.has(parent)) children.get(parent)?.push(pid);
    else children.set(parent, [pid]);
  }
  const found = new Set([roots].flat().flatMap((root) => children.get(root) ?? []));
  for (const pid of found) for (const child of children.get(pid) ?? []) found.add(child);
  return [...found];
}

export function signalProcess(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch {
    // It ended in the meantime.
  }
}
