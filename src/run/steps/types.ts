import type { Reason } from '../../evidence/reason.ts';
import type { StepRecord } from '../../evidence/record.ts';
import type { StepLog } from '../../evidence/step-log.ts';
import type { Tree } from '../../files/tree.ts';
import type { PlannedStep } from '../../plan/types.ts';
import type { ProcessTree } from '../../sandbox/sandbox.ts';
import type { Action } from '../../scenario/scenario.ts';
import type { InstallCache } from '../cache/install-cache.ts';
import type { MachineTools } from '../machine/machine-tools.ts';
import type { StepNetwork } from '../network.ts';
import type { Resources } from '../resources.ts';
import type { Reviewer } from '../review/reviewer.ts';
import type { Sandboxes } from '../sandboxes.ts';
import type { Servers } from '../services/servers.ts';
import type { DenialTally } from '../watchdog/denial-tally.ts';
import type { DiskUse } from '../watchdog/disk-use.ts';
import type { Wiring } from '../wiring.ts';
import type { Managers } from './managers.ts';

/** What the steps of one attempt work with. */
export interface StepContext {
  tree: Tree;
  resources: Resources;
  network: StepNetwork;
  reviewer: Reviewer;
  /** One for each project whose install is cached. */
  caches: InstallCache[];
  sandboxes: Sandboxes;
  servers: Servers;
  wiring: Wiring;
  managers: Managers;
  machineTools: MachineTools;
  /** Those that are running. */
  apps: App[];
}

export interface ActiveStep extends PlannedStep {
  action: Action;
  log: StepLog;
  startedAt: number;
  attempts: number;
  denials: DenialTally;
  disk: DiskUse;
  /** No step before it has run a command. */
  isFirstCommand: boolean;
  /** Its command, or a script that it calls, goes on after a failure. */
  ignoresAFailure: boolean;
  /** Its review, where that cannot block it and goes on while the manager is downloaded. */
  reviewing?: Promise<unknown>;
}

/** A launched app that serves later steps. */
export interface App {
  ended: Promise<StepResult>;
  dismiss: () => Promise<StepResult>;
  signal: ProcessTree['signal'];
}

/** How a step ended. */
export interface StepResult extends Omit<Partial<StepRecord>, 'code' | 'reason' | 'help'> {
  status: StepRecord['status'];
  why?: Reason;
  app?: App;
}
