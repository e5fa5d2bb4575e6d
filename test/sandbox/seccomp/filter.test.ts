import { execFileSync } from 'node:child_process';
import { constants } from 'node:os';
import { expect, test } from '@jest/globals';
import { compileFilter } from '../../../src/sandbox/seccomp/filter.ts';
import { ALL_GROUPS } from '../../../src/sandbox/seccomp/groups.ts';
import { describeWith } from '../../support/tools.ts';

const { ENOSYS, EPERM, EAFNOSUPPORT, EPROTONOSUPPORT } = constants.errno;
const filter = compileFilter(ALL_GROUPS);
const ABSENT =
  'add_key request_key keyctl bpf io_uring_setup io_uring_enter io_uring_register userfaultfd perf_event_open';
const ABIS = [
  ['x86-64', 'x86_64-linux-gnu', 'X86_64', '-D__x86_64__'],
  ['x32', 'x86_64-linux-gnu', 'X86_64', '-D__ILP32__'],
  ['i386', 'x86_64-linux-gnu', 'I386', '-D__i386__'],
  ['arm64', 'aarch64-linux-gnu', 'AARCH64', '-D__aarch64__'],
  ['arm', 'arm-linux-gnueabihf', 'ARM', '-D__ARM_EABI__'],
];
const upTo = (count) => Array.from({ length: count }, (_, index) => index);

/** The errno that the program gives a call, or 0. It knows only operations with which the kernel can cache an answer. */
function interpret(arch, number, ...args) {
  const data = Buffer.alloc(64);
  data.writeUInt32LE(number, 0);
  data.writeUInt32LE(arch, 4);
  args.forEach((arg, index) => data.writeBigUInt64LE(BigInt(arg), 16 + 8 * index));
  for (let at = 0, held = 0; ; at += 8) {
    const [code, operand] = [filter.readUInt16LE(at), filter.readUInt32LE(at + 4)];
    if (code === 0x20) held = data.readUInt32LE(operand);
    else if (code === 0x54) held = (held & operand) >>> 0;
    else if (code === 0x15) at += 8 * filter[at + (held === operand ? 2 : 3)];
    else if (code === 0x06) return operand === 0x7fff0000 ? 0 : operand - 0x50000;
    else throw new Error(`operation ${code}`);
  }
}

/** Macros of the kernel's headers, each a sum of numbers or of bits. */
function readHeaders(triplet, define, names) {
  const includes = ['asm/unistd.h', 'asm/ioctls.h', 'linux/audit.h', 'linux/net.h', 'linux/netlink.h'];
  const input = [...includes.map((file) => `#include <${file}>`), ...names.map((name) => `@${name}`)].join('\n');
  const options = ['-E', '-P', '-undef', '-nostdinc', `-I/usr/${triplet}/include`, define, '-'];
  const values = execFileSync('cc', options, { input, encoding: 'utf8' }).split('@').slice(1);
  const sum = (text) => text.match(/\b\d\w*/g)?.reduce((total, part) => total + Number(part), 0);
  return Object.fromEntries(names.map((name, index) => [name.replace('__NR_', ''), sum(values[index])]));
}

describeWith(['cc', ...new Set(ABIS.map(([, triplet]) => `/usr/${triplet}/include/asm`))], 'the program', () => {
  test.each(ABIS)("agrees with the kernel's headers for %s", (abi, triplet, audit, define) => {
    const calls = [...ABSENT.split(' '), 'ioctl', 'socket', 'socketpair', 'socketcall'].map((name) => `__NR_${name}`);
    const netlink = ['NETLINK_ROUTE', 'NETLINK_SOCK_DIAG', 'NETLINK_KOBJECT_UEVENT'];
    const others = [`AUDIT_ARCH_${audit}`, 'TIOCSTI', 'TIOCLINUX', 'SYS_SOCKET', 'SYS_SOCKETPAIR'];
    const known = readHeaders(triplet, define, [...calls, ...netlink, ...others]);
    const answer = (...call) => interpret(known[`AUDIT_ARCH_${audit}`], ...call);
    const answered = (errno, count, call) => upTo(count).filter((value) => answer(...call(value)) === errno);

    const base = abi === 'x32' ? 2 ** 30 : 0;
    const absent = ABSENT.split(' ').map((name) => known[name] - base);
    expect(new Set(answered(ENOSYS, 1024, (number) => [base + number, 2n]))).toEqual(new Set(absent));
    expect(answered(0, 1024, (number) => [base + number, 2n])).toHaveLength(1024 - absent.length);

    for (const high of [0, 2 ** 32]) {
      const requests = answered(EPERM, 256, (low) => [known.ioctl, 0, high + 0x5400 + low]);
      expect(requests.map((low) => 0x5400 + low)).toEqual([known.TIOCSTI, known.TIOCLINUX]);
      for (const call of [known.socket, known.socketpair]) {
        expect(answered(0, 64, (family) => [call, high + family])).toEqual([1, 2, 10, 16]);
        expect(answered(EAFNOSUPPORT, 64, (family) => [call, high + family])).toHaveLength(60);
        expect(answered(0, 32, (kind) => [call, 16, 3, high + kind])).toEqual(netlink.map((name) => known[name]));
        expect(answered(EPROTONOSUPPORT, 32, (kind) => [call, 16, 3, high + kind])).toHaveLength(29);
      }
    }
    const multiplexed = known.socketcall && answered(ENOSYS, 21, (call) => [known.socketcall, call]);
    expect(multiplexed).toEqual(abi === 'i386' ? [known.SYS_SOCKET, known.SYS_SOCKETPAIR] : undefined);
  });
});

test('a call of an unknown architecture is refused', () => {
  expect(interpret(0xc00000f3, 0)).toBe(ENOSYS);
});
