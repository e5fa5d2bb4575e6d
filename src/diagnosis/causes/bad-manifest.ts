import type { Rule } from '../rule.ts';
import { findSigns } from '../signs.ts';

/** The error's code is that of a bad scenario, and only its place tells that another file is at fault. */
export const badManifest: Rule = ({ code, reason, step, scenario, errorPlace }) => {
  const file = (errorPlace ?? step?.place)?.file;
  return code === 'bad-scenario' && file && file !== scenario.place?.file
    ? { kind: 'repository', cause: 'bad-manifest', evidence: reason }
    : undefined;
};

export const manifestRejected: Rule = (failed) => {
  const [found] = findSigns(failed, 'bad-manifest');
  return (
    found && { kind: 'repository', cause: 'bad-manifest', evidence: `a build tool rejected a manifest: ${found.line}` }
  );
};
