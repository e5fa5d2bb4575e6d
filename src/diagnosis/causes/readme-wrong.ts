import { excerptLine, firstMatch } from '../log.ts';
import type { Rule } from '../rule.ts';
import { MISSES_FILE } from './submodule-missing.ts';

const NO_SUCH_SCRIPT =
  /(?:Missing script:|Script not found|find a script named|Command(?= "\S+" not found)) "?([\w:.-]+)/;

export const readmeNamesNothing: Rule = ({ code, reason }) =>
  code === 'readme-path-missing' || code === 'readme-script-missing'
    ? { kind: 'repository', cause: 'readme-wrong', evidence: reason }
    : undefined;

/** Where the step found a script to call, what is missing was named by that script, and not by the README. */
export const readmeCallsMissingScript: Rule = ({ plan, step, lines }) => {
  const { readme, place } = plan?.steps.find(({ id }) => id === step?.id) ?? {};
  const name = firstMatch(lines, NO_SUCH_SCRIPT)?.[1];
  if (!name || !place || !readme?.text.split(' ').includes(name) || step?.calls?.length) return undefined;
  const evidence = `${place.file}:${place.line} says to run \`${readme.text}\`, and the package has no script "${name}"`;
  const fixes = [{ summary: `Correct ${place.file}, or bring back the script`, grants: false }];
  return { kind: 'repository', cause: 'readme-wrong', evidence, fixes };
};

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
