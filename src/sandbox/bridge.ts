import { type ChildProcess, spawn } from 'node:child_process';
import type { Socket } from 'node:dgram';
import { closeSync, openSync } from 'node:fs';
import type { Server, Socket as Stream } from 'node:net';
import { fileURLToPath } from 'node:url';
import { signalProcess } from '../process/table.ts';
import type { BridgeMessage, ConnectRequest } from './bridge-main.ts';

export interface Bridge {
  pid: number;
  dns: Socket;
  servers: Server[];
  /** Options that make nsenter join the bridge's namespaces. */
  enter: string[];
  /** The path of its network namespace. */
  network: string;
  /** Settles with the cause if the bridge or a socket of the gate fails before `close`. */
  lost: Promise<string>;
  connect(hostname: string, port: number): Promise<Stream>;
  /** Passes what arrives at an address of its loopback on to a port of localhost. */
  forward(address: string, port: number, to: number): Promise<void>;
  close(): Promise<void>;
}

/** A command that runs its further arguments as the root of a user namespace, such as `podman unshare`. */
export interface NamespaceOwner {
  program: string;
  args: string[];
  env: NodeJS.ProcessEnv;
}

export class BridgeError extends Error {}

const START_TIMEOUT_MS = 60_000;

/** Makes a scenario's namespaces, with `mounts` added to the runner's own view of the file system. */
export function startBridge(bwrap: string, mounts: string[], ports: number[]): Promise<Bridge> {
  const isolate = ['--unshare-user', '--unshare-net', '--uid', '0', '--gid', '0', '--cap-add', 'ALL'];
  const child = spawn(
    bwrap,
    [...isolate, '--die-with-parent', '--dev-bind', '/', '/', ...mounts, '--', ...command(ports)],
    {
      cwd: '/',
      env: { LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH },
      // Out of the terminal's process group, so that Ctrl-C reaches the runner alone.
      detached: true,
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    },
  );
  return attach(child, () => child.kill('SIGKILL'));
}

/** Makes a network namespace that belongs to the user namespace in which `owner` runs its arguments. */
export function startBridgeUnder(owner: NamespaceOwner, bwrap: string, ports: number[]): Promise<Bridge> {
  const libraries = process.env.LD_LIBRARY_PATH;
  const options = [
    // No user namespace of its own: the owner's root would hold every capability over that one's network.
    ['--unshare-net', '--dev-bind', '/', '/', '--clearenv', '--setenv', 'NODE_CHANNEL_FD', '0'],
    libraries === undefined ? [] : ['--setenv', 'LD_LIBRARY_PATH', libraries],
  ].flat();
  const child = spawn(owner.program, [...owner.args, bwrap, ...options, '--', ...command(ports)], {
    cwd: '/',
    env: owner.env,
    detached: true,
    // The channel is stdin, as the owner need not pass other descriptors on.
    stdio: ['ipc', 'ignore', 'pipe'],
  });
  let over = false;
  child.on('close', () => (over = true));
  return attach(child, () => {
    if (!over && child.pid !== undefined) signalProcess(-child.pid, 'SIGKILL');
  });
}

function command(ports: number[]): string[] {
  return [process.execPath, fileURLToPath(new URL('bridge.cjs', import.meta.url)), ...ports.map(String)];
}

async function attach(child: ChildProcess, kill: () => void): Promise<Bridge> {
  let complaint = '';
  child.stderr?.setEncoding('utf8').on('data', (text: string) => (complaint += text));
  const exited = new Promise<string>((resolve) => {
    child.on('error', (error) => resolve(error.message));
    child.on('close', (code, signal) =>
      resolve(complaint.trim() || `the bridge ended with ${signal ?? `code ${code}`}`),
    );
  });

  const handles: (Socket | Server)[] = [];
  const held: number[] = [];
  let closing = false;
  const close = async (): Promise<void> => {
    closing = true;
    for (const handle of handles.splice(0)) handle.close();
    for (const fd of held.splice(0)) closeSync(fd);
    kill();
    await exited;
  };

  const timer = setTimeout(kill, START_TIMEOUT_MS);
  try {
    const pid = await new Promise<number>((resolve, reject) => {
      void exited.then((cause) => reject(new BridgeError(`the sandbox did not start: ${cause}`)));
      child.on('message', (message: BridgeMessage, handle) => {
        if (message.type === 'ready') resolve(message.pid);
        else if (message.type !== 'connected') handles.push(handle as Socket | Server);
      });
    });
    // Held by descriptor: a path with the bridge's pid could name another process once the bridge is gone.
    const hold = (file: string): string => {
      held.push(openSync(`/proc/${pid}/ns/${file}`, 'r'));
      return `/proc/${process.pid}/fd/${held.at(-1)}`;
    };
    const network = hold('net');
    const enter = [`--user=${hold('user')}`, `--net=${network}`, `--mount=${hold('mnt')}`];
    const lost = new Promise<string>((resolve) => {
      void exited.then((cause) => closing || resolve(cause));
      for (const handle of handles) handle.on('error', (error: Error) => resolve(`the gate failed: ${error.message}`));
    });
    const [dns, ...servers] = handles as [Socket, ...Server[]];
    return { pid, dns, servers, enter, network, lost, close, ...requests(child, exited) };
  } catch (error) {
    await close();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

function requests(child: ChildProcess, exited: Promise<string>): Pick<Bridge, 'connect' | 'forward'> {
  const waiting = new Map<number, (result: Stream | string | undefined) => void>();
  let asked = 0;
  child.on('message', (message: BridgeMessage, handle) => {
    if (message.type === 'connected') waiting.get(message.id)?.((handle as Stream | undefined) ?? message.error);
  });
  void exited.then((cause) => waiting.forEach((settle) => settle(cause)));
  const ask = (request: Omit<ConnectRequest, 'id'>): Promise<Stream | undefined> =>
    new Promise((resolve, reject) => {
      const id = asked++;
      waiting.set(id, (result) => {
        waiting.delete(id);
        if (typeof result === 'string') reject(new Error(result));
        else resolve(result);
      });
      child.send({ id, ...request } satisfies ConnectRequest, (error) => error && waiting.get(id)?.(error.message));
    });
  return {
    connect: async (hostname, port) => (await ask({ hostname, port })) ?? Promise.reject(new Error('ECONNRESET')),
    forward: (hostname, port, forwardTo) => ask({ hostname, port, forwardTo }).then(() => undefined),
  };
}
