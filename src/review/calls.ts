import { posix } from 'node:path';
import type { Tree } from '../files/tree.ts';
import type { Call, Deed } from '../plan/commands/deed.ts';
import { nodeRunScript } from '../plan/commands/launchers.ts';
import { runManager, script } from '../plan/commands/managers.ts';
import type { Packages } from '../plan/commands/packages.ts';
import { TASK_RUNNERS } from '../plan/commands/task-runners.ts';
import { unwrap } from '../plan/commands/wrappers.ts';
import type { Project } from '../plan/plan.ts';

const NODE_MANAGERS = ['npm', 'pnpm', 'yarn', 'bun'] as const;
const OTHER_INSTALL =
  /^(?:\S*python[\d.]* -m )?(?:\S*\/)?(pip|pipx|uv|poetry|cargo|go|gem|bundle|composer|apt|apt-get|brew)[\d.]* (?:pip |tool |mod |-\S+ )*(?:install|sync|add|fetch|get|download)\b/;
const ELSEWHERE = /^(?:--prefix|-C|--dir|--cwd|--project|--directory|--manifest-path|-g|--global)(?:=|$)/;

/** The commands and package scripts that a call leads to. Script files are followed apart, by name. */
export function deedsOf(call: Call, tree: Tree, packages: Packages): Deed[] {
  const { directory } = call;
  const [path = '', ...args] = call.words;
  const program = posix.basename(path).replace(/@.*/, '');
  const wrapped = unwrap(program, call, tree);
  if (wrapped) return wrapped.filter((deed) => deed.kind !== 'shell' || !deed.args?.[0]?.startsWith('/'));
  const manager = NODE_MANAGERS.find((name) => name === program);
  if (manager) return runManager(manager, args, directory, packages);
  if (/^(?:uv|poetry|pipenv)$/.test(program) && args[0] === 'run') {
    return [
      {
        ...call,
        words: args.slice(
          Math.max(
            1,
            args.findIndex((word, at) => at > 0 && !word.startsWith('-')),
          ),
        ),
      },
    ];
  }
  const name = program === 'node' ? nodeRunScript(args) : undefined;
  return name === undefined
    ? (TASK_RUNNERS.get(program)?.(args, directory, packages) ?? [])
    : [script(name, [], directory)];
}

/** Whether a call installs something other than the project's declared dependencies. */
export function installsBeyond(
  { words, directory }: Call,
  deeds: Deed[],
  project: Project | undefined,
  workspaces: string[],
): boolean {
  const program = posix.basename(words[0] ?? '');
  const isNode = NODE_MANAGERS.some((name) => name === program) && deeds.some(({ kind }) => kind === 'install');
  const manager = isNode ? program : OTHER_INSTALL.exec(words.join(' '))?.[1];
  if (manager === undefined) return false;
  if (project?.manager !== manager || words.some((word) => ELSEWHERE.test(word))) return true;
  if (![project.root, ...workspaces].includes(directory)) return true;
  // A word right after the verb, or after a flag that takes no value, names a package.
  const verb = words.findIndex((word) => /^(?:install|i|add|get)$/.test(word));
  const named = words
    .slice(verb + 1)
    .find((word) => !/^(?:-[DUEPOqy]|--save.*|--no-.*|--upgrade|--dev|--quiet|--.*=.*)$/.test(word));
  return verb > 0 && named !== undefined && !/^[-.]/.test(named);
}
