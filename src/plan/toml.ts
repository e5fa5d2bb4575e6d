import { parse, TomlError } from 'smol-toml';
import { messageOf, UserError } from '../errors.ts';
import type { Tree } from '../files/tree.ts';
import { valueAt } from './node/manifest.ts';

export type Table = Record<string, unknown>;

/** Undefined where there is no such file. Throws a `UserError` where it is no TOML. */
export function readToml(tree: Tree, file: string): Table | undefined {
  const text = tree.read(file);
  try {
    return text === undefined ? undefined : parse(text, { integersAsBigInt: 'asNeeded' });
  } catch (error) {
    const line = error instanceof TomlError ? error.line : undefined;
    const cause = messageOf(error).split('\n')[0]?.replace('Invalid TOML document: ', '');
    throw new UserError('bad-scenario', `${file} is not valid TOML: ${cause}`, 'Mend that line.', { file, line });
  }
}

/** Undefined for a broken file too: if it matters, its manager will say so. */
export function peekToml(tree: Tree, file: string): Table | undefined {
  try {
    return readToml(tree, file);
  } catch {
    return undefined;
  }
}

export function listAt(value: unknown, ...keys: string[]): unknown[] {
  return [valueAt(value, ...keys) ?? []].flat();
}

export function textsAt(value: unknown, ...keys: string[]): string[] {
  return listAt(value, ...keys).filter((item) => typeof item === 'string');
}

export function entriesAt(value: unknown, ...keys: string[]): [string, unknown][] {
  const table = valueAt(value, ...keys);
  return typeof table === 'object' && table !== null && !Array.isArray(table) ? Object.entries(table) : [];
}

/** A lockfile's `[[package]]` tables, each with the line on which it starts. */
export function lockedTables(tree: Tree, file: string, lock: Table): { table: unknown; line: number | undefined }[] {
  const lines = (tree.read(file) ?? '')
    .split('\n')
    .flatMap((text, at) => (text.trim() === '[[package]]' ? at + 1 : []));
  return listAt(lock, 'package').map((table, index) => ({ table, line: lines[index] }));
}
