import type { Notice } from '../../evidence/record.ts';
import { SYSCALL_GROUPS, type SyscallGroup } from '../../sandbox/seccomp/groups.ts';
import { SYSCALLS_ENTRY } from '../../scenario/scope.ts';

// With a full stop it is the stub that editors write for a missing function.
const ABSENT = /[Ff]unction not implemented(?!\.)|\bENOSYS\b/;
const NO_FAMILY = /address family not supported|\bprotocol not supported|\bE(?:AF|PROTO)NOSUPPORT\b/i;
const NOT_PERMITTED = /operation not permitted|\bEPERM\b/i;

/** A group's error, and what names the group beside it. */
const SIGNS: [SyscallGroup, error: RegExp, name: RegExp][] = [
  ['keyrings', ABSENT, /keyctl|add_key|request_key|keyring/i],
  ['bpf', ABSENT, /bpf/i],
  ['io_uring', ABSENT, /(?<![a-z])(?:io|lib)?uring/i],
  ['userfaultfd', ABSENT, /userfaultfd|uffd/i],
  ['perf', ABSENT, /\bperf\b|perf_event/i],
  ['terminal', NOT_PERMITTED, /TIOCSTI|TIOCLINUX/],
  ['sockets', ABSENT, /socket/i],
  ['sockets', NO_FAMILY, NO_FAMILY],
];

/** The kernel tells nobody of a refusal, so the end of a failed step's log is the only sign of one. */
export function syscallHint(step: string, lines: string[], refused: readonly SyscallGroup[]): Notice[] {
  const shown = (pattern: RegExp): string | undefined => lines.map((line) => pattern.exec(line)?.[0]).find(Boolean);
  const named = SIGNS.filter(([, error, name]) => shown(error) && shown(name));
  const [group, error] = named.find(([one]) => refused.includes(one)) ?? [];
  const words = error ? shown(error) : refused.length > 0 && named.length === 0 && shown(ABSENT);
  if (!words) return [];
  const what = group ? SYSCALL_GROUPS[group] : 'the calls that it refuses';
  const message = `${step} printed "${words}", which is how the sandbox's system-call filter answers ${what}. That may be why it failed.`;
  const entry = SYSCALLS_ENTRY + (group ?? 'all');
  const help = `For code that you trust, add --scope ${entry} (in the Action: \`scope: ${entry}\`). See docs/sandbox.md#system-calls.`;
  return [{ code: 'syscall-refused', level: 'warning', message, help }];
}
