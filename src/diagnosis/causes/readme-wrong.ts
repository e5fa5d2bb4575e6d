import { excerptLine } from '../log.ts';
import type { Rule } from '../rule.ts';
import { MISSES_FILE } from './submodule-missing.ts';

export const readmeNamesNothing: Rule = ({ code, reason }) =>
  code === 'readme-path-missing' || code === 'readme-script-missing'
    ? { kind: 'repository', cause: 'readme-wrong', evidence: reason }
    : undefined;

/** Without an install, a tool that is not found is most likely one of the dependencies. */
export const readmeLacksInstall: Rule = ({ record, step, reason }) => {
  const file = record.notices.find(({ code }) => code === 'readme-no-install')?.place?.file;
  if (!step || !file) return undefined;
  const evidence = `${reason}, and ${file} has no command that installs the dependencies`;
  return { kind: 'repository', cause: 'readme-wrong', evidence };
};

export const readmeLacksSubmodules: Rule = ({ record, step, reason }) => {
  const { file, line } = record.notices.find(({ code }) => code === 'readme-no-submodules')?.place ?? {};
  if (!file || !excerptLine(step, MISSES_FILE)) return undefined;
  const evidence = `${reason}, and ${file}:${line} clones without the submodules`;
  return { kind: 'repository', cause: 'readme-wrong', evidence };
};
