import type { Token } from 'marked';
import { decodeText } from '../../files/text.ts';
import type { Tree } from '../../files/tree.ts';
import { type Block, countBreaks, normalize, readBlocks } from './blocks.ts';
import { findDocument } from './files.ts';
import { Excess } from './limits.ts';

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

const SETUP =
  /\b(?:install(?:ation|ing)?|set(?:ting)?[ -]?up|get(?:ting)? started|quick[ -]?start|develop(?:ment|ing)|build(?:ing)?|prerequisites|requirements|run(?:ning)?(?: it)? locally|from source)\b/i;

/** The Markdown README of a folder. */
export function findReadme(tree: Tree, directory: string): string | undefined {
  return findDocument(tree, directory, 'readme');
}

/** The sections whose heading speaks of installing or setting up, in the file's order and without overlap. */
export function setupSections(markdown: string | Uint8Array): Section[] {
  const source = normalize(typeof markdown === 'string' ? markdown : decodeText(markdown));

  const lines = source.split('\n');
  const blocks = blocksWithinLimits(source);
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

function blocksWithinLimits(source: string): Block[] {
  try {
    return readBlocks(source);
  } catch (error) {
    if (error instanceof Excess) return [];
    throw error;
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
