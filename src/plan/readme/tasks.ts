import { type Command, wording } from './command.ts';

/** A command without the program that only runs it: `pytest` for `uv run pytest`, `build` for `npm run build`. */
export interface Task {
  /** npm, pip, uv and the like, where one is called. */
  manager: string | undefined;
  family: 'node' | 'python' | 'jvm' | undefined;
  /** Equal for two commands that do the same through different managers. */
  key: string;
}

const NODE = /^(?:(npm|pnpm|yarn|bun|deno)|(np|pnp|bun)x)(?: (?:run|task|exec|dlx|x))?(?: |$)(.*)/s;
const NODE_INSTALL = /^(?:(?:install|i|ci)(?: -\S+)*|(?:--?(?!v|h)\S+ ?)*)$/;
const PYTHON = /^(?:python[\d.]* -m )?(pip|uv|poetry|pdm|pipenv|hatch|rye|conda|mamba)[\d.]* (.*)/s;
const PYTHON_INSTALL =
  /^(?:sync\b|env create\b|(?:pip )?install(?: .*)? (?:-r|--requirement|-e|--editable|\.)|install(?: --?\S+(?: [\w,]+)?)*$)/;
const RUNNERS = new Map(Object.entries({ np: 'npm', pnp: 'pnpm', bun: 'bun' }));
const CORE =
  /^(?:build|test|tests|dev|start|serve|pytest|(?:python[\d.]* -m )(?:pytest|unittest)|(?:cargo|go) (?:build|test)(?: --release| --all| --workspace| \.\/\.\.\.| \.)?|make(?: (?:all|build|tests?|check))?)$/;

export function taskOf(command: Command): Task {
  const line = wording(command);
  const [, manager, runner = '', rest] = NODE.exec(line) ?? [];
  if (rest !== undefined) {
    const key =
      manager && NODE_INSTALL.test(rest) ? 'install' : rest.replace(/^(?:i|install) /, 'add ').replace(' -- ', ' ');
    return { manager: manager ?? RUNNERS.get(runner), family: 'node', key };
  }
  const jvm = /^(?:\.\/)?(mvn|gradle)w? /.exec(line)?.[1];
  if (jvm) return { manager: jvm, family: 'jvm', key: line };
  const [, tool, args] = PYTHON.exec(line) ?? [];
  if (args === undefined) return { manager: undefined, family: undefined, key: line };
  const installs = PYTHON_INSTALL.test(args) && !(tool === 'pip' && /^install (?:-U|--upgrade|--user) \w/.test(args));
  return { manager: tool, family: 'python', key: installs ? 'install' : args.replace(/^run /, '') };
}

/** Whether it installs what the repository declares, which only makes sense in a clone. */
export function isProjectInstall(command: Command): boolean {
  return taskOf(command).key === 'install' || /^(?:bundle|composer) install\b|^go mod download/.test(wording(command));
}

/** Whether it is a project's plain way to install, build, test or start. */
export function isCore(command: Command): boolean {
  return isProjectInstall(command) || CORE.test(taskOf(command).key);
}
