import { runInNewContext } from 'node:vm';
import { parse, type ParsedScript } from 'unbash';
import { errnoOf, messageOf } from '../errors/errors.ts';
import { TOO_DEEP } from '../files/limits.ts';

// The parser reads a substitution again for each one around it, and a here-document for each one before it on its line.
export const MAX_SUBSTITUTIONS = 1000;
export const SUBSTITUTION = /[$<>]\(|<<+/g;
const MAX_PARSE_MS = 5000;
const TOO_SLOW = `takes more than ${MAX_PARSE_MS / 1000} s to parse`;

/** What `read` makes of a script. Undefined for one past a limit. `onCut` hears of a limit that only the parse can find. */
export function readShell<Result>(
  source: string,
  read: (script: ParsedScript) => Result,
  onCut?: (limit: string) => void,
): Result | undefined {
  if (excessAt(source) !== undefined) return undefined;
  // Parts of a word are parsed only when they are asked for, so `read` can overflow or stall too.
  const run = (): Result => read(parse(source));
  try {
    // Here-documents in nested substitutions take cubic time, which no count that allows real scripts would bound.
    return source.includes('<<') ? runInNewContext('run()', { run }, { timeout: MAX_PARSE_MS }) : run();
  } catch (error) {
    if (errnoOf(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT') onCut?.(TOO_SLOW);
    // The parser bounds most kinds of nesting, but not that of functions.
    else if (messageOf(error).includes('call stack')) onCut?.(TOO_DEEP);
    else throw error;
    return undefined;
  }
}

/** Where the first substitution past the limit starts. */
export function excessAt(source: string): number | undefined {
  return [...source.matchAll(SUBSTITUTION)][MAX_SUBSTITUTIONS]?.index;
}
