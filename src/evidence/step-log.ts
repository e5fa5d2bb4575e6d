import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { UserError } from '../errors/errors.ts';
import { CappedFile, droppedLine } from './capped-file.ts';
import { storageError, writingTo } from './journal.ts';
import { OutputStream } from './output-stream.ts';
import type { Redactor } from './redactor.ts';

const TAIL_LENGTH = 64_000;
const LONG_TAIL_LENGTH = 1_000_000;

/** Follows what the step prints, without Firstrun's own lines. */
export interface OutputReader {
  /** Asked once the log is full. A chunk that it does not need may be dropped unread. */
  needs(chunk: Buffer): boolean;
  text(text: string): void;
  gap(): void;
}

/** A step's log file. Output becomes plain text and is redacted before it reaches the disk or a listener. */
export class StepLog {
  /** Settles if the file cannot be written, as on a full disk. */
  readonly failed: Promise<UserError>;
  reader: OutputReader | undefined;
  readonly #file: CappedFile;
  readonly #redactor: Redactor;
  readonly #stream: OutputStream;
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
    this.#stream = new OutputStream(redactor, {
      text: (text) => {
        this.#append(text);
        this.reader?.text(text);
      },
      gap: (count) => {
        this.#file.skip(count);
        this.#show(this.#ownLine(droppedLine(count)));
        this.reader?.gap();
      },
    });
    this.#onText = onText;
  }

  get tail(): string {
    return this.#tail.slice(-TAIL_LENGTH);
  }

  /** Stack traces can push an error out of `tail`. */
  get longTail(): string {
    return this.#tail.slice(-LONG_TAIL_LENGTH);
  }

  /** Takes what the step printed. */
  output(chunk: Buffer): void {
    if (!this.#closed) this.#stream.push(chunk, this.#file.isFull && !this.reader?.needs(chunk));
  }

  /** Call when a command has ended, for the last bytes that were held back. */
  flush(): void {
    this.#stream.end();
  }

  /** A line of Firstrun's own. */
  note(line: string): void {
    this.#stream.catchUp();
    this.#append(this.#ownLine(this.#redactor.clean(line)));
  }

  close(): void {
    this.#stream.catchUp();
    if (!this.#closed) this.#file.close();
    this.#closed = true;
  }

  #ownLine(line: string): string {
    return `${this.#tail === '' || this.#tail.endsWith('\n') ? '' : '\n'}${line}\n`;
  }

  #append(text: string): void {
    if (text === '' || this.#closed) return;
    this.#file.append(Buffer.from(text));
    this.#show(text);
  }

  #show(text: string): void {
    this.#tail = this.#tail.length > 2 * LONG_TAIL_LENGTH ? this.longTail + text : this.#tail + text;
    this.#onText(text);
  }
}
