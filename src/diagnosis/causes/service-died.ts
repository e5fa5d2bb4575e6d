import type { Rule } from '../rule.ts';

export const serviceDied: Rule = ({ step, reason }) =>
  step?.code === 'service-died'
    ? { kind: 'infrastructure', cause: 'service-died', evidence: step.reason ?? reason }
    : undefined;
