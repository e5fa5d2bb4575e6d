import type { Rule } from '../rule.ts';

const CODES = new Set(['risk-too-high', 'script-policy']);

export const installRefused: Rule = ({ code = '', reason }) =>
  CODES.has(code) ? { kind: 'policy', cause: 'install-refused', evidence: reason } : undefined;
