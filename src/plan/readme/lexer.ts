import { Lexer, type Token, Tokenizer, type Tokens, type TokensList } from 'marked';
import { Excess, MAX_NESTING } from './limits.ts';

const MAX_HEADING_LENGTH = 500;

/** Markdown's blocks. Inline markup is left unparsed: it is the slow part. */
export function lexBlocks(source: string): Token[] {
  return new ShallowLexer({ gfm: false, tokenizer: new LinearTokenizer() }).blockTokens(source, []);
}

class ShallowLexer extends Lexer {
  #depth = 0;

  override blockTokens(source: string, tokens?: Token[], isClipped?: boolean): TokensList {
    if (this.#depth++ > MAX_NESTING) throw new Excess(`nests lists or quotes more than ${MAX_NESTING} deep`);
    const result = super.blockTokens(source, tokens, isClipped) as TokensList;
    this.#depth--;
    return result;
  }
}

/** In marked these three take quadratic time, and so do tables, which are off and read as paragraphs. */
class LinearTokenizer extends Tokenizer {
  /** A line without its `>` ends the quote. */
  override blockquote(source: string): Tokens.Blockquote | undefined {
    const line = / {0,3}>[^\n]*\n?/y;
    let end = 0;
    while (line.test(source)) end = line.lastIndex;
    if (end === 0) return undefined;
    const raw = source.slice(0, end);
    const text = raw.replaceAll(/^ {0,3}> ?/gm, '');
    return { type: 'blockquote', raw, text, tokens: this.lexer.blockTokens(text, []) };
  }

  /** A list item's paragraph at once, not line by line. */
  override text(source: string): Tokens.Text | undefined {
    const paragraph = this.paragraph(source);
    return paragraph ? { ...paragraph, type: 'text' } : super.text(source);
  }

  override lheading(source: string): Tokens.Heading | undefined {
    return super.lheading(source.slice(0, MAX_HEADING_LENGTH));
  }
}
