import type { Token } from 'marked';
import { lexBlocks } from './lexer.ts';

export interface Block {
  token: Token;
  /** Counts from 1. */
  line: number;
}

/** With LF line ends, and no byte order mark. */
export function normalize(markdown: string): string {
  return markdown.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}

/** The top-level blocks. Throws `Excess` where they nest too deeply. */
export function readBlocks(source: string): Block[] {
  return locate(lexBlocks(source), source, 1);
}

/** Gives each of the tokens that were made from `source` its line. */
export function locate(tokens: Token[], source: string, firstLine: number): Block[] {
  let offset = 0;
  let line = firstLine;
  return tokens.map((token) => {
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

export function countBreaks(text: string): number {
  return text.split('\n').length - 1;
}
