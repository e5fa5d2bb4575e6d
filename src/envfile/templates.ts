import { posix } from 'node:path';
import type { Tree } from '../files/tree.ts';

const MARKS = ['example', 'sample', 'template', 'dist', 'tpl'];
// A newcomer makes no production or staging file.
export const TARGETS = [
  '.env',
  '.env.local',
  '.env.development',
  '.env.development.local',
  '.env.test',
  '.env.test.local',
];

/** The templates that env-save uses in `directory`, as paths from the root: the preferred one for each file. */
export function findTemplates(tree: Tree, directory: string): string[] {
  // Most folders have none, and one listing costs less than trying each name.
  if (!tree.list(directory).some(({ name }) => name.includes('env'))) return [];
  return TARGETS.flatMap((target) => findTemplate(tree, posix.join(directory, target)) ?? []);
}

/** The preferred template for one env file. */
export function findTemplate(tree: Tree, file: string): string | undefined {
  return templateNames(posix.basename(file))
    .map((name) => posix.join(posix.dirname(file), name))
    .find((path) => tree.kind(path) === 'file');
}

/** The file that a template stands for. */
export function targetOf(template: string): string {
  const target = TARGETS.find((name) => templateNames(name).includes(posix.basename(template)));
  return posix.join(posix.dirname(template), target ?? '.env');
}

function templateNames(target: string): string[] {
  return [
    ...MARKS.map((mark) => `${target}.${mark}`),
    ...MARKS.flatMap((mark) => [`${target}-${mark}`, `${target}_${mark}`, `${target.slice(1)}.${mark}`]),
    ...['example', 'sample', 'template'].flatMap((mark) => [`${mark}${target}`, `.${mark}${target}`]),
  ];
}
