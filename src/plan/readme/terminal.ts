import { posix } from 'node:path';
import { ancestry } from '../../files/paths.ts';
import type { Tree } from '../../files/tree.ts';
import { quote } from '../../text/shell-quote.ts';
import { STANDS_FOR_CLONE } from './audience.ts';
import { type Command, omit } from './command.ts';
import { Folders } from './folders.ts';
import { bareName, cloneIn, type Identity } from './identity.ts';
import { findPlaceholder } from './placeholders.ts';
import { ecosystemOfProgram } from './programs.ts';
import { firstAnswer, RULES } from './rules.ts';
import type { Heading } from './snippets.ts';

/** A path that an earlier line relies on. Where it is missing, that line is at fault. */
export interface Reliance {
  path: string;
  kind: 'file' | 'directory';
  line: number;
}

/** A command, with what the lines before it have left in the reader's terminal. */
export interface Typed {
  command: Command;
  directory: string;
  /** The nearest folder that is in the tree. A build's own folder stands for the one that holds it. */
  source: string;
  /** The lines that set its variables, as shell source. */
  prelude: string;
  reliesOn: Reliance[];
  /** Those of the prelude's lines that compute a value. */
  computed: { line: number; text: string }[];
}

interface Setting {
  command: Command;
  directory: string;
  file?: string;
}

const SAYS_WHERE =
  /(?:^\W*(?:(?:then|now|next|first|while),? ){0,2}in|(?:terminal|prompt|commands?|run|this),? in|\b(?:inside|from|within|(?:go|navigate|change|move|switch)(?: back)? (?:in)?to)) (?:the )?(?:(?:(?:project|repo|repository)(?:'s)? )?(root)\b|\/?([\w./-]+) (?:sub)?(?:folder|directory)\b)/i;
const SAYS_TO_ENTER = /\b(?:cd|director(?:y|ies)|folder|root|inside|enter|navigate)\b/i;
const COMPUTES = /\$\(|`|\$\{?RANDOM\b/;
const NEW_SHELL = /^exec "?(?:\$\{?SHELL\}?|bash)"?(?: -l| --login)?$/;
const ELSEWHERE = 'it is typed outside the clone';

/** Follows the reader's terminal from command to command. Each step is a new shell, so its state is replayed. */
export class Terminal {
  /** The lines that are no step of their own, but act on later ones. */
  readonly carried: Command[] = [];
  /** The first step that is typed after the clone with no `cd`, and the folder that it was meant for. */
  beforeEntering: { command: Command; folder: string } | undefined;
  readonly #tree: Tree;
  readonly #identity: Identity;
  readonly #home: string;
  readonly #folders: Folders;
  /** By section, the line of its last `cd`. Before that, the README says where the reader is. */
  readonly #lastMoves: Map<Heading | undefined, number>;
  /** From the clone's root. Undefined: somewhere else. */
  #directory: string | undefined;
  #previous: string | undefined;
  #entered: Command | undefined;
  /** The folder of the repository's own clone, until the reader has entered it. */
  #cloned: string | undefined;
  readonly #cloneFolders: Set<string>;
  readonly #otherClones = new Set<string>();
  #settings: Setting[] = [];
  #hasRun = false;
  /** The folder that a sentence has named. It holds for the rest of its section, or until a `cd`. */
  #named: { directory: string; heading: Heading | undefined } | undefined;

  constructor(tree: Tree, identity: Identity, home: string, commands: Command[], clones: Set<Command>) {
    this.#tree = tree;
    this.#identity = identity;
    this.#directory = this.#home = home;
    this.#folders = new Folders(tree, home);
    this.#cloneFolders = new Set([...clones].flatMap((clone) => cloneIn(clone)?.folder ?? []));
    const moves = commands.filter(({ words }) => words[0] === 'cd');
    this.#lastMoves = new Map(moves.map(({ snippet, line }) => [snippet.heading, line]));
  }

  /** Undefined where the command is no step. */
  type(command: Command, isOwnClone: boolean): Typed | undefined {
    const [program, ...args] = command.words;
    const clone = cloneIn(command);
    if (clone && isOwnClone) {
      [this.#directory, this.#cloned, this.#entered] = ['.', clone.folder, undefined];
      omit(command, STANDS_FOR_CLONE);
    } else if (clone) {
      this.#otherClones.add(clone.folder);
      omit(command, 'it clones another repository', true);
    } else if (program === 'cd' || program === 'pushd' || program === 'popd') {
      this.#move(command, program === 'popd' ? '-' : (args.at(-1) ?? '~'));
    } else if (this.#directory === undefined) omit(command, ELSEWHERE, true);
    else {
      const directory = this.#namedFolder(command) ?? this.#impliedFolder(command, this.#directory);
      if (directory !== undefined) return this.#run(command, directory);
    }
    return undefined;
  }

  /** Where a command that is no step would be typed, and with which variables. It leaves the terminal as it is. */
  peek(command: Command): Typed | undefined {
    const name = this.#saidFolder(command);
    const directory = (name === undefined ? undefined : this.#folders.called(name)) ?? this.#directory;
    return directory === undefined ? undefined : this.#inContext(command, directory);
  }

  /** Follows a reader who changes folder unasked. Undefined where it cannot be told to which. */
  #impliedFolder(command: Command, current: string): string | undefined {
    const { heading } = command.snippet;
    const isTold = current !== this.#home && this.#entered !== undefined && this.#entered.snippet.heading === heading;
    const isFresh = command.snippet === this.#entered?.snippet;
    if (isTold && (isFresh || !this.#folders.isOutOfPlace(command, current))) return current;
    const movesLater = command.line < (this.#lastMoves.get(heading) ?? 0);
    const isLeftOver = current !== this.#home;
    const named = movesLater ? [] : this.#folders.named(command, current, isLeftOver);
    if (named.length > 1) {
      omit(command, `it cannot be told whether it is meant for ${named.slice(0, 3).join(' or ')}`, true);
      return undefined;
    }
    const directory = named[0] ?? (isLeftOver ? this.#folders.resumed(command, current) : current);
    if (directory !== current) [this.#directory, this.#entered, this.#cloned] = [directory, undefined, undefined];
    this.#folders.visited.add(directory);
    return directory;
  }

  #saidFolder({ snippet }: Command): string | undefined {
    if (snippet === this.#entered?.snippet) return undefined;
    return (SAYS_WHERE.exec(snippet.rest ?? '') ?? SAYS_WHERE.exec(snippet.lead))?.findLast(Boolean);
  }

  #namedFolder(command: Command): string | undefined {
    const { snippet } = command;
    const name = this.#saidFolder(command);
    if (name !== undefined || this.#named?.heading !== snippet.heading) this.#named = undefined;
    const directory = name === undefined ? undefined : this.#folders.called(name);
    if (directory !== undefined) this.#named = { directory, heading: snippet.heading };
    const isOver =
      name === undefined &&
      this.#named &&
      ecosystemOfProgram(command) &&
      this.#folders.isOutOfPlace(command, this.#named.directory);
    if (isOver) this.#named = undefined;
    return this.#named?.directory;
  }

  #move(command: Command, target: string): void {
    this.#named = undefined;
    const from = this.#directory;
    const to = target === '-' ? this.#previous : this.#resolve(target, command);
    [this.#previous, this.#directory, this.#entered, this.#cloned] = [from, to, command, undefined];
    if (to === undefined)
      omit(command, findPlaceholder(command.text) ? 'its folder is a placeholder' : 'it leaves the clone', true);
    else {
      this.#folders.visited.add(to);
      this.carried.push(command);
    }
  }

  #resolve(target: string, command: Command): string | undefined {
    const isFolder = (path: string): boolean =>
      this.#tree.kind(path) === 'directory' || this.#folders.visited.has(path);
    const parts = posix.normalize(target).split('/');
    const below = (index: number): string => posix.join('.', ...parts.slice(index + 1));
    const cloned = this.#cloned === undefined ? -1 : parts.indexOf(posix.basename(this.#cloned));
    if (cloned >= 0) return below(cloned);
    if (this.#otherClones.has(parts[0] ?? '')) return undefined;

    const isPlain = !/^[~/]|[$`]/.test(target) && !findPlaceholder(command.text);
    const here = isPlain && this.#directory !== undefined ? posix.join(this.#directory, target, '.') : undefined;
    // A folder of source code may have the name of the clone that holds it.
    const isSource = RULES.some(({ sourceFolderMarker: file }) => file && this.#tree.kind(`${here}/${file}`));
    const isPackage = !this.#entered && this.#identity.names.has(bareName(target)) && isSource;
    if (here !== undefined && isFolder(here) && !isPackage) return here;
    // A new block, or a new comment in one, often starts in a new terminal.
    const restarts = isPlain && (command.snippet !== this.#entered?.snippet || command.label !== this.#entered.label);
    const anew = [this.#home, '.'].map((start) => posix.join(start, target, '.')).find(isFolder);
    if (restarts && !isPackage && anew !== undefined) return anew;

    // After a clone by a known name, another name is the README's mistake.
    if (this.#cloned === undefined || this.#cloned.startsWith('$') || findPlaceholder(` ${this.#cloned}`) || !isPlain) {
      const named = parts.findIndex((part) => this.#identity.names.has(bareName(part)) || this.#cloneFolders.has(part));
      if (named >= 0) return below(named);
      if (this.#cloned !== undefined) return isPlain ? below(0) : '.';
      if (!this.#entered && /repo|project|clone/i.test(findPlaceholder(command.text) ? target : '')) return '.';
    }
    return here === undefined || /^\.\.(?:\/|$)/.test(here) ? undefined : here;
  }

  #run(command: Command, directory: string): Typed | undefined {
    const [program, file = ''] = command.words;
    const sources = program === 'source' || program === '.';
    const inHome = NEW_SHELL.test(command.text) ? '~/.bashrc' : sources && /^(?:~|\$HOME)\/[\w./-]+$/.exec(file)?.[0];
    if (inHome && !this.#hasRun) {
      omit(command, 'the fresh HOME has no such file');
      return undefined;
    }
    const activates = sources && /(?:^|\/)bin\/activate$/.test(file);
    const subshell = firstAnswer(({ subshells }) => subshells?.get(command.text));
    // The installer that writes it may have been left out, and a terminal goes on whatever a profile returns.
    const replayed = inHome && !activates ? `[ ! -f ${inHome} ] || . ${inHome} || true` : subshell;
    if (replayed) this.#settings.push({ command: { ...command, text: replayed }, directory });
    else if (program === 'deactivate') this.#settings = this.#settings.filter((one) => one.file === undefined);
    else if (activates || command.assigns) {
      const isInside = activates && !/^[/~]|[$`]/.test(file);
      const path = isInside ? posix.join(directory, file) : undefined;
      const isActive = path !== undefined && this.#settings.findLast((one) => one.file)?.file === path;
      if (!isActive) this.#settings.push({ command, directory, file: path });
    } else {
      this.#hasRun = true;
      this.#noteMissingCd(command);
      const typed = this.#inContext(this.#fromInside(command), directory);
      // These are steps too, so that a failure is their own.
      if (sources || program === 'eval') this.#settings.push({ command, directory });
      return typed;
    }
    this.carried.push(command);
    return undefined;
  }

  #noteMissingCd(command: Command): void {
    const folder = this.#cloned;
    if (folder === undefined || folder === '.' || SAYS_TO_ENTER.test(`${command.snippet.lead} ${command.label}`))
      return;
    const namesFolder = command.words.some((word) => posix.normalize(word).split('/')[0] === folder);
    if (!namesFolder) this.beforeEntering ??= { command, folder };
  }

  /** Until the reader enters the clone, a path to it is `./app`; the step starts inside. */
  #fromInside(command: Command): Command {
    const folder = this.#cloned;
    if (folder === undefined) {
      // A folder for the build that the reader makes beside the clone is made inside it.
      const fromBeside = (word: string): string =>
        word.startsWith('../') && this.#cloneFolders.has(word.slice(3)) && !this.#tree.kind(word.slice(3))
          ? '..'
          : word;
      command.words = command.words.map(fromBeside);
      return Object.assign(command, { text: command.text.replaceAll(/\S+/g, fromBeside) });
    }
    const inside = (word: string): string => {
      const path = `${word.replace(/^\.\//, '')}/`;
      const isPath = word.includes('/') && path.startsWith(`${folder}/`) && !this.#tree.kind(word);
      return isPath ? `.${path.slice(folder.length, -1)}` : word;
    };
    return Object.assign(command, { text: command.text.replaceAll(/\S+/g, inside) });
  }

  #inContext(command: Command, directory: string): Typed {
    const lines: string[] = [];
    const reliesOn: Reliance[] = [];
    let at = directory;
    const goTo = (folder: string): void => {
      if (folder !== at) lines.push(`cd ${quote(posix.relative(`/${at}`, `/${folder}`))}`);
      at = folder;
    };
    for (const setting of this.#settings) {
      goTo(setting.directory);
      lines.push(setting.command.text);
      if (setting.file) reliesOn.push({ path: setting.file, kind: 'file', line: setting.command.line });
    }
    goTo(directory);
    if (this.#entered) reliesOn.push({ path: directory, kind: 'directory', line: this.#entered.line });

    const computed = this.#settings.flatMap(({ command: { assigns, line, text } }) =>
      assigns && COMPUTES.test(text) ? { line, text } : [],
    );
    const source = ancestry(directory).find((folder) => this.#tree.kind(folder)) ?? '.';
    return { command, directory, source, prelude: lines.map((line) => `${line}\n`).join(''), reliesOn, computed };
  }
}
