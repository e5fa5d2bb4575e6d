import { closeSync, ftruncateSync, openSync, writeSync } from 'node:fs';
import { Ring } from './ring.ts';

const MAX_LOG_BYTES = 10_000_000;

const HEAD_BYTES = MAX_LOG_BYTES / 2;
// The rest is room for the line that says how much was dropped.
const TAIL_BYTES = MAX_LOG_BYTES - HEAD_BYTES - 200;
const REWRITE_MS = 2000;

/** A file of at most 10MB. Past that it keeps its head and its tail, and says how much was dropped between them. */
export class CappedFile {
  readonly #fd: number;
  readonly #onError: (error: unknown) => void;
  readonly #tail = new Ring(TAIL_BYTES);
  #total = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(path: string, onError: (error: unknown) => void) {
    this.#fd = openSync(path, 'wx');
    this.#onError = onError;
  }

  get isFull(): boolean {
    return this.#total > HEAD_BYTES + TAIL_BYTES;
  }

  append(bytes: Buffer): void {
    const start = this.#total;
    this.#total += bytes.length;
    this.#write(bytes.subarray(0, Math.max(0, HEAD_BYTES + TAIL_BYTES - start)), start);
    this.#tail.append(bytes.subarray(Math.max(0, HEAD_BYTES - start)));
    // Now and then, so that a run which is killed has a recent tail.
    if (this.isFull) this.#timer ??= setTimeout(() => this.#rewriteTail(), REWRITE_MS).unref();
  }

  /** Counts bytes that a full file is not given. Its tail starts anew after them. */
  skip(count: number): void {
    this.#total += count;
    this.#tail.empty();
  }

  close(): void {
    if (this.isFull) this.#rewriteTail();
    closeSync(this.#fd);
  }

  #rewriteTail(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const dropped = this.#total - HEAD_BYTES - Math.min(this.#tail.total, TAIL_BYTES);
    let position = HEAD_BYTES;
    for (const part of [Buffer.from(`\n${droppedLine(dropped)}\n`), ...this.#tail.parts()]) {
      this.#write(part, position);
      position += part.length;
    }
    this.#tryTo(() => ftruncateSync(this.#fd, position));
  }

  #write(bytes: Buffer, position: number): void {
    this.#tryTo(() => {
      for (let done = 0; done < bytes.length; )
        done += writeSync(this.#fd, bytes, done, bytes.length - done, position + done);
    });
  }

  #tryTo(write: () => void): void {
    try {
      write();
    } catch (error) {
      this.#onError(error);
    }
  }
}

export function droppedLine(count: number): string {
  return `[Firstrun dropped ${count} bytes here: a log holds 10MB at most]`;
}
