import type { Rule } from '../rule.ts';

const CODES = new Set(['bad-scenario', 'out-of-scope', 'unsafe-ref', 'usage', 'folder-missing', 'no-env-template']);

export const badScenario: Rule = ({ code = '', reason }) =>
  CODES.has(code) ? { kind: 'repository', cause: 'bad-scenario', evidence: reason } : undefined;
