import { posix } from 'node:path';
import type { Tree, TreeEntry } from '../../files/tree.ts';
import { call } from '../../shell/effect.ts';
import { recipesOf } from '../../ecosystems/recipes.ts';
import { END_TO_END } from './actions.ts';
import { type Command, omit, wording } from './command.ts';
import { isServiceLeftOut } from './obstacles.ts';
import { BESIDE, type Instruction } from './repeats.ts';
import { anyWord, missingScript } from './rules.ts';
import { isCore, taskOf } from './tasks.ts';

/** What the scenario gives the steps. */
export interface Means {
  tree: Tree;
  mayLaunch: boolean;
  hasServices: boolean;
}

const UPKEEP =
  /^(?:(?:make|just|task) )?(?:[\w-]+[:-])*(?:reset|drop|down|stop|rollback|revert|undo|new|commit|fix|bump|bench(?:mark)?s?|prod(?:uction)?|staging)(?:[:-][\w-]+)*$/;
const AFTERWARDS = 'it has a section of its own, after the setup is complete';
const USES_DATABASE = /\b(?:migrat(?:e|ions?)|seeds?|db[ :](?:push|setup|create)|alembic upgrade|db upgrade)\b/;
const SOURCE_FILE = `[\\w./-]+\\.${anyWord('extensions', 'sh')}`;
const RUNS_FILE = new RegExp(`^(?:${anyWord('interpreters', 'bash sh')} |(?=\\./))(${SOURCE_FILE})(?: |$)`);

/** Leaves out, with a warning, the steps whose failure would say nothing about the setup. */
export function withoutDoubts(instructions: Instruction[], commands: Command[], means: Means): Instruction[] {
  const { tree, mayLaunch, hasServices } = means;
  const service = hasServices ? undefined : commands.find(isServiceLeftOut);
  const app = mayLaunch ? undefined : instructions.find(({ action }) => action === 'launch')?.command;

  const proving = instructions.filter(({ action }) => action !== 'script');
  const last = proving.findLast(({ action }) => action !== 'env-save');
  const isComplete = last && last.action !== 'install';
  const leading = new Set(proving.map(({ command }) => command.snippet.heading));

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
    if (
      action === 'script' &&
      isComplete &&
      command.line > last.command.line &&
      !USES_DATABASE.test(key) &&
      !leading.has(command.snippet.heading)
    )
      return AFTERWARDS;
    const usesService = action === 'launch' || serves || (action === 'script' && USES_DATABASE.test(key));
    return service && service.line < command.line && usesService
      ? `it needs the service of line ${service.line}, and \`network.services\` is empty`
      : undefined;
  };

  return instructions.filter((instruction) => {
    const reason = doubt(instruction);
    if (reason !== undefined) omit(instruction.command, reason, reason !== AFTERWARDS);
    return reason === undefined;
  });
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
