import { allowFixes } from '../allow-fix.ts';
import type { Finding, Rule } from '../rule.ts';

const KINDS: Record<string, Finding['kind']> = {
  'service-not-started': 'infrastructure',
  'service-not-ready': 'infrastructure',
  'service-not-fetched': 'infrastructure',
  'service-port-taken': 'infrastructure',
  'service-init-failed': 'repository',
  'service-fetch-not-allowed': 'policy',
};

export const serviceNotStarted: Rule = ({ step, scenario, reason }) => {
  const kind = KINDS[step?.code ?? ''];
  const fixes = kind === 'policy' ? allowFixes(scenario, ['install']) : [];
  return kind && { kind, cause: 'service-not-started', evidence: step?.reason ?? reason, fixes };
};
