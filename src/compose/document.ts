import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type YAMLMap } from 'yaml';
import { type Place, UserError } from '../errors/errors.ts';
import { checkAliases, checkYaml, findPasted } from '../files/yaml.ts';
import type { Interpolate } from './interpolate.ts';

/** A value of a Compose file, with its aliases and variables replaced. Null has no `text`, `items` or `keys`. */
export interface Value {
  place: Place;
  /** What a relative path in it starts from. */
  directory: string;
  /** Such as `!reset`. */
  tag?: string;
  text?: string;
  items?: Value[];
  keys?: ReadonlyMap<string, Value>;
}

export function parseCompose(file: string, source: string, directory: string, interpolate: Interpolate): Value {
  const text = source.replaceAll(/\r\n?/g, '\n');
  checkYaml(file, text);
  const lineCounter = new LineCounter();
  // The library's search for repeated keys takes quadratic time.
  const document = parseDocument(text, { lineCounter, uniqueKeys: false, prettyErrors: false, logLevel: 'error' });
  const placeAt = (offset = 0): Place => ({ file, line: lineCounter.linePos(offset).line });
  const placeOf = (node: unknown): Place => placeAt(isNode(node) ? node.range?.[0] : 0);
  const [error] = document.errors;
  if (error) {
    const pasted = findPasted(text);
    if (pasted) throw broken({ file, line: pasted.line }, `is not valid YAML: ${pasted.message}`, pasted.help);
    const help = 'Check the quotes, the brackets and the indentation, which must be of spaces.';
    throw broken(placeAt(error.pos[0]), `is not valid YAML: ${error.message}`, help);
  }
  const targets = checkAliases(file, text, document);

  const convert = (node: unknown, place: Place): Value => {
    if (isAlias(node)) {
      if (targets.has(node)) return convert(targets.get(node), place);
      throw broken(place, `has the alias *${node.source}, and no anchor of that name`, 'Define the anchor above it.');
    }
    const value = { place, directory, tag: isNode(node) ? node.tag : undefined };
    if (isMap(node)) return { ...value, keys: keysOf(node) };
    if (isSeq(node)) return { ...value, items: node.items.map((item) => convert(item, placeOf(item))) };
    return isScalar(node) && node.value !== null ? { ...value, text: interpolate(node.source ?? '', place) } : value;
  };

  const keysOf = (map: YAMLMap): Map<string, Value> => {
    const own = new Map<string, Value>();
    const merged: Value[] = [];
    for (const pair of map.items) {
      const [key, place] = [isScalar(pair.key) ? (pair.key.source ?? '') : '', placeOf(pair.key)];
      const value = convert(pair.value, place);
      if (own.has(key)) throw broken(place, `sets the key "${key}" twice`, 'Keep one of the two.');
      if (key === '<<') merged.push(...(value.items ?? [value]));
      else own.set(key, value);
    }
    // Of the merged maps, the first counts.
    return new Map([...merged.reverse().flatMap((one) => [...keysIn(one, '<<')]), ...own]);
  };

  return convert(document.contents, placeAt());
}

export function textAt(value: Value | undefined, key: string): string | undefined {
  const found = value?.keys?.get(key);
  if (found?.keys || found?.items) throw broken(found.place, `has no single value for \`${key}\``, 'Give it one.');
  return found?.text;
}

/** A single value counts as a list of one. */
export function itemsAt(value: Value | undefined, key: string): Value[] {
  const found = value?.keys?.get(key);
  return found?.items ?? (found?.keys || found?.text ? [found] : []);
}

export function textsAt(value: Value | undefined, key: string): string[] {
  return itemsAt(value, key).flatMap(({ text }) => text ?? []);
}

export function keysAt(value: Value | undefined, key: string): ReadonlyMap<string, Value> {
  return keysIn(value?.keys?.get(key), key);
}

export function keysIn(value: Value | undefined, name: string): ReadonlyMap<string, Value> {
  if (value?.items || value?.text) {
    throw broken(value.place, `has no map for \`${name}\``, 'Write indented `key: value` lines below it.');
  }
  return value?.keys ?? new Map();
}

export function broken(place: Place, what: string, help: string): UserError {
  return new UserError('bad-scenario', `${place.file} ${what}`, help, place);
}
