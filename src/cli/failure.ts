import { errnoOf, messageOf, type Place, placedMessage, UserError } from '../errors/errors.ts';
import { plainText } from '../evidence/plain-text.ts';
import { openTerminal, printJson } from './terminal.ts';

const STORAGE_ERRORS = ['EACCES', 'EDQUOT', 'ENOSPC', 'ENOTDIR', 'EROFS'];

/** Words an error that ended a command, and returns the exit code. */
export function reportFailure(thrown: unknown, json: boolean): number {
  const failure = describeFailure(thrown);
  const known = failure.code !== 'internal';
  const trace = !known && thrown instanceof Error ? [plainText(thrown.stack ?? '')] : [];
  const terminal = openTerminal({ json: true });
  terminal.print([`${terminal.colors.red('error:')} ${plainText(placedMessage(thrown))}`, ...trace, failure.help]);
  if (json) printJson({ error: failure });
  return known ? 2 : 1;
}

export function describeFailure(thrown: unknown): { code: string; message: string; help: string; place?: Place } {
  const error = asStorageError(thrown) ?? thrown;
  const message = plainText(messageOf(error));
  if (error instanceof UserError) return { code: error.code, message, help: plainText(error.help), place: error.place };
  return { code: 'internal', message, help: 'This is a bug in Firstrun. Please report it, with the lines above.' };
}

// A full disk or a folder that is closed to the user is no bug.
function asStorageError(error: unknown): UserError | undefined {
  if (!STORAGE_ERRORS.includes(errnoOf(error) ?? '')) return undefined;
  const help = 'Check the path, its permissions and the free space. --state-dir chooses another folder for evidence.';
  return new UserError('storage', messageOf(error), help);
}
