import type { Crash, RetryRecord } from '../../evidence/record.ts';

export interface CrashFacts {
  crash: Crash;
  /** How often the scenario was retried already. */
  retries: number;
  halted: boolean;
  /** What changed since the clone. */
  changedPaths: string[];
  /** Services and providers that were reached, which may have changed too. */
  reached: string[];
  /** Why the above may not be the whole story. */
  doubt?: string;
}

const RETRIABLE: Crash[] = ['clone', 'sandbox', 'signal'];

/** One retry at most, for a crash only, and only where starting again cannot repeat an effect. */
export function decideRetry(facts: CrashFacts): Pick<RetryRecord, 'retried' | 'reason' | 'changedPaths'> {
  const obstacle = obstacleTo(facts);
  return {
    retried: obstacle === undefined,
    reason: obstacle ?? 'nothing had changed since the clone',
    changedPaths: facts.changedPaths,
  };
}

function obstacleTo({ crash, retries, halted, changedPaths, reached, doubt }: CrashFacts): string | undefined {
  if (!RETRIABLE.includes(crash)) return 'this kind of crash would happen again';
  if (retries > 0) return 'the one retry was used';
  if (halted) return 'the scenario was told to stop';
  if (changedPaths.length > 0) return 'files had changed since the clone';
  if (reached.length > 0) return `a step had connected to ${reached.join(', ')}`;
  return doubt === undefined ? undefined : `changes could not be ruled out: ${doubt}`;
}
