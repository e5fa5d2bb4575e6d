import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { StepLog } from '../../evidence/step-log.ts';
import { serviceText } from '../../report/services.ts';
import type { ScenarioRun } from '../context.ts';
import { outcomeOfHalt } from '../outcome.ts';
import type { ActiveStep, StepResult, StepContext } from './types.ts';

const READY_TIMEOUT_MS = 180_000;

/** Waits until the step's services are ready. */
export async function runServiceStep(
  { halt }: ScenarioRun,
  { servers }: Pick<StepContext, 'servers'>,
  {
    services: names = [],
    timeoutMs = READY_TIMEOUT_MS,
    log,
  }: Pick<ActiveStep, 'services' | 'timeoutMs'> & { log?: StepLog },
): Promise<StepResult> {
  const over = new AbortController();
  const { signal } = over;
  const ready: string[] = [];
  try {
    const failure = await Promise.race([
      servers.whenReady(names, (record) => {
        ready.push(`${record.name} on port ${record.port}`);
        log?.note(`Ready: ${serviceText(record)}`);
      }),
      sleep(timeoutMs, undefined, { signal }).then(() => servers.notReady(names, timeoutMs)),
      (halt.cause ? Promise.resolve() : once(halt.signal, 'abort', { signal })).then(() => undefined),
    ]);
    if (halt.cause === undefined) return failure ?? { status: 'passed', ready: ready.sort().join(', ') };
    const { verdict, ...why } = outcomeOfHalt(halt.cause);
    return { status: verdict, why };
  } finally {
    over.abort();
  }
}
