import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { orUndefined } from '../../errors/errors.ts';

/** In bytes, swap included. What the kernel can drop, such as cached files, is available. */
export interface MachineMemory {
  total: number;
  available: number;
}

type ReadFile = (path: string) => string;

/** Gives a function that reads the memory of the machine, and of each control group that holds the runner to less. */
export function openMachineMemory(read: ReadFile = readKernelFile): () => MachineMemory[] {
  const limited = cgroupFolders(read('/proc/self/cgroup')).filter(({ folder, files }) =>
    // Version 1 writes "no limit" as a huge number.
    Number.isSafeInteger(numberIn(read(`${folder}/${files.limit}`))),
  );
  return () => {
    const meminfo = read('/proc/meminfo');
    if (!meminfo.includes('MemAvailable:')) return [];
    const swap = { total: bytesOf(meminfo, 'SwapTotal'), available: bytesOf(meminfo, 'SwapFree') };
    // ZFS gives its cache back on demand, but the kernel's figure does not say so.
    const zfs = read('/proc/spl/kstat/zfs/arcstats');
    const zfsCache = Math.max(0, bytesOf(zfs, 'size +4') - bytesOf(zfs, 'c_min +4'));
    const machine = {
      total: bytesOf(meminfo, 'MemTotal') + swap.total,
      available: bytesOf(meminfo, 'MemAvailable') + swap.available + zfsCache,
    };
    const groups = limited.map(({ folder, files }) => files.memoryOf((name) => read(`${folder}/${name}`), swap));
    return [machine, ...groups.filter(({ total, available }) => total < machine.total && !Number.isNaN(available))];
  };
}

/** The sum of these fields of a kernel's list, such as `RssAnon:  12 kB` or `active_file 4096`. A missing one is 0. */
export function bytesOf(list: string, ...fields: string[]): number {
  const matches = list.matchAll(new RegExp(`^(?:${fields.join('|')}):?\\s+(\\d+)( kB)?$`, 'gm'));
  return [...matches].reduce((sum, [, amount, kB]) => sum + Number(amount) * (kB ? 1024 : 1), 0);
}

/** Empty for what is not there, or has gone. */
export function readKernelFile(path: string): string {
  return orUndefined(() => readFileSync(path, 'latin1')) ?? '';
}

interface CgroupFiles {
  line: RegExp;
  mount: string;
  limit: string;
  memoryOf(read: ReadFile, swap: MachineMemory): MachineMemory;
}

const VERSION_1: CgroupFiles = {
  line: /^\d+:(?:\w+,)*memory(?:,\w+)*:(\/.*)$/m,
  mount: '/sys/fs/cgroup/memory',
  limit: 'memory.limit_in_bytes',
  memoryOf(read, swap) {
    const bytes = (name: string): number => numberIn(read(`memory.${name}_in_bytes`));
    // It does not tell which part of the kernel's own memory is a cache, so all of that is taken for one.
    const cache = bytesOf(read('memory.stat'), 'total_active_file', 'total_inactive_file') + (bytes('kmem.usage') || 0);
    const [limit, withSwap] = [bytes('limit'), bytes('memsw.limit')];
    const room = Math.min(limit - bytes('usage') + swap.available, orNoLimit(withSwap - bytes('memsw.usage')));
    return { total: Math.min(limit + swap.total, orNoLimit(withSwap)), available: room + cache };
  },
};

const VERSION_2: CgroupFiles = {
  line: /^0::(\/.*)$/m,
  mount: '/sys/fs/cgroup',
  limit: 'memory.max',
  memoryOf(read, swap) {
    const bytes = (name: string): number => numberIn(read(`memory.${name}`));
    const cache = bytesOf(read('memory.stat'), 'active_file', 'inactive_file', 'slab_reclaimable');
    const [limit, swapLimit] = [bytes('max'), orNoLimit(bytes('swap.max'))];
    const swapRoom = Math.max(0, Math.min(swap.available, swapLimit - (bytes('swap.current') || 0)));
    return { total: limit + Math.min(swap.total, swapLimit), available: limit - bytes('current') + cache + swapRoom };
  },
};

/** The runner's group and those above it. A container may have its own group mounted as the topmost. */
function cgroupFolders(membership: string): { folder: string; files: CgroupFiles }[] {
  return [VERSION_1, VERSION_2].flatMap((files) => {
    const names = files.line.exec(membership)?.[1]?.split('/') ?? [];
    const folders = names.map((_, depth) => posix.join(files.mount, ...names.slice(0, depth + 1)));
    // A path that leads up names a group that is out of sight.
    return names.includes('..') ? [] : [...new Set(folders)].map((folder) => ({ folder, files }));
  });
}

/** NaN for `max`, and for a file that is not there. */
function numberIn(text: string): number {
  return Number.parseInt(text, 10);
}

function orNoLimit(bytes: number): number {
  return Number.isNaN(bytes) ? Infinity : bytes;
}
