import type { Task } from '../../ecosystems/readme-rules.ts';
import { type Command, wording } from './command.ts';
import { anyOf, firstAnswer } from './rules.ts';

const CORE = anyOf('core', /^(?:build|test|tests|dev|start|serve)$/);
const INSTALLS_PROJECT = anyOf('installsProject');

export function taskOf(command: Command): Task {
  const line = wording(command);
  return firstAnswer((rules) => rules.parseTask?.(line)) ?? { key: line };
}

/** Whether it installs what the repository declares, which only makes sense in a clone. */
export function isProjectInstall(command: Command): boolean {
  return taskOf(command).key === 'install' || INSTALLS_PROJECT.test(wording(command));
}

/** Whether it is a project's plain way to install, build, test or start. */
export function isCore(command: Command): boolean {
  return isProjectInstall(command) || CORE.test(taskOf(command).key);
}
