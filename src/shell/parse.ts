import { runInNewContext } from 'node:vm';
import { parse, type ParsedScript } from 'unbash';
import { errnoOf, messageOf } from '../errors/errors.ts';

// The parser reads a substitution again for each one around it, and a here-document for each one before it on its line.
export const MAX_SUBSTITUTIONS = 1000;
export const SUBSTITUTION = /[$<>]\(|<<+/g;
const MAX_PARSE_MS = 5000;

/** What `read` makes of a script. Undefined for one with too many substitutions, or that is nested too deep. */
export function readShell<Result>(source: string, read: (script: ParsedScript) => Result): Result | undefined {
  if (excessAt(source) !== undefined) return undefined;
  // Parts of a word are parsed only when they are asked for, so `read` can overflow or stall too.
  const run = (): Result => read(parse(source));
  try {
    // Here-documents in nested substitutions take cubic time, which no count that allows real scripts would bound.
    return source.includes('<<') ? runInNewContext('run()', { run }, { timeout: MAX_PARSE_MS }) : run();
  } catch (error) {
    // The parser bounds most kinds of nesting, but not that of functions.
    if (!messageOf(error).includes('call stack') && errnoOf(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    return undefined;
  }
}

/** Where the first substitution past the limit starts. */
export function excessAt(source: string): number | undefined {
  return [...source.matchAll(SUBSTITUTION)][MAX_SUBSTITUTIONS]?.index;
}
