import { PlainTextStream, plainText } from './plain-text.ts';
import { RedactingStream, type Redactor } from './redactor.ts';
import { Ring } from './ring.ts';

// More than a log's tail, as escape sequences take up some of it.
const BACKLOG_BYTES = 6_000_000;
const BACKLOG_MS = 2000;
// Read after a chunk that could not wait, so that its last line ends and is no longer held back.
const RUN_OUT_BYTES = 100_000;
// Read after a gap and thrown away, as it may be the rest of a secret. Far more than the longest that is matched.
const RUN_IN_LENGTH = 32_000;
const SLICE_BYTES = 32_000;
const SAMPLE_BYTES = 256;

export interface OutputSink {
  text(text: string): void;
  /** This many bytes are missing between the texts before and after. */
  gap(count: number): void;
}

/** Turns a command's bytes into redacted plain text. Of a flood that may wait, it reads only the end, at intervals. */
export class OutputStream {
  readonly #plain = new PlainTextStream();
  readonly #redacting: RedactingStream;
  readonly #sink: OutputSink;
  readonly #backlog: Ring;
  #timer: NodeJS.Timeout | undefined;
  #runOut = 0;
  #gap: { bytes: number; runIn: number } | undefined;

  constructor(redactor: Redactor, sink: OutputSink, backlogBytes = BACKLOG_BYTES) {
    this.#redacting = new RedactingStream(redactor);
    this.#sink = sink;
    this.#backlog = new Ring(backlogBytes);
  }

  /** A chunk that `mayWait` is lost if a backlog's worth of such chunks follows it before the next reading. */
  push(chunk: Buffer, mayWait: boolean): void {
    if (mayWait && this.#runOut <= 0 && hasText(chunk)) {
      this.#backlog.append(chunk);
      this.#timer ??= setTimeout(() => this.catchUp(), BACKLOG_MS).unref();
      return;
    }
    this.#runOut = mayWait ? this.#runOut - chunk.length : RUN_OUT_BYTES;
    this.catchUp();
    this.#read(chunk);
  }

  /** Reads what waits. */
  catchUp(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const { overwritten } = this.#backlog;
    const parts = this.#backlog.parts();
    this.#backlog.empty();
    if (overwritten > 0) {
      // What was held back may be the start of a secret, whose rest is gone.
      const bytes = (this.#gap?.bytes ?? 0) + overwritten + Buffer.byteLength(this.#takeHeld());
      this.#gap = { bytes, runIn: RUN_IN_LENGTH };
    }
    for (const part of parts)
      for (let at = 0; at < part.length; at += SLICE_BYTES) this.#read(part.subarray(at, at + SLICE_BYTES));
  }

  /** Call when a command has ended, for the last bytes that were held back. */
  end(): void {
    this.catchUp();
    this.#pass(this.#takeHeld(), Infinity);
  }

  #read(bytes: Buffer): void {
    const plain = this.#plain.push(bytes);
    this.#pass(this.#redacting.push(plain), plain.length);
  }

  #takeHeld(): string {
    return this.#redacting.push(this.#plain.end()) + this.#redacting.end();
  }

  #pass(text: string, lengthRead: number): void {
    const gap = this.#gap;
    if (!gap) return this.#sink.text(text);
    gap.bytes += Buffer.byteLength(text);
    gap.runIn -= lengthRead;
    if (gap.runIn > 0) return;
    this.#gap = undefined;
    this.#sink.gap(gap.bytes);
  }
}

/** Control characters take no room in a log, so a flood of them must not push text out of the backlog. */
function hasText(chunk: Buffer): boolean {
  const sample = chunk.toString('utf8', 0, SAMPLE_BYTES);
  return plainText(sample).length >= sample.length / 8;
}
