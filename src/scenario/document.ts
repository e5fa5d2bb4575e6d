import type { Alias, Document, Pair, YAMLError, YAMLMap } from 'yaml';
import type { Place } from '../errors/errors.ts';
import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml';
import { messageOf } from '../errors/errors.ts';
import { ALIASES_CHECKED, checkAliases, checkYaml, findPasted } from '../files/yaml.ts';
import { checkValues } from './limits.ts';
import { type Problem, quote, scenarioError } from './problems.ts';
import { checkSize, type ScenarioSource } from './source.ts';

export type KeyPath = readonly PropertyKey[];
export type PlaceOf = (path: KeyPath) => Place | undefined;

export interface ScenarioDocument {
  data: unknown;
  /** Those that leave `data` readable, so that they can be reported along with the schema's. */
  problems: Problem[];
  /** The line of the key or item at `path`, or else of its nearest parent. */
  lineOf: (path: KeyPath) => number;
}

type LineAt = (node: unknown) => number;

const QUOTE_IT = 'Put quotes around a value that starts with a sign such as * ! @ or {, or that holds ": ".';

/** Reads YAML, and so JSON too. */
export function readDocument({ file, text }: ScenarioSource): ScenarioDocument {
  checkSize(file, Buffer.byteLength(text));
  if (text.includes('\0')) {
    throw scenarioError(file, [{ line: 1, message: 'The file holds NUL bytes', help: 'Save it as UTF-8 text.' }]);
  }
  const lineCounter = new LineCounter();
  const plain = text.replace(/^\uFEFF/, '').replaceAll(/\r\n?/g, '\n');
  checkValues(file, plain);
  checkYaml(file, plain);
  const document = parseDocument(plain, {
    lineCounter,
    schema: 'core',
    merge: true,
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: 'error',
  });
  const lineAt: LineAt = (node) => (isNode(node) && node.range ? lineCounter.linePos(node.range[0]).line : 1);

  // What follows a syntax error is mostly its echo.
  const [error] = document.errors;
  if (error) {
    const problem = findPasted(text) ?? { line: lineCounter.linePos(error.pos[0]).line, ...explainSyntax(error) };
    throw scenarioError(file, [problem]);
  }

  const locate = locator(document, checkAliases(file, plain, document));
  keepScalarsAsWritten(document);
  const problems = findTraps(document, lineAt);
  try {
    const data: unknown = document.toJS(ALIASES_CHECKED);
    return { data, problems, lineOf: (path) => lineAt(locate(path)) };
  } catch (cause) {
    const message = `The anchors and aliases cannot be expanded: ${messageOf(cause)}`;
    const help = 'Merge only maps, and move shared keys to `defaults`.';
    throw scenarioError(file, problems.length > 0 ? problems : [{ line: 1, message, help }]);
  }
}

function explainSyntax({ code, message }: YAMLError): Omit<Problem, 'line'> {
  if (code === 'TAB_AS_INDENT') return { message: 'The line is indented with a tab', help: 'Indent YAML with spaces.' };
  if (code === 'MULTIPLE_DOCS') {
    return { message: 'The file holds several YAML documents', help: 'Put every scenario under one `scenarios`.' };
  }
  return { message: `Not valid YAML: ${message}`, help: `Check the indentation and the brackets. ${QUOTE_IT}` };
}

// YAML reads `1.10` as 1.1 and the commit `1234e56` as a float.
function keepScalarsAsWritten(document: Document): void {
  visit(document, {
    Scalar(role, node) {
      const { value, source } = node;
      const converted = typeof value === 'number' || typeof value === 'boolean' || (value === null && role === 'key');
      if (converted && source !== undefined && String(value) !== source) node.value = source;
    },
  });
}

/** What YAML accepts, but reads in a way that the author did not mean. */
function findTraps(document: Document, lineAt: LineAt): Problem[] {
  const problems: Problem[] = [];
  const anchors = new Set<string>();
  const report = (node: unknown, message: string, help: string): void => {
    problems.push({ line: lineAt(node), message, help });
  };
  visit(document, {
    Node(_, node) {
      if (node.anchor) anchors.add(node.anchor);
      // `run: ! grep x` would lose its "!", and so turn its result around.
      if (node.tag && node.tag !== 'tag:yaml.org,2002:str') report(node, `${quote(node.tag)} is a YAML tag`, QUOTE_IT);
      if (isAlias(node) && !anchors.has(node.source)) {
        report(node, `${quote(`*${node.source}`)} is a YAML alias, and no anchor has that name`, QUOTE_IT);
      }
      if (isMap(node)) checkKeys(node, lineAt, report);
    },
  });
  return problems;
}

function checkKeys(map: YAMLMap, lineAt: LineAt, report: (node: unknown, message: string, help: string) => void): void {
  const seen = new Map<string, number>();
  for (const pair of map.items) {
    const name = keyOf(pair);
    if (name === undefined) continue;
    const earlier = seen.get(name);
    if (earlier === undefined) seen.set(name, lineAt(pair.key));
    else report(pair.key, `The key ${quote(name)} is already set on line ${earlier}`, 'Keep one of the two.');
    if (name === '__proto__') report(pair.key, '"__proto__" cannot be a key', 'Choose another name.');
  }
}

function locator(document: Document, targets: Map<Alias, unknown>): (path: KeyPath) => unknown {
  const resolve = (node: unknown): unknown => (isAlias(node) ? targets.get(node) : node);
  const indexes = new Map<unknown, Map<string | undefined, Pair>>();
  const pairsOf = (node: unknown): Map<string | undefined, Pair> => {
    const map = resolve(node);
    const known = indexes.get(map);
    if (known || !isMap(map)) return known ?? new Map();
    const merged = map.items
      .filter((pair) => keyOf(pair) === undefined)
      .flatMap(({ value }) => (isSeq(value) ? value.items : [value]))
      .flatMap((source) => [...pairsOf(source).values()]);
    // Reversed, so that the first of a name stands.
    const index = new Map([...map.items, ...merged].reverse().map((pair) => [keyOf(pair), pair]));
    indexes.set(map, index);
    return index;
  };
  return (path) => {
    let found: unknown = document.contents;
    let node = found;
    for (const segment of path) {
      const parent = resolve(node);
      const pair = pairsOf(parent).get(String(segment));
      node = pair ? pair.value : isSeq(parent) ? parent.items[Number(segment)] : undefined;
      if (node === undefined) break;
      found = pair ? pair.key : node;
    }
    return found;
  };
}

/** Undefined for the merge key, whose value is a symbol. */
function keyOf({ key }: Pair): string | undefined {
  return isScalar(key) && typeof key.value !== 'symbol' ? String(key.value) : undefined;
}
