import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { expect, test } from '@jest/globals';
import { ALL_GROUPS } from '../../../src/sandbox/seccomp/groups.ts';
import { cli, cliJson, runScenario, scenarioRepo, script } from '../../support/cli.ts';
import { giveToOrdinaryUser, ORDINARY_USER } from '../../support/podman.ts';
import { scratch } from '../../support/scratch.ts';
import { describeWith } from '../../support/tools.ts';

const { ENOSYS, EPERM, EAFNOSUPPORT, EPROTONOSUPPORT } = constants.errno;
const files = { 'calls.c': readFileSync('test/sandbox/seccomp/calls.c', 'utf8') };
const scope = (...groups) => groups.flatMap((group) => ['--scope', `syscalls:${group}`]);

/** Checks the output of calls.c: a call has the filter's errno unless its group is open, and what is left works. */
function expectRefused(output, refused) {
  const calls = [...output.matchAll(/^(\w+) (\S+) (\d+)$/gm)];
  expect(new Set(calls.map(([, group]) => group))).toEqual(new Set([...ALL_GROUPS, 'left']));
  for (const [line, group, name, errno] of calls) {
    const ofSockets = name === 'netfilter' ? EPROTONOSUPPORT : name.startsWith('socketcall') ? ENOSYS : EAFNOSUPPORT;
    const expected = { left: 0, terminal: EPERM, sockets: ofSockets }[group] ?? ENOSYS;
    expect([line, Number(errno) === expected]).toEqual([line, group === 'left' || refused.includes(group)]);
  }
}

describeWith(['bwrap', 'cc'], 'the filter', () => {
  const calls = script('cc calls.c && ./a.out');

  test.each([[[]], [['keyrings', 'io_uring', 'perf']], [['bpf', 'userfaultfd', 'terminal', 'sockets']], [['all']]])(
    'holds in a step and in its shell, but for %j in the scope',
    async (opened) => {
      const refused = opened.includes('all') ? [] : ALL_GROUPS.filter((group) => !opened.includes(group));
      const { log, stateDir, code } = await runScenario(calls, { files, args: ['--keep', ...scope(...opened)] });
      expect(code).toBe(0);
      expectRefused(log('script'), refused);
      expectRefused((await cli(['shell', '--', './a.out'], { stateDir })).stdout, refused);
    },
  );

  test('holds in nested namespaces, and for every process that a step could trace', async () => {
    const run =
      'cc calls.c; unshare -Urn ./a.out; grep -h ^Seccomp: /proc/[0-9]*/status | uniq; test ! -e /dev/userfaultfd';
    const { log, scenario } = await runScenario(script(run), { files });
    expectRefused(log('script'), ALL_GROUPS);
    expect(log('script').match(/^Seccomp:.*/gm)).toEqual(['Seccomp:\t2']);
    expect(scenario.verdict).toBe('passed');
    expect(scenario.isolation.limits.join()).toContain('A system-call filter refuses');
  });

  test('a failure that it may have caused names the scope entry, with which the run passes', async () => {
    const setUp = `perl -e 'syscall(425, 0, 0); die "io_uring_setup: $!" if $! == ${ENOSYS}'`;
    const failed = await runScenario(script(setUp));
    expect(failed.scenario.notices).toContainEqual(expect.objectContaining({ code: 'syscall-refused' }));
    expect(failed.stderr).toContain('--scope syscalls:io_uring');
    expect((await runScenario(script(setUp), { args: scope('io_uring') })).code).toBe(0);
  });

  test('where it cannot be loaded, no step runs until the caller switches it off', async () => {
    const real = execFileSync('sh', ['-c', 'command -v bwrap'], { encoding: 'utf8' }).trim();
    const refuse = 'echo "bwrap: prctl(PR_SET_SECCOMP): Invalid argument" >&2; exit 1';
    const bin = scratch({ bwrap: `#!/bin/sh\ncase "$*" in *--seccomp*) ${refuse};; esac\nexec ${real} "$@"\n` });
    const options = { cwd: scenarioRepo(script('true')), env: { PATH: `${bin}:${process.env.PATH}` } };
    for (const command of ['run', 'doctor']) {
      const { code, stdout, stderr } = await cli([command], options);
      expect([code, stdout + stderr]).toEqual([2, expect.stringContaining('--scope syscalls:all')]);
    }
    expect((await cli(['run', ...scope('all')], options)).code).toBe(0);
  });
});

describeWith(['bwrap', 'cc', '/usr/lib32/libc.a'], 'a 32-bit program', () => {
  test.each([[[]], [['all']]])('runs under the same rules, with %j in the scope', async (opened) => {
    const { log } = await runScenario(script('cc -m32 calls.c && ./a.out'), { files, args: scope(...opened) });
    expect(log('script')).toContain('sockets socketcall');
    expectRefused(log('script'), opened.length > 0 ? [] : ALL_GROUPS);
  });
});

describeWith(['bwrap', 'gdb', 'strace', 'chromium'], 'under the filter', () => {
  test('debuggers trace, and libuv does without io_uring', async () => {
    const run = `gdb -batch -ex starti -ex 'print $pc != 0' -ex continue /bin/true
      UV_USE_IO_URING=1 strace -f -e trace=io_uring_setup,exit_group node -e 'fs.readFile("/etc/passwd", assert.ifError)'`;
    const { log, code } = await runScenario(script(run));
    expect([code, log('script')]).toEqual([0, expect.stringMatching(/^\$1 = 1$.*exited normally.*exit_group\(0\)/ms)]);
  });

  test.each([
    ['the runner', {}],
    ['an ordinary user', ORDINARY_USER],
  ])('Chromium renders in its own sandbox, started by %s', async (_, user) => {
    const page = `'data:text/html,<script>document.write(6 * 7 + "!")</script>'`;
    const quiet = '--disable-gpu --disable-background-networking --disable-component-update --no-first-run';
    const run = `chromium --headless ${quiet} --host-resolver-rules='MAP * ~NOTFOUND' --dump-dom ${page}`;
    const [cwd, stateDir, HOME] = [scenarioRepo(script(run)), scratch(), scratch()];
    if (user.uid) giveToOrdinaryUser(cwd, stateDir, HOME);
    const { log, code } = await cliJson(['run'], { cwd, stateDir, env: { HOME }, ...user });
    expect([code, log('script')]).toEqual([0, expect.stringContaining('42!')]);
  });
});
