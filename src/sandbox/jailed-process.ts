import { setTimeout as sleep } from 'node:timers/promises';
import {
  descendantsOf,
  initBelow,
  listProcesses,
  type ProcessInfo,
  readProcess,
  signalProcess,
} from '../process/table.ts';
import { startShell } from './exec.ts';
import { footprintBelow } from './footprint.ts';
import type { SandboxPrograms } from './probe.ts';
import { processCeiling } from './process-ceiling.ts';
import type { Command, ProcessTree } from './sandbox.ts';
import { listeningPorts } from './sockets.ts';
import { readEnding, SUPERVISOR } from './supervisor.ts';

export interface JailedCommand extends Pick<Command, 'script' | 'env' | 'maxProcesses' | 'input' | 'onOutput'> {
  cwd: string;
  /** bubblewrap's options for what it sees otherwise than steps do. */
  mounts?: string[];
}

export interface Jail {
  programs: SandboxPrograms;
  /** nsenter's options. */
  enter: string[];
  /** The file system that steps see, in the bridge's mount namespace. */
  root: string;
  user: { uid: number; gid: number };
  /** The seccomp program. */
  filter: Buffer | undefined;
}

export interface JailedTree extends ProcessTree {
  /** The first process of the step's PID namespace, while it lives. */
  initPid(): number | undefined;
}

// Node's pipes are sockets, which /dev/stdout cannot reopen, so cat stands between with a real pipe.
// $1 is the seccomp program, in printf's escapes. bubblewrap starts nothing if that arrives empty.
// A descriptor that the runner inherited would pass through Node and bubblewrap to the command, so all are closed.
const LAUNCHER = `
for fd in /proc/self/fd/*; do fd=\${fd##*/}; ((fd < 3)) || exec {fd}>&-; done
[ -z "$1" ] || exec 4< <(printf "$1")
exec "\${@:2}" 3<&0 </dev/null > >(exec cat)`;

/** Starts a command in a bubblewrap of its own. Its PID namespace holds all that it starts, and ends with it. */
export async function startJailed(jail: Jail, command: JailedCommand): Promise<JailedTree> {
  const { bwrap, nsenter, setsid, bash } = jail.programs;
  // Sent on stdin: argv is public, and in our own environment LD_PRELOAD or BASH_ENV would act outside the sandbox.
  const options = [
    [
      '--clearenv',
      '--unshare-user',
      '--unshare-pid',
      '--unshare-ipc',
      '--new-session',
      '--die-with-parent',
      '--cap-drop',
      'ALL',
    ],
    ['--uid', String(jail.user.uid), '--gid', String(jail.user.gid)],
    ['--dev-bind', jail.root, '/', '--proc', '/proc', '--tmpfs', '/dev/shm', '--chdir', command.cwd],
    jail.filter ? ['--seccomp', '4'] : [],
    command.mounts ?? [],
    ...Object.entries(command.env).map(([name, value]) => ['--setenv', name, value]),
  ].flat();
  if (options.some((option) => option.includes('\0'))) throw new Error('a sandbox option holds a NUL byte');
  const ceiling = String(processCeiling(command.maxProcesses) ?? '');
  const inside = [
    bash,
    '--noprofile',
    '--norc',
    '-c',
    SUPERVISOR,
    'firstrun',
    command.script,
    ceiling,
    command.input ? 'input' : '',
  ];

  const filter = jail.filter?.toString('hex').replaceAll(/../g, '\\x$&') ?? '';

  let status = '';
  let init: ProcessInfo | undefined;
  const shell = await startShell({
    shell: [setsid, bash],
    script: LAUNCHER,
    args: [filter, nsenter, ...jail.enter, '--preserve-credentials', bwrap, '--args', '3', '--', ...inside],
    cwd: '/',
    env: { PATH: jail.programs.path },
    input: Buffer.from(`${options.join('\0')}\0`),
    onStdout: (chunk) => command.onOutput(chunk),
    onStderr(chunk) {
      if (status.length < 1_000_000) status += chunk.toString();
      if (init || !status.includes('firstrun:started')) return;
      // Not from --info-fd: if the runner has died, that write kills bubblewrap and leaves its child waiting for ever.
      init = initBelow(shell.pid);
      shell.answer(init ? 'go\n' : '', init && command.input);
    },
  });

  let abandoned = false;
  const livingInit = (): number | undefined => {
    const now = init && readProcess(init.pid);
    return now && !now.dead && now.startedAt === init?.startedAt ? now.pid : undefined;
  };
  const killInit = (): boolean => {
    const pid = livingInit();
    if (pid !== undefined) signalProcess(pid, 'SIGKILL');
    return pid !== undefined;
  };
  const members = (): number[] => {
    const pid = livingInit();
    return pid === undefined ? [] : descendantsOf(pid, listProcesses());
  };

  return {
    ended: shell.exited.then(async (exit) => {
      if (!init) {
        // Killed while it started. Its child is still in its process group, or will come to ask for the answer.
        if (exit.signal) signalProcess(-shell.pid, 'SIGKILL');
        shell.answer('');
      }
      killInit();
      await shell.drained;
      // The kernel ends a namespace's init only after all its other processes.
      while (!abandoned && killInit()) await sleep(1);
      return readEnding(exit, status);
    }),
    signal(signal) {
      if (signal === 'SIGKILL' || (signal === 'SIGTERM' && !init)) {
        killInit();
        shell.kill();
      } else if (signal === 'SIGSTOP') freeze(members);
      // Children first, so that no parent wakes to find its child stopped.
      else for (const pid of signal === 'SIGCONT' ? members().reverse() : members()) signalProcess(pid, signal);
    },
    initPid: livingInit,
    footprint: footprintBelow(livingInit, 'sandbox'),
    listeningPorts: () => listeningPorts(livingInit() ?? 0),
    abandon() {
      abandoned = true;
      shell.abandon();
    },
  };
}

// A process can fork between the listing and its signal, so the listing is repeated until it shows nobody new.
export function freeze(members: () => number[]): void {
  const stopped = new Set<number>();
  for (let round = 0; round < 20; round++) {
    const fresh = members().filter((pid) => !stopped.has(pid));
    if (fresh.length === 0) return;
    for (const pid of fresh) {
      stopped.add(pid);
      signalProcess(pid, 'SIGSTOP');
    }
  }
}
