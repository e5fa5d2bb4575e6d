import type { Rule } from '../rule.ts';
import { findSigns } from '../signs.ts';

export const dependencyConflict: Rule = (failed) => {
  const [found] = findSigns(failed, 'dependency-conflict');
  if (!found) return undefined;
  const fixes = [{ summary: found.sign.remedy, grants: false }];
  return { kind: 'repository', cause: 'dependency-conflict', evidence: found.line, fixes };
};
