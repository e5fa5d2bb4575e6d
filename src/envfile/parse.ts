export interface Assignment {
  key: string;
  /** Without its quotes. */
  value: string;
  /** Where the value stands in the text, quotes included. */
  start: number;
  end: number;
  /** The comment lines right above it, and the comment after it. */
  comment: string;
}

// `[^\S\r\n]` is any space within a line: text pasted from a web page has no-break spaces.
const HEAD = /[^\S\r\n]*(?:export[^\S\r\n]+)?([A-Za-z_][\w.-]*)[^\S\r\n]*=/y;
// The second form is for a value that ends with a backslash.
const QUOTED = /([^\S\r\n]*)(?:(["'`])(?:\\[^]|(?!\2)[^\\])*\2|(["'`])(?:(?!\3).)*\3)(?=[^\S\r\n]*(?:[#\r\n]|$))/y;
const REST_OF_LINE = /[^\r\n]*/y;
// `#00ff00` is a value to some loaders, so a # starts a comment only beside a space.
const COMMENT = /\s#|^#(?:\s|$)/;

/** Every `KEY=value` of an env file, in order, repeats included. Lines of any other form are passed over. */
export function parseEnv(text: string): Assignment[] {
  const assignments: Assignment[] = [];
  let above = '';
  for (let at = 0; at < text.length; ) {
    const head = matchAt(HEAD, text, at);
    const value = head && readValue(text, at + head[0].length);
    at = value?.end ?? at;
    const rest = restOfLine(text, at);
    if (value) assignments.push({ key: head[1] ?? '', ...value, comment: above + rest });
    above = !value && rest.trimStart().startsWith('#') ? `${above}${rest}\n` : '';
    at += rest.length;
    at += text.startsWith('\r\n', at) ? 2 : 1;
  }
  return assignments;
}

/** The assignment that counts for each key: as for most loaders, the last. */
export function lastByKey(assignments: Assignment[]): Map<string, Assignment> {
  return new Map(assignments.map((assignment) => [assignment.key, assignment]));
}

function readValue(text: string, at: number): Pick<Assignment, 'value' | 'start' | 'end'> {
  const quoted = matchAt(QUOTED, text, at);
  if (quoted) {
    const [start, end] = [at + (quoted[1]?.length ?? 0), at + quoted[0].length];
    return { value: text.slice(start + 1, end - 1), start, end };
  }
  const line = restOfLine(text, at);
  const bare = line.slice(0, COMMENT.exec(line)?.index).trimEnd();
  const value = bare.trimStart();
  return { value, start: at + bare.length - value.length, end: at + bare.length };
}

function restOfLine(text: string, at: number): string {
  return matchAt(REST_OF_LINE, text, at)?.[0] ?? '';
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}
