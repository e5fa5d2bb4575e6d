import { allowFixes } from '../allow-fix.ts';
import type { Rule } from '../rule.ts';

export const notProved: Rule = ({ record: { failure, notProved: gaps = [] }, scenario, code }) => {
  if (code !== 'not-proved' || !failure) return undefined;
  const needed = scenario.require.filter((action) =>
    gaps.some((gap) => gap.action === action && gap.code === 'not-allowed'),
  );
  return { ...failure, cause: 'not-proved', fixes: allowFixes(scenario, needed) };
};
