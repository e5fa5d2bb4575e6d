import { posix } from 'node:path';
import type { Tree } from '../files/tree.ts';
import type { Call, CommandEffect, ScriptCall } from '../shell/effect.ts';
import { asksForHelp, readOptions } from '../shell/options.ts';
import { unwrap } from '../shell/wrappers.ts';
import { ECOSYSTEMS } from './all.ts';
import type { CommandReader, NamedScript } from './command-rules.ts';
import { SERVER_OPTIONS } from './common/server-options.ts';
import { isOtherInstall, isOtherServer } from './other-programs.ts';

const RULES = ECOSYSTEMS.map(({ commands }) => commands);
const WRAPPERS = new Map(RULES.flatMap(({ wrappers = {} }) => Object.entries(wrappers)));
const SERVERS = new Map(RULES.flatMap(({ servers = {} }) => Object.entries(servers)));
const CLAIMED = new Set(ECOSYSTEMS.flatMap(({ managers, runner }) => [...managers, ...(runner?.programs ?? [])]));
const WELL_KNOWN_PATH = /^\/|node_modules\/|env\/bin\/|(^|\/)(bin\/rails|manage\.py)$/;

/** Says what calls lead to in one tree, by the rules of every ecosystem. */
export class CallReader {
  readonly #tree: Tree;
  readonly #readers: CommandReader[];

  constructor(tree: Tree) {
    this.#tree = tree;
    this.#readers = RULES.map((rules) => rules.open(tree));
  }

  effectsOf(call: Call): CommandEffect[] {
    const [path = '', ...args] = call.words;
    const program = programOf(call);
    // A program of the repository's own is not the well-known one of the same name.
    const isOwn = /^[^/$]*\//.test(path) && !WELL_KNOWN_PATH.test(path);
    const isLeftToModule = CLAIMED.has(program) && !isOwn;
    if (!isLeftToModule && isOtherInstall(program, args) && !asksForHelp(args)) return [{ kind: 'install' }];
    const wrapped = unwrap(program, call, this.#tree, WRAPPERS);
    if (wrapped && !(isOwn && isProvided(call))) return wrapped;
    if (!isProvided(call) && (isOwn || asksForHelp(args))) return [];
    for (const reader of this.#readers) {
      const effects = reader.effectsOf(program, call);
      // A manager's own starter, such as `./mvnw`, does what its arguments say, and whatever its text does.
      if (effects) return [...effects, ...(wrapped ?? [])];
    }
    if (wrapped) return wrapped;
    const options = readOptions(args, SERVER_OPTIONS);
    const serves = SERVERS.get(program)?.test(options.operands[0] ?? '') ?? isOtherServer(program, options);
    return serves ? [{ kind: 'launch' }] : [];
  }

  scriptsOf(call: ScriptCall): NamedScript[] {
    return this.#readers.flatMap((reader) => reader.scriptsOf?.(call) ?? []);
  }

  members(directory: string): string[] {
    return this.#readers.flatMap((reader) => reader.members?.(directory) ?? []);
  }
}

/** `vite`, for `node_modules/.bin/vite`, `node_modules/vite/bin/vite.js` and `vite@5`. */
export function programOf({ words: [path = ''] }: Call): string {
  const bare = path.replace(/@[^/]*$/, '');
  return RULES.map((rules) => rules.programOf?.(bare)).find(Boolean) ?? posix.basename(bare);
}

/** Whether a call needs a package manager that Firstrun provides. */
export function isProvided(call: Call): boolean {
  const program = programOf(call);
  return RULES.some(({ provided }) => provided?.test(program));
}
