import { posix } from 'node:path';
import { recipesOf } from '../../ecosystems/recipes.ts';
import type { Tree } from '../../files/tree.ts';
import { call } from '../../shell/effect.ts';
import { type Command, wording } from './command.ts';
import { ecosystemOfProgram } from './programs.ts';
import { trailOf } from './snippets.ts';
import { taskOf } from './tasks.ts';

const MAX_DEPTH = 3;
const MAX_FOLDERS = 200;
const MAX_WORDS = 12;
const IGNORED = /^(?:\.|(?:node_modules|vendor|third[_-]party|examples?|fixtures|docs?|tests?)$)/;
const WORKS_ANYWHERE = / (?:-g|--global|-v|--version|version)(?: |$)/;
export const FRONT_END = /front[ _-]?end|client|\b(?:ui|web)\b/i;
/** A README may call a part of the app by its role, whatever its folder is called. */
export const ROLES = [FRONT_END, /back[ _-]?end|server|\bapi\b/i];

/** Tells from the tree in which folder a command is meant, where the README leaves the `cd` to its reader. */
export class Folders {
  /** Those that the reader has been in. A build may have made them. */
  readonly visited = new Set<string>();
  readonly #tree: Tree;
  readonly #home: string;
  #all: string[] | undefined;

  constructor(tree: Tree, home: string) {
    this.#tree = tree;
    this.#home = home;
  }

  /** The folder that a sentence means by a name: a path from the start, or else the only folder of that name. */
  called(name: string): string | undefined {
    const path = posix.join(this.#home, name === 'root' ? '.' : name, '.');
    if (this.#tree.kind(path) === 'directory') return path;
    const [only, other] = this.#below().filter((folder) => posix.basename(folder) === name);
    return other === undefined ? only : undefined;
  }

  /** The folders that the text around a command names, and that suit it best. None where `current` is as good. */
  named(command: Command, current: string, isLeftOver: boolean): string[] {
    const { label, snippet } = command;
    const here = this.#fit(command, current);
    if (here >= 2 && !isLeftOver) return [];
    const titles = trailOf(snippet.heading).flatMap(({ title, isPageTitle }) => (isPageTitle ? [] : title));
    const headings = [label, ...titles.toReversed()];
    // Prose mentions folders for many reasons, so it counts only where the command cannot work as it stands.
    const isLost = here === 0 && this.#fit(command, this.#home) === 0;
    const section = snippet.heading?.text ?? '';
    const texts = isLost
      ? [label, snippet.lead, ...headings, snippet.prose, section]
      : here < 2 && !isLeftOver
        ? [...headings, snippet.lead]
        : headings;
    for (const text of texts) {
      const words = new Set(text.toLowerCase().match(/[\w-]+(?:\.[\w-]+)*/g));
      const roles = ROLES.filter((role) => role.test(text));
      const nameOf = (folder: string): string => posix.basename(folder).toLowerCase();
      const byName = this.#below().filter((folder) => words.has(nameOf(folder)));
      const byPath = (text.match(/(?<![\w.-])[\w.-]+(?:\/[\w.-]*\w)+/g) ?? [])
        .slice(0, MAX_WORDS)
        .flatMap((path) => this.called(path) ?? []);
      const byRole = this.#below().filter((folder) => roles.some((role) => role.test(nameOf(folder))));
      const byFit = isLost && roles.length === 1 && text !== snippet.prose && text !== section ? this.#below() : [];
      for (const folders of !isLost && text === snippet.lead ? [byPath] : [byPath, byName, byRole, byFit]) {
        if (folders.includes(current) && here > 0) return [];
        const best = this.#best(command, folders, isLeftOver && here > 0 ? here : here + 1);
        if (best.length > 0) return best;
      }
    }
    return [];
  }

  /** Where a later section starts: in a new terminal, if the command suits that better than where the last one ended. */
  resumed(command: Command, current: string): string {
    const here = this.#fit(command, current);
    // A folder that a build has made holds what the tree does not show.
    const least = this.#tree.kind(current) ? here + 1 : 2;
    if (this.#fit(command, this.#home) >= least) return this.#home;
    return this.#best(command, [...this.visited].toReversed(), least)[0] ?? current;
  }

  /** Whether its tool has no project there, and nothing that it names is there. */
  isOutOfPlace(command: Command, folder: string): boolean {
    return this.#tree.kind(folder) !== undefined && this.#fit(command, folder) === 0;
  }

  /** Of those that fit at least so well, the best, and of these the nearest to the root. */
  #best(command: Command, folders: string[], least: number): string[] {
    const ranked = folders
      .map((folder) => ({ folder, fit: this.#fit(command, folder), depth: folder.split('/').length }))
      .filter(({ fit }) => fit >= least)
      .sort((a, b) => b.fit - a.fit || a.depth - b.depth);
    return ranked.flatMap(({ folder, fit, depth }) =>
      fit === ranked[0]?.fit && depth === ranked[0].depth ? folder : [],
    );
  }

  /** 1 for a project of its tool, and 2 more for the script, target or file that it names. */
  #fit(command: Command, folder: string): number {
    const tree = this.#tree;
    const isThere = (word: string): boolean => {
      const path = posix.join(folder, word, '.');
      if (!/^[\w./-]*\w\/?$/.test(word) || word.startsWith('/')) return false;
      return word.includes('/') ? tree.kind(path) !== undefined : tree.kind(path) === 'file' || this.#isMade(path);
    };
    const hasNamed =
      command.words.slice(0, MAX_WORDS).some((word) => isThere(word.replace(/\/\*[\w.]*$/, '/'))) ||
      taskOf(command).readScript?.(tree, folder) !== undefined ||
      (command.words.length > 1 && Boolean(recipesOf(call(command.words, folder), tree)?.recipes.length));
    const hasProject = !WORKS_ANYWHERE.test(wording(command)) && ecosystemOfProgram(command)?.find(tree, folder);
    return (hasNamed ? 2 : 0) + (hasProject ? 1 : 0);
  }

  #isMade(path: string): boolean {
    return this.visited.has(path) && !this.#tree.kind(path);
  }

  /** The nearest first. */
  #below(): string[] {
    if (this.#all) return this.#all;
    const all = [this.#home];
    for (const folder of all) {
      if (posix.relative(this.#home, folder).split('/').length >= MAX_DEPTH) break;
      for (const { name, kind } of this.#tree.list(folder)) {
        if (kind === 'directory' && !IGNORED.test(name) && all.length <= MAX_FOLDERS)
          all.push(posix.join(folder, name));
      }
    }
    return (this.#all = all.slice(1));
  }
}
