import type { Fix, StepRecord } from '../../evidence/record.ts';
import type { WatchdogSettings } from '../../scenario/scenario.ts';
import { formatSize } from '../../text/units.ts';
import type { Rule } from '../rule.ts';

export const limitReached: Rule = ({ step, scenario, reason }) => {
  if (!step?.watchdog) return undefined;
  const found = { kind: 'policy', cause: 'limit-reached' } as const;
  // No key gives it more than the machine has.
  if (step.watchdog.memory?.code === 'memory-exhausted') return { ...found, evidence: reason };
  const doubled = doubledLimit(step.watchdog, scenario.watchdog);
  if (doubled === undefined) return undefined;
  const [key, value] = doubled;
  const fix: Fix = {
    summary: `If the step needs so much, double watchdog.${key}`,
    grants: true,
    scenario: { watchdog: { [key]: value } },
  };
  return { ...found, evidence: `the step met a limit of the scenario: ${step.reason}`, fixes: [fix] };
};

function doubledLimit(
  { trigger, memory }: NonNullable<StepRecord['watchdog']>,
  limits: WatchdogSettings,
): [key: string, value: string | number] | undefined {
  if (trigger === 'process-limit') return ['max-processes', 2 * limits.maxProcesses];
  if (trigger === 'disk-limit') return ['max-disk', formatSize(2 * limits.maxDiskBytes)];
  return memory?.code === 'memory-limit' ? ['max-memory', formatSize(2 * memory.limitBytes)] : undefined;
}
