import type { Rule } from '../rule.ts';
import { findSigns } from '../signs.ts';

export const testsFailed: Rule = (failed) => {
  const { step, reason } = failed;
  if (step?.action !== 'test') return undefined;
  const { passed = 0, failed: count = 0 } = step.tests ?? {};
  const evidence =
    findSigns(failed, 'tests-failed', { amongTests: true })[0]?.line ??
    (step.code === 'aborted' ? reason : count > 0 && `${count} of ${count + passed} tests failed`);
  return evidence ? { kind: 'repository', cause: 'tests-failed', evidence } : undefined;
};
