import { posix } from 'node:path';
import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { messageOf, type Place, UserError } from '../../errors/errors.ts';
import { MAX_FILE_BYTES, unlessBroken } from '../../files/limits.ts';
import { remembering } from '../../files/remember.ts';
import { checkJson, lineAt } from '../../files/shape.ts';
import type { Tree } from '../../files/tree.ts';
import { entriesAt, textAt, textsAt, valueAt } from '../../files/values.ts';

export interface JsonFile {
  file: string;
  text: string;
  fields: unknown;
}

/** A PHP method that Composer calls in place of a command. */
export const CALLBACK = /^[\w\\]+::\w+$/;

const syntaxOf = remembering(4, (_, text) => parseTree(text));

/** Throws a `UserError` where the file is broken. */
export function readManifest(tree: Tree, directory: string): JsonFile | undefined {
  return readJson(tree, posix.join(directory, 'composer.json'));
}

export function peekManifest(tree: Tree, directory: string): JsonFile | undefined {
  return unlessBroken(() => readManifest(tree, directory));
}

export function readLockfile(tree: Tree, directory: string): JsonFile | undefined {
  return readJson(tree, posix.join(directory, 'composer.lock'), MAX_FILE_BYTES);
}

function readJson(tree: Tree, file: string, limit?: number): JsonFile | undefined {
  const text = tree.read(file, limit);
  if (text === undefined) return undefined;
  checkJson(file, text);
  try {
    return { file, text, fields: JSON.parse(text) };
  } catch (error) {
    const offset = /at position (\d+)/.exec(messageOf(error))?.[1];
    const line = offset === undefined ? undefined : lineAt(text, Number(offset));
    throw new UserError('bad-scenario', `${file} is not valid JSON`, '`composer validate` shows the mistake.', {
      file,
      line,
    });
  }
}

export function placeOf({ file, text }: JsonFile, ...path: string[]): Place {
  const root = syntaxOf(file, text);
  const offset = root && findNodeAtLocation(root, path)?.parent?.offset;
  return { file, line: offset === undefined ? undefined : lineAt(text, offset) };
}

/** The packages that it asks for, without PHP and its extensions. */
export function requiredPackages(manifest: JsonFile | undefined): [name: string, constraint: string][] {
  return ['require', 'require-dev']
    .flatMap((key) => entriesAt(manifest?.fields, key))
    .flatMap(([name, constraint]): [string, string][] =>
      name.includes('/') ? [[name, textAt(constraint) ?? '*']] : [],
    );
}

/** Composer takes its repositories as a list, or by name. */
export function repositoriesOf(fields: unknown): unknown[] {
  return Object.values(valueAt(fields, 'repositories') ?? {});
}

/** A script's entries as they are written, or undefined where there is no such script. */
export function scriptEntries(manifest: JsonFile | undefined, name: string): string[] | undefined {
  const script = valueAt(manifest?.fields, 'scripts', name);
  if (script === undefined || script === null || typeof script === 'function') return undefined;
  // Symfony Flex has a map, from a command to what runs it.
  const prefixes: Record<string, string> = { 'symfony-cmd': '@php bin/console ', 'php-script': '@php ', script: '' };
  const flex = entriesAt(script).map(
    ([command, kind]) => (textAt(prefixes, String(kind))?.concat(' ') ?? '') + command,
  );
  return [...textsAt(script), ...flex];
}

/** The shell command that an entry stands for. Undefined for a callback or a variable. */
export function shellCommand(entry: string): string | undefined {
  if (CALLBACK.test(entry) || entry.startsWith('@putenv ')) return undefined;
  return entry
    .replace(/ @(?:no_)?additional_args\b/g, '')
    .replace(/^@(?=(?:php|composer) )/, '')
    .replace(/^@/, 'composer ');
}
