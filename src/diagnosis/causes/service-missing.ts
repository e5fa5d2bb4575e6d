import { blamedDials, dialsText } from '../../evidence/refused-dials.ts';
import type { Rule } from '../rule.ts';

export const serviceMissing: Rule = ({ step }) => {
  const dials = step ? blamedDials(step) : [];
  return dials.length > 0 ? { kind: 'missing-tool', cause: 'service-missing', evidence: dialsText(dials) } : undefined;
};
