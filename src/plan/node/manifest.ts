import { posix } from 'node:path';
import { parseDocument } from 'yaml';
import { messageOf, UserError } from '../../errors.ts';
import type { Tree } from '../../files/tree.ts';

export interface Manifest {
  file: string;
  text: string;
  fields: Record<string, unknown>;
  scripts: Map<string, string>;
}

/** The package.json in `directory`. Throws a `UserError` where it is no JSON object. */
export function readManifest(tree: Tree, directory: string): Manifest | undefined {
  const file = posix.join(directory, 'package.json');
  const text = tree.read(file);
  if (text === undefined) return undefined;

  let fields: unknown;
  try {
    fields = JSON.parse(text);
  } catch (error) {
    const message = `${file} is not valid JSON: ${messageOf(error).replaceAll(/\s+/g, ' ')}`;
    const help = 'Mend that line. JSON allows no comments, trailing commas or single quotes.';
    throw new UserError('bad-scenario', message, help, { file, line: firstBrokenLine(text) });
  }
  if (!isObject(fields)) {
    throw new UserError('bad-scenario', `${file} is not a JSON object`, 'Make it one: { … }', { file, line: 1 });
  }
  const scripts = Object.entries(isObject(fields.scripts) ? fields.scripts : {}).filter(
    (entry): entry is [string, string] => typeof entry[1] === 'string',
  );
  return { file, text, fields, scripts: new Map(scripts) };
}

/** For packages beside the scenario's own: if a broken one matters, its manager will say so. */
export function peekManifest(tree: Tree, directory: string): Manifest | undefined {
  try {
    return readManifest(tree, directory);
  } catch {
    return undefined;
  }
}

/** The content of a manager's YAML settings; undefined where they are missing or broken. */
export function peekYaml(tree: Tree, file: string): unknown {
  try {
    return parseDocument(tree.read(file) ?? '').toJS();
  } catch {
    return undefined;
  }
}

export function valueAt(value: unknown, ...keys: string[]): unknown {
  return keys.reduce((inner, key) => (isObject(inner) ? inner[key] : undefined), value);
}

export function textAt(value: unknown, ...keys: string[]): string | undefined {
  const found = valueAt(value, ...keys);
  return typeof found === 'string' && found.trim() !== '' ? found.trim() : undefined;
}

export function placeOfKey({ file, text }: Manifest, key: string): { file: string; line: number } {
  return { file, line: text.slice(0, Math.max(0, text.indexOf(`"${key}"`))).split('\n').length };
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

// V8 gives no position for some errors, so this bisects for the shortest start that nothing could complete.
function firstBrokenLine(text: string): number {
  const lines = text.trimEnd().split('\n');
  let [low, high] = [1, lines.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (couldContinue(`${lines.slice(0, middle).join('\n')}\n`)) low = middle + 1;
    else high = middle;
  }
  return low;
}

function couldContinue(start: string): boolean {
  try {
    JSON.parse(start);
    return true;
  } catch (error) {
    const message = messageOf(error);
    return message.includes('end of JSON input') || Number(/at position (\d+)/.exec(message)?.[1]) >= start.length;
  }
}
