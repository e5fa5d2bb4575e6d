import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { errnoOf, UserError } from '../errors/errors.ts';
import { descendantsOf, listProcesses, type ProcessInfo, signalProcess } from '../process/table.ts';
import { startShell } from './exec.ts';
import type { KeeperOrder, KeeperReport } from './keeper-main.ts';
import type { Ending, ProcessTree } from './sandbox.ts';

// Node's pipes are sockets, which /dev/stdout cannot reopen, so cat stands between with a real pipe.
const LAUNCHER = `exec "$@" > >(trap '' INT HUP; exec cat)`;
const DRAIN_MS = 2000;

/** Starts a command in a process group, with only what POSIX systems share. */
export async function startKept(
  order: KeeperOrder,
  path: string,
  onOutput: (chunk: Buffer) => void,
): Promise<ProcessTree> {
  let status = '';
  const shell = await startShell({
    shell: [order.bash],
    script: LAUNCHER,
    args: [process.execPath, fileURLToPath(new URL('keeper.js', import.meta.url))],
    cwd: '/',
    env: { PATH: path },
    input: Buffer.from(`${JSON.stringify(order)}\n`),
    holdInput: true,
    onStdout: onOutput,
    onStderr: (chunk) => (status += chunk.toString()),
  });
  const reports = (): KeeperReport[] =>
    status.match(/^\{.*\}$/gm)?.map((line) => JSON.parse(line) as KeeperReport) ?? [];
  let over = false;
  const leader = (): number | undefined => (over ? undefined : reports().find((report) => 'pid' in report)?.pid);
  /** Descendants that left the group, as seen when the step was told to stop. */
  let strays: number[] = [];
  let members: number[] = [];
  let queue: Promise<unknown> = Promise.resolve();
  let waiting = 0;
  // In turn, so that signals keep their order.
  const listMembers = (then?: (outside: number[]) => void): Promise<unknown> => {
    waiting++;
    return (queue = queue.then(async () => {
      const group = leader();
      const found = group === undefined ? { all: [], outside: [] } : await membersOf(group, path);
      waiting--;
      members = found.all;
      if (!over) then?.(found.outside);
    }));
  };

  return {
    ended: shell.exited.then(async (): Promise<Ending> => {
      for (const pid of strays) signalProcess(pid, 'SIGKILL');
      // A process that left the group may hold the pipe for ever.
      await Promise.race([shell.drained, sleep(DRAIN_MS, undefined, { ref: false })]);
      shell.abandon();
      const last = reports().find((report) => 'code' in report);
      const group = leader();
      if (last === undefined && group !== undefined) signalProcess(-group, 'SIGKILL');
      over = true;
      if (last === undefined) return { kind: 'fault', message: /Error: (.*)/.exec(status)?.[1] ?? 'its keeper ended' };
      return last.code === null
        ? { kind: 'signal', signal: last.signal ?? 'a signal' }
        : { kind: 'exit', code: last.code };
    }),
    signal(signal) {
      const group = leader();
      if (over) return;
      if (group === undefined) return signal === 'SIGTERM' || signal === 'SIGKILL' ? shell.closeInput() : undefined;
      // A checkpoint starts at once, and must find the app still.
      if (signal === 'SIGSTOP') signalProcess(-group, signal);
      void listMembers((outside) => {
        if (signal === 'SIGTERM') strays = outside;
        if (signal === 'SIGTERM') signalProcess(shell.pid, signal);
        for (const pid of [-group, ...outside]) signalProcess(pid, signal);
      });
    },
    listeningPorts: () => listMembers().then(() => listeningPorts(members, path)),
    footprint: {
      processes() {
        const group = leader();
        if (process.platform === 'linux') members = group === undefined ? [] : membersIn(listProcesses(), group).all;
        // Elsewhere they are those of the last look.
        else if (waiting === 0) void listMembers();
        return members.map((pid) => `/proc/${pid}`);
      },
      memoryMounts: () => [],
      folders: () => [],
    },
    abandon: () => shell.abandon(),
  };
}

interface Members {
  all: number[];
  /** Descendants that have left the group. */
  outside: number[];
}

async function membersOf(group: number, path: string): Promise<Members> {
  const args = ['-A', '-o', 'pid=', '-o', 'ppid=', '-o', 'pgid='];
  const stdout = await new Promise<string>((resolve) => {
    execFile('ps', args, { env: { PATH: path }, maxBuffer: Infinity }, (_, text) => resolve(text));
  });
  const table = [...stdout.matchAll(/(\d+)\s+(\d+)\s+(\d+)/g)].map((row) => ({
    pid: Number(row[1]),
    parent: Number(row[2]),
    group: Number(row[3]),
  }));
  return membersIn(table, group);
}

function membersIn(table: Pick<ProcessInfo, 'pid' | 'parent' | 'group'>[], group: number): Members {
  const inside = table.filter((row) => row.group === group).map(({ pid }) => pid);
  const members = new Set(inside);
  const outside = descendantsOf(inside, table).filter((pid) => !members.has(pid));
  return { all: [...inside, ...outside], outside };
}

function listeningPorts(pids: number[], path: string): Promise<number[]> {
  if (pids.length === 0) return Promise.resolve([]);
  const args = ['-nP', '-a', '-p', pids.join(','), '-iTCP', '-sTCP:LISTEN', '-Fn'];
  return new Promise((resolve, reject) => {
    execFile('lsof', args, { env: { PATH: path } }, (error, stdout) => {
      const help = 'Install lsof, or give the launch step a `ready` address.';
      if (errnoOf(error) === 'ENOENT')
        reject(new UserError('machine', "Without a sandbox, finding an app's port needs lsof.", help));
      else resolve([...new Set([...stdout.matchAll(/^n.*:(\d+)$/gm)].map((match) => Number(match[1])))]);
    });
  });
}
