import type { Place } from '../errors/errors.ts';
import type { MemoryStop, NotProved, Operation, RefusedDial, ReviewSummary, Risk, Status } from './record.ts';

/** Why a step or a scenario ended as it did. `report/reasons.ts` has the words. */
export type Reason = CommandReason | WatchdogReason | StepReason | ServiceReason | ScenarioReason | Worded;

/** A reason that comes with its words, as those of the plan and of errors do. */
export interface Worded {
  code: string;
  reason: string;
  help?: string;
}

type CommandReason =
  | { code: 'exit-code' | 'exited-before-ready'; exitCode: number }
  | { code: 'aborted' | 'killed'; signal: string }
  | { code: 'sandbox-not-started' | 'sandbox-broke'; message: string }
  | { code: 'cancelled' };

export type WatchdogReason =
  | { code: 'silence' | 'timeout' | 'ready-timeout' | 'wall-clock'; ms: number }
  | { code: 'process-limit' | 'disk-limit'; limit: number }
  | MemoryStop
  | { code: 'fatal-pattern'; pattern: string }
  | { code: 'service-missing'; dial: RefusedDial }
  /** `count` is absent where `network.on-denial` stopped the step. `grant` is the scenario's line that would allow it. */
  | { code: 'denied'; operation: Operation; target: string; count?: number; grant?: string; isTelemetry?: boolean };

type StepReason =
  | { code: 'not-reached'; step: string; status: Status }
  | { code: 'folder-removed' | 'folder-missing'; directory: string }
  | { code: 'no-env-template' }
  | { code: 'port-taken'; url: string }
  | { code: 'readme-path-missing'; file: string; line: number; kind: 'file' | 'directory'; path: string }
  | { code: 'readme-script-missing'; file: string; message: string }
  | { code: 'manager-not-fetched'; manager: string; cause: Reason }
  | { code: 'not-ready'; seen: string; cause: Reason }
  | { code: 'app-failed' | 'disk-full'; cause: Reason }
  /** `message` is absent where it was interrupted. */
  | { code: 'rollback-failed'; message?: string; cause?: Reason }
  | RiskTooHigh;

/** `service` is its name, and `title` that of its type. */
export type ServiceReason = { service: string; title: string } & (
  | { code: 'service-died' | 'service-not-started'; cause: Reason }
  | { code: 'service-not-ready'; ms: number }
  | { code: 'service-port-taken'; port: number }
  | { code: 'service-init-failed'; file: string }
  | { code: 'service-not-fetched'; message: string }
  /** `debian` names the package with which the runner could have it. */
  | { code: 'service-no-build' | 'service-fetch-not-allowed'; debian?: string }
);

export interface RiskTooHigh extends Pick<ReviewSummary, 'risk' | 'digest' | 'findings'> {
  code: 'risk-too-high';
  maxRisk: Risk;
  scenario: { name: string; place?: Place };
  approvesAnother: boolean;
}

type ScenarioReason =
  | { code: 'run-cancelled' | 'no-step-passed' }
  | { code: 'clone-timeout'; cause: Reason }
  | { code: 'nothing-allowed'; actions: string[]; help?: string }
  | { code: 'no-project'; hasEnvSave: boolean }
  | { code: 'not-proved'; unmet: [NotProved, ...NotProved[]] };
