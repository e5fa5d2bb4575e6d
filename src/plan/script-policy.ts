import type { Tree } from '../files/tree.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Blocked, PlannedStep, Project } from './types.ts';

/** How a step that installs is made to keep `install.scripts`. */
export interface ScriptRegime {
  /** In place of the step's own. */
  command: string;
  env: Record<string, string>;
  /** Whether the manager was left able to run any install script or other repository or dependency code. */
  mayRunCode: boolean;
}

export function scriptRegime(
  step: PlannedStep,
  _scenario: Scenario,
  _project: Project | undefined,
  _tree: Tree,
): ScriptRegime | { blocked: Blocked } {
  return { command: step.command ?? '', env: {}, mayRunCode: true };
}
