import { posix } from 'node:path';
import { countText, MAX_NESTING, sizeText, TOO_DEEP } from '../../files/limits.ts';
import { memoize } from '../../files/remember.ts';
import { filesBelow, findFile } from '../../files/search.ts';
import { decodeText } from '../../files/text.ts';
import type { Tree } from '../../files/tree.ts';
import type { Gap } from '../../report/gaps.ts';
import { parseStatements, type Statement } from './syntax.ts';

export const LISTS = 'CMakeLists.txt';
export const MAX_FILE_BYTES = 1_000_000;
export const MAX_STATEMENTS = 200_000;
const MAX_VALUE_LENGTH = 2000;
const FALSE = /^(?:|0|off|no|false|n|ignore|(?:.*-)?notfound)$/i;
const OWN_FOLDER = /^CMAKE_CURRENT_(?:SOURCE|LIST)_DIR$/;
const ROOT_FOLDER = /^(?:CMAKE|PROJECT)_SOURCE_DIR$/;
/** The variables that name files for `project` to include. */
const INJECTED = ['TOOLCHAIN_FILE', 'PROJECT_TOP_LEVEL_INCLUDES', 'PROJECT_INCLUDE_BEFORE', 'PROJECT_INCLUDE'].map(
  (name) => `CMAKE_${name}`,
);
// The arguments of these say what they fetch, and their code only how.
const FETCHERS = /^(?:cpm|hunter|conan_)/;

/** Values by name, as `-D` gives them. */
export type Definitions = Record<string, string>;

/** A statement that a configure may reach. Variables with a known value are filled in, and the repository's root is `/`. */
export interface Reached extends Statement {
  /** The option without which it is not reached, and which is off. */
  offBy?: string;
}

export interface Configure {
  files: string[];
  /** The source folder, and those that `add_subdirectory` adds. */
  folders: string[];
  statements: Reached[];
  gaps: Gap[];
}

interface Scope {
  folder: string;
  depth: number;
  offBy?: string;
}

export function isOff(value: string | undefined): boolean {
  return FALSE.test(value ?? '');
}

/** Follows a project's CMake code without running it. Every branch counts, and every loop once. */
export function readConfigure(
  tree: Tree,
  root: string,
  definitions: Definitions = {},
  entry: string = LISTS,
): Configure {
  const walk = new Walk(tree, root, definitions);
  walk.file(posix.join(root, entry), { folder: root, depth: 0 });
  const { files, folders, statements, gaps } = walk;
  return { files: [...files.keys()], folders: [...folders], statements, gaps };
}

class Walk {
  /** Each with the option that kept it from being reached so far. */
  readonly files = new Map<string, string | undefined>();
  readonly folders: Set<string>;
  readonly statements: Reached[] = [];
  readonly gaps: Gap[] = [];
  readonly #tree: Tree;
  readonly #root: string;
  readonly #values: Map<string, string>;
  readonly #optionsOff: Set<string>;
  readonly #functions = new Map<string, Statement[]>();
  // CMAKE_MODULE_PATH is often computed, so a module is known by its name, wherever it lies.
  readonly #modules = memoize((root: string) => {
    const files = [...filesBelow(this.#tree, root)].filter((file) => file.endsWith('.cmake'));
    return new Map(files.reverse().map((file) => [posix.basename(file, '.cmake'), file]));
  });
  #budget = MAX_STATEMENTS;

  constructor(tree: Tree, root: string, definitions: Definitions) {
    this.#tree = tree;
    this.#root = root;
    this.folders = new Set([root]);
    this.#values = new Map(Object.entries(definitions));
    this.#optionsOff = new Set(Object.keys(definitions).filter((name) => isOff(definitions[name])));
  }

  file(file: string, scope: Scope): void {
    if (this.#budget < 0 || (this.files.has(file) && (scope.offBy || !this.files.get(file)))) return;
    const bytes = this.#tree.readBytes(file, MAX_FILE_BYTES + 1);
    if (bytes === undefined) return;
    this.files.set(file, scope.offBy);
    this.#budget -= bytes.length / 200;
    if (bytes.length > MAX_FILE_BYTES) this.#cut(file, `is larger than ${sizeText(MAX_FILE_BYTES)}`);
    this.#run(parseStatements(file, decodeText(bytes)), scope);
  }

  /** Undefined for a path that only a real configure knows. */
  #locate(path: string, folder: string): string | undefined {
    return /^$|[$\0]/.test(path) ? undefined : posix.join(path.startsWith('/') ? '.' : folder, path, '.');
  }

  #run(statements: Statement[], { folder, depth, offBy: outer }: Scope): void {
    if (depth > MAX_NESTING) return this.#cut(statements[0]?.file ?? LISTS, TOO_DEEP);
    const branches = [outer];
    let [body, openBodies]: [Statement[], number] = [[], 0];
    for (const written of statements) {
      const { name, file } = written;
      this.#budget -= 1 + written.args.length / 10;
      if (this.#budget < 0) return this.#cut(file, `takes the project past ${countText(MAX_STATEMENTS)} commands`);
      if (/^(?:function|macro)$/.test(name) && openBodies++ === 0) {
        body = [];
        this.#functions.set(written.args[0]?.toLowerCase() ?? '', body);
      }
      if (openBodies > 0) {
        body.push(written);
        if (/^end(?:function|macro)$/.test(name)) openBodies--;
        continue;
      }
      if (/^(?:elseif|else|endif)$/.test(name) && branches.length > 1) branches.pop();
      if (/^(?:if|elseif|else)$/.test(name))
        branches.push(branches.at(-1) ?? (name === 'else' ? undefined : this.#optionAgainst(written.args)));
      const offBy = branches.at(-1);
      const reached = { ...written, args: written.args.map((arg) => this.#expand(arg, file, folder)), offBy };
      this.statements.push(reached);
      this.#remember(reached, branches.length > 1);
      this.#follow(reached, { folder, depth: depth + 1, offBy });
    }
  }

  #optionAgainst(condition: string[]): string | undefined {
    if (condition.includes('OR') || condition.includes('(')) return undefined;
    const terms = condition.join(' ').split(' AND ');
    return terms.map((term) => term.replace(/^\$\{(\w+)\}$/, '$1')).find((term) => this.#optionsOff.has(term));
  }

  #expand(text: string, file: string, folder: string): string {
    const valueOf = (name: string): string | undefined => {
      if (ROOT_FOLDER.test(name)) return `/${this.#root}`;
      if (OWN_FOLDER.test(name)) return `/${name.includes('LIST') ? posix.dirname(file) : folder}`;
      return this.#values.get(name);
    };
    const value = text
      .slice(0, MAX_VALUE_LENGTH)
      .replaceAll(/\$\{([\w-]+)\}/g, (all, name: string) => valueOf(name) ?? all);
    this.#budget -= value.length / 200;
    return value.slice(0, MAX_VALUE_LENGTH);
  }

  #remember({ name, args: [variable = '', ...values], offBy }: Reached, isInBranch: boolean): void {
    if (name === 'option' && !this.#values.has(variable) && isOff(values[1])) this.#optionsOff.add(variable);
    if (name === 'option' && !isOff(values[1]) && !this.#values.has(variable)) this.#optionsOff.delete(variable);
    if (name === 'project') this.#values.set('PROJECT_NAME', variable);
    if (name !== 'set' || (offBy && this.#values.has(variable))) return;
    const [value = '', next = 'CACHE'] = values;
    if (!offBy && !isOff(value)) this.#optionsOff.delete(variable);
    // A list would stand for several arguments, and of two values only a real configure knows which holds.
    const isList = !/^(?:CACHE|PARENT_SCOPE)$/.test(next);
    const isOpen = (isInBranch || values.includes('CACHE')) && (this.#values.get(variable) ?? value) !== value;
    this.#values.set(variable, isList || isOpen ? `\${${variable}}` : value);
  }

  #follow(statement: Reached, scope: Scope): void {
    const { name, args, file, line } = statement;
    const [first = ''] = args;
    const caller = `${file}:${line}`;
    const path = this.#locate(first, scope.folder);
    const [head, ...body] = (!FETCHERS.test(name) && this.#functions.get(name)) || [];
    if (head) {
      this.#budget -= head.args.length;
      for (const [index, parameter] of head.args.slice(1).entries())
        this.#values.set(parameter, args[index] ?? `\${${parameter}}`);
      // Hidden while it runs, so that recursion ends.
      this.#functions.delete(name);
      this.#run(body, scope);
      this.#functions.set(name, [head, ...body]);
    } else if (name === 'project') {
      const injected = INJECTED.flatMap((variable) => this.#values.get(variable)?.split(';') ?? []);
      for (const one of injected) this.#follow({ ...statement, name: 'include', args: [one] }, scope);
    } else if (name === 'cmake_language' && first === 'SET_DEPENDENCY_PROVIDER') {
      // CMake calls it for each find_package.
      this.#run([{ ...statement, name: args[1]?.toLowerCase() ?? '', args: [] }], scope);
    } else if (name === 'find_package' || (name === 'include' && /^[\w-]+$/.test(first))) {
      // One that the repository lacks is CMake's own.
      const module = this.#modules(this.#root).get(name === 'include' ? first : `Find${first}`);
      if (module) this.file(module, scope);
    } else if (name === 'configure_file') {
      // Before FetchContent, a configure downloaded by building a second project from a template.
      if (path && /(?:Lists[\w-]*\.txt|-download\.cmake)\.in$/i.test(path)) this.file(path, scope);
    } else if (name === 'cmake_language' && /^(?:EVAL|CALL|DEFER)$/.test(first)) {
      this.gaps.push({ code: 'command-unreadable', caller, cause: 'it computes the code that it runs' });
    } else if (name === 'include' || name === 'add_subdirectory') {
      const next = path && findFile(this.#tree, '.', [name === 'include' ? path : posix.join(path, LISTS)]);
      const folder = next && name !== 'include' ? posix.dirname(next) : scope.folder;
      this.folders.add(folder);
      if (next) this.file(next, { ...scope, folder });
      else if (path) this.gaps.push({ code: 'file-missing', caller, file: path });
      else this.gaps.push({ code: 'command-unreadable', caller, cause: `only a configure knows the path ${first}` });
    }
  }

  #cut(caller: string, excess: string): void {
    if (this.gaps.at(-1)?.code !== 'command-cut') this.gaps.push({ code: 'command-cut', caller, excess });
  }
}
