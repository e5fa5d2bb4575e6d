import type { Rule } from '../types.ts';

export const missingIntegrity: Rule = {
  id: 'missing-integrity',
  check: ({ inspection }) =>
    inspection.packages
      .filter(({ pinned, source }) => !pinned && source !== 'local')
      .map(({ name, version, source, file, line }) => ({
        severity: 'medium',
        file,
        line,
        message: `${name}@${version} has no ${source === 'git' ? 'full commit id' : 'hash'}, so its content can change unnoticed.`,
      })),
};
