import { compilePattern } from '../../scenario/pattern.ts';

const WINDOW_MS = 60_000;

/** Looks for one of the scenario's patterns on two lines within a minute. */
export class FatalPatterns {
  readonly #patterns: { source: string; matches: (line: string) => boolean; seenAt: number }[];

  constructor(sources: readonly string[]) {
    this.#patterns = sources.map((source) => ({ source, matches: compilePattern(source), seenAt: -Infinity }));
  }

  get tests(): ((line: string) => boolean)[] {
    return this.#patterns.map(({ matches }) => matches);
  }

  /** The pattern that this line makes fatal. */
  check(line: string, now: number): string | undefined {
    for (const pattern of this.#patterns) {
      if (!pattern.matches(line)) continue;
      if (now - pattern.seenAt <= WINDOW_MS) return pattern.source;
      pattern.seenAt = now;
    }
    return undefined;
  }
}
