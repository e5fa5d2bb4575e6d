// Every workaround for the limits of @actions/exec lives here.
import type { ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import type { Readable } from 'node:stream';
import { exec } from '@actions/exec';

export interface ShellCall {
  /** Absolute paths: bash, after any program that should start it. */
  shell: [string, ...string[]];
  script: string;
  args: string[];
  cwd: string;
  env: Record<string, string>;
  input: Buffer;
  /** Leaves stdin open after the input, so that the child can tell when the runner is gone. */
  holdInput?: boolean;
  onStdout(chunk: Buffer): void;
  onStderr(chunk: Buffer): void;
}

export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
}

export interface Shell {
  pid: number;
  exited: Promise<Exit>;
  /** Settles once all output has been delivered. */
  drained: Promise<void>;
  kill(): void;
  closeInput(): void;
  /** Writes a last word, and then `rest`, to the child's stderr, which is a socket that it can read. */
  answer(text: string, rest?: Readable): void;
  /** Stops reading, so that a process which holds the pipes cannot hold the runner. */
  abandon(): void;
}

export function startShell(call: ShellCall): Promise<Shell> {
  const [tool, ...prefix] = call.shell;
  // exec hands out no pid, no signal name and no way to kill. Node's diagnostics channel has the child, and the
  // script's $0 tells ours from the others.
  const name = `firstrun-${randomUUID()}`;
  return new Promise((resolve, reject) => {
    const watch = (message: unknown): void => {
      const child = (message as { process: ChildProcess }).process;
      // The child is announced before it is spawned.
      process.nextTick(() => {
        if (!child.spawnargs?.includes(name) || child.pid === undefined) return;
        unsubscribe('child_process', watch);
        resolve(adopt(child, child.pid, call));
      });
    };
    subscribe('child_process', watch);
    // The first argument is split on spaces unless it is quoted.
    exec(`"${tool}"`, [...prefix, '--noprofile', '--norc', '-c', call.script, name, ...call.args], {
      cwd: call.cwd,
      env: call.env,
      silent: true,
      ignoreReturnCode: true,
    }).catch((error: unknown) => {
      unsubscribe('child_process', watch);
      reject(error);
    });
  });
}

function adopt(child: ChildProcess, pid: number, call: ShellCall): Shell {
  // exec's own listeners feed a line buffer that is quadratic on output without newlines.
  child.stdout?.removeAllListeners('data').on('data', (chunk: Buffer) => call.onStdout(chunk));
  child.stderr?.removeAllListeners('data').on('data', (chunk: Buffer) => call.onStderr(chunk));
  // exec would leave an unread input's EPIPE unhandled.
  child.stdin?.on('error', () => undefined).write(call.input);
  if (!call.holdInput) child.stdin?.end();
  const back = (child.stderr as Socket).on('error', () => undefined);
  return {
    pid,
    exited: new Promise((resolve) => child.once('exit', (code, signal) => resolve({ code, signal }))),
    drained: new Promise((resolve) => child.once('close', () => resolve())),
    kill: () => void child.kill('SIGKILL'),
    closeInput: () => void child.stdin?.end(),
    answer(text, rest) {
      if (!back.writable) return;
      if (rest === undefined) return void back.end(text);
      back.write(text);
      rest.pipe(back);
    },
    abandon() {
      for (const stream of child.stdio) stream?.destroy();
      child.unref();
    },
  };
}
