import type { Rule } from '../rule.ts';

export const cloneFailed: Rule = ({ record, code, reason }) => {
  if (!code?.startsWith('clone-')) return undefined;
  const kind = record.verdict === 'crashed' ? 'infrastructure' : 'repository';
  return { kind, cause: 'clone-failed', evidence: reason };
};
