import { isNotableDenial } from '../../evidence/denials.ts';
import type { Rule } from '../rule.ts';

export const stoppedForHost: Rule = ({ step }) => {
  if (!step?.failFastTriggered || step.failFastOperation?.startsWith('file-')) return undefined;
  const evidence = `the sandbox, not the repository, refused ${step.failFastTarget}`;
  return { kind: 'policy', cause: 'host-denied', evidence };
};

export const hostDenied: Rule = ({ record, step }) => {
  const denied = record.network.connections.find((one) => one.step === step?.id && isNotableDenial(one));
  const printed = step?.denials?.find(
    ({ source, operation }) => source === 'output' && operation === 'network-connect',
  );
  const evidence = denied
    ? `the step was denied ${denied.host}:${denied.port} before it failed`
    : printed && `the step was denied ${printed.operation} ${printed.target}`;
  return evidence ? { kind: 'policy', cause: 'host-denied', evidence } : undefined;
};
