import { expect, test } from '@jest/globals';
import { syscallHint } from '../../../src/run/steps/syscall-hint.ts';
import { filterLimit } from '../../../src/sandbox/limits.ts';
import { compileFilter } from '../../../src/sandbox/seccomp/filter.ts';
import { ALL_GROUPS, refusedGroups } from '../../../src/sandbox/seccomp/groups.ts';
import { chooseRemedy } from '../../../src/sandbox/setup/remedy.ts';

test.each([
  [[], 'arm64', /^A system-call filter refuses only these, and not in a dev container: keyrings, .* families\.$/],
  [['perf', 'syscalls:bpf'], 'x64', /keyrings, io_uring, userfaultfd, perf events, .* scope opened BPF\.$/],
  [['syscalls:io_uring'], 'x64', /opened io_uring\. Steps can make sockets of any family/],
  [['syscalls:all'], 'x64', /^There is no system-call filter, as the caller's scope .*vsock.*session keyring/],
  [[], 'riscv64', /^There is no system-call filter, as Firstrun has none for riscv64/],
])('with the scope %j on %s, the report says what holds', (scope, arch, limit) => {
  const refused = refusedGroups(scope, arch);
  expect(filterLimit(refused, arch)).toMatch(limit);
  expect(compileFilter(refused) === undefined).toBe(limit.source.includes('no system-call filter'));
});

test.each(['', 'io-uring', 'constructor'])('syscalls:%s is refused with the names that there are', (name) => {
  const error = { code: 'usage', help: expect.stringContaining('bpf, io_uring') };
  expect(() => refusedGroups([`syscalls:${name}`])).toThrow(expect.objectContaining(error));
});

test('a kernel without filters is told apart from a container that refuses namespaces', () => {
  const detail = 'bwrap: prctl(PR_SET_SECCOMP) reported EINVAL';
  const remedy = chooseRemedy({ kind: 'refused', detail }, { inContainer: true, switchedOff: [] });
  expect(remedy).toMatchObject({ automatic: false, advice: expect.stringContaining('--scope syscalls:all') });
});

test.each([
  ['io_uring_queue_init: Function not implemented', 'io_uring'],
  ['sys_perf_event_open() syscall returned with 38 (Function not implemented)', 'perf'],
  ['creating map: bpf: function not implemented', 'bpf'],
  ['listen tcp 127.0.0.1:0: socket: function not implemented', 'sockets'],
  ['OSError: [Errno 97] Address family not supported by protocol', 'sockets'],
  ['  fcntl.ioctl(fd, termios.TIOCSTI, key)\nPermissionError: [Errno 1] Operation not permitted', 'terminal'],
  ['during a performance test: ENOSYS', 'all'],
  ['Error: Function not implemented.', undefined],
  ['chown: Operation not permitted', undefined],
  ['test io_uring::read failed', undefined],
])('after %j the hint names %s', (log, group) => {
  const helps = syscallHint('test', log.split('\n'), ALL_GROUPS).map(({ help }) => /syscalls:(\w+)/.exec(help)[1]);
  expect(helps).toEqual(group ? [group] : []);
});

test('there is no hint at a group that is open, or without a filter', () => {
  expect(syscallHint('test', ['bpf: ENOSYS'], ['perf'])).toEqual([]);
  expect(syscallHint('test', ['ENOSYS'], [])).toEqual([]);
});
