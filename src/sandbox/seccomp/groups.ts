import { UserError } from '../../errors/errors.ts';
import { SYSCALLS_ENTRY } from '../../scenario/scope.ts';

/** What the filter refuses: the name in a `scope` entry, and the words for it in reports. */
export const SYSCALL_GROUPS = {
  keyrings: 'keyrings',
  bpf: 'BPF',
  io_uring: 'io_uring',
  userfaultfd: 'userfaultfd',
  perf: 'perf events',
  terminal: 'terminal injection',
  sockets: 'unusual socket families',
};

export type SyscallGroup = keyof typeof SYSCALL_GROUPS;

export const ALL_GROUPS = Object.keys(SYSCALL_GROUPS) as SyscallGroup[];

export function hasFilterFor(arch: string): boolean {
  return arch === 'x64' || arch === 'arm64';
}

/** Those that the caller's scope does not open. With none, no filter is loaded. */
export function refusedGroups(scope: readonly string[], arch: string = process.arch): SyscallGroup[] {
  const opened = scope.flatMap((entry) => (entry.startsWith(SYSCALLS_ENTRY) ? entry.slice(SYSCALLS_ENTRY.length) : []));
  const unknown = opened.find((name) => name !== 'all' && !Object.hasOwn(SYSCALL_GROUPS, name));
  if (unknown !== undefined) {
    const help = `After ${SYSCALLS_ENTRY} write one of ${ALL_GROUPS.join(', ')} or all, with an entry for each.`;
    throw new UserError('usage', `The scope entry ${SYSCALLS_ENTRY}${unknown} names no group of system calls.`, help);
  }
  return hasFilterFor(arch) && !opened.includes('all') ? ALL_GROUPS.filter((group) => !opened.includes(group)) : [];
}
