import type { Classification } from './actions.ts';
import { type Command, omit, wording } from './command.ts';
import { isProjectInstall, taskOf } from './tasks.ts';
import type { Typed } from './terminal.ts';

export type Instruction = Typed & Classification;

const BESIDE = /\b(?:another|new|separate|second) (?:terminal|shell|tab|window)\b/i;
const CALLS_APP = /^(?:curl|wget|http) .*(?:localhost|127\.0\.0\.1)/;

/** Leaves out what an earlier step has done, and what makes no sense at its place in the run. */
export function withoutRepeats(instructions: Instruction[], mayLaunch: boolean): Instruction[] {
  const done = new Map<string, Command>();
  const apps = new Map<string, Command>();
  const install = instructions.find(({ command }) => isProjectInstall(command))?.command;

  const objectTo = (
    { command, directory, action, mayEnd, onlyWatches }: Instruction,
    id: string,
  ): string | undefined => {
    const { snippet, label, line } = command;
    const same = done.get(id);
    if (same && same.snippet !== snippet) return `line ${same.line} does the same`;
    if (onlyWatches) return 'it keeps running, and serves nothing';
    // The two would ask for the same port.
    const app = action === 'launch' ? apps.get(directory) : undefined;
    if (app && !(mayEnd && app.snippet === snippet) && !BESIDE.test(`${snippet.lead} ${label}`))
      return `line ${app.line} starts the app`;
    if (CALLS_APP.test(wording(command)) && !(mayLaunch && apps.size > 0)) return 'it calls an app that is not started';
    const isEarly = install && line < install.line && snippet.heading !== install.snippet.heading;
    return isEarly && snippet.isSpan && action !== 'install' && taskOf(command).manager
      ? 'mentioned in another section, before the install'
      : undefined;
  };

  return instructions.filter((instruction) => {
    const { command, directory, prelude, action } = instruction;
    const id = [directory, prelude, gistOf(instruction)].join('\0');
    const objection = objectTo(instruction, id);
    if (objection !== undefined) {
      omit(command, objection);
      return false;
    }
    done.set(id, command);
    if (action === 'launch') apps.set(directory, command);
    return true;
  });
}

/** Equal for `npm test` and `npm run test`, and for two builds that differ only in their options. */
function gistOf({ command, action }: Instruction): string {
  const { family, key } = taskOf(command);
  const compiles = /^(?:cargo (?:build|test)|make)(?= -| \w+=|$)/.exec(key)?.[0];
  if (compiles !== undefined && (action === 'build' || compiles !== 'make')) return compiles;
  return family === 'node' && action !== 'install' && command.text.startsWith(command.words[0] ?? '')
    ? key
    : command.text;
}
