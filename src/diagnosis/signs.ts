import { ECOSYSTEMS } from '../ecosystems/all.ts';
import type { FailureSign } from '../ecosystems/failure-sign.ts';
import { firstMatch } from './log.ts';
import type { Failed } from './rule.ts';

// Of every ecosystem, as one's command can run another's tools.
const SIGNS = ECOSYSTEMS.flatMap(({ failureSigns = [] }) => failureSigns);

export interface FoundSign<Cause> {
  sign: FailureSign & { cause: Cause };
  line: string;
  group?: string;
}

/** The tools' own messages for a cause, in the step's log. Where tests ran, it may be they that printed one. */
export function findSigns<Cause extends FailureSign['cause']>(
  { lines, step }: Failed,
  cause: Cause,
  { amongTests = false } = {},
): FoundSign<Cause>[] {
  if (step?.tests?.passed && !amongTests) return [];
  return SIGNS.filter((sign): sign is FoundSign<Cause>['sign'] => sign.cause === cause).flatMap((sign) => {
    const match = firstMatch(lines, sign.line);
    return match ? [{ sign, line: match.input.trim(), group: match[1] }] : [];
  });
}
