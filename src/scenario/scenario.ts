import type { Place } from '../errors.ts';

export const ACTIONS = ['env-save', 'install', 'build', 'test', 'script', 'launch'] as const;
export type Action = (typeof ACTIONS)[number];

export const MANAGERS = ['npm', 'pnpm', 'yarn', 'bun'] as const;
export type ManagerName = (typeof MANAGERS)[number];

export interface Step {
  id: string;
  action: Action;
  /** Undefined: the detected command. */
  run?: string;
  timeoutMs?: number;
  place?: Place;
}

export interface NetworkRules {
  hosts: Partial<Record<Action, string[]>>;
  deny: string[];
}

/** A scenario with its defaults merged in and the caller's ceiling applied. */
export interface Scenario {
  name: string;
  intent?: string;
  /** Undefined: the caller's repository. */
  repo?: string;
  ref?: string;
  /** Relative and inside the repository; `.` for its root. */
  directory: string;
  allow: Action[];
  /** What the caller's own list leaves out. No edit of the scenario can allow these. */
  withheld: Action[];
  env: Record<string, string>;
  /** Undefined: detected. */
  steps?: Step[];
  install: { manager?: ManagerName };
  network: NetworkRules;
  /** Where it is written; undefined for the scenario that stands in for a missing file. */
  place?: Place;
}
