import { closeSync, openSync, writeSync } from 'node:fs';

const MAX_LOG_BYTES = 10_000_000;

const HEAD_BYTES = MAX_LOG_BYTES / 2;
// The rest is room for the line that says how much was dropped.
const TAIL_BYTES = MAX_LOG_BYTES - HEAD_BYTES - 200;
const REWRITE_MS = 2000;

/** A file of at most 10MB. Past that it keeps its head and its tail, and says how much was dropped between them. */
export class CappedFile {
  readonly #fd: number;
  readonly #onError: (error: unknown) => void;
  /** The latest bytes after the head, as a ring. Made only when the head is full. */
  #ring: Buffer | undefined;
  #total = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(path: string, onError: (error: unknown) => void) {
    this.#fd = openSync(path, 'wx');
    this.#onError = onError;
  }

  append(bytes: Buffer): void {
    const start = this.#total;
    this.#total += bytes.length;
    this.#write(bytes.subarray(0, Math.max(0, HEAD_BYTES + TAIL_BYTES - start)), start);
    for (let at = Math.max(0, HEAD_BYTES - start); at < bytes.length; ) {
      at += bytes.copy((this.#ring ??= Buffer.alloc(TAIL_BYTES)), (start + at - HEAD_BYTES) % TAIL_BYTES, at);
    }
    // Now and then, so that a run which is killed has a recent tail.
    if (this.#total > HEAD_BYTES + TAIL_BYTES)
      this.#timer ??= setTimeout(() => this.#rewriteTail(), REWRITE_MS).unref();
  }

  close(): void {
    if (this.#timer) this.#rewriteTail();
    closeSync(this.#fd);
  }

  #rewriteTail(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const ring = this.#ring ?? Buffer.alloc(0);
    const oldest = (this.#total - HEAD_BYTES) % TAIL_BYTES;
    const notice = `\n[Firstrun dropped ${this.#total - HEAD_BYTES - TAIL_BYTES} bytes here: a log holds 10MB at most]\n`;
    const tail = Buffer.concat([Buffer.from(notice), ring.subarray(oldest), ring.subarray(0, oldest)]);
    this.#write(tail, HEAD_BYTES);
  }

  #write(bytes: Buffer, position: number): void {
    try {
      for (let done = 0; done < bytes.length; )
        done += writeSync(this.#fd, bytes, done, bytes.length - done, position + done);
    } catch (error) {
      this.#onError(error);
    }
  }
}
