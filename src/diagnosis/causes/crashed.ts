import type { Rule } from '../rule.ts';

export const crashed: Rule = ({ record, step, reason }) => {
  const verdict = step?.project ? step.status : record.verdict;
  if (verdict !== 'crashed' && verdict !== 'cancelled') return undefined;
  return { kind: 'infrastructure', cause: verdict, evidence: reason };
};
