import type { Tree } from '../files/tree.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Blocked, PlannedStep, Project } from './types.ts';

type Regime = { command: string; env: Record<string, string>; mayRunCode: boolean } | { blocked: Blocked };

/** How a step of a Python, Cargo or Go project is made to keep `install.scripts`. */
export function otherScriptRegime(step: PlannedStep, scenario: Scenario, _project: Project | undefined, _tree: Tree): Regime {
  if (scenario.install.scripts === 'allow') return { command: step.command ?? '', env: {}, mayRunCode: true };
  return { blocked: { reason: '`install.scripts` cannot be kept', help: 'Remove `install.scripts`.' } };
}
