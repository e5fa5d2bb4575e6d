import { isMap, isScalar, LineCounter, parseAllDocuments } from 'yaml';
import { entriesOf, type Fields } from './entry.ts';

/** Parsed data, with the line on which each of its objects starts. */
export interface Located {
  documents: unknown[];
  lineOf(value: unknown): number | undefined;
}

const QUOTED = String.raw`'(?:[^']|'')*'|"[^"\\]*"`;
const PAIR = new RegExp(String.raw`^(${QUOTED}|[\w/.~$(][^\s]*?):(?: +(.*))?$`);
const SCALAR = new RegExp(String.raw`^(?:${QUOTED}|[\w/.~^<=$(](?:(?! #|: ).)*)$`);

/** Every scalar is text. The general parser is many times slower, so it gets only what a manager would not write. */
export function parseYaml(text: string): Located {
  return parsePlainYaml(text) ?? parseAnyYaml(text);
}

export function emptyFields(): Fields {
  return Object.create(null) as Fields;
}

function parsePlainYaml(text: string): Located | undefined {
  const lines = new Map<unknown, number>();
  const documents = [emptyFields()];
  let parents = [{ indent: -1, fields: documents[0] ?? {} }];
  let listed = 0;
  let blockIndent = Infinity;
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const content = line.trim();
    if (content === '' || content.startsWith('#')) continue;
    if (line === '---') {
      const fields = emptyFields();
      documents.push(fields);
      parents = [{ indent: -1, fields }];
      continue;
    }
    const indent = line.indexOf(content);
    if (indent > blockIndent) continue;
    // pnpm copies a package's notice, which may fill several lines.
    blockIndent = /^deprecated: [|>][+-]?$/.test(content) ? indent : Infinity;
    if (blockIndent === indent) continue;
    while ((parents.at(-1)?.indent ?? -1) >= indent) parents.pop();
    const isItem = content.startsWith('- ');
    const [, key, written] = isItem ? ['', `${listed++}`, content.slice(2)] : (PAIR.exec(content) ?? []);
    const value = written === undefined ? emptyFields() : readInline(written);
    const parent = parents.at(-1)?.fields;
    if (key === undefined || value === undefined || parent === undefined) return undefined;
    parent[unquote(key)] = value;
    if (typeof value === 'object') lines.set(value, index + 1);
    if (written === undefined) parents.push({ indent, fields: value as Fields });
  }
  return { documents, lineOf: (value) => lines.get(value) };
}

function readInline(text: string): unknown {
  const isList = text.startsWith('[') && text.endsWith(']');
  if (!isList && !(text.startsWith('{') && text.endsWith('}'))) return readScalar(text);
  const inner = text.slice(1, -1).trim();
  if (/[[\]{}]/.test(inner)) return undefined;
  const items = inner === '' ? [] : inner.split(',').map((item) => item.trim());
  const pairs = items.map((item, index): [string | undefined, string | undefined] => {
    const [, key, value = ''] = isList ? ['', `${index}`, item] : (PAIR.exec(item) ?? []);
    return [key && unquote(key), readScalar(value)];
  });
  if (pairs.some((pair) => pair.includes(undefined))) return undefined;
  return isList ? pairs.map(([, value]) => value) : Object.fromEntries(pairs);
}

function readScalar(text: string): string | undefined {
  return SCALAR.test(text) ? unquote(text) : undefined;
}

function unquote(text: string): string {
  if (text[0] === "'") return text.slice(1, -1).replaceAll("''", "'");
  return text[0] === '"' ? text.slice(1, -1) : text;
}

function parseAnyYaml(text: string): Located {
  const lines = new Map<unknown, number>();
  const lineCounter = new LineCounter();
  const locate = (node: unknown, value: unknown, depth: number): void => {
    if (!isMap(node) || depth === 0) return;
    const fields = new Map(entriesOf(value));
    for (const pair of node.items) {
      if (!isScalar(pair.key)) continue;
      const inner = fields.get(String(pair.key.value));
      lines.set(inner, lineCounter.linePos(pair.key.range?.[0] ?? 0).line);
      locate(pair.value, inner, depth - 1);
    }
  };
  const options = { lineCounter, schema: 'failsafe', uniqueKeys: false, merge: true, logLevel: 'silent' } as const;
  const documents = [...parseAllDocuments(text, options)].map((document) => {
    const [error] = document.errors;
    if (error) throw new Error(`line ${lineCounter.linePos(error.pos[0]).line} is not valid YAML`);
    const value: unknown = document.toJS();
    locate(document.contents, value, 2);
    return value;
  });
  return { documents, lineOf: (value) => lines.get(value) };
}
