import { posix } from 'node:path';
import type { Tree } from '../files/tree.ts';
import type { Call, Deed } from '../plan/commands/deed.ts';
import { nodeRunScript } from '../plan/commands/launchers.ts';
import { runManager, script } from '../plan/commands/managers.ts';
import { runOtherManager } from '../plan/commands/other-managers.ts';
import type { Packages } from '../plan/commands/packages.ts';
import { TASK_RUNNERS } from '../plan/commands/task-runners.ts';
import { unwrap } from '../plan/commands/wrappers.ts';
import { NODE_MANAGERS } from '../plan/node/managers.ts';

/** The commands and package scripts that a call leads to. Script files are followed apart, by name. */
export function deedsOf(call: Call, tree: Tree, packages: Packages): Deed[] {
  const { directory } = call;
  const [path = '', ...args] = call.words;
  const program = posix.basename(path).replace(/@.*/, '');
  const wrapped = unwrap(program, call, tree);
  if (wrapped) return wrapped.filter((deed) => deed.kind !== 'shell' || !deed.args?.[0]?.startsWith('/'));
  const manager = NODE_MANAGERS.find((name) => name === program);
  if (manager) return runManager(manager, args, directory, packages);
  if (/^(?:uv|poetry|pipenv|pdm)$/.test(program)) return runOtherManager(program, call) ?? [];
  const name = program === 'node' ? nodeRunScript(args) : undefined;
  return name === undefined
    ? (TASK_RUNNERS.get(program)?.(args, directory, packages) ?? [])
    : [script(name, [], directory)];
}
