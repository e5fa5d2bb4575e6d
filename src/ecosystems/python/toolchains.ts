import { join, posix } from 'node:path';
import { MAX_SETTINGS_BYTES } from '../../files/limits.ts';
import { namesIn } from '../../files/paths.ts';
import { peekToml } from '../../files/toml.ts';
import type { Tree } from '../../files/tree.ts';
import { textAt } from '../../files/values.ts';
import { findProgram } from '../../process/programs.ts';
import { pinAt, versionFile } from '../common/version-files.ts';
import type { Pin, Toolchain } from '../toolchain.ts';
import { readSpecifiers } from './specifiers.ts';

const python: Toolchain = {
  name: 'python',
  title: 'Python',
  neededBy: ['uv', 'poetry', 'pip'],
  program: 'python3',
  brings: /^(?:python|pip|pydoc)[\d.]*m?(?:-config)?$/,
  setUpWith: 'actions/setup-python',
  pins: (tree, directory) => [
    ...versionFile(tree, directory, '.python-version', readSpecifiers),
    ...patternPin(tree, directory, 'runtime.txt', /^python-(\d[\d.]*)/),
    ...tomlPin(tree, directory, 'Pipfile', 'requires.python_full_version'),
    ...tomlPin(tree, directory, 'Pipfile', 'requires.python_version'),
    ...tomlPin(tree, directory, 'pyproject.toml', 'project.requires-python'),
    ...tomlPin(tree, directory, 'pyproject.toml', 'tool.poetry.dependencies.python'),
    ...patternPin(tree, directory, 'setup.cfg', /^python_requires[ \t]*=[ \t]*(\S(?:.*\S)?)/m),
    ...patternPin(tree, directory, 'setup.py', /\bpython_requires ?= ?["']([^"'\n]+)["']/),
  ],
  readPin: readSpecifiers,
  // Wheels for the newest Python take months to appear.
  usual: () => `3.${new Date().getUTCFullYear() - 2013}`,
  chosenBy: ['PYENV_VERSION', 'UV_PYTHON_INSTALL_DIR'],
  // setup-uv exports the version that the workflow asks for, and leaves its download to uv.
  pinnedBy: 'UV_PYTHON',
  async isManaged({ written, place }, { env }) {
    const root = env.PYENV_ROOT;
    const follows = root && !env.PYENV_VERSION && findProgram('python3', env) === join(root, 'shims/python3');
    if (!follows || posix.basename(place.file) !== '.python-version') return undefined;
    return namesIn(join(root, 'versions')).some((name) => `${name}.`.startsWith(`${written}.`));
  },
  official: {
    id: 'core:python',
    hosts: ['mise-versions.jdx.dev', 'downloads.python.org', '*.sigstore.dev'],
    settings: { MISE_PYTHON_COMPILE: '0' },
  },
  condaForge: {
    id: 'conda:python',
    finish: 'prefix/bin/python3 -m ensurepip --default-pip; ln -sf "$PWD"/prefix/bin/pip* bin/',
  },
  // uv would insist on the pinned version.
  variables: ({ version, standsIn }): Record<string, string> => (standsIn ? { UV_PYTHON: version } : {}),
};

const uv: Toolchain = {
  name: 'uv',
  title: 'uv',
  neededBy: ['uv'],
  program: 'uv',
  brings: /^uvx$/,
  setUpWith: 'astral-sh/setup-uv',
  pins: (tree, directory) => [
    ...tomlPin(tree, directory, 'uv.toml', 'required-version'),
    ...tomlPin(tree, directory, 'pyproject.toml', 'tool.uv.required-version'),
  ],
  readPin: readSpecifiers,
  official: { id: 'aqua:astral-sh/uv', hosts: ['*.sigstore.dev'] },
  condaForge: { id: 'conda:uv' },
};

// Its makers publish it only as a Python package.
const poetry: Toolchain = {
  name: 'poetry',
  title: 'Poetry',
  neededBy: ['poetry'],
  program: 'poetry',
  versionArgs: ['--no-plugins', '--version'],
  setUpWith: '`pipx install poetry`',
  pins: (tree, directory) => tomlPin(tree, directory, 'pyproject.toml', 'tool.poetry.requires-poetry'),
  readPin: readSpecifiers,
  series: 1,
  condaForge: { id: 'conda:poetry' },
};

export const toolchains: Toolchain[] = [python, uv, poetry];

// The folder's bin leads every step's PATH, so the environment needs no activation. Run from the repository's folder,
// pyenv follows .python-version, and -I keeps the repository's modules from standing in for Python's.
const MAKE_VENV = `python3 -I -m venv "$tools" ||
  stop 'python3 could not make a virtual environment. It needs the version that the repository asks for, and the venv module (on Debian and Ubuntu, the package python3-venv).'`;

export const MANAGER_TOOLS = {
  uv,
  poetry,
  pip: { ...python, versionArgs: ['-m', 'pip', '--version'], prepare: MAKE_VENV },
};

function tomlPin(tree: Tree, directory: string, name: string, key: string): Pin[] {
  const file = posix.join(directory, name);
  return pinAt({ file }, textAt(peekToml(tree, file), ...key.split('.')), readSpecifiers);
}

function patternPin(tree: Tree, directory: string, name: string, pattern: RegExp): Pin[] {
  const file = posix.join(directory, name);
  return pinAt({ file }, pattern.exec(tree.readBytes(file, MAX_SETTINGS_BYTES)?.toString() ?? '')?.[1], readSpecifiers);
}
