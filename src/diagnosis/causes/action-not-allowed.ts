import type { Rule } from '../rule.ts';

const CODES = new Set(['not-allowed', 'nothing-allowed']);

export const actionNotAllowed: Rule = ({ code = '', reason }) =>
  CODES.has(code) ? { kind: 'policy', cause: 'action-not-allowed', evidence: reason } : undefined;
