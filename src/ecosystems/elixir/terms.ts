import { checkCount, MAX_NESTING, MAX_PARTS, tooDeep } from '../../files/limits.ts';

/** A piece of Elixir source. A `key` is `name:` or `"name":`, and a `word` is whatever else is not in brackets. */
export interface Term {
  kind: 'string' | 'atom' | 'key' | 'word' | '[' | '{' | '(';
  text: string;
  line: number;
  /** What is inside the brackets, commas included. */
  inner: Term[];
}

const TOKEN = /#.*|\?\\?.|(?:~[A-Z][A-Z\d]*|~[a-z])(?:"""|'''|\S)|"""|'''|:?["']|[:@]?\w[\w.]*[?!]?|\S/g;
const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}', '<': '>' };

/** Reads the literals and brackets of Elixir source, and evaluates nothing. Broken source is read as far as it goes. */
export function readTerms(file: string, source: string): Term[] {
  const all: Term[] = [];
  const open = [all];
  const token = new RegExp(TOKEN);
  let [line, lineEnd, count] = [1, source.indexOf('\n'), 0];
  for (let match = token.exec(source); match; match = token.exec(source)) {
    for (; lineEnd >= 0 && lineEnd < match.index; lineEnd = source.indexOf('\n', lineEnd + 1)) line++;
    checkCount(file, ++count, MAX_PARTS, 'values');
    const [text] = match;
    if (text.startsWith('#')) continue;
    if (/^[)\]}]$/.test(text)) {
      if (open.length > 1) open.pop();
      continue;
    }
    const term: Term = { kind: 'word', text, line, inner: [] };
    open.at(-1)?.push(term);
    if (text === '(' || text === '[' || text === '{') {
      term.kind = text;
      if (open.push(term.inner) > MAX_NESTING) throw tooDeep(file, line);
    } else if (/^(?::?["']|~.)/.test(text)) {
      const opener = /(?:"""|'''|.)$/.exec(text)?.[0] ?? '';
      const closer = CLOSERS[opener] ?? opener;
      const end = endOfString(source, token.lastIndex, closer, !/^~[A-Z]/.test(text));
      term.kind = text.startsWith(':') ? 'atom' : 'string';
      term.text = source.slice(token.lastIndex, end).replace(/\\(["'\\])/g, '$1');
      token.lastIndex = Math.min(source.length, end + closer.length);
    } else if (/^:\w/.test(text)) Object.assign(term, { kind: 'atom', text: text.slice(1) });
    if (/^:\s/.test(source.slice(token.lastIndex, token.lastIndex + 2))) {
      term.kind = 'key';
      token.lastIndex++;
    }
  }
  return all;
}

/** The parts between commas. */
export function itemsOf(terms: Term[]): Term[][] {
  const items: Term[][] = [[]];
  for (const term of terms) {
    if (term.kind === 'word' && term.text === ',') items.push([]);
    else items.at(-1)?.push(term);
  }
  return items.filter((item) => item.length > 0);
}

/** The terms and all that they hold, in the source's order. */
export function flatten(terms: Term[]): Term[] {
  return terms.flatMap((term) => [term, ...flatten(term.inner)]);
}

/** The term after the first `name:`. */
export function valueOf(terms: Term[], name: string): Term | undefined {
  const index = terms.findIndex(({ kind, text }) => kind === 'key' && text === name);
  return index < 0 ? undefined : terms[index + 1];
}

// An interpolation may hold strings of its own.
function endOfString(source: string, start: number, closer: string, interpolates: boolean): number {
  let depth = 0;
  for (let at = start; at < source.length; at++) {
    if (source[at] === '\\') at++;
    else if (depth > 0) depth += Number(source[at] === '{') - Number(source[at] === '}');
    else if (source.startsWith(closer, at)) return at;
    else if (interpolates && source.startsWith('#{', at)) [depth, at] = [1, at + 1];
  }
  return source.length;
}
