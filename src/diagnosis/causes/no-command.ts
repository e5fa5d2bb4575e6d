import type { Rule } from '../rule.ts';

const CODES = new Set(['no-project', 'no-command', 'no-steps']);

export const noCommand: Rule = ({ code = '', reason }) =>
  CODES.has(code) ? { kind: 'policy', cause: 'no-command', evidence: reason } : undefined;
