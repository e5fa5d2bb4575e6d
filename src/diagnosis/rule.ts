import type { Place } from '../errors/errors.ts';
import type { Cause } from '../evidence/causes.ts';
import type { Failure, Fix, ScenarioRecord, StepRecord } from '../evidence/record.ts';
import type { Tree } from '../files/tree.ts';
import type { Plan } from '../plan/types.ts';
import type { Target } from '../repository/target.ts';
import type { Git } from '../resources/git/git-process.ts';
import type { Scenario } from '../scenario/scenario.ts';

/** What is left of a scenario when its verdict is in. */
export interface EndedScenario {
  record: ScenarioRecord;
  scenario: Scenario;
  target: Target;
  /** Absent where it ended before its steps had. */
  plan?: Plan;
  /** The clone as the steps left it, so nothing in it is trusted. Empty where the clone failed. */
  tree: Tree;
  /** Where the mistake is, if an error ended it. */
  errorPlace?: Place;
  /** What was cloned, where that is on this machine. */
  checkout?: { tree: Tree; git: Git };
}

/** One failure. With several projects there is one for each that failed. */
export interface Failed extends EndedScenario {
  /** Absent where no step is at fault. */
  step?: StepRecord;
  /** The step's code, or else the scenario's. */
  code?: string;
  /** Such as `test: exited with code 1`. */
  reason: string;
  /** The end of the step's log, without the line that shows its command. */
  lines: string[];
}

export interface Finding extends Failure {
  cause: Cause;
  fixes?: Fix[];
}

type Answer = Finding | undefined;

/** A rule that is unsure finds nothing. */
export type Rule = (failed: Failed) => Answer | Promise<Answer>;
