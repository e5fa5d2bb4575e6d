import type { Rule } from '../rule.ts';
import { findSigns } from '../signs.ts';

// What an install compiles is seldom the repository's.
export const compileError: Rule = (failed) => {
  const [found] = failed.step?.action === 'install' ? [] : findSigns(failed, 'compile-error');
  return found && { kind: 'repository', cause: 'compile-error', evidence: found.line };
};
