import type { Rule } from '../rule.ts';
import { findSigns } from '../signs.ts';

export const ciWarnings: Rule = (failed) => {
  const { scenario } = failed;
  const [found] = scenario.ci && scenario.env.CI === undefined ? findSigns(failed, 'ci-warnings') : [];
  const fixes = [{ summary: 'Run without CI=true, as a newcomer does', grants: false, scenario: { ci: false } }];
  return found && { kind: 'policy', cause: 'ci-warnings', evidence: found.line, fixes };
};
