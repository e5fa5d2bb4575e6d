import type { Rule } from '../types.ts';

export const lockfileMismatch: Rule = {
  id: 'lockfile-mismatch',
  check: ({ inspection }) =>
    inspection.packages.flatMap(({ name, version, mismatch, file, line }) =>
      mismatch === undefined ? [] : { severity: 'high', file, line, message: `${name}@${version}: ${mismatch}.` },
    ),
};
