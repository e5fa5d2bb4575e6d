import type { Tree } from '../../files/tree.ts';
import { classify } from './actions.ts';
import { type Command, kept, omit, wording } from './command.ts';
import { isForUsers, scaffolds } from './identity.ts';
import type { Context } from './read.ts';
import { anyOf } from './rules.ts';
import { type Heading, trailOf } from './snippets.ts';
import { isCore, isProjectInstall, taskOf } from './tasks.ts';
import { type Topic, topicOf } from './topics.ts';

const MIGRATES = /(?<!-)\bmigrate(?::fresh| dev)?(?: --seed)?$|\bupgrade head$/;
const NOT_SETUP = 'not in a section on setup';
export const FOR_USERS = "for the package's users, not for a clone";
export const STANDS_FOR_CLONE = 'the fresh clone stands for it';
const TURNS_TO_CLONE = /\b(?:from (?:the )?source|clon(?:e|ed|ing)|check(?:ed)? ?out|for development|contribut\w+)\b/i;

/** Leaves out what is not addressed to somebody with a clone. */
export function keepSetup(
  commands: Command[],
  { identity, tree }: Context,
  clones: Set<Command>,
  { isGuide, isLibrary }: { isGuide: boolean; isLibrary: boolean },
): void {
  const addressesUsers = (command: Command): boolean => !clones.has(command) && isForUsers(command, identity);
  // After the clone, a generator such as `rails generate` is one more thing to do in it.
  const cloneLine = Math.min(...[...clones].map(({ line }) => line), commands.find(isProjectInstall)?.line ?? Infinity);
  const isPackage =
    !isGuide && commands.some((one) => addressesUsers(one) && !(scaffolds(one) && one.line > cloneLine));
  const anchored = new Set(
    commands.filter((one) => clones.has(one) || isProjectInstall(one)).map(({ snippet }) => snippet.heading),
  );
  /** By outermost section: whom its last telling command addressed. */
  const inClone = new Map<Heading | undefined, boolean>();
  let lastHeading: Heading | undefined;
  let amongUsers = false;
  let hasCloned = false;

  for (const command of commands) {
    const { heading, lead, mark } = command.snippet;
    const trail = trailOf(heading);
    const marked = mark ?? trail.findLast((one) => one.mark)?.mark;
    if (marked === 'skip') omit(command, 'marked `firstrun: skip`');
    if (marked) {
      command.isMarked = true;
      continue;
    }
    const topic = topicOf(heading);
    const [section] = trail;
    if (heading !== lastHeading) amongUsers = false;
    lastHeading = heading;

    if (topic === 'other') omit(command, NOT_SETUP);
    else if (addressesUsers(command)) {
      omit(command, FOR_USERS);
      amongUsers = topic !== 'clone' && !isGuide;
      inClone.set(section, false);
    } else {
      if (clones.has(command) || TURNS_TO_CLONE.test(`${lead} ${command.label}`)) {
        amongUsers = false;
        inClone.set(section, true);
      }
      hasCloned ||= clones.has(command);
      const isAnchored = anchored.has(heading) || (isGuide && trail.every(({ isPageTitle }) => isPageTitle));
      const isInvited = topic === 'clone' || topic === 'setup' || isAnchored;
      const isInPassing =
        command.snippet.isSpan && topic === 'none' && !isGuide && command.line < cloneLine && !heading?.isPageTitle;
      const isUnderClone = trail.some((one) => topicOf(one) === 'clone');
      const isOnTests = /\btest/i.test(heading?.title ?? '') && isCore(command);
      const isAddressed = isUnderClone || isOnTests || (inClone.get(section) ?? (hasCloned && topic === 'usage'));
      // A library's plain build, in a code block, is no use to its users.
      const isForOthers =
        isPackage ||
        (isLibrary && !isGuide && (command.snippet.isSpan || !isCore(command)) && topic !== 'setup') ||
        (isLibrary && command.snippet.isSpan && isProjectInstall(command));
      if (amongUsers || (isForOthers && !isAddressed)) omit(command, isInvited ? FOR_USERS : NOT_SETUP);
      else if (!isInvited && (isInPassing || !speaksForItself(command, topic, tree))) omit(command, NOT_SETUP);
    }
  }
  restoreInstall(commands);
}

/** Whether a command belongs to the setup, though its heading does not say so. */
function speaksForItself(command: Command, topic: Topic, tree: Tree): boolean {
  if (isCore(command) || command.words[0] === 'cd') return true;
  const { action, mayEnd } = classify(command, '.', tree);
  // With arguments, a program that may be no server is an example of its use.
  if (action === 'launch') return !mayEnd || !/ --(?: |example)|\s["']|\.\w+ \S/.test(command.text);
  if (action === 'install') return /^(?:\.\/|(?:(?:ba)?sh|g?make|just|task) )/.test(command.text);
  const isBuildOrMigration = action === 'build' || MIGRATES.test(command.text);
  return action === 'env-save' || (topic === 'none' && isBuildOrMigration && !command.snippet.isSpan);
}

/** An install that was taken for a scaffolded project's is the clone's too, where scripts run after it. */
function restoreInstall(commands: Command[]): void {
  const first = commands.findIndex((command) => !command.omitted && taskOf(command).readScript !== undefined);
  if (first < 0 || kept(commands).some(isProjectInstall)) return;
  const install = commands
    .slice(0, first)
    .findLast((one) => one.omitted?.reason === FOR_USERS && isProjectInstall(one));
  if (install) install.omitted = undefined;
}

/** A section that clones once more, after a whole setup, is another way to set up. */
export function keepFirstSetup(commands: Command[], clones: Set<Command>): void {
  let [first, other]: (Command | undefined)[] = [];
  let hasInstalled = false;
  for (const command of kept(commands)) {
    const { heading } = command.snippet;
    if (clones.has(command)) {
      first ??= command;
      // "Development" says more than the "Installation" before it.
      const isPeer = heading !== first.snippet.heading && topicOf(heading) === topicOf(first.snippet.heading);
      if (hasInstalled && (isPeer || topicOf(heading) !== 'clone')) other = command;
    }
    hasInstalled ||= first !== undefined && isCore(command);
    if (other && other.snippet.heading === heading && heading !== first?.snippet.heading && !command.isMarked)
      omit(command, `another way to set up than that of line ${first?.line}`);
  }
}

/** The folder that the reader makes or enters just before cloning is of no account: the clone is there. */
export function dropCloneHomes(commands: Command[], clones: Set<Command>): void {
  let clone: Command | undefined;
  for (const command of commands.toReversed()) {
    const isBefore = clone !== undefined && command.snippet.heading === clone.snippet.heading;
    if (isBefore && /^(?:mkdir|cd) /.test(command.text)) omit(command, STANDS_FOR_CLONE);
    // A virtual environment that is made beside the clone serves as well inside it.
    else if (!isBefore || !anyOf('preparesEnvironment').test(wording(command)))
      clone = clones.has(command) ? command : undefined;
  }
}
