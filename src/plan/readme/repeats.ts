import type { Classification } from './actions.ts';
import { type Command, omit, wording } from './command.ts';
import { ROLES } from './folders.ts';
import { ecosystemOfProgram } from './programs.ts';
import { anyOf } from './rules.ts';
import { taskOf } from './tasks.ts';
import type { Typed } from './terminal.ts';

export type Instruction = Typed & Classification;

export const BESIDE = /\b(?:another|new|separate|second) (?:terminal|shell|tab|window)\b|\b(?:terminal|tab) #?[2-9]\b/i;
const MEASURES = /\bcov(?:er(?:age|alls)?)?\b/;
const PARTS = [...ROLES, /worker|celery|sidekiq|queue/i];
const RUNS_TASKS = /^(?:g?make|just|task)$/;
const CALLS_APP = /^(?:curl|wget|http) .*(?:localhost|127\.0\.0\.1)/;

/** Leaves out what an earlier step has done, and what makes no sense at its place in the run. */
export function withoutRepeats(instructions: Instruction[], mayLaunch: boolean): Instruction[] {
  const done: Instruction[] = [];

  const objectTo = (instruction: Instruction): string | undefined => {
    const { command, source, action, mayEnd, onlyWatches } = instruction;
    const { snippet, label } = command;
    const here = done.filter((one) => one.source === source);
    const same = here.findLast((one) => repeats(instruction, one))?.command;
    // A block that has begun a build of its own is followed to its end.
    const begins = (one: Instruction): boolean =>
      one.command.snippet === snippet && one.command.label === label && anyOf('compiles').test(taskOf(one.command).key);
    const goesOn = action === 'build' && same?.snippet !== snippet && here.some(begins);
    if (
      same &&
      !goesOn &&
      (same.snippet !== snippet || (same.label !== label && action !== 'script') || action === 'test')
    )
      return `line ${same.line} does the same`;
    if (onlyWatches) return 'it keeps running, and serves nothing';
    // The two would ask for the same port.
    const app = here.findLast((one) => one.action === 'launch' && !areParts(one.command, command))?.command;
    if (action === 'launch' && app && !(mayEnd && app.snippet === snippet) && !BESIDE.test(`${snippet.lead} ${label}`))
      return `line ${app.line} starts the app`;
    const isStarted = mayLaunch && done.some((one) => one.action === 'launch');
    return CALLS_APP.test(wording(command)) && !isStarted ? 'it calls an app that is not started' : undefined;
  };

  for (const instruction of instructions) {
    const objection = objectTo(instruction);
    if (objection === undefined) done.push(instruction);
    else omit(instruction.command, objection);
  }
  // A folder is not made for a build that does not run.
  const isForNothing = ({ command }: Instruction): boolean => {
    const others = instructions.filter((one) => one.command.snippet === command.snippet && one.command !== command);
    return command.words[0] === 'mkdir' && others.length > 0 && others.every((one) => one.command.omitted);
  };
  for (const { command } of done.filter(isForNothing)) omit(command, 'what it prepares does not run');
  return done.filter(({ command }) => !command.omitted);
}

/** The same again, perhaps with further options. Those of an install may bring more. */
function repeats(later: Instruction, earlier: Instruction): boolean {
  if ((later.prelude !== earlier.prelude && later.action !== 'build') || later.action !== earlier.action) return false;
  const [gist, first] = [gistOf(later), gistOf(earlier)];
  if (
    later.action === 'test' &&
    (first.split(' ').every((word) => gist.split(' ').includes(word)) || MEASURES.test(gist))
  )
    return true;
  return gist === first || (later.action !== 'install' && gist.startsWith(`${first} -`));
}

/** Whether two launches start different parts of one app, as `dev:client` and `dev:server` do, or a PHP server and Vite. */
function areParts(...commands: [Command, Command]): boolean {
  const [one, other] = commands.map(roleOf);
  const [tool, otherTool] = commands.map(ecosystemOfProgram);
  const areTools = tool !== undefined && otherTool !== undefined && tool !== otherTool;
  const isTask = commands.some((command) => command.words[0] !== undefined && RUNS_TASKS.test(command.words[0]));
  return (areTools && !isTask) || (one !== undefined && other !== undefined && one !== other);
}

function roleOf(command: Command): RegExp | undefined {
  const { label, snippet } = command;
  const texts = [taskOf(command).key.replace(/ .*/, ''), label, snippet.lead, snippet.heading?.title ?? ''];
  // "The dev server" may be either.
  const named = texts.map((text) => PARTS.filter((role) => role.test(text.replace(/ server\b/i, ''))));
  return named.find((roles) => roles.length === 1)?.[0];
}

/** Equal for `npm test` and `npm run test`, and for two builds that differ only in their options. */
function gistOf({ command, action }: Instruction): string {
  const { key, readScript } = taskOf(command);
  const compiles = anyOf('compiles').exec(key)?.[0];
  if (compiles !== undefined) return compiles;
  return readScript && action !== 'install' && command.text.startsWith(command.words[0] ?? '') ? key : command.text;
}
