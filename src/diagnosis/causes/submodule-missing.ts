import { excerptLine } from '../log.ts';
import type { Rule } from '../rule.ts';

export const MISSES_FILE =
  /no such file|not found|(?:cannot|could not|can't) (?:find|open)|does not (?:exist|contain)|ENOENT|submodule|missing/i;

export const submoduleMissing: Rule = ({ record, step }) => {
  if (!record.notices.some(({ code }) => code === 'submodule-not-fetched') || !excerptLine(step, MISSES_FILE))
    return undefined;
  const evidence = 'the step missed a file, and the clone lacks a submodule that `clone` does not list';
  return { kind: 'policy', cause: 'submodule-missing', evidence };
};
