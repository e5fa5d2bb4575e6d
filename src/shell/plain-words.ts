import type { Command } from 'unbash';
import { readShell } from './parse.ts';

/** The words of a command that is one call, with nothing for the shell to expand. */
export function plainWords(command: string): string[] | undefined {
  const text = command.trim();
  if (!/^(?:[\w@%+=:,./ -]|'[^'\n]*'|"[^"$`\\\n]*")+$/.test(text)) return undefined;
  const call = readShell(text, ({ commands }) => commands[0]?.command);
  if (call?.type !== 'Command' || call.name === undefined || call.prefix.length > 0) return undefined;
  return wordsOf(call);
}

/** Without their quotes. Empty where it only sets variables. */
export function wordsOf({ name, args }: Command): string[] {
  return name ? [name, ...args].map((word) => (word.type === 'Word' ? word.value : word.text)) : [];
}
