import { posix } from 'node:path';
import { ECOSYSTEMS } from '../../ecosystems/all.ts';
import type { Project } from '../../ecosystems/project.ts';
import { decodeText } from '../../files/text.ts';
import type { Tree } from '../../files/tree.ts';
import type { ReadmeClone } from '../types.ts';
import { classify } from './actions.ts';
import { dropRemarks, keepFirstChoice, keepLinux, keepOneBuildSystem, keepOneManager } from './alternatives.ts';
import { dropCloneHomes, keepFirstSetup, keepSetup } from './audience.ts';
import { normalize } from './blocks.ts';
import { type Command, kept } from './command.ts';
import { type Means, withoutDoubts } from './doubts.ts';
import { withGenerators } from './fetches.ts';
import { asMarkdown } from './formats.ts';
import { cloneIn, type Identity, isLibrary, ownClones } from './identity.ts';
import { Excess, MAX_BYTES, MAX_COMMAND_BYTES, MAX_COMMANDS, MAX_STEPS } from './limits.ts';
import { findObstacle, findObstacleWithin, needsContainers } from './obstacles.ts';
import { type Instruction, withoutRepeats } from './repeats.ts';
import { readSnippets } from './snippets.ts';
import { readStartups, type Startup } from './startups.ts';
import { isCore } from './tasks.ts';
import { Terminal } from './terminal.ts';
import { mayHoldCommands, readCommands } from './transcript.ts';
import { fromTheStart, toTheEnd } from './walkthrough.ts';

/** What one file tells a newcomer to do. */
export interface Reading {
  file: string;
  instructions: Instruction[];
  /** Their commands are among `omitted`: Docker never runs. */
  startups: Startup[];
  carried: Command[];
  omitted: Command[];
  clone?: ReadmeClone;
  beforeEntering?: Terminal['beforeEntering'];
  /** Why it was not read. */
  excess?: string;
}

export interface Context extends Means {
  identity: Identity;
  project: Project | undefined;
}

/** `home` is where the file's reader starts. */
export function readInstructions(file: string, home: string, context: Context): Reading {
  try {
    return read(file, home, context);
  } catch (error) {
    if (!(error instanceof Excess)) throw error;
    return { file, instructions: [], startups: [], carried: [], omitted: [], excess: error.message };
  }
}

function read(file: string, home: string, context: Context): Reading {
  const { tree, identity, project } = context;
  const source = sourceOf(tree, file);
  const commands = commandsIn(source);

  const clones = ownClones(commands, identity);
  keepSetup(commands, context, clones, {
    isGuide: /^contributing/i.test(posix.basename(file)),
    isLibrary: isLibrary(source, identity),
  });
  dropCloneHomes(commands, clones);
  keepLinux(commands);
  keepFirstSetup(commands, clones);
  for (const command of kept(commands)) {
    if (command.words[0] !== 'cd' && !cloneIn(command)) command.omitted = findObstacle(command, project);
  }
  keepOneManager(commands, (folder) => managersIn(tree, posix.join(home, folder), project));
  keepOneBuildSystem(commands);
  dropRemarks(commands);
  keepFirstChoice(commands);

  const chosen = kept(commands);
  const terminal = new Terminal(tree, identity, home, chosen, clones);
  if (chosen.length > MAX_STEPS) throw new Excess(`has more than ${MAX_STEPS} setup commands`);
  const typed = commands.flatMap((command) => {
    if (needsContainers(command)) return terminal.peek(command) ?? [];
    return command.omitted ? [] : (terminal.type(command, clones.has(command)) ?? []);
  });
  for (const one of typed) one.command.omitted ??= findObstacleWithin(one, project, tree);
  const runnable = typed.filter(({ command }) => !command.omitted);
  const classified: Instruction[] = [];
  for (const one of runnable) {
    const followsBuild = classified.some(({ action }) => action === 'build');
    classified.push({ ...one, ...classify(one.command, one.directory, tree, followsBuild) });
  }
  const own = chosen.find((command) => clones.has(command)) ?? [...clones][0];
  const begun = fromTheStart(withGenerators(classified, source, tree), own);
  const wanted = toTheEnd(withoutRepeats(begun, context.mayLaunch), context);
  const startups = readStartups(typed, wanted, { file, home }, context);
  const instructions = withoutDoubts(wanted, commands, startups, context);
  const { carried, beforeEntering } = terminal;
  const clone = own && describeClone(file, own, commands);
  const omitted = commands.filter((command) => command.omitted);
  return { file, instructions, startups, carried, omitted, clone, beforeEntering };
}

/** The detected managers of a folder, and then the scenario's. */
function managersIn(tree: Tree, folder: string, project: Project | undefined): string[] {
  const own = folder === project?.root ? [project.manager] : [];
  const found = ECOSYSTEMS.flatMap((ecosystem) => ecosystem.find(tree, folder)?.manager ?? []);
  return [...own, ...found, ...(project ? [project.manager] : [])];
}

function describeClone(file: string, { words, line }: Command, commands: Command[]): ReadmeClone {
  const initialises = ({ text }: Command): boolean => /^git submodule (?:init|update)\b/.test(text);
  return {
    place: { file, line },
    hasSubmodules: words.some((word) => word.startsWith('--recurs')) || commands.some(initialises),
    isShallow: words.some((word) => /^--(?:depth|shallow-since)\b/.test(word)),
  };
}

function sourceOf(tree: Tree, file: string): string {
  const bytes = tree.readBytes(file, MAX_BYTES + 1) ?? Buffer.alloc(0);
  if (bytes.length > MAX_BYTES) throw new Excess(`is larger than ${MAX_BYTES / 1000}KB`);
  return asMarkdown(file, normalize(decodeText(bytes)));
}

function commandsIn(source: string): Command[] {
  const snippets = readSnippets(source).filter(mayHoldCommands);
  if (snippets.reduce((sum, { text }) => sum + text.length, 0) > MAX_COMMAND_BYTES)
    throw new Excess(`has more than ${MAX_COMMAND_BYTES / 1000}KB of shell code`);
  const commands: Command[] = [];
  for (const snippet of snippets) {
    for (const command of readCommands(snippet)) {
      // "make sure that…" is a sentence.
      if (snippet.isBare && !isCore(command) && !cloneIn(command) && !/^cd \S+$/.test(command.text)) continue;
      if (commands.push(command) > MAX_COMMANDS) throw new Excess(`has more than ${MAX_COMMANDS} commands`);
    }
  }
  return commands;
}
