import type { Token, Tokens } from 'marked';
import { type Block, countBreaks, locate, readBlocks } from './blocks.ts';

export interface Heading {
  title: string;
  depth: number;
  parent: Heading | undefined;
  /** The first heading, where it names the page. */
  isPageTitle: boolean;
  mark: Mark | undefined;
  /** The start of its section's prose. */
  text: string;
}

/** From a comment such as `<!-- firstrun: skip -->`. */
export type Mark = 'skip' | 'run';

/** A code block, or a code span that its sentence tells the reader to run. */
export interface Snippet {
  text: string;
  /** Of the first line of `text`. */
  line: number;
  language: string;
  isSpan: boolean;
  heading: Heading | undefined;
  /** The sentence that leads up to it. */
  lead: string;
  /** The end of what its section says before it. */
  prose: string;
  /** For a span, the rest of its sentence. */
  rest?: string;
  /** Nothing but its look says that it is code. */
  isBare?: boolean;
  mark: Mark | undefined;
}

// A <summary> heads what follows it, below any real heading.
const SUMMARY_DEPTH = 7;
const MAX_LEAD = 300;
const MAX_SECTION = 2000;
const MAX_PROSE = 600;
const HTML = /<!--\s{0,9}firstrun:\s{0,9}(skip|run)\s{0,9}-->|<(h[1-6]|summary)\b[^<>]{0,200}>|<\/details>/gi;
const CALLS_FOR_RUNNING =
  /(?:\b(?:(?:run|execute)(?: the| either)?|running|executing|type|enter|then|simply|just|with|using|via|use|by|do|and|or|command)|[:→]|\s[-–—])\W{0,4}$/i;
// As in "3. Start the app for development `npm run dev`".
const ORDERS = /^(?:start|run|install|build) (?:the|all|dependencies)\b[\w ]{0,40}$/i;
const WARNS_OFF =
  /\b(?:(?:do|should|must)(?: not|n['’]t)|never|avoid|no|rather than|instead of|will(?: \w+ly)?)(?: (?:need|have) to)? (?:use|using|run|running)$/i;

export function readSnippets(source: string): Snippet[] {
  const snippets: Snippet[] = [];
  let heading: Heading | undefined;
  let lead = '';
  let prose = '';
  let mark: Mark | undefined;

  const open = (text: string, depth: number): void => {
    let parent = heading;
    while (parent && (parent.depth >= depth || (parent.isPageTitle && depth < SUMMARY_DEPTH))) parent = parent.parent;
    const isPageTitle = heading === undefined && depth === 1;
    heading = { title: plain(text.slice(0, MAX_LEAD)), depth, parent, isPageTitle, mark, text: '' };
    [lead, prose, mark] = ['', '', undefined];
  };

  const readHtml = (html: string): void => {
    for (const { 0: whole, 1: word, 2: tag, index } of html.matchAll(HTML)) {
      if (word) mark = word.toLowerCase() as Mark;
      else if (html.startsWith('<!--')) continue;
      else if (tag) {
        const [text = ''] = html.slice(index + whole.length, index + MAX_LEAD).split(/<\/(?:h\d|summary)/i, 1);
        open(text, Number(tag[1]) || SUMMARY_DEPTH);
      } else if (heading?.depth === SUMMARY_DEPTH) [heading, lead] = [heading.parent, ''];
    }
  };

  const readProse = (text: string, line: number, inList: boolean): void => {
    // A table lists commands; it does not say to run them.
    if (/^ {0,9}(?:\| ?)?:?-+:? ?\|/m.test(text)) return;
    for (const [index, own] of text.includes('`') ? [] : text.split('\n').entries()) {
      const bare = { text: own.trim(), line: line + index, language: '', isSpan: true, isBare: true };
      if (/^(?:\$ )?[a-z.][^,:!?]{1,60}(?<!\w\.)$/.test(bare.text))
        snippets.push({ ...bare, heading, lead, prose, mark });
    }
    const parts = text.replaceAll(/`{2,}/g, '`').split('`');
    let before = '';
    for (const [index, part] of parts.entries()) {
      const isAlone = index === 1 && /^[*_\s]*$/.test(before) && (inList || parts.length === 3);
      // As in "2. Install the dependencies (`npm ci`)".
      const explainsStep = inList && before.endsWith('(') && parts[index + 1]?.startsWith(')');
      const isOrdered = inList && index === 1 && ORDERS.test(before);
      const isCalled = isAlone || explainsStep || isOrdered || CALLS_FOR_RUNNING.test(before.slice(-20));
      if (index % 2 === 1 && index < parts.length - 1 && isCalled) {
        const span = { text: asTyped(part), line, language: '', isSpan: true, heading, mark };
        const [rest] = plain(
          parts
            .slice(index + 1, index + 4)
            .join('')
            .slice(0, MAX_LEAD),
        ).split(/[.!?](?: |$)/, 1);
        const sentence = isAlone ? lead : lastSentence(before);
        if (isAlone || !WARNS_OFF.test(sentence))
          snippets.push({ ...span, lead: sentence, prose: prose + before, rest });
      }
      before = (before + part.slice(-MAX_LEAD)).slice(-MAX_LEAD);
      line += countBreaks(part);
    }
    lead = lastSentence(before);
    if (heading && heading.text.length < MAX_SECTION) heading.text += ` ${text.slice(0, MAX_SECTION)}`;
    prose = `${prose} ${text.slice(-MAX_PROSE)}`.slice(-MAX_PROSE);
  };

  const visit = ({ token, line }: Block, inList: boolean): void => {
    const descend = (tokens: Token[], text: string, isItem: boolean): void => {
      for (const block of locate(tokens, text, line)) visit(block, isItem);
    };
    const known = token as Tokens.Code | Tokens.Heading | Tokens.List | Tokens.ListItem | Tokens.Blockquote;
    if (known.type === 'heading') {
      open(known.text, known.depth);
      // Some lists of scripts have a heading for each.
      if (/^`[^`]+`$/.test(known.text)) readProse(known.text, line, true);
    } else if (known.type === 'list') descend(known.items, known.raw, true);
    else if (known.type === 'list_item') descend(known.tokens, known.text, true);
    else if (known.type === 'blockquote') descend(known.tokens, known.text, false);
    else if (known.type === 'code') {
      const language = /^[\w+#-]*/.exec(known.lang ?? '')?.[0].toLowerCase() ?? '';
      const first = known.codeBlockStyle === 'indented' ? line : line + 1;
      snippets.push({ text: known.text, line: first, language, isSpan: false, heading, lead, prose, mark });
      [lead, mark] = ['', undefined];
    } else if (token.type === 'html') readHtml(token.raw);
    else if (token.type === 'paragraph' || token.type === 'text') readProse(token.raw, line, inList);
  };

  for (const block of readBlocks(source)) visit(block, false);
  return snippets;
}

/** A heading and those above it, outermost first. */
export function trailOf(heading: Heading | undefined): Heading[] {
  return heading ? [...trailOf(heading.parent), heading] : [];
}

/** "Run `build.sh`" names a file, which is typed with its folder. */
function asTyped(span: string): string {
  return span
    .replaceAll('\n', ' ')
    .trim()
    .replace(/^(?=[\w-]+\.sh$)/, './');
}

function lastSentence(text: string): string {
  return (
    plain(text)
      // A long remark in brackets is about something else: "(on Windows, use py)".
      .replaceAll(/(?<=\w) \([^()]{25,}\)/g, '')
      .split(/(?<!\b(?:e\.g|i\.e|\d))[.!?] (?=\S)/)
      .at(-1) ?? ''
  );
}

function plain(markup: string): string {
  return markup
    .replaceAll(/<[^<>]*>|\]\([^()]*\)|[*`[]|:\w+:/g, '')
    .replaceAll(/\s+/g, ' ')
    .trim();
}
