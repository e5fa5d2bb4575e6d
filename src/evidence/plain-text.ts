/* oxlint-disable no-control-regex -- control characters are this file's subject */
const SEQUENCE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|[\]PX^_][^\x07\x1b\n]{0,2000}(?:\x07|\x1b\\)|[ -/]*[0-~])/g;
const UNFINISHED = /\x1b(?:\[[0-?]*[ -/]*|[\]PX^_][^\x07\x1b\n]*\x1b?|[ -/]*)$|\r+$/;
// With the marks that reorder text on screen.
const CONTROL = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+/g;
const LONGEST_SEQUENCE = 2048;

/** Text that cannot act on a terminal: no escape sequence, and no control character but newline and tab. */
export function plainText(text: string): string {
  const bare = text.replace(SEQUENCE, '');
  return (bare.includes('\r') ? bare.replace(/\r+\n?/g, '\n') : bare).replace(CONTROL, '');
}

/** `plainText` for bytes that arrive in pieces, which may split a character or a sequence. */
export class PlainTextStream {
  readonly #decoder = new TextDecoder();
  #held = '';

  push(chunk: Uint8Array): string {
    const text = this.#held + this.#decoder.decode(chunk, { stream: true });
    this.#held = UNFINISHED.exec(text.slice(-LONGEST_SEQUENCE))?.[0] ?? '';
    return plainText(text.slice(0, text.length - this.#held.length));
  }

  end(): string {
    const text = this.#held + this.#decoder.decode();
    this.#held = '';
    return plainText(text);
  }
}
