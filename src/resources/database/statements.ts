import type { Dialect } from './engine.ts';

export interface Statement {
  text: string;
  line: number;
  /** Its tokens in lower case, without comments, and with `'` for anything quoted. */
  words: string[];
}

const WORD = /[\w\u0080-\uffff][\w$\u0080-\uffff]*/y;
const DOLLAR_QUOTE = /\$(?:[a-z_\u0080-\uffff][\w\u0080-\uffff]*)?\$/iy;

/** Splits as psql and sqlite3 do, so that each statement commits, or fails, by itself. */
export function splitStatements(written: string, dialect: Dialect): Statement[] {
  const sql = written.replace(/^\uFEFF/, '');
  const statements: Statement[] = [];
  let words: string[] = [];
  let [start, startLine, line, depth] = [0, 1, 1, 0];
  for (let at = 0; at < sql.length; ) {
    const { end, word } = nextToken(sql, at, dialect);
    if (word === ';' && depth <= 0 && !isInBody(words, dialect)) {
      if (words.length > 0) statements.push({ text: sql.slice(start, at), line: startLine, words });
      [words, depth] = [[], 0];
    } else if (word !== undefined) {
      if (words.length === 0) [start, startLine] = [at, line];
      words.push(word);
      if (word === '(') depth += 1;
      if (word === ')') depth -= 1;
    }
    for (; at < end; at += 1) if (sql[at] === '\n') line += 1;
  }
  if (words.length > 0) statements.push({ text: sql.slice(start), line: startLine, words });
  return statements;
}

const PLAIN = new Set('select values with insert replace update delete truncate create alter drop comment'.split(' '));
const NOT_PLAIN = new Set(['rollback', 'concurrently', 'database', 'tablespace', 'system', 'subscription']);

/** Whether it is known to do inside a transaction what it does outside one, and to leave that transaction open. */
export function fitsSavepoint({ words }: Statement): boolean {
  const [first = '', second] = words;
  // A new enum value cannot be used before it is committed.
  return PLAIN.has(first) && !(first === 'alter' && second === 'type') && !words.some((word) => NOT_PLAIN.has(word));
}

function isInBody(words: string[], dialect: Dialect): boolean {
  if (words[0] !== 'create') return false;
  const hasBody =
    dialect === 'sqlite'
      ? words[/^temp(?:orary)?$/.test(words[1] ?? '') ? 2 : 1] === 'trigger'
      : words.some((word, index) => word === 'begin' && words[index + 1] === 'atomic');
  return hasBody && !(words.at(-1) === 'end' && [';', 'atomic'].includes(words.at(-2) ?? ''));
}

function nextToken(sql: string, at: number, dialect: Dialect): { end: number; word?: string } {
  const past = (closer: string, from: number): number => {
    const found = sql.indexOf(closer, from);
    return found < 0 ? sql.length : found + closer.length;
  };
  const match = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = at;
    return pattern.exec(sql)?.[0];
  };
  const char = sql.charAt(at);
  const postgres = dialect === 'postgres';
  if (/\s/.test(char)) return { end: at + 1 };
  if (sql.startsWith('--', at)) return { end: past('\n', at) };
  if (sql.startsWith('/*', at)) return postgres ? nestedComment(sql, at) : { end: past('*/', at + 2) };
  if ((postgres ? `'"` : `'"\`[`).includes(char)) return { end: past(char === '[' ? ']' : char, at + 1), word: "'" };
  if (postgres && /^e'/i.test(sql.slice(at, at + 2))) return { end: endOfEscaped(sql, at + 2), word: "'" };
  const tag = postgres && match(DOLLAR_QUOTE);
  if (tag) return { end: past(tag, at + tag.length), word: "'" };
  const word = match(WORD) ?? char;
  return { end: at + word.length, word: word.toLowerCase() };
}

function nestedComment(sql: string, start: number): { end: number; word?: string } {
  let depth = 0;
  for (let at = start; at < sql.length; at += 1) {
    const pair = sql.slice(at, at + 2);
    if (pair !== '/*' && pair !== '*/') continue;
    at += 1;
    depth += pair === '/*' ? 1 : -1;
    if (depth === 0) return { end: at + 1 };
  }
  // Left open, it goes to the server, which reports it.
  return { end: sql.length, word: '/*' };
}

function endOfEscaped(sql: string, start: number): number {
  for (let at = start; at < sql.length; at += 1) {
    if (sql[at] === '\\' || sql.startsWith("''", at)) at += 1;
    else if (sql[at] === "'") return at + 1;
  }
  return sql.length;
}
