import type { Notice } from '../evidence/record.ts';
import type { Tree } from '../files/tree.ts';
import type { Action, ManagerName, Scenario } from '../scenario/scenario.ts';
import type { Machine, Project } from './types.ts';

export interface Ecosystem {
  /** The file that marks one of its projects, for messages. */
  marker: string;
  managers: readonly ManagerName[];
  /** A quick look for one of its projects, which never throws. */
  find(tree: Tree, directory: string): { file: string; manager: ManagerName } | undefined;
  /** Undefined where the scenario's directory holds no such project. */
  detect(scenario: Scenario, tree: Tree, machine: Machine): Detection | undefined;
}

export interface Detection {
  project: Project;
  commands: Partial<Record<Action, DetectedCommand>>;
  notices: Notice[];
}

export interface DetectedCommand {
  command: string;
  directory: string;
}
