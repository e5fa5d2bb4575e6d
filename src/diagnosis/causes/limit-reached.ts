import type { Rule } from '../rule.ts';

export const limitReached: Rule = ({ step }) =>
  step?.watchdog?.trigger?.endsWith('-limit')
    ? { kind: 'policy', cause: 'limit-reached', evidence: `the step met a limit of the scenario: ${step.reason}` }
    : undefined;
