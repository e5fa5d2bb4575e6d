import { posix } from 'node:path';
import { parse, type ParseError, printParseErrorCode } from 'jsonc-parser';
import { UserError } from '../../errors/errors.ts';
import { checkCount, MAX_NESTING, MAX_SETTINGS_BYTES, unlessBroken } from '../../files/limits.ts';
import { checkJson, lineAt } from '../../files/shape.ts';
import type { Tree } from '../../files/tree.ts';
import { entriesAt, listAt, textAt, textsAt, valueAt } from '../../files/values.ts';
import type { Definitions } from './configure.ts';

export const PRESETS = 'CMakePresets.json';
export const MAX_PRESETS = 1000;
const MAX_FILES = 50;
// The first is the best. A name with any other word, such as `ci`, `asan` or `clang`, asks for more than a newcomer has.
const PLAIN_WORDS =
  'default dev develop developer development debug dbg release rel relwithdebinfo tests test linux unix posix native host gcc gnu make makefiles ninja multi config configure build x64 amd64 vcpkg'.split(
    ' ',
  );

type Kind = 'configure' | 'build' | 'test' | 'workflow';

export interface Preset {
  name: string;
  /** Its own fields, and then those that it inherits. */
  layers: unknown[];
}

export interface Presets {
  files: string[];
  /** The fields of CMakePresets.json itself. */
  top: unknown;
  /** What is wrong with the first file that is no JSON. */
  broken?: UserError;
  /** Those that can be asked for on Linux. */
  usable(kind: Kind): Preset[];
}

export function readPresets(tree: Tree, root: string): Presets {
  const documents = new Map<string, unknown>();
  const files = new Set([posix.join(root, PRESETS)]);
  let broken: UserError | undefined;
  for (const file of files) {
    checkCount(file, files.size, MAX_FILES, 'included files');
    const { fields, error } = readJson(tree, file);
    broken ??= error;
    if (fields === undefined) continue;
    documents.set(file, fields);
    for (const name of textsAt(fields, 'include')) {
      const path = name.replace('${hostSystemName}', 'Linux');
      files.add(
        path.startsWith('${sourceDir}') ? posix.join(root, path.slice(12)) : posix.join(posix.dirname(file), path),
      );
    }
  }
  const usable = (kind: Kind): Preset[] => {
    // CMake takes no preset from a broken set.
    if (broken) return [];
    const all = [...documents.values()].flatMap((fields) => listAt(fields, `${kind}Presets`));
    checkCount(posix.join(root, PRESETS), all.length, MAX_PRESETS, `${kind} presets`);
    const byName = new Map(all.map((fields) => [textAt(fields, 'name') ?? '', fields]));
    return [...byName]
      .filter(([, fields]) => valueAt(fields, 'hidden') !== true)
      .map(([name]) => ({ name, layers: layersOf(name, byName, new Set()) }))
      .filter((preset) => holds(fieldOf(preset, 'condition')));
  };
  return { files: [...documents.keys()], top: [...documents.values()][0], broken, usable };
}

export function fieldOf({ layers }: Preset, key: string): unknown {
  return layers.map((fields) => valueAt(fields, key)).find((value) => value !== undefined);
}

export function definitionsOf(preset: Preset): Definitions {
  const pairs = preset.layers.toReversed().flatMap((fields) => entriesAt(fields, 'cacheVariables'));
  const toolchain = textAt(fieldOf(preset, 'toolchainFile'));
  if (toolchain) pairs.push(['CMAKE_TOOLCHAIN_FILE', toolchain]);
  return Object.fromEntries(
    pairs.map(([name, given]) => {
      const value = valueAt(given, 'value') ?? given;
      return [name, value === true ? 'ON' : (textAt(value) ?? 'OFF').replace('${sourceDir}', '.')];
    }),
  );
}

/** The configure preset that a newcomer on Linux would pick, if its name makes that plain. */
export function choosePreset(presets: Presets): Preset | undefined {
  const ranked = presets.usable('configure').flatMap((preset) => {
    const ranks = preset.name.split(/[-_. ]/).map((word) => PLAIN_WORDS.indexOf(word.toLowerCase()));
    const isForOtherSystem = /Visual Studio|Xcode|NMake|MinGW|MSYS/.test(textAt(fieldOf(preset, 'generator')) ?? '');
    const compiler = definitionsOf(preset).CMAKE_CXX_COMPILER ?? definitionsOf(preset).CMAKE_C_COMPILER ?? '';
    if (ranks.includes(-1) || isForOtherSystem || /^cl$|\.exe$/.test(compiler)) return [];
    return { preset, rank: ranks.reduce((sum, rank) => sum + rank + 1, 0) };
  });
  return ranked.sort((a, b) => a.rank - b.rank)[0]?.preset;
}

/** Comments are allowed in the newest versions of the format. */
export function readJson(tree: Tree, file: string): { fields?: unknown; error?: UserError } {
  const text = tree.read(file, 5 * MAX_SETTINGS_BYTES);
  if (text === undefined) return {};
  checkJson(file, text);
  const errors: ParseError[] = [];
  const fields = unlessBroken((): unknown => parse(text, errors));
  if (errors[0] === undefined) return { fields };
  const place = { file, line: lineAt(text, errors[0].offset) };
  const message = `${file} is not JSON: ${printParseErrorCode(errors[0].error)}`;
  return { error: new UserError('bad-scenario', message, 'Mend that line.', place) };
}

function layersOf(name: string, byName: Map<string, unknown>, seen: Set<string>): unknown[] {
  if (seen.has(name) || seen.size > MAX_NESTING) return [];
  seen.add(name);
  const fields = byName.get(name);
  return [fields, ...textsAt(fields, 'inherits').flatMap((parent) => layersOf(parent, byName, seen))];
}

/** One that needs a regular expression is taken not to hold. */
function holds(condition: unknown): boolean {
  const fill = (text: string | undefined): string =>
    (text ?? '').replace('${hostSystemName}', 'Linux').replace(/^\$p?env\{\w+\}$/, '');
  const text = (key: string): string => fill(textAt(condition, key));
  const type = textAt(condition, 'type');
  if (type === undefined) return condition !== false;
  if (type === 'const') return valueAt(condition, 'value') === true;
  if (type === 'not') return !holds(valueAt(condition, 'condition'));
  if (type === 'anyOf') return listAt(condition, 'conditions').some(holds);
  if (type === 'allOf') return listAt(condition, 'conditions').every(holds);
  const isNegated = type.startsWith('not');
  if (/equals$/i.test(type)) return (text('lhs') === text('rhs')) !== isNegated;
  return /inList$/i.test(type) && textsAt(condition, 'list').includes(text('string')) !== isNegated;
}
