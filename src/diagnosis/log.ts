import type { StepRecord } from '../evidence/record.ts';
import type { FolderTree } from '../files/tree.ts';

const END_BYTES = 256_000;
// No rule's pattern is given a line so long that it could be slow.
const LINE_LENGTH = 500;

/** The last lines of a step's log, without those that show its command. */
export function readLogEnd(evidence: FolderTree, { log, command, excerpt = [] }: StepRecord): string[] {
  const text = log && evidence.readEnd(log, END_BYTES)?.toString();
  const lines = text ? text.replace(`$ ${command}\n`, '').split('\n') : excerpt;
  return lines.filter((line) => line.trim()).map((line) => line.slice(0, LINE_LENGTH).trimEnd());
}

/** The first line of the step's excerpt that matches. For patterns too loose to try on a whole log. */
export function excerptLine(step: StepRecord | undefined, pattern: RegExp): string | undefined {
  return step?.excerpt?.find((line) => pattern.test(line))?.trim();
}

/** The same, without searching paths, addresses and names in quotes, in which any word can stand. */
export function excerptMessage(step: StepRecord | undefined, pattern: RegExp): string | undefined {
  return step?.excerpt
    ?.find((line) => pattern.test(line.replaceAll(/^\$ .*|(?<!\w)'[^']*'|(?<!\S)(?!i\/o )\S*\/\S*/g, '')))
    ?.trim();
}

/** The first match in these lines. Its `input` is the line. */
export function firstMatch(lines: string[], pattern: RegExp): RegExpExecArray | undefined {
  return lines.map((line) => pattern.exec(line)).find((match) => match !== null);
}
