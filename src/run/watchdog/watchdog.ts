import type { TestCounter } from '../../ecosystems/test-counter.ts';
import type { WatchdogReason } from '../../evidence/reason.ts';
import type { RefusedDial, Trigger } from '../../evidence/record.ts';
import { word } from '../../report/reasons.ts';
import type { ProcessTree } from '../../sandbox/sandbox.ts';
import type { BackoffSettings } from '../../scenario/scenario.ts';
import { type Denial, DenialHistory, keyOf } from './backoff.ts';
import type { DenialTally } from './denial-tally.ts';
import { FatalPatterns } from './fatal-patterns.ts';
import { LineReader } from './lines.ts';
import { denialIn, type PathView } from './output-denials.ts';
import { OutputSearch } from './output-search.ts';
import { Pause } from './pause.ts';
import { SpinDetector } from './spin.ts';

export interface WatchdogStop {
  trigger: Trigger;
  why: WatchdogReason;
}

export interface WatchdogLimits {
  silenceMs: number;
  /** The step's own limit. */
  timeout?: { code: 'timeout' | 'ready-timeout'; ms: number };
  fatalPatterns: readonly string[];
  backoff: BackoffSettings;
  paths: PathView;
}

export interface WatchdogListener {
  /** A line for the log, to be shown at once. */
  say(line: string): void;
  /** It is given the lines of a test step. */
  tests?: Pick<TestCounter, 'read' | 'mayCount'>;
  denials: DenialTally;
}

const MOST_WARNINGS = 100;

/** Watches one step, and decides when it must stop. The first trigger wins. */
export class Watchdog {
  readonly tripped: Promise<WatchdogStop>;
  trip: WatchdogStop | undefined;
  /** What a pause acts on. */
  tree: Pick<ProcessTree, 'signal'> | undefined;

  readonly #limits: WatchdogLimits;
  readonly #listener: WatchdogListener;
  readonly #history = new DenialHistory();
  readonly #spin = new SpinDetector();
  readonly #lines = new LineReader((line) => this.#readLine(line));
  readonly #patterns: FatalPatterns;
  readonly #search: OutputSearch;
  readonly #pause = new Pause();
  #silence: NodeJS.Timeout | undefined;
  #timeout: NodeJS.Timeout | undefined;
  #resolve: (trip: WatchdogStop) => void = () => undefined;
  #warnings = 0;
  #done = false;

  constructor(limits: WatchdogLimits, listener: WatchdogListener) {
    this.#limits = limits;
    this.#listener = listener;
    this.#patterns = new FatalPatterns(limits.fatalPatterns);
    const { tests } = listener;
    this.#search = new OutputSearch([
      ...this.#patterns.tests,
      ...(tests ? [(line: string) => tests.mayCount(line)] : []),
    ]);
    this.tripped = new Promise((resolve) => (this.#resolve = resolve));
    this.#silence = setTimeout(() => {
      if (!this.#pause.active) this.stop({ trigger: 'silence', why: { code: 'silence', ms: limits.silenceMs } });
    }, limits.silenceMs);
    const { timeout } = limits;
    this.#timeout = timeout && setTimeout(() => this.stop({ trigger: 'wall-clock', why: timeout }), timeout.ms);
  }

  /** Any bytes end a silence, also those that leave no text. */
  sawOutput(): void {
    this.#silence?.refresh();
  }

  output(text: string): void {
    this.#lines.push(text);
  }

  /** For a chunk that may never come to `output`: whether it could change the step's result. */
  needs(chunk: Buffer): boolean {
    return this.#spin.isWatching || this.#search.finds(chunk);
  }

  gap(): void {
    this.#lines.gap();
  }

  endOfOutput(): void {
    this.#lines.end();
  }

  /** A connection that the gate refused. */
  denial(denial: Denial, settings: BackoffSettings = this.#limits.backoff): void {
    if (this.#done) return;
    this.#listener.denials.denied(denial, 'gate');
    const { action, count } = this.#history.record(denial, performance.now(), settings);
    if (action === 'none') return;
    const pauses =
      action === 'delay' &&
      settings.delayMs > 0 &&
      this.tree !== undefined &&
      this.#pause.begin(this.tree, settings.delayMs, () => this.#silence?.refresh());
    if (pauses) this.#listener.denials.paused(denial, settings.delayMs);
    if (action === 'fail-fast') this.#failFast(denial, count);
    else if (pauses || this.#warnings++ < MOST_WARNINGS)
      this.#listener.say(`[SandboxBackoff: WARN] ${factsOf(denial, count, pauses ? settings.delayMs : 0)}`);
  }

  /** Telemetry, or a denial that is only told of in the output. Setups that work have both, so there is no backoff. */
  harmlessDenial(denial: Denial, source: 'gate' | 'output'): void {
    if (this.#done) return;
    this.#listener.denials.denied(denial, source);
    const { enabled, windowMs } = this.#limits.backoff;
    const { count, isSpinning } = this.#spin.denial(keyOf(denial), performance.now(), windowMs);
    if (enabled && isSpinning && !this.#mayIdle) this.#failFast(denial, count);
  }

  waitsForService(dial: RefusedDial): void {
    if (!this.#mayIdle) this.stop({ trigger: 'service-missing', why: { code: 'service-missing', dial } });
  }

  stop(trip: WatchdogStop): void {
    if (this.#done) return;
    this.trip = trip;
    this.dispose();
    this.#listener.say(`[Watchdog: ${trip.trigger}] Stopping the step: ${word(trip.why).reason}`);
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

  /** An app that is ready may, for as long as the scenario lasts. */
  get #mayIdle(): boolean {
    return this.#silence === undefined;
  }

  #failFast(denial: Denial, count: number): void {
    this.#listener.say(`[SandboxBackoff: ERROR] ${factsOf(denial, count, 0)}: failing fast`);
    this.stop({ trigger: 'sandbox-denial', why: { code: 'denied', ...denial, count } });
  }

  #readLine(line: string): void {
    this.#listener.tests?.read(line);
    if (this.#done) return;
    this.#spin.line(line);
    if (line.startsWith('Running: ')) this.#spin.reset();
    const pattern = this.#patterns.check(line, performance.now());
    if (pattern !== undefined) return this.stop({ trigger: 'fatal-pattern', why: { code: 'fatal-pattern', pattern } });
    const denial = denialIn(line, this.#limits.paths);
    if (denial) this.harmlessDenial(denial, 'output');
  }
}

function factsOf(denial: Denial, count: number, delayMs: number): string {
  return `${keyOf(denial)} denied, count ${count}, delay ${delayMs}ms`;
}
