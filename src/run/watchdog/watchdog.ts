import type { Trigger } from '../../evidence/record.ts';
import type { ProcessTree } from '../../sandbox/sandbox.ts';
import type { BackoffSettings } from '../../scenario/scenario.ts';
import { formatDuration } from '../../units.ts';
import { type Denial, DenialHistory } from './backoff.ts';
import { FatalPatterns } from './fatal-patterns.ts';
import { LineReader } from './lines.ts';
import { denialIn, type PathView } from './output-denials.ts';
import { Pause } from './pause.ts';

export interface Trip {
  trigger: Trigger;
  reason: string;
  help?: string;
  denial?: Denial;
}

export interface WatchdogLimits {
  silenceMs: number;
  /** The step's own limit, and how to word it. */
  timeout?: { ms: number; reason: string };
  fatalPatterns: readonly string[];
  backoff: BackoffSettings;
  paths: PathView;
}

export interface WatchdogListener {
  /** A line for the log, to be shown at once. */
  say(line: string): void;
  denied(denial: Denial, source: 'gate' | 'output'): void;
  paused(denial: Denial, ms: number): void;
}

const MOST_WARNINGS = 100;

/** Watches one step, and decides when it must stop. The first trigger wins. */
export class Watchdog {
  readonly tripped: Promise<Trip>;
  trip: Trip | undefined;
  /** What a pause acts on. */
  tree: Pick<ProcessTree, 'signal'> | undefined;

  readonly #limits: WatchdogLimits;
  readonly #listener: WatchdogListener;
  // Apart, so that nothing a step prints can touch the gate's counts.
  readonly #history = { gate: new DenialHistory(), output: new DenialHistory() };
  readonly #lines = new LineReader((line) => this.#readLine(line));
  readonly #patterns: FatalPatterns;
  readonly #pause = new Pause();
  #silence: NodeJS.Timeout | undefined;
  #timeout: NodeJS.Timeout | undefined;
  #resolve: (trip: Trip) => void = () => undefined;
  #warnings = 0;
  #done = false;

  constructor(limits: WatchdogLimits, listener: WatchdogListener) {
    this.#limits = limits;
    this.#listener = listener;
    this.#patterns = new FatalPatterns(limits.fatalPatterns);
    this.tripped = new Promise((resolve) => (this.#resolve = resolve));
    this.#silence = setTimeout(() => {
      if (this.#pause.active) return;
      const help = 'Make the step print its progress, or raise watchdog.silence.';
      this.stop({ trigger: 'silence', reason: `printed nothing for ${formatDuration(limits.silenceMs)}`, help });
    }, limits.silenceMs);
    const { timeout } = limits;
    const help = "Find what it waits for at the log's end, or raise the step's `timeout`.";
    this.#timeout =
      timeout && setTimeout(() => this.stop({ trigger: 'wall-clock', reason: timeout.reason, help }), timeout.ms);
  }

  /** Any bytes end a silence, also those that leave no `text`. */
  output(text: string): void {
    this.#silence?.refresh();
    this.#lines.push(text);
  }

  endOfOutput(): void {
    this.#lines.end();
  }

  denial(denial: Denial, source: 'gate' | 'output', settings: BackoffSettings = this.#limits.backoff): void {
    if (this.#done) return;
    this.#listener.denied(denial, source);
    const { action, count } = this.#history[source].record(denial, performance.now(), settings);
    if (action === 'none') return;
    const pauses =
      action === 'delay' &&
      settings.delayMs > 0 &&
      this.tree !== undefined &&
      this.#pause.begin(this.tree, settings.delayMs, () => this.#silence?.refresh());
    if (pauses) this.#listener.paused(denial, settings.delayMs);
    const facts = `${denial.operation} ${denial.target} denied, count ${count}, delay ${pauses ? settings.delayMs : 0}ms`;
    if (action === 'fail-fast') {
      this.#listener.say(`[SandboxBackoff: ERROR] ${facts}: failing fast`);
      const times = count === 1 ? 'once' : `${count} times`;
      this.stop({ trigger: 'sandbox-denial', reason: `denied ${denial.operation} ${denial.target} ${times}`, denial });
    } else if (pauses || this.#warnings++ < MOST_WARNINGS) this.#listener.say(`[SandboxBackoff: WARN] ${facts}`);
  }

  stop(trip: Trip): void {
    if (this.#done) return;
    this.trip = trip;
    this.dispose();
    this.#listener.say(`[Watchdog: ${trip.trigger}] Stopping the step: ${trip.reason}`);
    this.#resolve(trip);
  }

  /** For an app that is ready: from here on it may be quiet, and stay as long as the scenario does. */
  stopClocks(): void {
    clearTimeout(this.#silence);
    clearTimeout(this.#timeout);
    this.#silence = undefined;
  }

  dispose(): void {
    this.#done = true;
    this.stopClocks();
    this.#pause.cancel();
  }

  #readLine(line: string): void {
    if (this.#done) return;
    if (line.startsWith('Running: ')) this.#history.output.clear();
    const pattern = this.#patterns.check(line, performance.now());
    if (pattern !== undefined) {
      const help = 'Mend the cause of those lines, or narrow watchdog.fatal-patterns.';
      return this.stop({ trigger: 'fatal-pattern', reason: `printed /${pattern}/ twice within a minute`, help });
    }
    const denial = denialIn(line, this.#limits.paths);
    if (denial) this.denial(denial, 'output');
  }
}
