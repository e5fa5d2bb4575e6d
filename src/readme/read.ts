import { posix } from 'node:path';
import { decodeText } from '../files/text.ts';
import type { Tree } from '../files/tree.ts';
import type { Project } from '../plan/types.ts';
import { type Classification, classify } from './actions.ts';
import { keepFirstChoice, keepLinux, keepOneManager } from './alternatives.ts';
import { keepSetup } from './audience.ts';
import { normalize } from './blocks.ts';
import { type Command, kept, omit, wording } from './command.ts';
import { cloneIn, type Identity, ownClones } from './identity.ts';
import { type Excess, findExcess, MAX_BYTES, MAX_COMMANDS } from './limits.ts';
import { findObstacle } from './obstacles.ts';
import { readSnippets } from './snippets.ts';
import { taskOf } from './tasks.ts';
import { Terminal, type Typed } from './terminal.ts';
import { mayHoldCommands, readCommands } from './transcript.ts';

export type Instruction = Typed & Classification;

/** What one file tells a newcomer to do. */
export interface Reading {
  file: string;
  instructions: Instruction[];
  carried: Command[];
  omitted: Command[];
  /** Why it was not read. */
  excess?: Excess;
}

export interface Context {
  tree: Tree;
  identity: Identity;
  project: Project | undefined;
  mayLaunch: boolean;
}

const BESIDE = /\b(?:another|new|separate|second) (?:terminal|shell|tab|window)\b/i;

/** `home` is where the file's reader starts. */
export function readInstructions(file: string, home: string, context: Context): Reading {
  const { tree, identity, project } = context;
  const commands = commandsIn(tree, file);
  if (!Array.isArray(commands)) return { file, instructions: [], carried: [], omitted: [], excess: commands };

  const clones = ownClones(commands, identity);
  keepSetup(commands, identity, clones, /^contributing/i.test(posix.basename(file)));
  keepLinux(commands);
  for (const command of kept(commands)) {
    if (command.words[0] !== 'cd' && !cloneIn(command)) command.omitted = findObstacle(command, project);
  }
  keepOneManager(commands, project?.manager);
  keepFirstChoice(commands);

  const terminal = new Terminal(tree, identity, home);
  const typed = kept(commands).flatMap((command) => terminal.type(command, clones.has(command)) ?? []);
  const instructions = withoutRepeats(
    typed.map((one) => ({ ...one, ...classify(one.command, one.directory, tree) })),
    context.mayLaunch,
  );
  return { file, instructions, carried: terminal.carried, omitted: commands.filter(({ omitted }) => omitted) };
}

function commandsIn(tree: Tree, file: string): Command[] | Excess {
  const bytes = tree.readBytes(file, MAX_BYTES + 1) ?? Buffer.alloc(0);
  if (bytes.length > MAX_BYTES) return { problem: `is larger than ${MAX_BYTES / 1000}KB` };
  const source = normalize(decodeText(bytes));
  const excess = findExcess(source);
  if (excess) return excess;
  const commands: Command[] = [];
  for (const snippet of readSnippets(source).filter(mayHoldCommands)) {
    for (const command of readCommands(snippet)) {
      if (commands.push(command) > MAX_COMMANDS)
        return { problem: `has more than ${MAX_COMMANDS} lines of commands`, line: command.line };
    }
  }
  return commands;
}

function withoutRepeats(instructions: Instruction[], mayLaunch: boolean): Instruction[] {
  const seen = new Map<string, Command>();
  const apps = new Map<string, Command>();
  return instructions.filter(({ command, directory, prelude, action, mayEnd }) => {
    const { family, key } = taskOf(command);
    const id = [
      directory,
      prelude,
      family === 'node' && key !== 'install' && command.text.startsWith(command.words[0] ?? '') ? key : command.text,
    ].join('\0');
    const same = seen.get(id);
    const app = action === 'launch' ? apps.get(directory) : undefined;
    if (same && same.snippet !== command.snippet) omit(command, `line ${same.line} does the same`);
    // The two would ask for the same port.
    else if (app && !mayEnd && !BESIDE.test(`${command.snippet.lead} ${command.label}`))
      omit(command, `line ${app.line} starts the app`);
    else if (/^(?:curl|wget|http) .*(?:localhost|127\.0\.0\.1)/.test(wording(command)) && !(mayLaunch && apps.size > 0))
      omit(command, 'it calls an app that is not started');
    if (command.omitted) return false;
    seen.set(id, command);
    if (action === 'launch') apps.set(directory, command);
    return true;
  });
}
