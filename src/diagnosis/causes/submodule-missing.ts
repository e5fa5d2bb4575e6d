import { withoutLogin } from '../../repository/address.ts';
import { excerptLine } from '../log.ts';
import type { Rule } from '../rule.ts';

export const MISSES_FILE =
  /no such file|not found|(?:cannot|could not|can't) (?:find|open)|does not (?:exist|contain)|ENOENT|submodule|missing/i;

// It goes into a flag that the reader pastes.
const PLAIN_ENTRY = /^\w[\w@:./-]*$/;

export const submoduleMissing: Rule = ({ record, scenario, step, lines }) => {
  const notices = record.notices.filter(({ code }) => code === 'submodule-not-fetched');
  const misses = lines.filter((line) => MISSES_FILE.test(line));
  const isNamed = notices.some(({ submodule }) => submodule && misses.some((line) => line.includes(submodule.path)));
  // Among tests that ran, such words are too common.
  if (notices.length === 0 || !(isNamed || (!step?.tests?.passed && excerptLine(step, MISSES_FILE)))) return undefined;
  const entries = notices.flatMap(({ submodule }) => submodule?.entry ?? []).filter((entry) => PLAIN_ENTRY.test(entry));
  const scope = entries.map((entry) => `--scope ${entry}`).join(' ');
  const fix = {
    summary: `Fetch the submodules. The caller must agree: run with ${scope} (in the Action, the input scope)`,
    grants: true,
    scenario: { clone: [...new Set([...scenario.clone.map(withoutLogin), ...entries])] },
  };
  const evidence = 'the step missed a file, and the clone lacks a submodule that `clone` does not list';
  return { kind: 'policy', cause: 'submodule-missing', evidence, fixes: entries.length > 0 ? [fix] : [] };
};
