import { excerptLine } from '../log.ts';
import type { Rule } from '../rule.ts';

const NOT_FOUND =
  /command not found|(?:sh|\d): (?:\w+: )?\S+: not found$|spawn \S+ ENOENT|executable file not found|env: .*No such file or directory|is not on PATH|Could not find any Python|it is missing from your system|can't find header files|have to install development tools first|not found: (?:make|g\+\+|cc)/i;
// A header in quotes is the repository's own, so only the line that the compiler shows can tell.
const NO_LIBRARY =
  /No \w+_COMPILER could be found|unable to find a build program|^ +Could NOT find \w+|package configuration file provided by|no acceptable C compiler found|cannot find -l\w+|fatal error: \S+: No such file.*(?=\n.*include <)/m;

export const serviceHasNoBuild: Rule = ({ step, reason }) =>
  step?.code === 'service-no-build'
    ? { kind: 'missing-tool', cause: 'tool-missing', evidence: step.reason ?? reason }
    : undefined;

export const programMissing: Rule = ({ step }) => {
  const evidence = excerptLine(step, NOT_FOUND);
  return evidence ? { kind: 'missing-tool', cause: 'tool-missing', evidence } : undefined;
};

export const libraryMissing: Rule = ({ step }) => {
  const evidence =
    NO_LIBRARY.exec(step?.excerpt?.join('\n') ?? '')?.[0].trim() ??
    (step?.exitCode === 127 && 'exit code 127 means that a command was not found');
  return evidence ? { kind: 'missing-tool', cause: 'tool-missing', evidence } : undefined;
};
