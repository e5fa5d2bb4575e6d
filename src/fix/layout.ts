// Where a value goes in a YAML text, and how it is written there so that it looks like its neighbours.
import { isCollection, isNode, isPair, isScalar, type Pair, type YAMLMap, type YAMLSeq } from 'yaml';
import { isObject } from '../files/values.ts';
import { yamlText } from '../report/fixes.ts';

export interface Layout {
  text: string;
  lineBreak: string;
  indent: number;
  isJson: boolean;
}

/** Replaces the text from `start` to `end`. */
export type Splice = [start: number, end: number, text: string];

export function addPair(layout: Layout, map: YAMLMap, key: string, value: unknown): Splice {
  const pair = { [key]: value };
  if (!map.flow) return linesAfter(layout, endOf(layout, map), columnOf(layout, startOf(map)), yamlText(pair, layout));
  if (!layout.isJson) return addToFlow(layout, map, inline(layout, pair).slice(1, -1));
  return addToFlow(layout, map, `${JSON.stringify(key)}: ${jsonText(layout, value, map.items.at(-1))}`);
}

export function addItem(layout: Layout, list: YAMLSeq, value: unknown): Splice {
  const last = list.items.at(-1);
  const item = quotedLike(last, value) ?? inline(layout, value);
  if (list.flow) return addToFlow(layout, list, item);
  return linesAfter(layout, endOf(layout, list), columnOf(layout, startOf(list)), `- ${item}`);
}

/** `entry` is a pair or an item of `parent`. */
export function replaceValue(layout: Layout, parent: YAMLMap | YAMLSeq, entry: unknown, value: unknown): Splice {
  const node = isPair(entry) ? entry.value : entry;
  const end = endOf(layout, entry);
  // A tag, or a block's place on the next line, may not suit the new value.
  const fromColon =
    isPair(entry) && (isEmpty(node) || (isNode(node) && node.tag) || (isCollection(node) && !node.flow));
  const start = fromColon ? afterColon(layout, entry) : startOf(node);
  const isNested = isObject(value) || (Array.isArray(value) && value.some(isObject));
  if (isPair(entry) && !parent.flow && isNested)
    return nestBelow(layout, parent, [start, end], yamlText(value, layout));
  const written = layout.isJson ? jsonText(layout, value, entry) : (quotedLike(node, value) ?? inline(layout, value));
  return [start, end, fromColon ? ` ${written}` : written];
}

/** Turns the alias of a map into a map that merges it, and so can have keys of its own. */
export function openAlias(layout: Layout, parent: YAMLMap | YAMLSeq, entry: unknown): Splice {
  const [start, end] = [startOf(isPair(entry) ? entry.value : entry), endOf(layout, entry)];
  const merge = `<<: ${layout.text.slice(start, end)}`;
  if (parent.flow) return [start, end, `{ ${merge} }`];
  return isPair(entry) ? nestBelow(layout, parent, [start, end], merge) : [start, end, merge];
}

/** On one line, and safe between brackets. */
export function inline({ isJson }: Layout, value: unknown): string {
  if (!isJson) return yamlText([value], { flow: true }).slice(1, -1);
  return JSON.stringify(value, null, 1).replaceAll(/(,?)\n */g, (_, comma: string) => comma && ', ');
}

function jsonText(layout: Layout, value: unknown, neighbour: unknown): string {
  const margin = marginOf(layout, neighbour);
  if (margin === undefined || !isObject(value)) return inline(layout, value);
  return JSON.stringify(value, null, (margin.includes('\t') ? '\t' : ' ').repeat(layout.indent)).replaceAll(
    '\n',
    layout.lineBreak + margin,
  );
}

function quotedLike(neighbour: unknown, value: unknown): string | undefined {
  if (!isScalar(neighbour) || typeof value !== 'string' || /[^ -~]/.test(value)) return undefined;
  if (neighbour.type === 'QUOTE_SINGLE') return `'${value.replaceAll("'", "''")}'`;
  return neighbour.type === 'QUOTE_DOUBLE' ? JSON.stringify(value) : undefined;
}

function addToFlow(layout: Layout, collection: YAMLMap | YAMLSeq, entry: string): Splice {
  const last = collection.items.at(-1);
  const end = endOf(layout, last);
  const margin = marginOf(layout, last);
  const [rest, comma] = /^[ \t]*(,?)[ \t]*(?:#.*)?(?=[\r\n])/.exec(layout.text.slice(end)) ?? [];
  if (margin === undefined || rest === undefined) return [end, end, `, ${entry}`];
  return [end, end + rest.length, `${comma ? '' : ','}${rest}${layout.lineBreak}${margin}${entry}${comma}`];
}

/** Takes a value off its key's line, and writes lines below the key. A comment on that line stays. */
function nestBelow(layout: Layout, parent: YAMLMap | YAMLSeq, [start, end]: [number, number], lines: string): Splice {
  const [at, , added] = linesAfter(layout, end, columnOf(layout, startOf(parent)) + layout.indent, lines);
  return [layout.text.slice(0, start).replace(/[ \t]+$/, '').length, at, layout.text.slice(end, at) + added];
}

/** After the line of `offset`, and after the comments that are indented as a part of it. */
function linesAfter({ text, lineBreak }: Layout, offset: number, column: number, lines: string): Splice {
  const rest = new RegExp(`^[^\\r\\n]*(?:\\r?\\n {${column + 1},}#[^\\r\\n]*)*`).exec(text.slice(offset));
  const at = offset + (rest?.[0].length ?? 0);
  return [at, at, `\n${lines}`.replaceAll('\n', lineBreak + ' '.repeat(column))];
}

/** The white space before an entry that starts its line. */
function marginOf(layout: Layout, entry: unknown): string | undefined {
  const start = startOf(entry);
  const before = layout.text.slice(start - columnOf(layout, start), start);
  return before.trim() === '' ? before : undefined;
}

export function columnOf({ text }: Pick<Layout, 'text'>, offset: number): number {
  const before = text.slice(0, offset);
  return offset - 1 - Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r'));
}

export function startOf(entry: unknown): number {
  const node = isPair(entry) ? entry.key : entry;
  return (isNode(node) && node.range?.[0]) || 0;
}

/** Where its own text ends. A node's range takes in the comments and line breaks after a block. */
export function endOf(layout: Layout, entry: unknown): number {
  if (isPair(entry)) return isEmpty(entry.value) ? afterColon(layout, entry) : endOf(layout, entry.value);
  if (isCollection(entry) && !entry.flow) return endOf(layout, entry.items.at(-1));
  return layout.text.slice(0, isNode(entry) ? entry.range?.[1] : 0).trimEnd().length;
}

function afterColon(layout: Layout, { key }: Pair): number {
  return layout.text.indexOf(':', endOf(layout, key)) + 1;
}

function isEmpty(node: unknown): boolean {
  return !isNode(node) || node.range?.[0] === node.range?.[1];
}
