import { posix } from 'node:path';
import { ECOSYSTEMS } from '../../ecosystems/all.ts';
import type { Tree } from '../../files/tree.ts';
import { readOptions } from '../../shell/options.ts';
import { type Command, wording } from './command.ts';
import { findPlaceholder } from './placeholders.ts';
import { anyOf, anyWord, RULES } from './rules.ts';
import { isProjectInstall } from './tasks.ts';

/** What the repository and its packages are called. */
export interface Identity {
  names: Set<string>;
  /** Its address is known, so a clone by another name is of another repository. */
  isCertain: boolean;
}

export interface Clone {
  address: string;
  name: string;
  /** The folder that it makes. */
  folder: string;
}

const CLONE_VALUED = '-b --branch --depth -o --origin -c --config -j --jobs --filter';
const NAME = /^(?:name ?= ?["']?|module )([\w./@-]{1,200})|\bname=["']([\w.-]{1,200})/m;
const INSTALLER = anyWord('installers', 'brew port apt apt-get dnf snap choco scoop winget');
const GETS_PACKAGES = anyOf(
  'runsPackage',
  new RegExp(`^(?:sudo )?${INSTALLER}(?: \\S+){0,2}? (?:install|i|add|get|require|binstall|dlx) (.+)`),
);
const SCAFFOLDS = anyOf('scaffolds');
const MANIFESTS = ECOSYSTEMS.flatMap(({ marker }) => marker.match(/\b(?:\w+\.\w+|[A-Z]\w+file)\b/g) ?? []).join('|');
const ADDS_TO_MANIFEST = new RegExp(`\\b(?:add|put|include)\\b.{0,80}\\byour (?:\\S+ ){0,2}\\W?(?:${MANIFESTS})`, 'is');
const SAYS_OWN = /\bclon(?:e|ing) (?:(?:the|this) )?(?:repo|project)/i;
const CLONES = anyOf('clones', /^(?:git clone|gh repo (?:clone|fork))\b/);

export function identify(tree: Tree, directory: string, target: { name: string; slug?: string } | undefined): Identity {
  const names = [target?.name];
  let isCertain = target?.slug !== undefined;
  for (const folder of new Set(['.', directory])) {
    for (const { name, repository } of RULES.flatMap((rules) => rules.readPackage?.(tree, folder) ?? [])) {
      isCertain ||= repository !== undefined;
      names.push(name, repository);
    }
    for (const file of RULES.flatMap(({ manifests }) => manifests ?? [])) {
      const match = NAME.exec(tree.readBytes(posix.join(folder, file), 100_000)?.toString() ?? '');
      names.push(match?.[1] ?? match?.[2]);
    }
  }
  return { names: new Set(names.flatMap((name) => (name && bareName(name)) || [])), isCertain };
}

/** `mytool`, for `@scope/my-tool@2`, `my_tool[all]` and `https://host/owner/my-tool.git`. */
export function bareName(spec: string): string {
  const path = spec.slice(0, 300).replace(/(?:\/v\d+)?(?:\.git)?(?:\/\.\.\.)?\/?(?:@[^/:]*|[[=<>~].*)?$/, '');
  return (path.split(/[/:]/).at(-1) ?? '').toLowerCase().replaceAll(/[^a-z\d]/g, '');
}

export function cloneIn({ words }: Command): Clone | undefined {
  const start = CLONES.exec(words.slice(0, 3).join(' '))?.[0].split(' ').length;
  if (start === undefined) return undefined;
  const [address = '', folder] = readOptions(words.slice(start), CLONE_VALUED).operands;
  const name = posix.basename(address.replace(':', '/'), '.git');
  return { address, name, folder: folder ?? name };
}

/** The commands that clone this very repository, or a fork of it. */
export function ownClones(commands: Command[], { names, isCertain }: Identity): Set<Command> {
  const clones = commands.flatMap((command) => {
    const clone = cloneIn(command);
    return clone ? { command, ...clone } : [];
  });
  // An address to be filled in is that of the reader's fork.
  const named = clones.filter(
    ({ name, address }) => names.has(bareName(name)) || name.startsWith('$') || findPlaceholder(` ${address}`),
  );
  // A checkout's folder can have any name.
  const mayBeOwn = ({ command: { label, snippet }, name }: (typeof clones)[number]): boolean => {
    // The repository may have been renamed or forked since.
    const isCalledOwn = SAYS_OWN.test(`${snippet.heading?.title} ${snippet.lead} ${label}`);
    const isShortened = name.length > 4 && [...names].some((own) => own.startsWith(bareName(name)));
    // As in the instructions for a package manager that is itself cloned.
    if (commands.some((one) => one.snippet === snippet && anyOf('addsDependency').test(wording(one)))) return false;
    return !isCertain || (clones.every((other) => other.name === name) && (isCalledOwn || isShortened));
  };
  const guessed = clones.find((one) => !/^[~/$]/.test(one.folder) && mayBeOwn(one));
  const own = named.length > 0 ? named : clones.filter(({ name }) => name === guessed?.name);
  return new Set(own.map(({ command }) => command));
}

/** Whether a file shows how to depend on the repository's own package, as a library's README does. */
export function isLibrary(source: string, { names }: Identity): boolean {
  const dependsOn = anyOf('dependsOn');
  return source.split('\n').some((line) => {
    const name = bareName(dependsOn.exec(line.slice(0, 300))?.[1] ?? '');
    // A repository's name may add its language: handlebars.java.
    return name.length > 2 && [...names].some((own) => own.startsWith(name) && own.length - name.length <= 4);
  });
}

export function scaffolds(command: Command): boolean {
  return SCAFFOLDS.test(wording(command));
}

/** Whether a command gets the published package, or starts another project with it. */
export function isForUsers(command: Command, { names }: Identity): boolean {
  const line = wording(command);
  if (scaffolds(command) || (isProjectInstall(command) && ADDS_TO_MANIFEST.test(command.snippet.prose))) return true;
  const isOwn = (word: string): boolean =>
    !/^[-.]/.test(word) && [word, ...word.split('/')].some((part) => names.has(bareName(part)));
  if (/^(?:curl|wget|docker (?:run|pull)) /.test(line))
    return !/localhost|127\.0/.test(line) && line.split(' ').some(isOwn);
  if (/ (?:-e|--editable|--path|-r|--filter|-w|--workspace)\b/.test(line)) return false;
  return GETS_PACKAGES.exec(line)?.[1]?.split(' ').some(isOwn) ?? false;
}
