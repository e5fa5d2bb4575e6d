import { type Command, omit } from './command.ts';
import { type Means, USES_DATABASE } from './doubts.ts';
import { ecosystemOfProgram } from './programs.ts';
import type { Instruction } from './repeats.ts';
import { missingScript } from './rules.ts';
import { isCore, isProjectInstall, taskOf } from './tasks.ts';

/** Leaves out what another section mentions before the setup begins, as a list of features or of checks does. */
export function fromTheStart(instructions: Instruction[], clone: Command | undefined): Instruction[] {
  const begins = ({ command, action }: Instruction): boolean =>
    isProjectInstall(command) || action === 'install' || (action === 'build' && !command.snippet.isSpan);
  return instructions.filter(({ command, directory, action }) => {
    const start = instructions.find((one) => one.directory === directory && begins(one))?.command;
    const { snippet, line, isMarked } = command;
    if (!start || isMarked || line >= start.line || snippet.heading === start.snippet.heading) return true;
    const isBeforeClone = clone !== undefined && line < clone.line && snippet.heading !== clone.snippet.heading;
    const isMention = snippet.isSpan && (action === 'launch' || action === 'test' || ecosystemOfProgram(command));
    const isEarly = isMention || (isBeforeClone && action !== 'script');
    if (isEarly) omit(command, 'mentioned in another section, before the setup');
    return !isEarly;
  });
}

/**
 * A README walks its reader to a project's first test or start, and then lists what else can be done. Of that list a
 * newcomer takes the first build, test and start that the project still lacks, and what these need.
 */
export function toTheEnd(instructions: Instruction[], { tree }: Means): Instruction[] {
  const earlier = (one: Instruction): Instruction[] =>
    instructions.slice(0, instructions.indexOf(one)).filter((other) => isSameProject(one, other));
  const fillsGap = (one: Instruction): boolean => {
    const { action, command } = one;
    if (action === 'launch') return true;
    if (action === 'script' || (action === 'install' && !isProjectInstall(command))) return false;
    // The plain test is worth running after a special one.
    const covers = (other: Instruction): boolean =>
      other.action === action && (action !== 'test' || isCore(other.command) || !isCore(command));
    return !earlier(one).some(covers);
  };
  const wanted = instructions.filter(fillsGap);

  const serves = ({ command, action }: Instruction, goal: Instruction): boolean => {
    const { snippet, label, line } = command;
    if (snippet === goal.command.snippet && label === goal.command.label) return true;
    if (line > goal.command.line || action === 'test') return false;
    const isAlone = instructions.filter((one) => one.command.snippet === snippet).length === 1;
    const isStep = isProjectInstall(command) || action === 'env-save' || (isAlone && !snippet.isSpan);
    return isStep && snippet.heading === goal.command.snippet.heading;
  };

  // The section that installs may have a further step after the start.
  const goesOn = (one: Instruction): boolean => {
    const { snippet, label } = one.command;
    const installs = ({ command }: Instruction): boolean =>
      isProjectInstall(command) && command.snippet.heading === snippet.heading;
    return one.action === 'script' && label === '' && !snippet.isSpan && earlier(one).some(installs);
  };

  return instructions.filter((one) => {
    const { command, directory, action } = one;
    const isComplete = earlier(one).some((other) => other.action === 'launch' || other.action === 'test');
    const isKept =
      !isComplete ||
      command.isMarked ||
      wanted.includes(one) ||
      goesOn(one) ||
      wanted.some((goal) => serves(one, goal)) ||
      (action === 'script' && USES_DATABASE.test(taskOf(command).key) && !command.snippet.isSpan) ||
      // A renamed script is a fault, whatever it was for.
      missingScript(command.text, directory, tree) !== undefined;
    if (!isKept) omit(command, 'the setup is complete without it');
    return isKept;
  });
}

/** A folder may hold projects of two ecosystems, and a task runner serves both. */
function isSameProject(one: Instruction, other: Instruction): boolean {
  const [tool, otherTool] = [one, other].map(({ command }) => ecosystemOfProgram(command));
  const areApart = tool !== otherTool && tool?.readme?.needsInstall && otherTool?.readme?.needsInstall;
  return one.source === other.source && !areApart;
}
