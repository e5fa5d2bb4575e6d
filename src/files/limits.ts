import { UserError } from '../errors/errors.ts';

// docs/limits.md states each of these.

/** A lockfile, a registry's answer or a stored report. */
export const MAX_FILE_BYTES = 64_000_000;
export const MAX_MANIFEST_BYTES = 5_000_000;
export const MAX_SETTINGS_BYTES = 200_000;
/** One string of a JSON file, or one line of a lockfile in another format. */
export const MAX_VALUE_LENGTH = 500_000;
export const MAX_NESTING = 100;
/** What is parsed takes memory by its parts, of which a small file can have very many. */
export const MAX_PARTS = 3_000_000;
export const MAX_PACKAGES = 200_000;

export const TOO_DEEP = `is nested more than ${MAX_NESTING} deep`;
const SHORTEN = 'Check that it is the right file, and shorten or regenerate it.';

/** An input is past a limit. Unlike a broken file, it is never passed over: its own tool may well read it. */
export class PastLimit extends UserError {
  /** What follows the file's name in the message. */
  readonly excess: string;

  constructor(file: string, excess: string, remedy: string = SHORTEN, line?: number) {
    super('bad-scenario', `${file} ${excess}`, `${remedy} See docs/limits.md.`, { file, line });
    this.excess = excess;
  }

  get sentences(): string {
    return `${this.message}. ${this.help}`;
  }
}

export function checkBytes(file: string, bytes: number, most: number): void {
  if (bytes > most) throw new PastLimit(file, `is larger than ${sizeText(most)}`);
}

export function checkCount(file: string, count: number, most: number, things: string, remedy?: string): void {
  if (count > most) throw new PastLimit(file, `has more than ${countText(most)} ${things}`, remedy);
}

export function tooDeep(file: string, line?: number): PastLimit {
  return new PastLimit(file, TOO_DEEP, 'Flatten it, or close its brackets.', line);
}

/** What `read` gives, or undefined where its file is broken. */
export function unlessBroken<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof PastLimit) throw error;
    return undefined;
  }
}

export function sizeText(bytes: number): string {
  return bytes < 1e6 ? `${bytes / 1e3}KB` : bytes < 1e9 ? `${bytes / 1e6}MB` : `${bytes / 1e9}GB`;
}

export function countText(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
