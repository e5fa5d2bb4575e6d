import { posix } from 'node:path';
import { MAX_SETTINGS_BYTES } from '../../files/limits.ts';
import { ancestry } from '../../files/paths.ts';
import { findFile, hasFileBelow } from '../../files/search.ts';
import type { Tree } from '../../files/tree.ts';
import { hasAddonSign } from '../common/native-code.ts';
import type { DetectedProject, FoundProject } from '../project.ts';
import { MAKEFILES, type Makefiles, readMakefiles, recipesFor } from './makefile.ts';
import { TEST_TARGETS, testCommand } from './test-target.ts';

export const AUTOCONF_INPUTS = ['configure.ac', 'configure.in'];
const SOURCE = /\.(?:c|cc|cpp|cxx|cu|m|s|asm|f|f90)$/i;
const COMPILES =
  /\$[({](?:CC|CXX|FC|COMPILE\.\w+|LINK\.\w+)[)}]|^(?:CC|CXX|FC|C(?:XX)?FLAGS)\b|(?<![\w./=-])(?:g?cc|[cg]\+\+|clang(?:\+\+)?|gfortran|nvcc|nasm) +[-$]/m;
const RECURSES = /\$[({]MAKE[)}]|\bmake\b/;
const OTHER_TOOL =
  /(?:^|[\s;&|(])(?:npm|npx|pnpm|yarn|bun|deno|node-gyp|pip3?|uv|poetry|cargo|go|mvn|gradle|bundle|composer|dotnet|mix|cmake|meson|docker|\$[({](?:GO|CARGO|NPM|CMAKE)[)}]) /;
const OTHER_MANIFEST =
  /^(?:package\.json|deno\.jsonc?|pyproject\.toml|setup\.py|requirements\.txt|Pipfile|Cargo\.toml|go\.mod|pom\.xml|build\.gradle(?:\.kts)?|Gemfile|composer\.json|mix\.exs|CMakeLists\.txt|cpanfile|dist\.ini|pubspec\.yaml|rebar\.config|Package\.swift|dune-project|.*\.(?:sln|[cf]sproj|cabal|rockspec))$/;
const ASIDE =
  /^(?:\..*|docs?|tests?|examples?|samples?|bench\w*|fuzz\w*|vendor|third.?party|deps|contrib|node_modules)$/i;
const ADDON_SIGNS = {
  'package.json': /node-gyp|"(?:pre|post)?install": "make\b/,
  'binding.gyp': /^/,
  'pyproject.toml': /scikit.build|meson|ext-modules/,
  'setup.py': /ext_modules|cffi_modules|build_ext/,
  'build.rs': /\bcc::|make|autotools/,
  'extconf.rb': /^/,
  'config.m4': /PHP_/,
  'mix.exs': /elixir_make/,
};
const MOST_FOLDERS = 300;

/** A Makefile is a project where it compiles, itself or through those below it, or where it alone has the tests. */
export function find(tree: Tree, directory: string): DetectedProject | undefined {
  const script = findFile(tree, directory, [...AUTOCONF_INPUTS, 'configure']);
  if (script && (!script.endsWith('configure') || hasFileBelow(tree, directory, SOURCE)))
    return { file: script, manager: 'make' };
  const makefiles = makefilesIn(tree, directory);
  const file = makefiles?.files[0];
  return makefiles && file && isProject(tree, directory, makefiles) ? { file, manager: 'make' } : undefined;
}

export function isPartOf(others: FoundProject[], tree: Tree, directory: string): boolean {
  const native = others.filter(({ manager }) => /^c?make$/.test(manager));
  if (native.length === 0)
    return others.length > 0 && (hasAddonSign(tree, directory, ADDON_SIGNS) || !hasFileBelow(tree, directory, SOURCE));
  // Beside a CMakeLists.txt that only builds a library, the Makefile may be what runs the tests.
  const hasNoTests = ({ file, directory: folder }: FoundProject): boolean =>
    folder === directory && !/test/i.test(tree.readBytes(file, MAX_SETTINGS_BYTES)?.toString() ?? '');
  const makefiles = native.every(hasNoTests) ? makefilesIn(tree, directory) : undefined;
  return !(makefiles && testCommand(makefiles));
}

/** The outermost folder whose Makefile or configure leads to this one. */
export function rootOf(tree: Tree, directory: string): string {
  const leadsHere = (folder: string): boolean => {
    const [child = ''] = posix.relative(`/${folder}`, `/${directory}`).split('/');
    const { text = '' } = makefilesIn(tree, folder, ['Makefile.am', 'Makefile.in', ...MAKEFILES]) ?? {};
    return (
      wordsIn(text).has(child) && (RECURSES.test(text) || text.includes('SUBDIRS')) && find(tree, folder) !== undefined
    );
  };
  return ancestry(directory).slice(1).findLast(leadsHere) ?? directory;
}

export function makefilesIn(tree: Tree, directory: string, names: string[] = MAKEFILES): Makefiles | undefined {
  const file = findFile(tree, directory, names);
  return file === undefined ? undefined : readMakefiles(tree, file, directory);
}

function isProject(tree: Tree, directory: string, makefiles: Makefiles): boolean {
  if (compiles(tree, directory, makefiles)) return true;
  const below = foldersBelow(tree, directory);
  const foreign = [directory, ...below].filter((folder) =>
    tree.list(folder).some(({ name }) => OTHER_MANIFEST.test(name)),
  );
  const words = wordsIn(makefiles.text);
  const isNamed = (folder: string): boolean =>
    folder !== directory && words.has(posix.relative(`/${directory}`, `/${folder}`).split('/')[0] ?? '');
  if (runsOtherTool(makefiles) || foreign.some(isNamed)) return false;
  const compilesBelow = (folder: string): boolean => {
    const inner = isNamed(folder) ? makefilesIn(tree, folder) : undefined;
    return inner !== undefined && compiles(tree, folder, inner);
  };
  if (RECURSES.test(makefiles.text) && below.some(compilesBelow)) return true;
  return foreign.length === 0 && testCommand(makefiles) !== undefined && !runsOtherTool(makefiles, TEST_TARGETS);
}

function compiles(tree: Tree, directory: string, makefiles: Makefiles): boolean {
  if (COMPILES.test(makefiles.text))
    return hasFileBelow(tree, directory, SOURCE) && !runsOtherTool(makefiles, undefined, true);
  // Make's built-in rules need no word about a compiler.
  const words = wordsIn(makefiles.text);
  const isBuilt = (name: string): boolean =>
    SOURCE.test(name) && ['', '.o'].some((end) => words.has(name.replace(SOURCE, end)));
  return tree.list(directory).some(({ name }) => isBuilt(name)) && !runsOtherTool(makefiles);
}

/** With `only`, a goal that also compiles is not counted. */
function runsOtherTool(
  makefiles: Makefiles,
  goals = [makefiles.defaultGoal ?? '', 'all', 'build'],
  only = false,
): boolean {
  const text = recipesFor(makefiles, goals)
    .flatMap((recipe) => recipe.text.split('\n'))
    .filter((line) => !/^(?:echo|printf) /.test(line))
    .join('\n');
  return OTHER_TOOL.test(text) && !(only && COMPILES.test(text));
}

function wordsIn(text: string): Set<string> {
  return new Set(text.match(/[\w.+-]+/g));
}

/** Two levels, as in `apps/web`. */
function foldersBelow(tree: Tree, directory: string): string[] {
  const children = (folder: string): string[] =>
    tree
      .list(folder)
      .flatMap(({ name, kind }) => (kind === 'directory' && !ASIDE.test(name) ? posix.join(folder, name) : []));
  const first = children(directory).slice(0, MOST_FOLDERS);
  return [...first, ...first.flatMap(children)].slice(0, MOST_FOLDERS);
}
