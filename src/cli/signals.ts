import { constants } from 'node:os';

/** Has a signal ask for an orderly end. The result gives the exit code of the first, once one has come. */
export function cancelOnSignals(cancel: AbortController): () => number | undefined {
  let exitCode: number | undefined;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => {
      exitCode ??= 128 + constants.signals[signal];
      cancel.abort();
    });
  }
  return () => exitCode;
}
