import type { ScenarioEvent } from '../evidence/events.ts';
import { Journal } from '../evidence/journal.ts';
import type { Connection, Notice, RunRecord, ScenarioRecord, StepRecord } from '../evidence/record.ts';
import type { Redactor } from '../evidence/redactor.ts';
import type { Emit } from './events.ts';

const FOLLOW_MS = 200;

/** Where a scenario's stages send their events. They go to the journal and the front end, and cannot be read back. */
export class Recorder {
  readonly runDir: string;
  readonly #journal: Journal;
  readonly #name: string;
  readonly #frontEnd: Emit;
  readonly #followed = new Set<() => void>();
  readonly #noticed = new Set<string>();

  constructor(journal: Journal, name: string, frontEnd: Emit) {
    this.runDir = journal.runDir;
    this.#journal = journal;
    this.#name = name;
    this.#frontEnd = frontEnd;
  }

  emit(event: ScenarioEvent): void {
    if (event.type === 'step-end' || event.type === 'verdict') for (const update of this.#followed) update();
    this.#journal.append({ ...event, name: this.#name });
    const scenario = this.#scenario();
    switch (event.type) {
      case 'scenario-start':
      case 'scenario-planned':
      case 'scenario-end':
        return this.#frontEnd({ type: event.type, scenario });
      case 'step-start':
      case 'step-end':
        return this.#frontEnd({ type: event.type, scenario, step: this.#step(event.step) });
      case 'notice':
        return this.#frontEnd({ type: event.type, scenario, notice: scenario.notices.at(-1) as Notice });
    }
  }

  facts(facts: Partial<ScenarioRecord>): void {
    this.emit({ type: 'scenario-facts', facts });
  }

  stepFacts(step: string, facts: Partial<StepRecord>): void {
    this.emit({ type: 'step-facts', step, facts });
  }

  /** Each message is told once. */
  notices(notices: readonly Notice[]): void {
    for (const notice of notices) {
      if (!this.#noticed.has(notice.message)) this.emit({ type: 'notice', notice });
      this.#noticed.add(notice.message);
    }
  }

  /** For tallies that change in bursts: emits them at intervals and at each step's end, until the result is called. */
  follow(read: () => ScenarioEvent): () => void {
    let last: string | undefined;
    const update = (): void => {
      const event = read();
      const text = JSON.stringify(event);
      if (text !== last) this.emit(event);
      last = text;
    };
    const timer = setInterval(update, FOLLOW_MS).unref();
    this.#followed.add(update);
    return () => {
      clearInterval(timer);
      if (this.#followed.delete(update)) update();
    };
  }

  /** Throws unless all events so far are on disk. */
  requireSaved(): void {
    this.#journal.requireSaved();
  }

  /** These are only for the front end, as the log and the ledger hold the same. */
  showProgress(message: string): void {
    this.#frontEnd({ type: 'progress', ...this.#journal.redacted({ message }) });
  }

  showOutput(step: string, text: string): void {
    this.#frontEnd({ type: 'output', scenario: this.#scenario(), step: this.#step(step), text });
  }

  showWatchdog(step: string, line: string): void {
    this.#frontEnd({
      type: 'watchdog',
      scenario: this.#scenario(),
      step: this.#step(step),
      ...this.#journal.redacted({ line }),
    });
  }

  showDenial(connection: Connection): void {
    this.#frontEnd({ type: 'denial', scenario: this.#scenario(), connection: this.#journal.redacted(connection) });
  }

  #scenario(): ScenarioRecord {
    return this.#journal.record.scenarios.find(({ name }) => name === this.#name) as ScenarioRecord;
  }

  #step(step: string): StepRecord {
    return this.#scenario().steps.find(({ id }) => id === step) as StepRecord;
  }
}

/** For what happens after a run has ended: it goes into a copy of the record in `folder`, and is no evidence. */
export async function withScratchRecorder<Result>(
  { record, name, folder, redactor }: { record: RunRecord; name: string; folder: string; redactor: Redactor },
  frontEnd: Emit,
  use: (recorder: Recorder) => Promise<Result>,
): Promise<Result> {
  const journal = new Journal(record, folder, redactor);
  try {
    return await use(new Recorder(journal, name, frontEnd));
  } finally {
    journal.release();
    journal.finish();
  }
}
