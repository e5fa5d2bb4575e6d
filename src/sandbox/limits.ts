import type { Upstream } from '../network/upstream.ts';
import { kernelHoldsProcesses } from './process-ceiling.ts';
import { SEARCH_DEPTH, SEARCHED_WHOLE } from './root-only.ts';
import { ALL_GROUPS, hasFilterFor, SYSCALL_GROUPS, type SyscallGroup } from './seccomp/groups.ts';

/** What the enforced sandbox does not promise. Every report carries these. */
export function enforcedLimits(upstream: Upstream, refused: SyscallGroup[]): string[] {
  const limits = [
    'Data can still leave through an allowed host, and TLS traffic is not read, but for that to faked or checked providers and to the archives of listed repositories.',
    'A connection to a bare IP address or an unlisted port is refused by the kernel and may not be listed.',
    "Steps share the runner's kernel, and can read its system folders and the toolchains on its PATH.",
    filterLimit(refused),
    `The limits on a step's processes, disk and memory are polled, so it can overshoot them. ${
      kernelHoldsProcesses()
        ? 'Outside a dev container the kernel refuses processes at twice the limit.'
        : 'No kernel limit backs them, as the runner is root or Linux is older than 5.14.'
    } CPU is not limited.`,
  ];
  if (upstream.http ?? upstream.https) {
    limits.push("The runner's proxy resolves the names sent through it, so their addresses were not checked.");
  }
  if (process.getuid?.() === 0) {
    limits.push(
      `The runner is root. Files that only root may read are hidden in ${SEARCHED_WHOLE.join(', ')}, and ${SEARCH_DEPTH} levels deep in /usr, /usr/local and toolchain folders; deeper ones are not.`,
    );
  }
  return limits;
}

export function filterLimit(refused: SyscallGroup[], arch: string = process.arch): string {
  const words = (groups: SyscallGroup[]): string => groups.map((group) => SYSCALL_GROUPS[group]).join(', ');
  const opened = ALL_GROUPS.filter((group) => !refused.includes(group));
  const cause = hasFilterFor(arch) ? "the caller's scope switched it off" : `Firstrun has none for ${arch}`;
  return [
    refused.length === 0
      ? `There is no system-call filter, as ${cause}.`
      : `A system-call filter refuses only these, and not in a dev container: ${words(refused)}.`,
    refused.length > 0 && opened.length > 0 && `The caller's scope opened ${words(opened)}.`,
    // io_uring makes sockets without the call that the filter reads.
    (opened.includes('sockets') || opened.includes('io_uring')) &&
      "Steps can make sockets of any family. A vsock can lead to a virtual machine's host, past the gate.",
    opened.includes('keyrings') && "Steps can use the runner's session keyring.",
  ]
    .filter(Boolean)
    .join(' ');
}

export const OBSERVED_LIMITS = [
  'Nothing was enforced: steps ran as the runner, and could read and write whatever it can.',
  'Only clients that obey the proxy variables were seen. Others, and all use of loopback, went unrecorded and unhindered.',
  'A process that leaves its process group can outlive its step.',
  "The limits on processes, disk and memory were polled, and saw only a step's process group, its descendants, and the scenario's folders.",
];
