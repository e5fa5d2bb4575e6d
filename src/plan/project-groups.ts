import { posix } from 'node:path';
import { MAX_SETTINGS_BYTES } from '../files/limits.ts';
import type { Tree } from '../files/tree.ts';
import type { PlannedProject } from './types.ts';

const PATH = /[\w.@-]+(?:\/[\w.@-]+)*/g;

/**
 * Projects that may need each other: those of one folder, and those of which one's manifest has the path of another.
 * Within a group, a project comes after those that it names.
 */
export function groupProjects(projects: PlannedProject[], tree: Tree): PlannedProject[][] {
  const named = new Map(projects.map((project) => [project, namedBy(project, projects, tree)]));
  const isLinked = (a: PlannedProject, b: PlannedProject): boolean =>
    a.directory === b.directory || Boolean(named.get(a)?.includes(b) || named.get(b)?.includes(a));
  const groups: PlannedProject[][] = [];
  for (const first of projects) {
    if (groups.flat().includes(first)) continue;
    const linked = new Set([first]);
    for (const one of linked) for (const other of projects) if (isLinked(one, other)) linked.add(other);
    const [seen, ordered] = [new Set<PlannedProject>(), [] as PlannedProject[]];
    const place = (project: PlannedProject): void => {
      if (seen.has(project)) return;
      seen.add(project);
      named.get(project)?.forEach(place);
      ordered.push(project);
    };
    projects.filter((project) => linked.has(project)).forEach(place);
    groups.push(ordered);
  }
  return groups;
}

function namedBy({ file, directory }: PlannedProject, projects: PlannedProject[], tree: Tree): PlannedProject[] {
  const words = tree.readBytes(file, MAX_SETTINGS_BYTES)?.toString().replaceAll(/\\+/g, '/').match(PATH) ?? [];
  // The path of a manifest names its project too.
  const paths = new Set(words.map((word) => posix.join(directory, word)));
  return projects.filter(
    (other) => other.directory !== directory && (paths.has(other.directory) || paths.has(other.file)),
  );
}
