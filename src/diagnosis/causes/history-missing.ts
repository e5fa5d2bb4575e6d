import { excerptLine } from '../log.ts';
import type { Rule } from '../rule.ts';

const LACKS_HISTORY =
  /fatal: No (?:names found|tags can describe)|fatal: (?:ambiguous argument .* unknown|bad) revision/;

export const historyMissing: Rule = ({ record: { notices }, scenario, step }) => {
  const finding = { kind: 'policy', cause: 'history-missing' } as const;
  if (notices.some(({ code }) => code === 'history-filtered') && excerptLine(step, /promisor remote/)) {
    return {
      ...finding,
      evidence: 'the step read old files of a large repository, which the clone has only with `history: complete`',
      fixes: [{ summary: 'Clone the old files too', grants: false, scenario: { history: 'complete' } }],
    };
  }
  // Many builds ask git for a version and go on without one. Tests that then ran have failed for something else.
  const line = step?.tests?.passed ? undefined : excerptLine(step, LACKS_HISTORY);
  const notice = notices.find(({ code }) => code === 'history-missing');
  if (!line || !(notice || scenario.history === 'shallow')) return undefined;
  const fixes = notice ? [] : [{ summary: 'Clone all commits and tags', grants: false, scenario: { history: 'full' } }];
  return { ...finding, evidence: `the clone lacks history and tags: ${line}`, fixes };
};
