import type { RefusedDial, StepRecord } from './record.ts';

/** The refused dials that are most likely why a step failed. */
export function blamedDials({ status, refusedDials = [] }: Partial<StepRecord>): RefusedDial[] {
  return status === 'failed' ? refusedDials.filter(({ isCause }) => isCause) : [];
}

/** Such as `nothing listened at localhost:6379 (the port of Redis), which was dialled 3 times`. */
export function dialsText(dials: RefusedDial[]): string {
  const each = dials.map(
    ({ host, port, title, count }) =>
      `${host}:${port} (the port of ${title}), which was dialled ${count === 1 ? 'once' : `${count} times`}`,
  );
  return `nothing listened at ${each.join(', or at ')}`;
}
