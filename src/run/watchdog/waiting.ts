import { LineReader } from './lines.ts';

// Longer than the 30 s after which MongoDB's drivers give up, for a suite may then skip those tests and pass.
const WAIT_MS = 45_000;
const PERSISTENT_MS = 20_000;
const CPU_WINDOW_MS = 5000;
const BUSY_CPU_MS = 500;
const MOST_LINES = 1000;
const RETRY_WORDS =
  /refus|connect|wait|retr[iy]|attempt|unavailable|no response|try(?:ing)? again|\d(?:st|nd|rd|th) t(?:ime|ry)/i;
const NUMBER = /\d+(?:\.\d+|st|nd|rd|th)?/g;

/** Tells a step that only waits for a port from one that dials it beside its work, which prints or uses the CPU. */
export class WaitDetector {
  readonly #reader = new LineReader((line) => this.#readLine(line));
  readonly #lines = new Set<string>();
  /** When each target was dialled, since the last sign of work. */
  readonly #dials = new Map<string, { first: number; last: number }>();
  #cpu = { at: -Infinity, usedMs: 0 };
  #isMidLine = false;

  output(text: string): void {
    if (text === '') return;
    this.#reader.push(text);
    this.#isMidLine = !text.endsWith('\n');
  }

  dialled(target: string, now: number): void {
    this.#dials.set(target, { first: this.#dials.get(target)?.first ?? now, last: now });
  }

  /** Call each second, with all the CPU time that the step has used. */
  tick(now: number, usedMs: number): void {
    const isBusy = usedMs - this.#cpu.usedMs > BUSY_CPU_MS;
    if (isBusy || now - this.#cpu.at >= CPU_WINDOW_MS) this.#cpu = { at: now, usedMs };
    // Test runners print a dot for each test.
    if (isBusy || this.#isMidLine) this.#dials.clear();
    this.#isMidLine = false;
  }

  /** For how long it has dialled the target and done nothing else. */
  dialledFor(target: string): number {
    const { first = 0, last = 0 } = this.#dials.get(target) ?? {};
    return last - first;
  }

  /** It has dialled for long, or its driver has given up after a while and the step hangs. */
  isStuckOn(target: string, now: number): boolean {
    const ms = this.dialledFor(target);
    return ms >= WAIT_MS || (ms >= PERSISTENT_MS && now - (this.#dials.get(target)?.last ?? now) >= WAIT_MS);
  }

  #readLine(line: string): void {
    // In a retry's line, a counter or a time stamp is no news. In `ok 12` it is.
    const shape = RETRY_WORDS.test(line) ? line.replaceAll(NUMBER, '0') : line;
    if (this.#lines.has(shape)) return;
    if (this.#lines.size >= MOST_LINES) this.#lines.clear();
    this.#lines.add(shape);
    this.#dials.clear();
  }
}
