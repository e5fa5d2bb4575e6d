import { dialsText } from '../../evidence/refused-dials.ts';
import type { Failed, Finding } from '../rule.ts';

/** `kind` has no value for this, so it keeps the one that it always had. The evidence blames nobody. */
export function unknownCause({ record, step, reason }: Failed): Finding {
  const dialled = step?.refusedDials ? `. It may be unrelated that ${dialsText(step.refusedDials)}` : '';
  const kind = (step?.status ?? record.verdict) === 'blocked' ? 'policy' : 'repository';
  return { kind, cause: 'unknown', evidence: reason + dialled };
}
