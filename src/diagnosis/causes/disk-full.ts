import { excerptMessage } from '../log.ts';
import type { Rule } from '../rule.ts';

const FULL = /(?<![\w-])(?:ENOSPC|ENOMEM)(?![\w-])|No space left on device|Cannot allocate memory/;

export const diskFull: Rule = ({ code, reason }) =>
  code === 'disk-full' || code === 'storage'
    ? { kind: 'infrastructure', cause: 'disk-full', evidence: reason }
    : undefined;

export const installRanOutOfSpace: Rule = ({ step }) => {
  const evidence = step?.action === 'install' && excerptMessage(step, FULL);
  return evidence ? { kind: 'infrastructure', cause: 'disk-full', evidence } : undefined;
};
