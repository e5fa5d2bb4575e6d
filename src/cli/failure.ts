import { messageOf, placedMessage, UserError } from '../errors.ts';
import { plainText } from '../evidence/plain-text.ts';
import { openTerminal, printJson } from './terminal.ts';

/** Words an error that ended a command, and returns the exit code. */
export function reportFailure(error: unknown, json: boolean): number {
  const known = error instanceof UserError;
  const message = plainText(messageOf(error));
  const help = known ? plainText(error.help) : 'This is a bug in Firstrun. Please report it, with the lines above.';
  const place = known ? error.place : undefined;
  const trace = !known && error instanceof Error ? [plainText(error.stack ?? '')] : [];
  const terminal = openTerminal({ json: true });
  terminal.print([`${terminal.colors.red('error:')} ${plainText(placedMessage(error))}`, ...trace, help]);
  if (json) printJson({ error: { code: known ? error.code : 'internal', message, help, place } });
  return known ? 2 : 1;
}
