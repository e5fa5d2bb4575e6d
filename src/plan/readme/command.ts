import type { Snippet } from './snippets.ts';

/** Why a command does not run. */
export interface Omission {
  reason: string;
  /** The setup may need it, so a pass proves less. */
  matters?: boolean;
}

/** One thing that the reader is told to type. */
export interface Command {
  text: string;
  line: number;
  /** Those of a single call, without the variables before it. Empty for anything else. */
  words: string[];
  /** The comment above it, or beside it. */
  label: string;
  inBackground?: boolean;
  /** All that it does is to set variables. */
  assigns?: boolean;
  /** A comment says to run it, whatever stands around it. */
  isMarked?: boolean;
  snippet: Snippet;
  omitted?: Omission;
}

export function omit(command: Command, reason: string, matters?: boolean): void {
  command.omitted ??= { reason, matters };
}

export function kept(commands: Command[]): Command[] {
  return commands.filter(({ omitted }) => !omitted);
}

/** A command's words as one line, for patterns. A compound command has only its text. */
export function wording({ words, text }: Command): string {
  return (words.length > 0 ? words.join(' ') : text).slice(0, 1000);
}
