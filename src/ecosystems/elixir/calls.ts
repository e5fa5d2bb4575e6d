import { memoize } from '../../files/remember.ts';
import type { Tree } from '../../files/tree.ts';
import type { Call, CommandEffect } from '../../shell/effect.ts';
import { quote } from '../../text/shell-quote.ts';
import type { CommandReader, CommandRules } from '../command-rules.ts';
import { type Alias, readMixFile } from './mix-file.ts';

const INSTALLS =
  /^(?:deps\.(?:get|update)|local\.(?:hex|rebar)|(?:archive|escript|igniter|esbuild|tailwind|sass)\.install)$/;
const SERVES = /^(?:phx\.server|phoenix\.server|test\.watch|test\.interactive)$/;

export const commands: CommandRules = { open, interpreters: ['elixir'] };

function open(tree: Tree): CommandReader {
  const projectAt = memoize((directory: string) => readMixFile(tree, directory));

  const runTask = ([name = '', ...args]: string[], { directory, isFixture }: Call): CommandEffect[] => {
    const alias = projectAt(directory)?.aliases.get(name);
    const script: CommandEffect[] = alias ? [{ kind: 'script', manifest: 'mix.exs', name, args, directory }] : [];
    if (INSTALLS.test(name)) return [...script, { kind: 'install' }];
    if (name === 'cmd') return [{ kind: 'shell', source: withoutApps(args).join(' '), directory }];
    const serves = SERVES.test(name) || args.includes('--no-halt');
    return serves && !isFixture ? [...script, { kind: 'launch' }] : script;
  };

  return {
    effectsOf(program, call) {
      const { words } = call;
      if (program === 'iex' || program === 'elixir') {
        const start = words.indexOf('-S') + 1;
        const inner: CommandEffect[] = start > 0 ? [{ ...call, words: words.slice(start) }] : [];
        return words.includes('--no-halt') && !call.isFixture ? [...inner, { kind: 'launch' }] : inner;
      }
      return program === 'mix' ? tasksIn(words.slice(1)).flatMap((task) => runTask(task, call)) : undefined;
    },
    scriptsOf({ manifest, name, directory }) {
      if (manifest !== 'mix.exs') return undefined;
      const project = projectAt(directory);
      const alias = project?.aliases.get(name);
      if (!project || !alias) return [];
      return [
        { name, command: aliasCommand(alias), directory, place: () => ({ file: project.file, line: alias.line }) },
      ];
    },
  };
}

/** An alias as the shell would have it. Its functions are left out. */
function aliasCommand({ tasks }: Alias): string {
  const inShell = (task: string): string =>
    task.startsWith('cmd ') ? `cmd ${quote(withoutApps(task.split(' ').slice(1)).join(' '))}` : task;
  return tasks.flatMap((task) => (task === null ? [] : `mix ${inShell(task)}`)).join(' && ');
}

/** `mix do` runs several tasks, with a plus or a comma between them. */
function tasksIn(words: string[]): string[][] {
  if (words[0] !== 'do') return [words];
  const tasks: string[][] = [[]];
  for (const word of withoutApps(words.slice(1))) {
    if (word !== '+' && word !== ',') tasks.at(-1)?.push(word.replace(/,$/, ''));
    if (word === '+' || word.endsWith(',')) tasks.push([]);
  }
  return tasks;
}

/** Without the leading options of `do` and `cmd`, which say where the rest runs. */
function withoutApps(args: string[]): string[] {
  let start = 0;
  while (args[start] === '--app' || args[start] === '--cd') start += 2;
  return args.slice(start);
}
