import { posix } from 'node:path';
import { CallReader } from '../ecosystems/call-reader.ts';
import type { RecipeReader } from '../ecosystems/command-rules.ts';
import type { Inspection, SourcePlace } from '../ecosystems/common/inspection.ts';
import type { Project } from '../ecosystems/project.ts';
import { openRecipes } from '../ecosystems/recipes.ts';
import { messageOf } from '../errors/errors.ts';
import { MAX_FILE_BYTES } from '../files/limits.ts';
import { decodeText } from '../files/text.ts';
import type { Tree } from '../files/tree.ts';
import type { PlannedStep } from '../plan/types.ts';
import type { Gap } from '../report/gaps.ts';
import { extraWeight, listCalls } from '../shell/calls.ts';
import type { Call, CommandEffect, ScriptCall } from '../shell/effect.ts';
import { isExecutable } from './executables.ts';
import { installsBeyond } from './further-installs.ts';
import { filesLoadedBy, filesRunBy } from './local-files.ts';
import type { CalledFile, CalledScript, Code } from './types.ts';

interface Followed {
  code: Code[];
  called: CalledFile[];
  calledScripts: CalledScript[];
  gaps: Gap[];
}

/** For an install's review. Without it, a walk reads only what commands name, and not what those files import. */
interface Install {
  project: Project | undefined;
  inspection: Inspection;
}

export const MAX_DEPTH = 12;
export const MAX_FILES = 300;
export const MAX_EFFECTS = 20_000;
export const MAX_CODE_BYTES = 500_000;
export const MAX_CHARACTERS = 20_000_000;
const SPENT: Gap = { code: 'too-many-calls', maxCommands: MAX_EFFECTS, maxFiles: MAX_FILES, maxBytes: MAX_CHARACTERS };
const SHELL_SHEBANG = /^#!.{0,80}\b(?:ba|da|z|k)?sh\b/;

/** All the code that can be seen to run: the command, install scripts, and the scripts and files that they call. */
export function followCode(
  tree: Tree,
  step: Pick<PlannedStep, 'command' | 'directory'> & { place: SourcePlace },
  inspection: Inspection,
  project: Project | undefined,
): Followed {
  const walk = new Walk(tree, { project, inspection });
  for (const { package: owner, version, event, command, directory, file, line } of inspection.scripts) {
    if (directory === undefined) {
      const name = `The ${event} script of ${owner}@${version}`;
      if (command !== null) walk.code.push({ name, file, line, text: command, language: 'shell', isFile: false });
    } else {
      const name = `The ${event} script in ${file}`;
      if (command !== null) walk.command({ name, file, line }, command, directory, 0);
      // build.rs and setup.py are the script themselves.
      if (/\.(?:rs|py)$/.test(file)) walk.file(file, `The ${event} of ${owner}`, directory, 0);
    }
  }
  if (step.command !== null)
    walk.command({ name: "The step's command", ...step.place }, step.command, step.directory, 0);
  for (const { path } of inspection.alwaysRun) {
    if (path !== undefined) walk.file(path, 'The package manager', project?.root ?? '.', 0);
  }
  const own = new Set(
    inspection.scripts.flatMap(({ directory, file, event }) =>
      directory === undefined ? [] : `${posix.normalize(file)}\0${event}`,
    ),
  );
  const calledScripts = [...walk.scripts].flatMap(([key, script]) => (own.has(key) ? [] : script));
  return { code: walk.code, called: [...walk.called.values()], calledScripts, gaps: [...walk.gaps] };
}

interface StepCode {
  scripts: CalledScript[];
  /** The repository's files, each with the shell scripts in it: the whole file, or the lines of a Makefile's recipes. */
  files: { file: string; shell: string[] }[];
  /** The calls that name only package scripts which do not exist. */
  idle: Set<string>;
  /** The manifests of the workspace's members in which no script is run. */
  skipped: string[];
}

/** What a command runs, itself or through scripts. */
export function codeRunBy(tree: Tree, command: string, directory: string): StepCode {
  const walk = new Walk(tree);
  walk.command({ name: "The step's command", file: '' }, command, directory, 0);
  const scripts = [...walk.scripts.values()];
  const shellIn = (file: string): string[] =>
    walk.code
      .filter((code) => code.file === file && code.language === 'shell')
      .flatMap(({ text, isFile }) => (isFile ? text : text.split(/(?<!\\)\n/)));
  const members = scripts.length > 0 ? walk.reader.members(directory) : [];
  const reached = new Set(scripts.map(({ file }) => file));
  return {
    scripts,
    files: [...walk.called.keys()].map((file) => ({ file, shell: shellIn(file) })),
    idle: walk.idle,
    skipped: members.filter((file) => !reached.has(file)),
  };
}

class Walk {
  readonly code: Code[] = [];
  readonly called = new Map<string, CalledFile>();
  readonly scripts = new Map<string, CalledScript>();
  readonly gaps = new Set<Gap>();
  readonly idle = new Set<string>();
  readonly #seen = new Set<string>();
  readonly #tree: Tree;
  readonly reader: CallReader;
  readonly #install: Install | undefined;
  readonly #recipesOf: RecipeReader;
  #effects = 0;
  #characters = 0;

  constructor(tree: Tree, install?: Install) {
    this.#tree = tree;
    this.reader = new CallReader(tree);
    this.#recipesOf = openRecipes(tree, (gap) => this.gaps.add(gap));
    this.#install = install;
  }

  command(origin: SourcePlace & { name: string }, text: string, directory: string, depth: number): void {
    if (!this.#isNew(origin.name, text)) return;
    this.code.push({ ...origin, text, language: 'shell', isFile: false });
    this.#follow({ kind: 'shell', source: text, directory }, origin.name, depth);
  }

  file(file: string, calledBy: string, directory: string, depth: number, shellArgs?: string[]): void {
    const isFirst = !this.called.has(file);
    const text = isFirst ? this.#read(file, calledBy) : this.called.get(file)?.text;
    if (typeof text !== 'string') return;
    const isShell = shellArgs !== undefined || /\.(?:ba|z)?sh$/.test(file) || SHELL_SHEBANG.test(text);
    if (isFirst) this.code.push({ name: file, file, text, language: isShell ? 'shell' : 'other', isFile: true });
    const args = [`/${file}`, ...(shellArgs ?? [])];
    if (isShell) return this.#follow({ kind: 'shell', source: text, directory, args }, file, depth + 1);
    if (!isFirst || !this.#install) return;
    for (const next of filesLoadedBy(file, text, directory, this.#tree)) {
      if (this.called.has(next) || this.#mayGoOn(file, depth)) this.file(next, file, directory, depth + 1);
    }
  }

  #read(file: string, calledBy: string): string | undefined {
    const bytes = this.#tree.readBytes(file, MAX_CODE_BYTES + 1);
    if (bytes === undefined) return undefined;
    const isBinary = isExecutable(bytes);
    const text = isBinary || bytes.length > MAX_CODE_BYTES ? undefined : decodeText(bytes);
    this.called.set(file, { file, calledBy, text: text ?? null, isBinary });
    if (text === undefined && !isBinary) {
      this.gaps.add({ code: 'file-too-large', file, maxRead: MAX_CODE_BYTES, maxHashed: MAX_FILE_BYTES });
    }
    return text;
  }

  #follow(effect: CommandEffect, caller: string, depth: number): void {
    if (!this.#isNew(effect) || !this.#mayGoOn(caller, depth)) return;
    try {
      if (effect.kind === 'call') this.#call(effect, caller, depth);
      if (effect.kind === 'script') this.#script(effect, depth);
      if (effect.kind === 'race') for (const next of effect.runners.flat()) this.#follow(next, caller, depth);
      if (effect.kind !== 'shell') return;
      this.#characters += extraWeight(effect.source);
      const onCut = (excess: string): unknown => this.gaps.add({ code: 'command-cut', caller, excess });
      for (const next of listCalls(effect.source, effect.directory, effect.args, onCut))
        this.#follow(next, caller, depth);
    } catch (error) {
      this.gaps.add({ code: 'command-unreadable', caller, cause: messageOf(error) });
    }
  }

  #call(call: Call, caller: string, depth: number): void {
    const { files, missing } = filesRunBy(call, this.#tree);
    for (const { file, shellArgs } of files) this.file(file, caller, call.directory, depth, shellArgs);
    if (missing) this.gaps.add({ code: 'file-missing', caller, file: missing });
    const make = this.#recipesOf(call);
    if (make) {
      for (const file of make.files) if (!this.called.has(file)) this.#read(file, caller);
      for (const { target, file, line, text } of make.recipes) {
        this.command({ name: `The ${target} target in ${file}`, file, line }, text, make.directory, depth + 1);
      }
    }
    // Script files were followed above, by name.
    const effects = this.reader
      .effectsOf(call)
      .filter((effect) => effect.kind !== 'shell' || !effect.args?.[0]?.startsWith('/'));
    if (this.#install && installsBeyond(call, effects, this.#install.project, this.#install.inspection)) {
      this.gaps.add({ code: 'further-install', caller, command: call.words.join(' ') });
    }
    const isMissing = (effect: CommandEffect): boolean =>
      effect.kind === 'script' && this.reader.scriptsOf(effect).length === 0;
    if (effects.length > 0 && effects.every(isMissing)) this.idle.add(call.words.join(' '));
    for (const next of effects) this.#follow(next, caller, depth);
  }

  #script(call: ScriptCall, depth: number): void {
    for (const script of this.reader.scriptsOf(call)) {
      const { name, command, directory } = script;
      const place = script.place();
      const file = posix.normalize(place.file);
      this.scripts.set(`${file}\0${name}`, { ...place, file, name, command });
      this.command({ name: `The ${name} script in ${file}`, ...place }, command, directory, depth + 1);
    }
  }

  #isNew(...key: unknown[]): boolean {
    if (this.#characters > MAX_CHARACTERS) {
      this.gaps.add(SPENT);
      return false;
    }
    const [text, { size }] = [JSON.stringify(key), this.#seen];
    this.#characters += text.length;
    return this.#seen.add(text).size > size;
  }

  #mayGoOn(caller: string, depth: number): boolean {
    const isSpent = ++this.#effects > MAX_EFFECTS || this.called.size >= MAX_FILES;
    if (isSpent) this.gaps.add(SPENT);
    else if (depth > MAX_DEPTH) this.gaps.add({ code: 'calls-too-deep', caller, max: MAX_DEPTH });
    return !isSpent && depth <= MAX_DEPTH;
  }
}
