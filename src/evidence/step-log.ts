import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { UserError } from '../errors/errors.ts';
import { CappedFile } from './capped-file.ts';
import { storageError, writingTo } from './journal.ts';
import { PlainTextStream } from './plain-text.ts';
import { RedactingStream, type Redactor } from './redactor.ts';

const TAIL_LENGTH = 64_000;
const LONG_TAIL_LENGTH = 1_000_000;

/** A step's log file. Output becomes plain text and is redacted before it reaches the disk or a listener. */
export class StepLog {
  /** Settles if the file cannot be written, as on a full disk. */
  readonly failed: Promise<UserError>;
  readonly #file: CappedFile;
  readonly #redactor: Redactor;
  readonly #plain = new PlainTextStream();
  readonly #redacting: RedactingStream;
  readonly #onText: (text: string) => void;
  #fail: (error: UserError) => void = () => undefined;
  #tail = '';
  #closed = false;

  constructor(path: string, redactor: Redactor, onText: (text: string) => void) {
    this.#file = writingTo(path, () => {
      mkdirSync(dirname(path), { recursive: true });
      return new CappedFile(path, (error) => this.#fail(storageError(path, error)));
    });
    this.failed = new Promise((resolve) => (this.#fail = resolve));
    this.#redactor = redactor;
    this.#redacting = new RedactingStream(redactor);
    this.#onText = onText;
  }

  get tail(): string {
    return this.#tail.slice(-TAIL_LENGTH);
  }

  /** Stack traces can push an error out of `tail`. */
  get longTail(): string {
    return this.#tail.slice(-LONG_TAIL_LENGTH);
  }

  /** Takes what the step printed, and returns the part of it that is now in the log. */
  output(chunk: Uint8Array): string {
    const text = this.#redacting.push(this.#plain.push(chunk));
    this.#append(text);
    return text;
  }

  /** Call when a command has ended, for the last bytes that were held back. */
  flush(): string {
    const text = this.#redacting.push(this.#plain.end()) + this.#redacting.end();
    this.#append(text);
    return text;
  }

  /** A line of Firstrun's own. */
  note(line: string): void {
    this.#append(`${this.#tail === '' || this.#tail.endsWith('\n') ? '' : '\n'}${this.#redactor.clean(line)}\n`);
  }

  close(): void {
    if (!this.#closed) this.#file.close();
    this.#closed = true;
  }

  #append(text: string): void {
    if (text === '' || this.#closed) return;
    this.#tail = this.#tail.length > 2 * LONG_TAIL_LENGTH ? this.longTail + text : this.#tail + text;
    this.#file.append(Buffer.from(text));
    this.#onText(text);
  }
}
