import { excerptLine } from '../log.ts';
import type { Rule } from '../rule.ts';

export const historyMissing: Rule = ({ record, step }) => {
  if (!record.notices.some(({ code }) => code === 'history-filtered') || !excerptLine(step, /promisor remote/))
    return undefined;
  return {
    kind: 'policy',
    cause: 'history-missing',
    evidence: 'the step read old files of a large repository, which the clone has only with `history: complete`',
    fixes: [{ summary: 'Clone the old files too', grants: false, scenario: { history: 'complete' } }],
  };
};
