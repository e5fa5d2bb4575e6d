import { formatSize } from '../../text/units.ts';
import type { Rule } from '../rule.ts';

export const limitReached: Rule = ({ step, scenario: { watchdog } }) => {
  const trigger = step?.watchdog?.trigger;
  if (!step || !trigger?.endsWith('-limit')) return undefined;
  const [key, value] =
    trigger === 'disk-limit'
      ? ['max-disk', formatSize(2 * watchdog.maxDiskBytes)]
      : ['max-processes', 2 * watchdog.maxProcesses];
  return {
    kind: 'policy',
    cause: 'limit-reached',
    evidence: `the step met a limit of the scenario: ${step.reason}`,
    fixes: [
      {
        summary: `If the step needs so much, double watchdog.${key}`,
        grants: true,
        scenario: { watchdog: { [key]: value } },
      },
    ],
  };
};
