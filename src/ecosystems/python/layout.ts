import { posix } from 'node:path';
import { MAX_SETTINGS_BYTES } from '../../files/limits.ts';
import { ancestry } from '../../files/paths.ts';
import { expandFolders, findFile } from '../../files/search.ts';
import { decodeText } from '../../files/text.ts';
import { peekToml, type Table } from '../../files/toml.ts';
import type { Tree } from '../../files/tree.ts';
import { textAt, textsAt, valueAt } from '../../files/values.ts';

const MAIN_FILES = ['requirements.txt', 'requirements/base.txt'];
const DEV_FILES = ['dev', 'test', 'tests'].flatMap((name) => [
  `requirements-${name}.txt`,
  `requirements_${name}.txt`,
  `${name}-requirements.txt`,
  `requirements/${name}.txt`,
]);
export const DEV_EXTRAS = ['dev', 'test', 'tests', 'testing'];

export function pyprojectIn(tree: Tree, directory: string): Table | undefined {
  return peekToml(tree, posix.join(directory, 'pyproject.toml'));
}

/** The start of a file, or nothing. */
export function textIn(tree: Tree, directory: string, name: string): string {
  return decodeText(tree.readBytes(posix.join(directory, name), MAX_SETTINGS_BYTES) ?? new Uint8Array());
}

/** The file that makes the folder a Python project. A pyproject.toml that only configures tools does not. */
export function pythonMarker(tree: Tree, directory: string): string | undefined {
  const file = posix.join(directory, 'pyproject.toml');
  const pyproject = peekToml(tree, file);
  const tables = [['project'], ['build-system'], ['tool', 'poetry'], ['tool', 'uv', 'workspace']];
  const isBroken = pyproject === undefined && tree.kind(file) === 'file';
  if (isBroken || tables.some((keys) => valueAt(pyproject, ...keys))) return file;
  return findFile(tree, directory, ['uv.lock', 'setup.py', ...MAIN_FILES, 'Pipfile']);
}

/** Whether a Pipfile is all that says what to install. */
export function usesPipenv(tree: Tree, directory: string): boolean {
  return pythonMarker(tree, directory) === posix.join(directory, 'Pipfile');
}

/** From a uv.toml, or else from `[tool.uv]`. */
export function uvSettings(tree: Tree, root: string): unknown {
  return peekToml(tree, posix.join(root, 'uv.toml')) ?? valueAt(pyprojectIn(tree, root), 'tool', 'uv');
}

export function uvMembers(tree: Tree, root: string): string[] {
  const workspace = valueAt(pyprojectIn(tree, root), 'tool', 'uv', 'workspace');
  const file = posix.join(root, 'pyproject.toml');
  const excluded = new Set(expandFolders(tree, file, textsAt(workspace, 'exclude')));
  return expandFolders(tree, file, textsAt(workspace, 'members')).filter(
    (folder) => folder !== root && !excluded.has(folder) && tree.kind(`${folder}/pyproject.toml`),
  );
}

export function uvRoot(tree: Tree, directory: string): string {
  return ancestry(directory).find((folder) => uvMembers(tree, folder).includes(directory)) ?? directory;
}

export interface PipTargets {
  /** Requirements files, from `directory`. */
  files: string[];
  /** Whether the folder is a package that is installed itself. */
  isPackage: boolean;
}

export function pipTargets(tree: Tree, directory: string): PipTargets {
  const has = (name: string): boolean => tree.kind(posix.join(directory, name)) === 'file';
  const pyproject = pyprojectIn(tree, directory);
  const main = MAIN_FILES.filter(has).slice(0, 1);
  // Beside a requirements.txt, a bare [project] table usually describes an app that cannot be built.
  const isBuilt = !!pyproject?.['build-system'] && !(main.length > 0 && hasNoCodeToShip(tree, directory, pyproject));
  const isPackage = has('setup.py') || isBuilt || (!!pyproject?.project && main.length === 0);
  return { files: [...main, ...DEV_FILES.filter(has)], isPackage };
}

/** Unless they are told otherwise, Hatchling and Flit ship the module with the project's name, and fail without one. */
function hasNoCodeToShip(tree: Tree, directory: string, pyproject: Table | undefined): boolean {
  const name = textAt(pyproject, 'project', 'name')
    ?.replaceAll(/[-_.]+/g, '_')
    .toLowerCase();
  const backend = /^(hatch|flit)/.exec(textAt(pyproject, 'build-system', 'build-backend') ?? '')?.[1];
  if (!name || !backend || valueAt(pyproject, 'tool', backend) || tree.kind(posix.join(directory, 'hatch.toml')))
    return false;
  const folders = tree.list(directory).flatMap((entry) => (entry.kind === 'directory' ? entry.name : []));
  return !['.', ...folders].some((folder) =>
    tree.list(posix.join(directory, folder)).some((entry) => entry.name.toLowerCase().replace(/\.py$/, '') === name),
  );
}
