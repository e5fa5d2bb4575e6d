import { posix } from 'node:path';
import { Lexer, type Token } from 'marked';
import { decodeText } from '../files/text.ts';
import type { Tree } from '../files/tree.ts';

/** A heading with all that stands below it, subsections included. Lines count from 1. */
export interface Section {
  title: string;
  line: number;
  endLine: number;
  /** As written, with LF line ends. */
  text: string;
  /** The section's top-level blocks, its heading first. */
  blocks: Block[];
}

export interface Block {
  token: Token;
  line: number;
}

const README = /^readme(?:\.(?:md|markdown|mdx))?$/i;
const SETUP =
  /\b(?:install(?:ation|ing)?|set(?:ting)?[ -]?up|get(?:ting)? started|quick[ -]?start|develop(?:ment|ing)|build(?:ing)?|prerequisites|requirements|run(?:ning)?(?: it)? locally|from source)\b/i;

/** The Markdown README of a folder. */
export function findReadme(tree: Tree, directory: string): string | undefined {
  return tree
    .list(directory)
    .filter(({ name }) => README.test(name))
    .sort((a, b) => b.name.length - a.name.length)
    .map(({ name }) => posix.join(directory, name))
    .find((file) => tree.kind(file) === 'file');
}

/** The sections whose heading speaks of installing or setting up, in the file's order and without overlap. */
export function setupSections(markdown: string | Uint8Array): Section[] {
  const decoded = typeof markdown === 'string' ? markdown.replace(/^\uFEFF/, '') : decodeText(markdown);
  const source = decoded.replace(/\r\n?/g, '\n');
  const lines = source.split('\n');
  const blocks = readBlocks(source);
  const sections: Section[] = [];
  for (let start = 0; start < blocks.length; start++) {
    const { token, line } = blocks[start] as Block;
    const depth = depthOf(token);
    if (depth === Infinity) continue;
    const title = (token as { text: string }).text;
    // The page's title may well be "setup-tool".
    if (!SETUP.test(title) || (depth === 1 && isPageTitle(blocks, start, title))) continue;
    let end = start + 1;
    while (end < blocks.length && depthOf((blocks[end] as Block).token) > depth) end++;
    const text = lines
      .slice(line - 1, (blocks[end]?.line ?? lines.length + 1) - 1)
      .join('\n')
      .trimEnd();
    sections.push({ title, line, endLine: line + countBreaks(text), text, blocks: blocks.slice(start, end) });
    start = end - 1;
  }
  return sections;
}

function readBlocks(source: string): Block[] {
  let offset = 0;
  let line = 1;
  // Inline markup is left unparsed: nothing here needs it, and it is the slow part.
  return lexBlocks(source).map((token) => {
    // The lexer drops some text, such as a repeated link definition, so each block is looked up again.
    const first = token.raw.split('\n', 1)[0] ?? '';
    const start = source.startsWith(token.raw, offset) ? offset : Math.max(offset, source.indexOf(first, offset));
    const block = { token, line: line + countBreaks(source.slice(offset, start)) };
    const end = start + (source.startsWith(token.raw, start) ? token.raw.length : first.length);
    line += countBreaks(source.slice(offset, end));
    offset = end;
    return block;
  });
}

function lexBlocks(source: string): Token[] {
  try {
    return new Lexer().blockTokens(source, []);
  } catch {
    // Quotes or lists nested beyond the stack's depth.
    return [];
  }
}

function depthOf(token: Token): number {
  return token.type === 'heading' ? (token as { depth: number }).depth : Infinity;
}

function isPageTitle(blocks: Block[], index: number, title: string): boolean {
  const isHeading = ({ token }: Block): boolean => token.type === 'heading';
  return (
    blocks.findIndex(isHeading) === index &&
    blocks.findLastIndex(isHeading) !== index &&
    !/^(?:install(?:ation)?|set ?up|getting started)$/i.test(title)
  );
}

function countBreaks(text: string): number {
  return text.split('\n').length - 1;
}
