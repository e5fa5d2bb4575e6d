import { posix } from 'node:path';
import type { Tree, TreeEntry } from '../../files/tree.ts';
import { call } from '../../shell/effect.ts';
import { recipesOf } from '../../ecosystems/recipes.ts';
import { END_TO_END } from './actions.ts';
import { type Command, omit, wording } from './command.ts';
import { FRONT_END } from './folders.ts';
import { isServiceLeftOut, needsContainers, startsContainers } from './obstacles.ts';
import { ecosystemOfProgram } from './programs.ts';
import { BESIDE, type Instruction } from './repeats.ts';
import { anyWord, missingScript } from './rules.ts';
import { hasClient, leavesDoubt, type Startup } from './startups.ts';
import { isCore, taskOf } from './tasks.ts';

/** What the scenario gives the steps. */
export interface Means {
  tree: Tree;
  mayLaunch: boolean;
  hasServices: boolean;
  /** Whether Firstrun stands in for the README's containers. */
  mayStart: boolean;
  /** The scenario's. */
  env: Record<string, string>;
}

const UPKEEP =
  /^(?:(?:make|just|task) )?(?=[\w:-]+$)(?:.+[:-])?(?:reset|drop|down|stop|rollback|revert|undo|new|commit|fix|bump|bench(?:mark)?s?|prod(?:uction)?|staging)(?:[:-].|$)/;
export const USES_DATABASE =
  /\b(?:migrat(?:e|ions?)|seeds?|db[ :](?:push|setup|create)|alembic upgrade|db upgrade|database update|doctrine:\w+|ecto\.(?:create|setup)|db:prepare)\b/;
const DATABASE_CLIENT = /^(?:createdb|createuser|psql|mysql|mysqladmin|mongosh|redis-cli|create (?:database|user)) /;
const SOURCE_FILE = `[\\w./-]+\\.${anyWord('extensions', 'sh')}`;
const RUNS_FILE = new RegExp(`^(?:${anyWord('interpreters', 'bash sh')} |(?=\\./))(${SOURCE_FILE})(?: |$)`);

/** Leaves out, with a warning, the steps whose failure would say nothing about the setup. */
export function withoutDoubts(
  instructions: Instruction[],
  commands: Command[],
  startups: Startup[],
  means: Means,
): Instruction[] {
  const { tree, mayLaunch, hasServices } = means;
  const started = means.mayStart ? startups : [];
  const lacksServer = (command: Command): boolean =>
    DATABASE_CLIENT.test(wording(command)) && !hasClient(started, command);
  // Containers that stay up while the README goes on are there for what follows.
  const isBeside = (one: Command): boolean =>
    needsContainers(one) &&
    startsContainers(one) &&
    one.words.some((word) => word === '-d' || word === '--detach') &&
    (!buildsItsApp(tree) ||
      instructions.some(({ command }) => command.snippet.heading === one.snippet.heading && command.line > one.line));
  const service = hasServices
    ? undefined
    : (commands.find((one) => (isServiceLeftOut(one) || isBeside(one)) && leavesDoubt(started, one)) ??
      instructions.map(({ command }) => command).find(lacksServer));
  const app = mayLaunch ? undefined : instructions.find(({ action }) => action === 'launch')?.command;
  const installs = instructions.some(({ action }) => action === 'install');
  const container = installs ? undefined : commands.find(startsContainers);

  const doubt = (instruction: Instruction): string | undefined => {
    const { command, directory, action, serves } = instruction;
    const { key } = taskOf(command);
    // A renamed script is a fault, whatever it was for.
    if (missingScript(command.text, directory, tree)) return undefined;
    if (serves && !mayLaunch) return 'it starts a server, and `launch` is not allowed';
    if (command.isMarked) return undefined;
    if (app && app.line < command.line && needsApp(instruction, tree))
      return `it needs the app of line ${app.line}, and \`launch\` is not allowed`;
    if (command.snippet.isSpan && namesNothing(instruction, tree))
      return 'a sentence mentions it, and the repository lacks what it names';
    if (action === 'script' && UPKEEP.test(key)) return 'by its name it is upkeep, not setup';
    if (!hasServices && lacksServer(command)) return 'it needs a database server, and `network.services` is empty';
    if (container && container.line < command.line && ecosystemOfProgram(command)?.readme?.needsInstall)
      return `nothing installs its dependencies but the containers of line ${container.line}`;
    const usesService =
      (action === 'launch' && !FRONT_END.test(directory)) || serves || (action === 'script' && USES_DATABASE.test(key));
    return service && service.line < command.line && usesService
      ? `it needs the service of line ${service.line}, and \`network.services\` is empty`
      : undefined;
  };

  return instructions.filter((instruction) => {
    const reason = doubt(instruction);
    if (reason !== undefined) omit(instruction.command, reason, true);
    return reason === undefined;
  });
}

/** Whether the repository's Compose file runs the app too, and so may be another way to set up. */
function buildsItsApp(tree: Tree): boolean {
  const files = tree.list('.').filter(({ name }) => /^(?:docker-)?compose\.ya?ml$/.test(name));
  return files.some(({ name }) => /^ +build:/m.test(tree.readBytes(name, 100_000)?.toString() ?? ''));
}

function needsApp({ command, directory, action }: Instruction, tree: Tree): boolean {
  if (action !== 'test') return false;
  const { key, readScript } = taskOf(command);
  const script = readScript?.(tree, directory) ?? key;
  const servesItself = ({ name }: TreeEntry): boolean | undefined =>
    name.startsWith('playwright.config.') &&
    tree.readBytes(posix.join(directory, name), 100_000)?.includes('webServer');
  const startsItsOwn = /start-server-and-test|start-test/.test(script) || tree.list(directory).some(servesItself);
  const drivesBrowser = END_TO_END.test(key) && /\b(?:cypress|playwright)\b/.test(script);
  return drivesBrowser ? !startsItsOwn : !isCore(command) && BESIDE.test(`${command.snippet.lead} ${command.label}`);
}

/** Whether its file or make target is not in the tree, and is no product of a build. */
function namesNothing({ command, directory }: Instruction, tree: Tree): boolean {
  const file = RUNS_FILE.exec(wording(command))?.[1];
  if (file !== undefined) return !/\b(?:dist|build|out)\//.test(file) && !tree.kind(posix.join(directory, file));
  return !isCore(command) && recipesOf(call(command.words, directory), tree)?.recipes.length === 0;
}
