import { posix } from 'node:path';
import type { Notice } from '../../evidence/record.ts';
import { readToml } from '../../files/toml.ts';
import type { Tree } from '../../files/tree.ts';
import { textsAt, valueAt } from '../../files/values.ts';
import { unlockedNotice } from '../common/notices.ts';
import type { DetectedProject, Detection, DetectionRequest, Project } from '../project.ts';
import { addedNames, installCommand, type PythonManager, usualNames } from './install.ts';
import { launchCommand } from './launch.ts';
import { pyprojectIn, pythonMarker, usesPipenv, uvRoot } from './layout.ts';
import { planTests } from './tests.ts';

export const PYTHON_MANAGERS = ['uv', 'poetry', 'pip'] as const;
const PREFIX: Record<PythonManager, string> = { uv: 'uv run --no-sync ', poetry: 'poetry run ', pip: '' };
const NO_TEST_RUNNER: Notice = {
  code: 'no-test-runner',
  level: 'warning',
  message: 'No test step was detected: there are test files, but the install is not known to bring pytest.',
  help: "Add pytest to the development dependencies, or write the scenario's `steps`.",
};
const UNDECLARED_RUNNER: Notice = {
  code: 'undeclared-test-runner',
  level: 'warning',
  message: "The tests need pytest, which was found in none of the project's dependencies. The install adds it.",
  help: 'Add pytest to the development dependencies.',
};

export function find(tree: Tree, directory: string): DetectedProject | undefined {
  const file = pythonMarker(tree, directory);
  return file === undefined ? undefined : { file, manager: chooseManager(tree, directory) };
}

export function detect(scenario: DetectionRequest, tree: Tree): Detection | undefined {
  const { directory } = scenario;
  if (pythonMarker(tree, directory) === undefined) return undefined;
  const pyproject = readToml(tree, posix.join(directory, 'pyproject.toml'));
  const override = PYTHON_MANAGERS.find((name) => name === scenario.install.manager);
  const manager = override ?? chooseManager(tree, directory);
  const root = manager === 'uv' ? uvRoot(tree, directory) : directory;
  const allowsScripts = scenario.install.scripts === 'allow';
  const project: Project = { manager, root, registryGroups: ['pypi'] };
  // These build backends run Cargo.
  if (textsAt(pyproject, 'build-system', 'requires').some((spec) => /^(?:maturin|setuptools[-_]rust)\b/i.test(spec)))
    project.registryGroups.push('crates');
  // `uv run` would install, and build, what the install step was made to leave out.
  if (manager === 'uv' && !allowsScripts) project.env = { UV_NO_SYNC: '1' };
  // Older ones pass over the setting that keeps them to wheels.
  if (manager === 'poetry' && !allowsScripts) project.leastMajor = 2;
  const isPipenv = manager === 'pip' && usesPipenv(tree, root);
  // Otherwise the project would share the environment in which Pipenv itself is installed.
  if (isPipenv) project.env = { PIPENV_IGNORE_VIRTUALENVS: '1' };
  const prefix = isPipenv ? 'pipenv run ' : PREFIX[manager];

  const usual = usualNames(tree, manager, root);
  const tests = planTests(tree, directory, {
    root,
    usual,
    namesIn: (set) => addedNames(tree, manager, root, set),
    // `install.scripts` holds only for one plain call of the manager.
    canAdd: (set) => allowsScripts || !installCommand(tree, manager, root, set).includes(' && '),
  });
  const added = runsDetectedTests(scenario) ? tests?.added : undefined;
  const install = { command: installCommand(tree, manager, root, added), directory: root };
  const commands: Detection['commands'] = { install };
  const isPackage = pyproject?.['build-system'] && valueAt(pyproject, 'tool', 'uv', 'package') !== false;
  // The other managers' builds download their backend again, which a build step may not.
  if (manager === 'uv' && allowsScripts && isPackage) commands.build = { command: 'uv build', directory };
  const launch = launchCommand(tree, directory, usual);
  if (tests?.command) commands.test = { command: prefix + tests.command, directory };
  if (launch) commands.launch = { command: prefix + launch, directory };

  const has = (name: string): boolean => tree.kind(posix.join(root, `${name}.lock`)) === 'file';
  const notices = [
    ...(manager === 'pip' || has(manager) ? [] : [unlockedNotice(`${manager}.lock`)]),
    ...(!override && has('uv') && has('poetry') ? [rivalLockfile(root)] : []),
    ...(added && tests?.isGuess ? [UNDECLARED_RUNNER] : []),
    ...(tests && !tests.command && !scenario.steps ? [NO_TEST_RUNNER] : []),
  ];
  return { project, commands, notices };
}

// What only the tests need must not fail an install after which they do not run.
function runsDetectedTests({ steps, allow }: DetectionRequest): boolean {
  if (allow.includes('install') && !allow.includes('test')) return false;
  return steps?.some(({ action, run }) => action === 'test' && run === undefined) ?? true;
}

function chooseManager(tree: Tree, directory: string): PythonManager {
  const root = uvRoot(tree, directory);
  if (root !== directory || tree.kind(posix.join(root, 'uv.lock'))) return 'uv';
  const pyproject = pyprojectIn(tree, directory);
  if (tree.kind(posix.join(directory, 'poetry.lock')) || valueAt(pyproject, 'tool', 'poetry')) return 'poetry';
  return valueAt(pyproject, 'tool', 'uv') ? 'uv' : 'pip';
}

function rivalLockfile(root: string): Notice {
  return {
    code: 'several-lockfiles',
    level: 'warning',
    message: 'Found uv.lock and poetry.lock; using uv.',
    help: 'Delete the stale lockfile, or choose in the scenario:   install: { manager: poetry }',
    place: { file: posix.join(root, 'poetry.lock') },
  };
}
