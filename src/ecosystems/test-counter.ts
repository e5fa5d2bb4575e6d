import type { TestCounts } from '../evidence/record.ts';
import { ECOSYSTEMS } from './all.ts';
import type { TestSummary } from './ecosystem.ts';

// Every runner's, whatever the project: a package script can call pytest, and a Makefile anything.
const SUMMARIES = ECOSYSTEMS.flatMap(({ testSummaries = [] }) => testSummaries);
// What task runners put before a member's output: `[web] `, `web:test: `, `packages/web test: `.
const MEMBER_PREFIX = /^(?:\[[^\]]{1,100}\]:?|\S{1,200}(?: \S{1,100})?:) /;
const LONGEST_SUMMARY = 400;
const SOURCES = SUMMARIES.flatMap(({ line, opens }) => (opens ? [line.source, opens.source] : line.source));
// Nearly all lines are no summary, which one pattern tells far sooner than each in turn. It cannot repeat a group's name.
const ANY_SUMMARY = new RegExp(`^(?:${SOURCES.join('|').replaceAll(/\(\?<\w+>/g, '(?:')})`);

/** Sums the summaries that test runners print in one step. */
export class TestCounter {
  #counts: TestCounts | undefined;
  #fallback: TestCounts | undefined;
  #ranUncounted = false;
  /** The summaries of a runner that is running others. Until one comes, no other counts. */
  #awaited: TestSummary[] = [];
  #lastFailed = false;

  /** No summary of passing tests has followed the last one of failures. */
  get endsInFailure(): boolean {
    return this.#counts ? this.#lastFailed : Boolean(this.#fallback?.failed);
  }

  /** Undefined where no count is known. */
  get counts(): TestCounts | undefined {
    const counts = this.#counts ?? (this.#ranUncounted ? undefined : this.#fallback);
    return this.#ranUncounted && !counts?.passed && !counts?.failed ? undefined : counts;
  }

  read(line: string): void {
    summariesIn(line).some((text) => this.#add(text));
  }

  /** False for a line that `read` would pass over. */
  mayCount(line: string): boolean {
    return summariesIn(line).length > 0;
  }

  #add(text: string): boolean {
    const opened = SUMMARIES.filter(({ opens }) => opens?.test(text));
    if (opened.length > 0) this.#awaited = opened;
    for (const summary of this.#awaited.length > 0 ? this.#awaited : SUMMARIES) {
      const match = summary.line.exec(text);
      if (!match) continue;
      this.#awaited = [];
      const found = summary.read(match);
      if (found === 'uncounted') this.#ranUncounted = true;
      else if (summary.isFallback) this.#fallback = add(this.#fallback, found);
      else {
        this.#counts = add(this.#counts, found);
        if (found.failed || (found.passed ?? 0) > 0) this.#lastFailed = Boolean(found.failed);
      }
      return true;
    }
    return false;
  }
}

/** The line, and the line without a member's prefix, where they look like a summary. */
function summariesIn(line: string): string[] {
  if (line.length > LONGEST_SUMMARY) return [];
  const prefix = (line.startsWith('[') || line.includes(': ')) && MEMBER_PREFIX.exec(line)?.[0];
  const texts = prefix ? [line.trimEnd(), line.slice(prefix.length).trimEnd()] : [line.trimEnd()];
  return texts.filter((text) => ANY_SUMMARY.test(text));
}

function add(counts: TestCounts | undefined, found: Partial<TestCounts>): TestCounts {
  const sum = (key: keyof TestCounts): number => Math.max(0, (counts?.[key] ?? 0) + (found[key] ?? 0));
  return { passed: sum('passed'), failed: sum('failed'), skipped: sum('skipped') };
}
