import { posix } from 'node:path';
import { parse } from 'jsonc-parser';
import { MAX_SETTINGS_BYTES, unlessBroken } from '../../files/limits.ts';
import { findFile } from '../../files/search.ts';
import { checkJson } from '../../files/shape.ts';
import type { Tree } from '../../files/tree.ts';
import { nearestFile } from '../common/version-files.ts';

/** The nearest global.json. The SDK itself tells of a broken one. */
export function readGlobalJson(tree: Tree, directory: string): { file: string; fields: unknown } | undefined {
  const file = nearestFile(tree, directory, 'global.json');
  return file === undefined ? undefined : { file, fields: peekJson(tree, file, MAX_SETTINGS_BYTES) };
}

/** .NET's JSON files may have comments. */
export function peekJson(tree: Tree, file: string, limit?: number): unknown {
  const text = tree.read(file, limit) ?? '';
  checkJson(file, text);
  return unlessBroken((): unknown => parse(text));
}

/** The nearest manifest of local tools. */
export function toolManifest(tree: Tree, directory: string): string | undefined {
  return nearestFile(tree, directory, '.config/dotnet-tools.json', 'dotnet-tools.json');
}

export function lockfileOf(tree: Tree, project: string): string | undefined {
  const { dir, name } = posix.parse(project);
  return findFile(tree, dir, [`packages.${name}.lock.json`, 'packages.lock.json']);
}
