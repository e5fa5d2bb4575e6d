import { type Alias, type Document, isAlias, isCollection, isNode, isPair, isScalar, Lexer, Parser } from 'yaml';
import { checkCount, MAX_NESTING, PastLimit, sizeText, tooDeep } from './limits.ts';
import { lineAt } from './shape.ts';

export const MAX_TOKENS = 750_000;
export const MAX_ALIASES = 2000;
export const MAX_EXPANSION = 1_000_000;

/** For `toJS` after `checkAliases`. The library's own count takes quadratic time, and does not see what merge keys copy. */
export const ALIASES_CHECKED = { maxAliasCount: -1 };

const FEWER_ALIASES = 'Write the repeated values out, or share fewer of them.';

interface Extent {
  size: number;
  depth: number;
}

/** Comes before the library builds a document, which it does by recursion. */
export function checkYaml(file: string, text: string): void {
  const parser = new Parser();
  let tokens = 0;
  for (const token of new Lexer().lex(text)) {
    checkCount(file, ++tokens, MAX_TOKENS, 'pieces of YAML syntax');
    Array.from(parser.next(token));
    // The document and a scalar stand on the stack too.
    if (parser.stack.length > MAX_NESTING + 2) throw tooDeep(file, lineAt(text, parser.offset - 1));
  }
}

/** Measures the document as its aliases would expand it, and gives the node that each of them stands for. */
export function checkAliases(file: string, text: string, document: Document): Map<Alias, unknown> {
  const targets = new Map<Alias, unknown>();
  const anchors = new Map<string, { node: unknown; extent?: Extent }>();
  let [marks, added] = [0, 0];

  const expand = (alias: Alias, level: number): Extent => {
    const anchor = anchors.get(alias.source);
    if (anchor === undefined) return { size: 1, depth: 0 };
    const line = (): number => lineAt(text, alias.range?.[0] ?? 0);
    const { node, extent } = anchor;
    if (extent === undefined) throw new PastLimit(file, 'has an alias inside its own anchor', 'Remove it.', line());
    if (level + extent.depth > MAX_NESTING) throw tooDeep(file, line());
    added += extent.size;
    if (added > MAX_EXPANSION) checkExpansion(file, added, line());
    targets.set(alias, node);
    return extent;
  };

  const measure = (node: unknown, level: number): Extent => {
    if (!isNode(node)) return { size: 0, depth: 0 };
    if (isAlias(node) || node.anchor) checkMarks(file, ++marks);
    if (isAlias(node)) return expand(node, level);
    const anchor: { node: unknown; extent?: Extent } = { node };
    if (node.anchor) anchors.set(node.anchor, anchor);
    const extent = { size: 2 + (isScalar(node) ? (node.source?.length ?? 0) : 0), depth: 0 };
    const items: unknown[] = isCollection(node) ? node.items : [];
    for (const child of items.flatMap((item) => (isPair(item) ? [item.key, item.value] : [item]))) {
      const { size, depth } = measure(child, level + 1);
      extent.size += size;
      extent.depth = Math.max(extent.depth, depth + 1);
    }
    anchor.extent = extent;
    return extent;
  };

  measure(document.contents, 0);
  return targets;
}

export function checkMarks(file: string, count: number): void {
  checkCount(file, count, MAX_ALIASES, 'anchors and aliases', FEWER_ALIASES);
}

/** `added` is the number of characters that aliases have added so far. */
export function checkExpansion(file: string, added: number, line?: number): void {
  if (added <= MAX_EXPANSION) return;
  throw new PastLimit(file, `has aliases that expand to more than ${sizeText(MAX_EXPANSION)}`, FEWER_ALIASES, line);
}

/** What a copy from a web page brings along, and the parser cannot name. */
export function findPasted(text: string): { line: number; message: string; help: string } | undefined {
  for (const [index, content] of text.split('\n').entries()) {
    const line = index + 1;
    if (content.startsWith('```')) return { line, message: 'The line is a Markdown fence', help: 'Remove it.' };
    if (/^[ -]*\u00A0|:\u00A0/.test(content)) {
      return { line, message: 'The line has a no-break space', help: 'Type a plain space in its place.' };
    }
  }
  return undefined;
}
