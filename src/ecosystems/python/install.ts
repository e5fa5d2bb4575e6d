import { posix } from 'node:path';
import type { Table } from '../../files/toml.ts';
import type { Tree } from '../../files/tree.ts';
import { entriesAt, textsAt, valueAt } from '../../files/values.ts';
import { quote } from '../../text/shell-quote.ts';
import { type DependencySet, extraSpecs, groupSpecs, pipfileSpecs } from './dependency-sets.ts';
import { DEV_EXTRAS, pipTargets, pyprojectIn, usesPipenv, uvMembers } from './layout.ts';
import { normalName, parseRequirement, readRequirements, type Requirements } from './requirements.ts';

export type PythonManager = 'uv' | 'poetry' | 'pip';

/** What an install asks for, beside the project's own dependencies. */
type Selection = Required<Omit<DependencySet, 'name'>>;
type Added = Partial<Selection>;

// Given a name alone, Pipenv takes the newest Python that it can find, whatever is first on PATH.
const PIPENV_INSTALL = 'pipenv install --dev --python "$(command -v python3)"';
const TEST_GROUP = /^test(s|ing)?$/;

/** `added` are the further dependencies of the tests. */
export function installCommand(tree: Tree, manager: PythonManager, root: string, added: Added = {}): string {
  const { files, specs, extras, groups } = select(tree, manager, root, added);
  const options = (flag: string, values: string[]): string[] => values.map((value) => `${flag} ${quote(value)}`);
  const isHashed = (file: string): boolean =>
    readRequirements(tree, [posix.join(root, file)], root).requirements.some(
      ({ hashed, location }) => hashed && !location,
    );
  // Once one requirement has a hash, pip refuses all that have none.
  const pipCalls = (pip: string, own: string[] = []): string[] => {
    const hashed = files.filter(isHashed);
    const plain = files.filter((file) => !hashed.includes(file));
    return [options('-r', hashed), [...options('-r', plain), ...own, ...specs.map(quote)]]
      .filter((words) => words.length > 0)
      .map((words) => `${pip} install ${words.join(' ')}`);
  };

  if (manager === 'pip' && usesPipenv(tree, root))
    return ['pip install pipenv', PIPENV_INSTALL, ...pipCalls('pipenv run pip')].join(' && ');
  if (usesPip(tree, manager, root)) {
    const target = extras.length > 0 ? `.[${extras.join(',')}]` : '.';
    const own = options('-e', pipTargets(tree, root).isPackage ? [target] : []);
    const pip = manager === 'uv' ? 'uv pip' : 'pip';
    return (manager === 'uv' ? 'uv venv && ' : '') + (pipCalls(pip, own).join(' && ') || `${pip} install`);
  }
  if (manager === 'poetry') {
    const words = ['poetry install', ...options('--extras', extras), ...options('--with', groups)];
    return [words.join(' '), ...pipCalls('poetry run pip')].join(' && ');
  }
  const words = [
    'uv sync',
    ...(tree.kind(posix.join(root, 'uv.lock')) ? ['--locked'] : []),
    ...(uvMembers(tree, root).length > 0 ? ['--all-packages'] : []),
    ...options('--extra', extras),
    ...options('--group', groups),
  ];
  return [words.join(' '), ...pipCalls('uv pip')].join(' && ');
}

/** The packages that the install is known to bring without a further set. */
export function usualNames(tree: Tree, manager: PythonManager, root: string): Set<string> {
  const { extras } = select(tree, manager, root, {});
  const ofPoetry = manager === 'poetry' ? poetryDependencies(pyprojectIn(tree, root)) : [];
  const tables = manager === 'pip' && usesPipenv(tree, root) ? (['packages', 'dev-packages'] as const) : [];
  const specs = tables.flatMap((table) => pipfileSpecs(tree, root, table));
  return new Set([
    ...declaredRequirements(tree, manager, root).requirements.map(({ name }) => name),
    ...ofPoetry.flatMap(([name, table]) => (valueAt(table, 'optional') ? [] : normalName(name))),
    ...addedNames(tree, manager, root, { extras, specs }),
  ]);
}

export function addedNames(tree: Tree, manager: PythonManager, root: string, added: Added): string[] {
  const { files = [], specs = [], extras = [], groups = [] } = added;
  const pyproject = pyprojectIn(tree, root);
  const ofPoetry = manager === 'poetry' ? valueAt(pyproject, 'tool', 'poetry', 'group') : undefined;
  const paths = files.map((file) => posix.join(root, file));
  return [
    ...readRequirements(tree, paths, root).requirements.map(({ name }) => name),
    ...[...specs, ...extraSpecs(tree, root, extras), ...groupSpecs(pyproject, groups)].map(
      (spec) => parseRequirement(spec, '', root).name,
    ),
    ...groups.flatMap((group) => entriesAt(ofPoetry, group, 'dependencies').map(([name]) => normalName(name))),
  ];
}

/** What the install asks for in requirements files, on its command line and in the standard tables of pyproject.toml. */
export function declaredRequirements(
  tree: Tree,
  manager: PythonManager,
  root: string,
  added: Added = {},
): Requirements {
  const { files, specs, extras, groups } = select(tree, manager, root, added);
  const isPip = usesPip(tree, manager, root);
  const paths = files.map((file) => posix.join(root, file));
  const found = readRequirements(tree, paths, root);
  found.requirements.push(...specs.map((spec) => parseRequirement(spec, root, root)));
  if (isPip && !pipTargets(tree, root).isPackage) return found;
  for (const folder of projectFolders(tree, manager, root)) {
    const pyproject = pyprojectIn(tree, folder);
    const own = [
      ...textsAt(pyproject, 'project', 'dependencies'),
      ...extras.flatMap((name) => textsAt(pyproject, 'project', 'optional-dependencies', name)),
      ...(isPip ? [] : groupSpecs(pyproject, ['dev', ...groups])),
      ...(manager === 'uv' ? textsAt(pyproject, 'tool', 'uv', 'dev-dependencies') : []),
    ];
    for (const spec of own)
      found.requirements.push(parseRequirement(spec, posix.join(folder, 'pyproject.toml'), folder));
  }
  return found;
}

/** Those in Poetry's own tables. Of its optional groups, only the `chosen` count. */
export function poetryDependencies(pyproject: Table | undefined, chosen: string[] = []): [string, unknown][] {
  const groups = entriesAt(pyproject, 'tool', 'poetry', 'group').filter(
    ([name, group]) => chosen.includes(name) || !valueAt(group, 'optional'),
  );
  return [
    ...['dependencies', 'dev-dependencies'].flatMap((table) => entriesAt(pyproject, 'tool', 'poetry', table)),
    ...groups.flatMap(([, group]) => entriesAt(group, 'dependencies')),
  ].filter(([name]) => name !== 'python');
}

function select(tree: Tree, manager: PythonManager, root: string, added: Added): Selection {
  const { files = [], specs = [], extras = [], groups = [] } = added;
  const unique = (...lists: string[][]): string[] => [...new Set(lists.flat())];
  const keysOf = (...table: string[]): string[] =>
    projectFolders(tree, manager, root).flatMap((folder) =>
      entriesAt(pyprojectIn(tree, folder), ...table).map(([name]) => name),
    );
  const offered = [
    ...keysOf('project', 'optional-dependencies'),
    ...(manager === 'poetry' ? keysOf('tool', 'poetry', 'extras') : []),
  ];
  const allExtras = unique(
    DEV_EXTRAS.filter((name) => offered.includes(name)),
    extras,
  );
  if (!usesPip(tree, manager, root)) {
    const usual = manager === 'uv' ? keysOf('dependency-groups').filter((name) => TEST_GROUP.test(name)) : [];
    return { files, specs, extras: allExtras, groups: unique(usual, groups) };
  }
  const targets = pipTargets(tree, root);
  // Older releases of pip have no --group, and only a package can be asked for its extras.
  const listed = [
    ...groupSpecs(pyprojectIn(tree, root), groups),
    ...(targets.isPackage ? [] : extraSpecs(tree, root, extras)),
  ];
  return {
    files: unique(usesPipenv(tree, root) ? [] : targets.files, files),
    specs: unique(specs, listed),
    extras: targets.isPackage ? allExtras : [],
    groups: [],
  };
}

/** Whether the install goes by pip's command line, which uv has too. */
function usesPip(tree: Tree, manager: PythonManager, root: string): boolean {
  return manager === 'pip' || (manager === 'uv' && pyprojectIn(tree, root) === undefined);
}

function projectFolders(tree: Tree, manager: PythonManager, root: string): string[] {
  return [root, ...(manager === 'uv' ? uvMembers(tree, root) : [])];
}
