import type { Rule } from '../rule.ts';

export const stoppedForPath: Rule = ({ step }) => {
  if (!step?.failFastTriggered || !step.failFastOperation?.startsWith('file-')) return undefined;
  const evidence = `the sandbox, not the repository, refused ${step.failFastTarget}`;
  return { kind: 'policy', cause: 'path-denied', evidence };
};

// The path is only a step's word, so no fix opens it.
export const pathDenied: Rule = ({ step }) => {
  const denied = step?.denials?.find(({ operation }) => operation !== 'network-connect');
  return (
    denied && {
      kind: 'policy',
      cause: 'path-denied',
      evidence: `the step was denied ${denied.operation} ${denied.target}`,
    }
  );
};
