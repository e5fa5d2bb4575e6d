import { readOptions } from '../../../shell/options.ts';
import type { CommandEffect } from '../../../shell/effect.ts';
import type { CommandRules } from '../../command-rules.ts';
import type { Task } from '../../readme-rules.ts';

/** How a build tool is called. Its wrapper is the program's name with a `w`. */
export interface BuildTool {
  program: string;
  manager: string;
  /** The options that take a value. */
  valued: string;
  /** Tasks that install dependencies, and tasks or options that keep it running. */
  installs: RegExp;
  serves: RegExp;
}

export function buildToolCommands({ program, manager, valued, installs, serves }: BuildTool): CommandRules {
  const starter = new RegExp(`(?:^|/)${program}w?$`);
  const effectsOf = (args: string[]): CommandEffect[] => {
    const { operands } = readOptions(args, valued);
    const words = [...operands, ...args.filter((word) => word.startsWith('-'))];
    return [
      ...(operands.some((task) => installs.test(task)) ? [{ kind: 'install' } as const] : []),
      ...(words.some((word) => serves.test(word)) ? [{ kind: 'launch' } as const] : []),
    ];
  };
  return {
    programOf: (path) => (starter.test(path) ? manager : undefined),
    provided: new RegExp(`^${manager}$`),
    open: () => ({ effectsOf: (name, { words }) => (name === manager ? effectsOf(words.slice(1)) : undefined) }),
  };
}

/** A README's call as the program, its tasks and then its options: `mvn test -q` for `./mvnw -q clean test`. */
export function parseBuildTask({ program, manager, valued }: BuildTool, line: string): Task | undefined {
  const [path = '', ...args] = line.replace(/^(?:ba)?sh /, '').split(/\s+/);
  if (![program, `${program}w`].includes(path.replace(/^(?:\.\.?\/)+/, ''))) return undefined;
  const { operands } = readOptions(args, valued);
  const tasks = operands.length > 1 ? operands.filter((task) => task !== 'clean') : operands;
  const isOperand = new Set(operands);
  const key = [program, ...tasks, ...args.filter((word) => !isOperand.has(word))].join(' ');
  return { key, manager, family: 'jvm' };
}
