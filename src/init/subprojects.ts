import { posix } from 'node:path';
import type { Tree } from '../files/tree.ts';
import { planScenario } from '../plan/plan.ts';
import type { Scenario } from '../scenario/scenario.ts';

export interface Subproject {
  directory: string;
  manager: string;
}

const DEEPEST = 2;
const MOST = 10;
const NOT_OURS = /^(?:\..*|node_modules|vendor|third_party|tests?|fixtures)$/;

/** The projects in the folders below a scenario's own, for a repository that has none at its top. */
export function findSubprojects(scenario: Scenario, tree: Tree, depth = 1): Subproject[] {
  return tree
    .list(scenario.directory)
    .filter(({ name, kind }) => kind === 'directory' && !NOT_OURS.test(name))
    .flatMap(({ name }) => {
      const below = { ...scenario, directory: posix.join(scenario.directory, name) };
      const manager = managerOf(below, tree);
      if (manager) return { directory: below.directory, manager };
      return depth < DEEPEST ? findSubprojects(below, tree, depth + 1) : [];
    })
    .slice(0, MOST);
}

function managerOf(scenario: Scenario, tree: Tree): string | undefined {
  try {
    return planScenario(scenario, tree, { nodeVersion: undefined }).project?.manager;
  } catch {
    // A broken manifest in a folder that nobody asked about must not stop init.
    return undefined;
  }
}
