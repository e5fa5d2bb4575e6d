import type { Connection, Notice, ScenarioRecord, StepRecord } from '../evidence/record.ts';

/** What a run tells its front end as it goes. All text is redacted and free of control characters. */
export type RunEvent =
  | { type: 'progress'; message: string }
  | { type: 'scenario-start'; scenario: ScenarioRecord }
  | { type: 'scenario-planned'; scenario: ScenarioRecord }
  | { type: 'notice'; scenario: ScenarioRecord; notice: Notice }
  | { type: 'step-start'; scenario: ScenarioRecord; step: StepRecord }
  /** `text` is a piece of the output, and need not end at a line's end. */
  | { type: 'output'; scenario: ScenarioRecord; step: StepRecord; text: string }
  /** Only the first denial of a host in a step. */
  | { type: 'denial'; scenario: ScenarioRecord; connection: Connection }
  /** A line that the watchdog put into the log, and that should be seen at once. */
  | { type: 'watchdog'; scenario: ScenarioRecord; step: StepRecord; line: string }
  /** Also for a step that never started, and a second time for a launched app that fails after it was ready. */
  | { type: 'step-end'; scenario: ScenarioRecord; step: StepRecord }
  | { type: 'scenario-end'; scenario: ScenarioRecord };

export type Emit = (event: RunEvent) => void;
