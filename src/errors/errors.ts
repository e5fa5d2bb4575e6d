/** Programs match on these, so a code is never renamed. */
export type ErrorCode =
  | 'usage'
  | 'bad-scenario'
  | 'out-of-scope'
  | 'unsafe-ref'
  | 'machine'
  | 'storage'
  | 'unknown-run'
  | 'expired-run'
  | 'pruned-run'
  | 'not-kept'
  | 'corrupt-evidence'
  | 'newer-format'
  | 'github'
  | 'no-patch'
  | 'patch-cut'
  | 'patch-redacted'
  | 'patch-rejected'
  | 'wrong-commit'
  | 'dirty-tree'
  | 'file-in-the-way';

export interface Place {
  file: string;
  line?: number;
}

/** Something that the caller can mend, as opposed to a bug. The command line exits 2 on it. */
export class UserError extends Error {
  override readonly name = 'UserError';
  readonly code: ErrorCode;
  /** What to do about it. */
  readonly help: string;
  readonly place: Place | undefined;

  constructor(code: ErrorCode, message: string, help: string, place?: Place) {
    super(message);
    this.code = code;
    this.help = help;
    this.place = place;
  }
}

/** The network policy refused a request of the runner's own. */
export class HostDenied extends Error {}

// Errors from Node's core can come from another realm, so neither of these uses instanceof.
export function messageOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);
}

export function errnoOf(error: unknown): string | undefined {
  return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : undefined;
}

/** What `work` gives, or undefined where it throws. For look-ups whose failure only means that nothing is there. */
export function orUndefined<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** The message, led by its place unless it already names it. */
export function placedMessage(error: unknown): string {
  const message = messageOf(error);
  const place = error instanceof UserError ? error.place : undefined;
  const where = place && `${place.file}${place.line ? `:${place.line}` : ''}`;
  return where && !message.includes(where) ? `${where}: ${message}` : message;
}
