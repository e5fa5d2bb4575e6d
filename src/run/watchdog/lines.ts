const LONGEST_LINE = 4096;

/** Puts lines together from pieces. Of a longer line only the start is kept, so memory and matching stay bounded. */
export class LineReader {
  readonly #onLine: (line: string) => void;
  #line = '';
  #isFragment = false;

  constructor(onLine: (line: string) => void) {
    this.#onLine = onLine;
  }

  get unfinished(): string {
    return this.#line;
  }

  push(text: string): void {
    for (let start = 0; start < text.length; ) {
      const newline = text.indexOf('\n', start);
      const end = newline === -1 ? text.length : newline;
      this.#line += text.slice(start, Math.min(end, start + LONGEST_LINE - this.#line.length));
      if (newline !== -1) this.end();
      start = end + 1;
    }
  }

  /** Text is missing here. The parts of lines on both sides could be misread as whole ones, and are passed over. */
  gap(): void {
    if (this.#line.length === LONGEST_LINE) this.end();
    this.#isFragment = true;
  }

  end(): void {
    const line = this.#isFragment ? '' : this.#line;
    this.#isFragment = false;
    this.#line = '';
    if (line !== '') this.#onLine(line);
  }
}
