const SPIN_DENIALS = 100;
const SPIN_MS = 30_000;
const MOST_LINES = 1000;

/**
 * Tells a step that is stuck from one that only meets a harmless or unproven denial often: the same denial keeps
 * coming, for a long time, and the step prints nothing new.
 */
export class SpinDetector {
  readonly #lines = new Set<string>();
  readonly #runs = new Map<string, { count: number; since: number }>();

  #isWatching = false;

  get isWatching(): boolean {
    return this.#isWatching;
  }

  line(line: string): void {
    // Most steps meet no denial, and must not pay for this on every line.
    if (!this.#isWatching) return;
    // A counter or a time stamp is no news.
    const shape = line.replaceAll(/\d+/g, '0');
    if (this.#lines.has(shape)) return;
    if (this.#lines.size >= MOST_LINES) this.#lines.clear();
    this.#lines.add(shape);
    this.reset();
  }

  /** How often the denial has come with nothing new between, and whether that makes a spin. */
  denial(target: string, now: number, windowMs: number): { count: number; isSpinning: boolean } {
    this.#isWatching = true;
    if (this.#runs.size >= MOST_LINES) this.reset();
    const { count: before = 0, since = now } = this.#runs.get(target) ?? {};
    const count = before + 1;
    this.#runs.set(target, { count, since });
    return { count, isSpinning: count >= SPIN_DENIALS && now - since >= Math.min(SPIN_MS, windowMs) };
  }

  reset(): void {
    this.#runs.clear();
  }
}
