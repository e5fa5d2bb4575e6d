import { messageOf } from '../../errors/errors.ts';
import type { DatabaseHandler } from '../../resources/database/database.ts';
import type { Ending } from '../../sandbox/sandbox.ts';
import type { ScenarioRun } from '../context.ts';
import { Supervision } from '../watchdog/supervision.ts';
import type { ActiveStep, StepResult, StepContext } from './types.ts';

/** Runs a step's SQL on the database's copy, under the same watchdog as a command. */
export async function runSqlStep(
  run: ScenarioRun,
  context: StepContext,
  step: ActiveStep,
  handler: DatabaseHandler,
): Promise<StepResult> {
  const { command: sql, log } = step;
  if (sql === null) throw new Error(`the step ${step.id} has no SQL`);
  const supervision = new Supervision(run, context, step, await context.sandboxes.open());
  log.note(sql.trimEnd());

  const stop = new AbortController();
  const print = (text: string): void => supervision.output(Buffer.from(text));
  let why: StepResult['why'];
  const ended = handler.execute({ sql, signal: stop.signal, appsRunning: context.apps.length > 0, print }).then(
    (): Ending => ({ kind: 'exit', code: 0 }),
    (error: unknown): Ending => {
      why = { code: 'sql-error', reason: messageOf(error) };
      if (!stop.signal.aborted) print(`Error: ${messageOf(error)}\n`);
      return { kind: 'exit', code: 1 };
    },
  );
  const result = await supervision
    .finish({
      ended,
      signal(signal) {
        if (signal === 'SIGTERM') stop.abort();
      },
      listeningPorts: () => Promise.resolve([]),
      abandon: () => stop.abort(),
    })
    .finally(() => supervision.dispose());
  // No process ran, so there is no exit code to record.
  return result.exitCode === undefined ? result : { status: result.status, why };
}
