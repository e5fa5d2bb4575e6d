import { PlainTextStream } from '../../evidence/plain-text.ts';
import { LineReader } from './lines.ts';
import { mayTellOfDenial } from './output-denials.ts';

// More than the longest words of a denial.
const OVERLAP = 32;

/** Finds the chunks of a flood that the watchdog must read, at less cost than redacting them. It sees secrets. */
export class OutputSearch {
  readonly #tests: ((line: string) => boolean)[];
  readonly #plain = new PlainTextStream();
  readonly #lines = new LineReader((line) => (this.#isFound ||= this.#matters(line)));
  #isFound = false;
  #before = '';

  /** Without `tests` of the lines that matter, the bytes are only searched for denials, which is far quicker. */
  constructor(tests: ((line: string) => boolean)[]) {
    this.#tests = tests;
  }

  finds(chunk: Buffer): boolean {
    const bytes = chunk.toString('latin1');
    const seam = this.#before + bytes.slice(0, OVERLAP);
    this.#before = (bytes.length < OVERLAP ? seam : bytes).slice(-OVERLAP);
    this.#isFound = mayTellOfDenial(seam) || mayTellOfDenial(bytes);
    if (this.#tests.length === 0) return this.#isFound;
    this.#lines.push(this.#plain.push(chunk));
    // A line may go on for so long that its start would be dropped.
    return this.#isFound || this.#matters(this.#lines.unfinished);
  }

  #matters(line: string): boolean {
    return line !== '' && this.#tests.some((test) => test(line));
  }
}
