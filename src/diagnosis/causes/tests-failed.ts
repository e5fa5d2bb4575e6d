import { counted } from '../../report/wording.ts';
import type { Rule } from '../rule.ts';
import { findSigns } from '../signs.ts';

export const testsFailed: Rule = (failed) => {
  const { step, reason } = failed;
  if (step?.action !== 'test') return undefined;
  const { passed = 0, failed: count = 0 } = step.tests ?? {};
  // Some runners count only what fails.
  const failedText = `${passed > 0 ? `${count} of ${count + passed} tests` : counted(count, 'test')} failed`;
  const evidence =
    findSigns(failed, 'tests-failed', { amongTests: true })[0]?.line ??
    (step.code === 'aborted' ? reason : count > 0 && failedText);
  return evidence ? { kind: 'repository', cause: 'tests-failed', evidence } : undefined;
};
