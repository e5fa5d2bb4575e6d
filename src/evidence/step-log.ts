import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { UserError } from '../errors/errors.ts';
import { CappedFile, droppedLine } from './capped-file.ts';
import { storageError, writingTo } from './journal.ts';
import { OutputStream } from './output-stream.ts';
import type { Redactor } from './redactor.ts';
import { Ring } from './ring.ts';

const TAIL_LENGTH = 64_000;
const LONG_TAIL_BYTES = 1_000_000;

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
  readonly #tail = new Ring(LONG_TAIL_BYTES);
  readonly #onText: (text: string) => void;
  #fail: (error: UserError) => void = () => undefined;
  #isMidLine = false;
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
    return this.longTail.slice(-TAIL_LENGTH);
  }

  /** Stack traces can push an error out of `tail`. */
  get longTail(): string {
    return Buffer.concat(this.#tail.parts()).toString();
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
    return `${this.#isMidLine ? '\n' : ''}${line}\n`;
  }

  #append(text: string): void {
    if (text === '' || this.#closed) return;
    const bytes = Buffer.from(text);
    this.#file.append(bytes);
    this.#show(text, bytes);
  }

  #show(text: string, bytes: Buffer = Buffer.from(text)): void {
    this.#tail.append(bytes);
    this.#isMidLine = !text.endsWith('\n');
    this.#onText(text);
  }
}
