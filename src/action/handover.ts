import * as core from '@actions/core';
import type { Retention } from '../evidence/artifact.ts';

/** What the main step tells the post step. It is saved before the run, since the main step can be killed. */
export interface Handover {
  runId: string;
  stateDir: string;
  /** Where the workflow's repository is fetched to, if it is. */
  fetchFolder: string;
  retention: Retention;
  summarised: boolean;
  uploaded: boolean;
}

export function saveHandover(handover: Handover): void {
  core.saveState('handover', JSON.stringify(handover));
}

export function readHandover(): Handover | undefined {
  const saved = core.getState('handover');
  return saved ? (JSON.parse(saved) as Handover) : undefined;
}
