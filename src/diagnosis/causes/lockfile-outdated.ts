import type { Rule } from '../rule.ts';
import { findSigns } from '../signs.ts';

export const lockfileOutdated: Rule = (failed) => {
  const [found] = findSigns(failed, 'lockfile-outdated');
  if (!found) return undefined;
  const fixes = [{ summary: found.sign.remedy, grants: false }];
  return { kind: 'repository', cause: 'lockfile-outdated', evidence: found.line, fixes };
};
