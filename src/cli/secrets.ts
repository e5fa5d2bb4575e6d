import { UserError } from '../errors/errors.ts';
import type { Secrets } from '../scenario/secrets.ts';

/** The values of the environment variables that --secret names. */
export function readSecrets(names: string[] = []): Secrets {
  return new Map(names.map((name) => [name, readSecret(name)]));
}

function readSecret(name: string): string {
  // Not repeated in the message, since NAME=value would show the value.
  if (!/^[A-Za-z_]\w*$/.test(name))
    throw new UserError(
      'usage',
      "--secret takes a variable's name, not its value.",
      'Export it, and pass only the name.',
    );
  const value = process.env[name];
  if (!value)
    throw new UserError(
      'usage',
      `The secret ${name} is not set in the environment.`,
      `Export ${name}, or drop --secret ${name}.`,
    );
  return value;
}
