import type { Rule } from '../rule.ts';

const CODES = new Set(['silence', 'timeout', 'ready-timeout', 'wall-clock']);

export const timedOut: Rule = ({ code = '', reason }) =>
  CODES.has(code) ? { kind: 'repository', cause: 'timed-out', evidence: reason } : undefined;
