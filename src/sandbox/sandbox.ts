import type { Socket } from 'node:net';
import type { Readable } from 'node:stream';
import type { Notice } from '../evidence/record.ts';
import type { Gate, StepGrant } from '../network/gate.ts';
import type { Access } from '../scenario/access.ts';
import type { NamespaceOwner } from './bridge.ts';
import type { Callers } from './callers.ts';
import type { DialWatch } from './dial-watch.ts';
import type { Footprint } from './footprint.ts';
import type { Runner } from './runner.ts';
import type { WorkFolders } from './work-folders.ts';

export interface SandboxSpec {
  runner: Runner;
  folders: WorkFolders;
  access: Access;
  /** The resources' copies on the runner. */
  resources: { name: string; source: string; writable: boolean }[];
  /** Read-only, apart from the folder in it that is being filled. */
  toolStore: { path: string; writable?: string };
  gate: Gate;
  ports: number[];
  /** The runner's variables for steps, fitted to the repository's own settings. */
  env: Record<string, string>;
}

export interface Command {
  /** For bash -eo pipefail. */
  script: string;
  /** From the clone's root. */
  directory: string;
  /** A folder of the runner's. The command starts there and has it for HOME, and sees none of the steps' folders. */
  ownFolder?: string;
  /** Added to the sandbox's own environment. */
  env: Record<string, string>;
  grant: StepGrant;
  /** For the kernel to back up, where it can. */
  maxProcesses?: number;
  /** Its standard input, where the sandbox is enforced. Undefined: nothing. */
  input?: Readable;
  /** Both streams, in the order written. */
  onOutput(chunk: Buffer): void;
}

export type Ending =
  | { kind: 'exit'; code: number }
  | { kind: 'signal'; signal: string }
  /** The command never started. */
  | { kind: 'fault'; message: string };

/** A command and all that it has started. */
export interface ProcessTree {
  /** Settles when no process is left and all output is delivered. */
  ended: Promise<Ending>;
  signal(signal: 'SIGTERM' | 'SIGKILL' | 'SIGSTOP' | 'SIGCONT'): void;
  listeningPorts(): Promise<number[]>;
  /** Undefined where the runner cannot see the processes. */
  footprint?: Footprint;
  /** Stops waiting for a tree that will not die. */
  abandon(): void;
}

/** A network namespace whose only way out is the gate, for a container to join. */
export interface GatedNetwork extends Pick<Sandbox, 'lost' | 'connect' | 'close'> {
  /** Its path. */
  namespace: string;
  /** Where the container's steps are made known. */
  callers: Callers;
}

/** What is dialled on `port` arrives at localhost's `to`. */
export interface PortForward {
  port: number;
  to: number;
}

/** Where one scenario's commands run. */
export interface Sandbox {
  /** A folder for fetched package managers, as steps see it. Its `bin` leads their PATH. */
  toolsDir: string;
  /** These too are as steps see them. */
  toolStoreDir: string;
  readOnlyDir: string;
  repoDir: string;
  resourceDir(name: string): string;
  denyRead: string[];
  mayRefuseWrite(path: string): boolean;
  notices: Notice[];
  /** The scenario's own network, or with `owner` a new one behind the same gate, which that owner can join. */
  openNetwork?(owner?: NamespaceOwner): Promise<GatedNetwork>;
  /** Undefined where steps have no network of their own to watch. */
  dials?: DialWatch;
  /** Settles with the cause if the sandbox breaks. */
  lost: Promise<string>;
  start(command: Command): Promise<ProcessTree>;
  /** Makes host names lead to a server on the loopback that steps have. Undefined where they have the runner's. */
  addHostNames?(names: string[], ports: PortForward[]): Promise<void>;
  /** Connects to the loopback that steps have. */
  connect(hostname: string, port: number): Promise<Socket>;
  close(): Promise<void>;
}
