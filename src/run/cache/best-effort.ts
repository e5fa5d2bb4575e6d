import { messageOf } from '../../errors/errors.ts';
import type { ScenarioRun } from '../context.ts';

const MOST_MS = { read: 90_000, used: undefined, saved: 120_000 };

/** Whatever goes wrong with the cache costs only time, so a failure of `work` becomes a notice. */
export async function tryCache<T>(
  { halt, recorder }: ScenarioRun,
  verb: keyof typeof MOST_MS,
  work: (signal: AbortSignal) => Promise<T>,
  ...others: AbortSignal[]
): Promise<T | undefined> {
  const ms = MOST_MS[verb];
  const ends = [halt.signal, ...others];
  const late = new AbortController();
  const timer = ms && setTimeout(() => late.abort(`it took over ${ms / 1000} s`), ms);
  try {
    return await work(AbortSignal.any([...ends, late.signal]));
  } catch (error) {
    if (ends.some(({ aborted }) => aborted)) return undefined;
    const cause = late.signal.aborted ? String(late.signal.reason) : messageOf(error);
    const message = `The package cache could not be ${verb}, which costs only time: ${cause}`;
    recorder.notices([{ code: 'cache', level: 'info', message }]);
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}
