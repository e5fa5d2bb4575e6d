import { posix } from 'node:path';
import { ancestry } from '../../files/paths.ts';
import type { Plan } from '../../plan/types.ts';

/** The folders in which the plan's projects install. The projects of one share their tools. */
export function rootsOf({ projects }: Plan): string[] {
  return [...new Set(projects.map(({ root }) => root))];
}

/** Where a root's managers and virtual environment go, from the scenario's folder for tools. */
export function toolsFolder(plan: Plan, root: string | undefined): string {
  const index = root === undefined ? 0 : rootsOf(plan).indexOf(root);
  return index > 0 ? posix.join('projects', String(index)) : '.';
}

/** The other roots whose managers a step may call: those above its own, or all for a step of no project. */
export function sharedRoots(plan: Plan, root: string | undefined): string[] {
  return root === undefined
    ? rootsOf(plan)
    : ancestry(root)
        .slice(1)
        .filter((above) => rootsOf(plan).includes(above));
}
