import { missingScript } from '../../plan/readme/rules.ts';
import { excerptLine } from '../log.ts';
import type { Rule } from '../rule.ts';
import { MISSES_FILE } from './submodule-missing.ts';

const NO_SUCH_SCRIPT = /missing script|(?:command|script) (?:"[^"]*" )?not found|couldn't find a script/i;

export const readmeNamesNothing: Rule = ({ code, reason }) =>
  code === 'readme-path-missing' || code === 'readme-script-missing'
    ? { kind: 'repository', cause: 'readme-wrong', evidence: reason }
    : undefined;

/** The manager must say so too, since Yarn also runs the script of another workspace member. */
export const readmeCallsMissingScript: Rule = ({ plan, step, tree }) => {
  const { readme, place, directory = '.' } = plan?.steps.find(({ id }) => id === step?.id) ?? {};
  const missing = readme && excerptLine(step, NO_SUCH_SCRIPT) && missingScript(readme.text, directory, tree);
  if (!missing || !place) return undefined;
  const evidence = `${place.file}:${place.line} says to run \`${readme.text}\`, and ${missing}`;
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
