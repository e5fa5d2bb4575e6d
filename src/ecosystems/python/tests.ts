import { posix } from 'node:path';
import { ancestry } from '../../files/paths.ts';
import { filesBelow } from '../../files/search.ts';
import type { Tree } from '../../files/tree.ts';
import { quote } from '../../text/shell-quote.ts';
import { type DependencySet, dependencySets } from './dependency-sets.ts';
import { isDjango } from './launch.ts';
import { pythonMarker, textIn, uvMembers } from './layout.ts';
import { normalName } from './requirements.ts';

interface TestPlan {
  /** Undefined where no runner is known to find a test. */
  command: string | undefined;
  /** What the install must add for it. */
  added?: DependencySet;
  /** No list of the project's names pytest. */
  isGuess?: boolean;
}

/** The install, as far as the tests depend on it. */
interface Installer {
  root: string;
  /** The packages that it is known to bring anyway. */
  usual: Set<string>;
  namesIn(set: DependencySet): string[];
  canAdd(set: DependencySet): boolean;
}

interface TestFile {
  /** From the project's folder. */
  path: string;
  text: string;
}

const TEST_FILE = /(?:^|\/)(?:test[^/]*|[^/]*_test|conftest)\.py$/;
const PYTEST_FILE = /(?:^|\/)(?:test_[^/]*|[^/]*_test)\.py$/;
const IN_TESTS = /(?:^|\/)tests?\//;
const IMPORT = /^[ \t]{0,40}(?:from|import) (\w+)/gm;
/** The names of sets for tests, then those for development in general. */
const SET_NAMES = [/(?<![a-z])(?:unit|py)?test(?:s|ing)?(?![a-z])/i, /(?<![a-z])(?:dev|default|local|ci\b)/i];
const MOST_FILES = 500;
const MOST_SETS = 50;

/** Undefined where the folder has no test files. */
export function planTests(tree: Tree, directory: string, installer: Installer): TestPlan | undefined {
  const files = [...filesBelow(tree, directory)]
    .filter((file) => TEST_FILE.test(file))
    .slice(0, MOST_FILES)
    .map((file) => ({ path: posix.relative(directory, file), text: textIn(tree, '.', file) }));
  if (files.every(({ path }) => path.endsWith('conftest.py'))) return undefined;

  const declared = declaredSet(tree, files, installer);
  const names = [...installer.usual, ...(declared ? installer.namesIn(declared) : [])];
  if (isDjango(tree, directory) && !names.includes('pytest-django'))
    return { command: 'python manage.py test', added: declared };
  if (bringsPytest(names)) return { command: pytestCommand(tree, directory, files), added: declared };

  const unittest = unittestCommand(tree, directory, files);
  const added = { ...declared, name: 'pytest', specs: [...(declared?.specs ?? []), 'pytest'] };
  // Another project's tests need that project's dependencies.
  const nested = nestedProjects(tree, directory, files);
  const own = files.filter(({ path }) => !nested.some((folder) => path.startsWith(`${folder}/`)));
  if (needsPytest(own, unittest !== undefined) && installer.canAdd(added)) {
    const words = ['python -m pytest', ...nested.map((folder) => quote(`--ignore=${folder}`))];
    return { command: words.join(' '), added, isGuess: true };
  }
  return unittest === undefined ? { command: undefined } : { command: unittest, added: declared };
}

/** The best-named set that adds pytest, or else one for tests or development that adds a package which tests import. */
function declaredSet(tree: Tree, files: TestFile[], installer: Installer): DependencySet | undefined {
  const { root, usual } = installer;
  const imported = files.flatMap(({ text }) => [...text.matchAll(IMPORT)].map(([, name = '']) => normalName(name)));
  const lacking = new Set(imported.filter((name) => !usual.has(name)));
  const rank = ({ name }: DependencySet): number => [...SET_NAMES, /^/].findIndex((pattern) => pattern.test(name));
  const offers = dependencySets(tree, root)
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MOST_SETS)
    .map((set) => ({ set, names: installer.namesIn(set) }));
  const withRunner = bringsPytest([...usual]) ? [] : offers.filter(({ names }) => bringsPytest(names));
  const withImport = offers.filter(
    ({ set, names }) => rank(set) < SET_NAMES.length && names.some((name) => lacking.has(name)),
  );
  return [...withRunner, ...withImport].find(({ set }) => installer.canAdd(set))?.set;
}

function bringsPytest(names: string[]): boolean {
  return names.some((name) => /^pytest(-|$)/.test(name));
}

/** The folders of further projects that hold some of these files. A requirements.txt among tests makes none. */
function nestedProjects(tree: Tree, directory: string, files: TestFile[]): string[] {
  const members = uvMembers(tree, directory);
  return [...new Set(files.flatMap(({ path }) => ancestry(posix.dirname(path))))].filter((folder) => {
    const path = posix.join(directory, folder);
    return folder !== '.' && !IN_TESTS.test(`${folder}/`) && !members.includes(path) && pythonMarker(tree, path);
  });
}

/** Whether there are tests that unittest would pass over. Outside a folder of tests, `def test` proves nothing. */
function needsPytest(files: TestFile[], unittestFindsSome: boolean): boolean {
  const missed = unittestFindsSome ? /^(?:async )?def test_|^class Test\w*:/m : /^[ \t]{0,8}(?:async )?def test/m;
  return files.some(
    ({ path, text }) =>
      PYTEST_FILE.test(path) && (/^(?:import|from) pytest\b/m.test(text) || (IN_TESTS.test(path) && missed.test(text))),
  );
}

// By itself, pytest passes over files such as tests.py.
function pytestCommand(tree: Tree, directory: string, files: TestFile[]): string {
  const settings = ['pytest.ini', 'pytest.toml', 'pyproject.toml', 'tox.ini', 'setup.cfg'];
  const findsThem =
    files.some(({ path }) => PYTEST_FILE.test(path)) ||
    settings.some((name) => /^(?:python_files|testpaths)\b/m.test(textIn(tree, directory, name)));
  const named = findsThem ? [] : files.filter(({ path }) => /^(?:\w[\w-]*\/)*tests?\.py$/.test(path));
  return ['python -m pytest', ...named.map(({ path }) => quote(path))].join(' ');
}

// unittest would pass on finding nothing, so it is chosen only where it is sure to find a case.
function unittestCommand(tree: Tree, directory: string, files: TestFile[]): string | undefined {
  const cases = files.filter(({ path, text }) => posix.basename(path).startsWith('test') && /\bTestCase\b/.test(text));
  const folder = ['.', 'tests', 'test'].find((name) => cases.some(({ path }) => posix.dirname(path) === name));
  if (folder === undefined) return undefined;
  const isFound = folder === '.' || tree.kind(posix.join(directory, folder, '__init__.py'));
  return isFound ? 'python -m unittest' : `python -m unittest discover -s ${folder}`;
}
