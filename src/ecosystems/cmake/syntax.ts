import { lineAt } from '../../files/shape.ts';

/** One call in a file of CMake's language. */
export interface Statement {
  /** In lower case. */
  name: string;
  /** Without quotes. Variables stay as written. */
  args: string[];
  file: string;
  line: number;
}

const TOKEN = /(#?\[=*\[)|#.*|"(?:[^"\\]|\\[^])*"?|[()]|(?:[^\s()#"\\]|\\[^]?)+/g;

/** Whether the file is valid is left to CMake. */
export function parseStatements(file: string, text: string): Statement[] {
  const statements: Statement[] = [];
  let [depth, line, counted, word, wordAt] = [0, 1, 0, '', 0];
  const tokens = new RegExp(TOKEN);
  for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
    const [token, bracket] = match;
    let value = token.startsWith('"') ? token.slice(1, -1) : token;
    if (bracket) {
      const closer = bracket.replace('#', '').replaceAll('[', ']');
      const end = text.indexOf(closer, tokens.lastIndex);
      if (end < 0) break;
      value = text.slice(tokens.lastIndex, end);
      tokens.lastIndex = end + closer.length;
    }
    if (token.startsWith('#')) continue;
    if (token === ')') depth = Math.max(0, depth - 1);
    if (depth > 0) statements.at(-1)?.args.push(value);
    else if (token !== '(') [word, wordAt] = [token, match.index];
    else {
      line += lineAt(text.slice(counted, wordAt), Infinity) - 1;
      counted = wordAt;
      statements.push({ name: word.toLowerCase(), args: [], file, line });
    }
    if (token === '(') depth++;
  }
  return statements;
}
