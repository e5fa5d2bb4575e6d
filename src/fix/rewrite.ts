// Printing a parsed document would re-flow lines that nobody asked to change, so the text is edited in place.
import { isDeepStrictEqual } from 'node:util';
import { type Alias, type Document, isAlias, isMap, isNode, isScalar, isSeq, parseDocument, visit } from 'yaml';
import type { YAMLMap, YAMLSeq } from 'yaml';
import { orUndefined } from '../errors/errors.ts';
import { entriesAt, isObject, listAt, valueAt } from '../files/values.ts';
import { readDocument } from '../scenario/document.ts';
import {
  addItem,
  addPair,
  columnOf,
  endOf,
  inline,
  type Layout,
  openAlias,
  replaceValue,
  type Splice,
  startOf,
} from './layout.ts';

/** Each one takes a parse of the file. */
export const MAX_EDITS = 200;

/** The YAML or JSON text with the fewest edits that make it read as `wanted`. Undefined where that cannot be done. */
export function rewrite(original: string, wanted: unknown): string | undefined {
  let text = original;
  for (let edits = 0; edits <= MAX_EDITS; edits += 1) {
    const present = orUndefined(() => readDocument({ file: '', text }).data);
    if (isDeepStrictEqual(present, wanted)) return text;
    const splice = present === undefined ? undefined : nextEdit(text, present, wanted);
    if (splice === undefined) break;
    text = text.slice(0, splice[0]) + splice[2] + text.slice(splice[1]);
  }
  return undefined;
}

function nextEdit(text: string, present: unknown, wanted: unknown): Splice | undefined {
  const document = parseDocument(text.replaceAll(/\r(?!\n)/g, '\n'), { merge: true, uniqueKeys: false });
  const layout = layoutOf(text, document);

  const editInside = (node: YAMLMap | YAMLSeq, has: unknown, wants: unknown): Splice | undefined => {
    if (isSeq(node)) {
      const [items, wantedItems] = [listAt(has), listAt(wants)];
      const index = wantedItems.findIndex((item, at) => !isDeepStrictEqual(item, items[at]));
      if (index >= items.length) return addItem(layout, node, wantedItems[index]);
      return editEntry(node, node.items[index], node.items[index], items[index], wantedItems[index]);
    }
    const [key = '', value] = entriesAt(wants).find(([name, one]) => !isDeepStrictEqual(one, valueAt(has, name))) ?? [];
    const pair = node.items.find((one) => isScalar(one.key) && one.key.source === key);
    return pair ? editEntry(node, pair, pair.value, valueAt(has, key), value) : addPair(layout, node, key, value);
  };

  const editEntry = (
    parent: YAMLMap | YAMLSeq,
    entry: unknown,
    node: unknown,
    has: unknown,
    wants: unknown,
  ): Splice | undefined => {
    const grows = onlyGrows(has, wants);
    const isKept = grows && (isMap(node) || isSeq(node)) && node.items.length > 0;
    // An edit must not reach other scenarios through an anchor, so its aliases get the old value first.
    const alias = findAlias(document, (target) => (isKept ? target === node : contains(node, target)));
    if (alias) return [startOf(alias), endOf(layout, alias), inline(layout, alias.toJS(document))];
    if (isKept) return editInside(node, has, wants);
    return grows && isAlias(node) && isObject(has)
      ? openAlias(layout, parent, entry)
      : replaceValue(layout, parent, entry, wants);
  };

  return isMap(document.contents) ? editInside(document.contents, present, wanted) : undefined;
}

function layoutOf(text: string, document: Document): Layout {
  const scenarios = document.get('scenarios');
  const [outer = 0, inner = 0] = [document.contents, scenarios].map((map) =>
    columnOf({ text }, startOf(isMap(map) && map.items[0])),
  );
  const indent = inner - outer;
  return {
    text,
    lineBreak: /\r\n?|\n/.exec(text)?.[0] ?? '\n',
    indent: indent > 0 && indent <= 8 ? indent : 2,
    isJson: /^\s*\{\s*"/.test(text),
  };
}

function onlyGrows(has: unknown, wants: unknown): boolean {
  if (Array.isArray(has)) return Array.isArray(wants) && wants.length >= has.length;
  return isObject(has) && isObject(wants) && Object.keys(has).every((key) => Object.hasOwn(wants, key));
}

function findAlias(document: Document, isTarget: (node: unknown) => boolean): Alias | undefined {
  const anchored = new Map<string, unknown>();
  let found: Alias | undefined;
  visit(document, {
    Node(_, node) {
      if (node.anchor) anchored.set(node.anchor, node);
      if (isAlias(node) && isTarget(anchored.get(node.source))) found ??= node;
    },
  });
  return found;
}

function contains(outer: unknown, inner: unknown): boolean {
  const [start = 0, end = 0] = (isNode(outer) && outer.range) || [];
  return outer === inner || (startOf(inner) >= start && startOf(inner) < end);
}
