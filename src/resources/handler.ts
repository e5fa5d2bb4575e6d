import type { Notice, Uncommitted } from '../evidence/record.ts';
import type { Credential } from '../repository/credential.ts';
import type { Scope } from '../scenario/scope.ts';

/** One resource of one scenario. Methods reject with a UserError for what the caller can mend. */
export interface ResourceHandler {
  /** Whether the scenario may use the resource in this way. It changes nothing, and denies unless it finds leave. */
  projectAccess(action: 'read' | 'write'): AccessDecision;
  /** Makes the throwaway copy. A second call gives the first one's, also while that is still being made. */
  createSandbox(): Promise<ResourceSandbox>;
  /** Says how it is held, such as `tag`, `snapshot`, `savepoint`, `backup` or `image`. */
  createCheckpoint(request: CheckpointRequest): Promise<{ name: string; method: string }>;
  /** Calls `beforeUndo` with what will be undone, before it changes anything. A checkpoint can be used again. */
  rollbackTo(name: string, beforeUndo: (undone: Undone[]) => void): Promise<{ name: string; undone: Undone[] }>;
  /** Removes what was made outside the context's folders, with a sentence for each failure. Safe at any time, and twice. */
  dispose(): Promise<{ problems: string[] }>;
}

export interface ResourceContext {
  name: string;
  scope: Scope;
  /** Where the copy that steps see goes, for a type that has files. Its parent exists, and it does not yet. */
  folder: string;
  /** For checkpoints and other state that only the runner can write. It does not exist yet. */
  store: string;
  runId: string;
  stateDir: string;
  serverUrl: string;
  credential: Credential | undefined;
  /** The runner's. */
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
  /** Has a value masked in all evidence. */
  addSecret(value: string): void;
}

export type AccessDecision =
  | { allowed: true; reason: string }
  /** `entry` is what the caller's scope lacks, where that is the reason, and `why` says why it is needed. */
  | { allowed: false; reason: string; entry?: string; why?: string };

export interface ResourceSandbox {
  /** The value of FIRSTRUN_RESOURCE_<NAME>, given the context's `folder` as steps see it. */
  locate(folder: string): string;
  /** Ports on the runner's loopback that steps need for it. */
  services: number[];
  commit?: string;
  uncommitted?: Uncommitted;
  notices: Notice[];
}

interface CheckpointRequest {
  name: string;
  /** Only the runner's own `sql` steps can touch the resource for as long as the checkpoint is needed. */
  sqlOnly: boolean;
}

/** A change since the checkpoint: a path from the resource's root, or `.` for a resource that is restored whole. */
export interface Undone {
  path: string;
  change: 'added' | 'modified' | 'deleted';
}
