import { posix } from 'node:path';
import { ancestry } from '../../files/paths.ts';
import { findFile } from '../../files/search.ts';
import { decodeText } from '../../files/text.ts';
import type { Tree } from '../../files/tree.ts';
import { hasAddonSign } from '../common/native-code.ts';
import type { DetectedProject, FoundProject } from '../project.ts';
import { LISTS, MAX_FILE_BYTES, readConfigure } from './configure.ts';

const ADDON_SIGNS = {
  'package.json': /"cmake-js|"react-native"|"expo"/,
  'binding.gyp': /^/,
  'pyproject.toml': /scikit.build|py.build.cmake/,
  'setup.py': /cmake|skbuild|ext_modules/i,
  'build.rs': /cmake|\bcc::/i,
  'Cargo.toml': /^(?:cmake|cc)\b/m,
  'extconf.rb': /^/,
  'build.gradle': /externalNativeBuild/,
  'build.gradle.kts': /externalNativeBuild/,
};

export function find(tree: Tree, directory: string): DetectedProject | undefined {
  if (!hasLists(tree, directory)) return undefined;
  const isSubdirectory = !startsProject(textOf(tree, directory)) && foldersAbove(tree, directory).length > 0;
  return isSubdirectory ? undefined : { file: posix.join(directory, LISTS), manager: 'cmake' };
}

/** Flutter's do not count: it generates what they include. */
export function hasLists(tree: Tree, directory: string): boolean {
  return (
    findFile(tree, directory, [LISTS]) !== undefined && !hasAddonSign(tree, directory, { 'pubspec.yaml': /flutter/ })
  );
}

export function isPartOf(others: FoundProject[], tree: Tree, directory: string): boolean {
  const isBelowNative = others.some((one) => one.directory !== directory && /^c?make$/.test(one.manager));
  return (
    isBelowNative || (others.some(({ manager }) => manager !== 'make') && hasAddonSign(tree, directory, ADDON_SIGNS))
  );
}

function textOf(tree: Tree, folder: string): string {
  return decodeText(tree.readBytes(posix.join(folder, LISTS), MAX_FILE_BYTES) ?? Buffer.alloc(0));
}

function startsProject(text: string): boolean {
  return /^[ \t]*project[ \t]*\(/im.test(text);
}

function foldersAbove(tree: Tree, directory: string): string[] {
  return ancestry(directory).filter((folder, index) => index > 0 && findFile(tree, folder, [LISTS]));
}

/** The outermost project that adds the folder, or without which it cannot be configured. */
export function rootOf(tree: Tree, directory: string): string {
  const above = foldersAbove(tree, directory);
  const [nearest] = above;
  if (nearest !== undefined && !startsProject(textOf(tree, directory))) return rootOf(tree, nearest);
  return above.findLast((folder) => readConfigure(tree, folder).folders.includes(directory)) ?? directory;
}
