import { posix } from 'node:path';
import { peekToml, readToml, type Table } from '../../../files/toml.ts';
import type { Tree } from '../../../files/tree.ts';
import { entriesAt, textAt, textsAt, valueAt } from '../../../files/values.ts';
import type { Gap } from '../../../report/gaps.ts';
import type { Inspection, InspectionContext } from '../../common/inspection.ts';
import { declaredRequirements, installCommand, poetryDependencies, type PythonManager } from '../install.ts';
import { pipTargets, pyprojectIn, usesPipenv, uvMembers, uvSettings } from '../layout.ts';
import { readPythonLock } from '../lockfile.ts';
import { isWheel, normalName, parseRequirement, type Requirements } from '../requirements.ts';
import { startupCode } from '../startup-code.ts';
import { Findings, SOURCE_BUILD } from './findings.ts';
import { inspectLock } from './locked.ts';
import { ownBuilds } from './own-builds.ts';
import { inspectRequirements } from './unlocked.ts';
import { writtenRequirements } from './written.ts';

const CONFIG_FILES: Record<PythonManager, string[]> = { uv: ['uv.toml'], poetry: ['poetry.toml'], pip: [] };
const BUILD_FILES = ['pyproject.toml', 'setup.py', 'setup.cfg', 'Pipfile', 'Pipfile.lock'];
const UNLOCKED = 'the dependencies of dependencies are not listed, and some may be built from source';
const INSIDE_WHEELS = 'One can hold a .pth file, which runs whenever Python starts.';

/** pip has no lockfile: what it installs is up to the step's command, where that is given. */
export async function inspectPython(context: InspectionContext): Promise<Inspection> {
  const { tree, project, step } = context;
  const { root } = project;
  const manager = project.manager === 'uv' || project.manager === 'poetry' ? project.manager : 'pip';
  const members = manager === 'uv' ? uvMembers(tree, root) : [];
  const isOwnCommand =
    manager === 'pip' && (usesPipenv(tree, root) || step?.command !== installCommand(tree, manager, root));
  const own = isOwnCommand ? step : undefined;
  const written = own && writtenRequirements(tree, own);
  const chosen = chosenBy(step?.command ?? '');
  const declared = written ?? declaredRequirements(tree, manager, root, chosen);
  const lock = manager === 'pip' ? undefined : readPythonLock(tree, root, manager);
  // A broken lockfile must not pass for a missing one.
  if (manager !== 'pip' && lock === undefined) readToml(tree, posix.join(root, `${manager}.lock`));

  const found = new Findings(forcedBuilds(tree, root, declared));
  const wanted = withToolTables(context, declared, chosen.groups);
  if (lock) inspectLock(lock, context, found);
  else await inspectRequirements(wanted, context, found);
  if (!lock && !written && manager !== 'poetry') {
    for (const folder of [root, ...members].filter((one) => isBuilt(context, one))) found.paths.add(folder);
  }

  const folders = [...found.paths].filter((path) => tree.kind(path) === 'directory');
  const archives = [...found.paths].filter((path) => tree.kind(path) !== 'directory');
  const scripts = [
    ...(manager === 'poetry' ? ownBuilds(tree, root, true) : []),
    ...folders.flatMap((folder) => ownBuilds(tree, folder, false)),
    ...archives
      .filter((path) => !isWheel(path))
      .map((path) => ({ package: path, version: '', event: SOURCE_BUILD, command: null, file: path })),
    ...found.scripts.toSorted((a, b) => (a.package < b.package ? -1 : 1)),
  ];
  const gaps: Gap[] = found.unseen.sortedGaps('are built from source');
  if (own && !written) gaps.push({ code: 'manager-not-called', manager });
  for (const file of declared.unread) gaps.push({ code: 'manifest-missing', file });
  if (!lock && !wanted.requirements.every(({ hashed }) => hashed))
    gaps.push({ code: 'lockfile-missing', effect: UNLOCKED });
  if (!lock && folders.some((folder) => hidesDependencies(pyprojectIn(tree, folder))))
    gaps.push({ code: 'manifest-dynamic', declarers: 'setup.py, setup.cfg or dynamic metadata' });
  if (scripts.length > 0) gaps.push({ code: 'build-backend-not-read' });
  if (found.packages.some(({ source }) => source !== 'local'))
    gaps.push({ code: 'archives-not-opened', archives: 'Wheels', effect: INSIDE_WHEELS });
  return {
    manifests: [...[root, ...members].flatMap((folder) => describeProject(tree, folder)), ...describeFiles(declared)],
    workspaces: members,
    lockfile: lock && { file: lock.file, format: lock.format },
    configFiles: [...CONFIG_FILES[manager], '.python-version'].map((name) => posix.join(root, name)),
    otherInputs: [
      ...[root, ...folders].flatMap((folder) => BUILD_FILES.map((name) => posix.join(folder, name))),
      ...archives,
    ].filter((file) => tree.kind(file) === 'file'),
    packages: found.packages,
    scripts,
    alwaysRun: startupCode(tree, root, manager),
    hosts: [...found.hosts],
    mayBeBuilt: found.unseen.namesFor('packages-maybe-built'),
    gaps,
  };
}

/** The extras and groups that a call of uv or Poetry names. */
function chosenBy(command: string): { extras: string[]; groups: string[] } {
  const values = (flag: RegExp): string[] => [...command.matchAll(flag)].flatMap(([, list = '']) => list.split(','));
  return { extras: values(/ --extras?[ =]([\w.,-]+)/g), groups: values(/ --(?:group|with)[ =]([\w.,-]+)/g) };
}

function isBuilt({ tree, project }: InspectionContext, folder: string): boolean {
  const pyproject = pyprojectIn(tree, folder);
  if (project.manager === 'pip' || pyproject === undefined) return pipTargets(tree, folder).isPackage;
  return !!(valueAt(pyproject, 'tool', 'uv', 'package') ?? pyproject['build-system']);
}

function hidesDependencies(pyproject: Table | undefined): boolean {
  if (pyproject?.project === undefined) return valueAt(pyproject, 'tool', 'poetry') === undefined;
  return textsAt(pyproject, 'project', 'dynamic').includes('dependencies');
}

function forcedBuilds(tree: Tree, root: string, { options }: Requirements): Findings['isForced'] {
  const uv = uvSettings(tree, root);
  const poetry = valueAt(peekToml(tree, posix.join(root, 'poetry.toml')), 'installer', 'no-binary');
  const names = [
    ...options.filter(({ name }) => name === '--no-binary').map(({ value }) => value),
    ...textsAt(uv, 'no-binary-package'),
    ...textsAt(poetry),
  ].flatMap((list) => list.split(',').map((name) => normalName(name.trim())));
  const named = new Set(names);
  const all = valueAt(uv, 'no-binary') === true || poetry === true || named.has(':all:');
  return (name) => all || named.has(name);
}

/** Adds what only uv's and Poetry's own tables say: further dependencies, and sources other than the index. */
function withToolTables(
  { tree, project: { root } }: InspectionContext,
  declared: Requirements,
  groups: string[],
): Requirements {
  const pyproject = pyprojectIn(tree, root);
  const file = posix.join(root, 'pyproject.toml');
  const locate = (name: string, table: unknown): string => {
    const [git, commit] = [textAt(table, 'git'), textAt(table, 'rev')];
    const location = git ? `git+${git}${commit ? `@${commit}` : ''}` : (textAt(table, 'url') ?? textAt(table, 'path'));
    return location ? `${name} @ ${location}` : name;
  };
  const sources = new Map(entriesAt(pyproject, 'tool', 'uv', 'sources').map(([name, one]) => [normalName(name), one]));
  const moved = declared.requirements.flatMap((one) => {
    const source = sources.get(one.name);
    if (valueAt(source, 'workspace')) return [];
    return source === undefined ? one : parseRequirement(locate(one.name, source), file, root);
  });
  const own = poetryDependencies(pyproject, groups).map(([name, table]) =>
    parseRequirement(locate(name, table), file, root),
  );
  return { ...declared, requirements: [...moved, ...own] };
}

function describeProject(tree: Tree, folder: string): { file: string; summary: string }[] {
  const pyproject = pyprojectIn(tree, folder);
  const name = textAt(pyproject, 'project', 'name') ?? textAt(pyproject, 'tool', 'poetry', 'name') ?? 'unnamed';
  const count = textsAt(pyproject, 'project', 'dependencies').length + poetryDependencies(pyproject).length;
  return [
    { file: posix.join(folder, 'pyproject.toml'), summary: `${name}, ${count} dependencies` },
    { file: posix.join(folder, 'setup.py'), summary: 'a setuptools script' },
  ].filter(({ file }) => tree.kind(file) === 'file');
}

function describeFiles({ files, requirements }: Requirements): { file: string; summary: string }[] {
  const counts = new Map<string, number>();
  for (const { file } of requirements) counts.set(file, (counts.get(file) ?? 0) + 1);
  return files.map((file) => ({ file, summary: `${counts.get(file) ?? 0} requirements` }));
}
