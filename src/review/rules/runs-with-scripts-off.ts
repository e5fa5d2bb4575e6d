import type { Rule } from '../types.ts';

export const runsWithScriptsOff: Rule = {
  id: 'runs-with-scripts-off',
  check: ({ inspection, scripts }) =>
    inspection.alwaysRun.map(({ what, file, line }) => ({
      // Where every script may run anyway, this is only one more of them.
      severity: scripts === 'allow' ? 'low' : 'medium',
      file,
      line,
      message: `Even with install scripts off, this runs: ${what}.`,
    })),
};
