import { posix } from 'node:path';
import { ancestry } from '../../files/paths.ts';
import { remembering } from '../../files/remember.ts';
import type { Tree } from '../../files/tree.ts';
import { flatten, itemsOf, readTerms, type Term, valueOf } from './terms.ts';

/** What can be told of a mix.exs without running it. */
export interface MixFile {
  file: string;
  app?: string;
  /** Its requirement on Elixir's version. */
  elixir?: { written: string; line: number };
  /** For an umbrella: the folder of its apps, from the repository's root. */
  appsFolder?: string;
  lockfile: string;
  dependencies: Dependency[];
  aliases: Map<string, Alias>;
}

export interface Dependency {
  name: string;
  source: 'hex' | 'git' | 'local';
  /** A git address, or a folder from the repository's root. */
  location?: string;
  line: number;
}

export interface Alias {
  /** Null stands for a function. */
  tasks: (string | null)[];
  line: number;
}

const REQUIREMENT = /^\s*(?:~>|[<>=!]=?)?\s*\d+\.\d/;

const parseMixFile = remembering(8, (file, text): MixFile => {
  const top = readTerms(file, text);
  const terms = flatten(top);
  const attributes = new Map(
    top.flatMap(({ text: name }, at) => (name[0] === '@' ? [[name, top[at + 1]] as const] : [])).reverse(),
  );
  const setting = (name: string): Term | undefined => {
    const value = valueOf(terms, name);
    const resolved = value?.kind === 'word' ? attributes.get(value.text) : value;
    return resolved?.kind === 'string' || resolved?.kind === 'atom' ? resolved : undefined;
  };
  const folder = posix.dirname(file);
  const [elixir, apps] = [setting('elixir'), setting('apps_path')];
  return {
    file,
    app: setting('app')?.text,
    elixir: elixir && { written: elixir.text, line: elixir.line },
    appsFolder: apps && posix.join(folder, apps.text, '.'),
    lockfile: posix.join(folder, setting('lockfile')?.text ?? 'mix.lock'),
    dependencies: terms.flatMap((term) => (term.kind === '{' && dependencyIn(term, folder)) || []),
    aliases: aliasesIn(top, valueOf(terms, 'aliases')),
  };
});

export function readMixFile(tree: Tree, directory: string): MixFile | undefined {
  const file = posix.join(directory, 'mix.exs');
  const text = tree.read(file);
  return text === undefined ? undefined : parseMixFile(file, text);
}

/** The umbrella of which `directory` is an app. */
export function umbrellaOf(tree: Tree, directory: string): MixFile | undefined {
  return ancestry(directory)
    .slice(1)
    .map((folder) => readMixFile(tree, folder))
    .find((above) => above?.appsFolder === posix.dirname(directory));
}

/** A project, followed by its apps where it is an umbrella. */
export function withApps(tree: Tree, project: MixFile): MixFile[] {
  const { appsFolder } = project;
  if (appsFolder === undefined) return [project];
  return [
    project,
    ...tree.list(appsFolder).flatMap(({ name }) => readMixFile(tree, posix.join(appsFolder, name)) ?? []),
  ];
}

/** A project, its apps, and the projects in the repository that they depend on. */
export function withLocalDependencies(tree: Tree, project: MixFile): MixFile[] {
  const found = new Map(withApps(tree, project).map((one) => [posix.dirname(one.file), one]));
  for (const { dependencies } of found.values()) {
    for (const { source, location } of dependencies) {
      if (source !== 'local' || location === undefined || found.has(location)) continue;
      const next = readMixFile(tree, location);
      if (next) found.set(location, next);
    }
  }
  return [...found.values()];
}

// Any tuple of a dependency's form counts, since projects build their lists in functions of any name.
function dependencyIn({ inner, line }: Term, folder: string): Dependency | undefined {
  const [first, , second] = inner;
  if (first?.kind !== 'atom' || second === undefined) return undefined;
  const options = inner.flatMap((term) => (term.kind === '[' ? term.inner : term));
  const textOf = (term: Term): string | undefined => (term.kind === 'string' ? term.text : undefined);
  const [path, git, github] = ['path', 'git', 'github'].map((key) => valueOf(options, key));
  const named = { name: first.text, line };
  if (path) return { ...named, source: 'local', location: textOf(path) && posix.join(folder, path.text, '.') };
  if (valueOf(options, 'in_umbrella'))
    return { ...named, source: 'local', location: posix.join(folder, '..', first.text) };
  if (git) return { ...named, source: 'git', location: textOf(git) };
  if (github) return { ...named, source: 'git', location: textOf(github) && `https://github.com/${github.text}.git` };
  const isHex =
    second.kind === 'string' ? REQUIREMENT.test(second.text) || second.text.includes('#{@') : second.text[0] === '@';
  return isHex || valueOf(options, 'only') ? { ...named, source: 'hex' } : undefined;
}

/** `value` follows `aliases:`. It is the list, or names the function or attribute that has it. */
function aliasesIn(top: Term[], value: Term | undefined): Map<string, Alias> {
  const start = top.findIndex(
    ({ text }, at) => text === value?.text && (text[0] === '@' || /^defp?$/.test(top[at - 1]?.text ?? '')),
  );
  const list = value?.kind === '[' || start < 0 ? value : top.slice(start).find(({ kind }) => kind === '[');
  return new Map(
    itemsOf(list?.inner ?? []).flatMap(([key, ...rest]): [string, Alias][] => {
      if (key?.kind !== 'key') return [];
      const tasks = (rest[0]?.kind === '[' ? itemsOf(rest[0].inner) : [rest]).map(([task]) =>
        task?.kind === 'string' ? task.text : null,
      );
      return [[key.text, { tasks, line: key.line }]];
    }),
  );
}
