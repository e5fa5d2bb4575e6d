import type { Rule } from '../rule.ts';

const CODES = new Set(['service-not-started', 'service-not-ready', 'service-port-taken', 'service-init-failed']);

export const serviceNotStarted: Rule = ({ step, reason }) => {
  if (!step?.code || !CODES.has(step.code)) return undefined;
  const kind = step.code === 'service-init-failed' ? 'repository' : 'infrastructure';
  return { kind, cause: 'service-not-started', evidence: step.reason ?? reason };
};
