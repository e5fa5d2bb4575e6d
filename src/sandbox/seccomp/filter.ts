import { ABIS, type Abi } from './abis.ts';
import type { SyscallGroup } from './groups.ts';

/** Classic BPF: the operation, how far to jump if a test holds and if it does not, and the operand. */
type Instruction = [code: number, ifTrue: number, ifFalse: number, operand: number];
/** Every path through a block returns. */
type Block = Instruction[];

const [LOAD, AND, JUMP_IF_EQUAL, RETURN] = [0x20, 0x54, 0x15, 0x06];
const LOAD_NUMBER: Instruction = [LOAD, 0, 0, 0];
const LOAD_ARCH: Instruction = [LOAD, 0, 0, 4];
const ALLOW: Instruction = [RETURN, 0, 0, 0x7fff0000];

const [EPERM, ENOSYS, EPROTONOSUPPORT, EAFNOSUPPORT] = [1, 38, 93, 97];
const [TIOCSTI, TIOCLINUX] = [0x5412, 0x541c];
const [AF_UNIX, AF_INET, AF_INET6, AF_NETLINK] = [1, 2, 10, 16];
const [NETLINK_ROUTE, NETLINK_SOCK_DIAG, NETLINK_KOBJECT_UEVENT] = [0, 4, 15];
const [SYS_SOCKET, SYS_SOCKETPAIR] = [1, 8];

// A refusal is what a kernel built without the feature answers, since programs that can fall back expect that.
const ABSENT: Block = [fail(ENOSYS)];
const BY_FAMILY: Block = [
  loadArgument(0),
  ...when([AF_UNIX, AF_INET, AF_INET6], [ALLOW]),
  ...when(
    [AF_NETLINK],
    // For getaddrinfo and lists of interfaces, for ss, and for libudev, which browsers use.
    [
      loadArgument(2),
      ...when([NETLINK_ROUTE, NETLINK_SOCK_DIAG, NETLINK_KOBJECT_UEVENT], [ALLOW]),
      fail(EPROTONOSUPPORT),
    ],
  ),
  fail(EAFNOSUPPORT),
];

const RULES: [SyscallGroup, (keyof Abi['calls'])[], Block][] = [
  ['terminal', ['ioctl'], [loadArgument(1), ...when([TIOCSTI, TIOCLINUX], [fail(EPERM)]), ALLOW]],
  ['sockets', ['socket', 'socketpair'], BY_FAMILY],
  // Its family lies in memory, which a filter cannot read. So no socket is made this way.
  ['sockets', ['socketcall'], [loadArgument(0), ...when([SYS_SOCKET, SYS_SOCKETPAIR], ABSENT), ALLOW]],
  ['keyrings', ['add_key', 'request_key', 'keyctl'], ABSENT],
  ['bpf', ['bpf'], ABSENT],
  ['io_uring', ['io_uring_setup', 'io_uring_enter', 'io_uring_register'], ABSENT],
  ['userfaultfd', ['userfaultfd'], ABSENT],
  ['perf', ['perf_event_open'], ABSENT],
];

/** The program for bubblewrap's --seccomp, the same on x64 and arm64. Undefined where nothing is refused. */
export function compileFilter(refused: readonly SyscallGroup[]): Buffer | undefined {
  if (refused.length === 0) return undefined;
  const program = [LOAD_ARCH, ...ABIS.flatMap((abi) => when([abi.arch], rulesFor(abi, refused))), ...ABSENT];
  const words = program.flatMap(([code, ifTrue, ifFalse, operand]) => [
    code | (ifTrue << 16) | (ifFalse << 24),
    operand,
  ]);
  return Buffer.from(Uint32Array.from(words).buffer);
}

// The kernel skips the filter for calls that are allowed by their number alone, so no argument is read before that.
function rulesFor({ mask, calls }: Abi, refused: readonly SyscallGroup[]): Block {
  const masking: Instruction[] = mask === undefined ? [] : [[AND, 0, 0, mask]];
  const rules = RULES.flatMap(([group, names, block]) => {
    const numbers = names.flatMap((name) => calls[name] ?? []);
    return refused.includes(group) && numbers.length > 0 ? when(numbers, block) : [];
  });
  return [LOAD_NUMBER, ...masking, ...rules, ALLOW];
}

/** Enters the block if what was loaded is one of the values, and else goes on after it. */
function when(values: number[], block: Block): Instruction[] {
  const tests = values.map((value, index): Instruction => {
    const left = values.length - 1 - index;
    return [JUMP_IF_EQUAL, left, left === 0 ? block.length : 0, value];
  });
  return [...tests, ...block];
}

/** Its low 32 bits. The kernel drops the others from these arguments, so they must not hide a match. */
function loadArgument(index: number): Instruction {
  return [LOAD, 0, 0, 16 + 8 * index];
}

function fail(errno: number): Instruction {
  return [RETURN, 0, 0, 0x00050000 + errno];
}
