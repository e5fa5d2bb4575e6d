import { existsSync, readlinkSync } from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, join, resolve } from 'node:path';
import { ECOSYSTEMS } from '../ecosystems/all.ts';
import { orUndefined } from '../errors/errors.ts';
import { entriesIn, isInside, realPath } from '../files/paths.ts';
import { APPLICATION_VARIABLES } from './environment.ts';

export const SYSTEM_FOLDERS = ['/usr', '/etc', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/libx32', '/nix/store'];

/** The runner's own folders. No mount may hold one of them whole. */
export interface PrivateFolders {
  home: string;
  project: string;
  others: string[];
}

export interface Toolchains {
  /** The runner's PATH, without the entries that steps may not use. */
  path: string[];
  /** What to mount beside the system folders. */
  mounts: string[];
  /** Settings by which version managers find their installations. */
  env: Record<string, string>;
}

// A folder with one of these beside its bin is an installation, whose programs need their neighbours.
// A bare `pkg` is no mark: it can be a cache of private modules.
const INSTALLATION_MARKS = ['lib', 'libexec', 'versions', 'installs', 'pkg/tool', 'tools', 'Cellar'];
// These programs need all the files that lie beside them.
const APPLICATION_FOLDER = /\/(?:chrome|chromium|msedge|firefox|powershell)(?:-[\w.-]+|\/[\d.]+)?$/;
const INSTALLATION_FILES = /^(?:version|go\.env|pyvenv\.cfg|release|package\.json|.*\.[cm]?js|.*\.sh)$/i;
const PRIVATE_NAMES = /^\.|credential|secret|token|^(?:var|run|tmp|log|logs|cache|state|keyrings?)$/i;
const LINKED_TOOLS = [
  ...'pwsh google-chrome google-chrome-stable chromium chromium-browser microsoft-edge firefox'.split(' '),
  ...ECOSYSTEMS.flatMap(({ managers, runner }) => [...managers, ...(runner?.programs ?? [])]),
];

/** Finds what the programs on the runner's PATH need, and leaves out the credentials that lie beside them. */
export function findToolchains(env: NodeJS.ProcessEnv, folders: PrivateFolders): Toolchains {
  const guarded = [folders.home, folders.project, ...folders.others];
  const holdsPrivate = (path: string): boolean => guarded.some((folder) => isInside(path, folder));
  const entries = [
    ...new Set(
      (env.PATH ?? '')
        .split(delimiter)
        .filter(isAbsolute)
        .map((entry) => resolve(entry)),
    ),
  ];
  const path = entries.filter((entry) => {
    const real = realPath(entry);
    return real !== undefined && !holdsPrivate(real) && !belongsToProject(real, folders);
  });

  const needs = (bin: string): string[] => {
    const prefix = dirname(bin);
    const own = namedParts(bin);
    if (own) return own;
    if (basename(bin) === '.bin') return [prefix];
    if (!/^(?:s?bin|shims|condabin)$/.test(basename(bin)) || holdsPrivate(prefix)) return [bin];
    // ~/.local/share holds the data of every application.
    if (basename(prefix) === '.local') return [bin, join(prefix, 'lib')];
    const installed = INSTALLATION_MARKS.some((mark) => existsSync(join(prefix, mark)));
    return installed && !isWorkTree(prefix) ? installationParts(prefix) : [bin];
  };
  const linked = path
    .flatMap(linkTargets)
    .filter((targets) => !targets.some((target) => belongsToProject(target, folders)))
    .flat();
  const wanted = [
    ...path.flatMap(needs),
    ...Object.entries(env).flatMap(([name, value]) => {
      const real = APPLICATION_VARIABLES.test(name) && value && isAbsolute(value) ? realPath(value) : undefined;
      return real === undefined ? [] : [value as string, packageOf(real)];
    }),
    ...linked.flatMap((target) =>
      /\/\.?bin$/.test(dirname(target)) ? needs(dirname(target)) : (namedParts(dirname(target)) ?? [packageOf(target)]),
    ),
  ];

  const roots = versionManagerRoots(env, folders.home, path);
  const mounts = [...new Set([...wanted, ...Object.values(roots).flatMap(installationParts)])]
    .filter((mount) => existsSync(mount) && !holdsPrivate(realPath(mount) ?? mount))
    .filter((mount) => !isSystem(mount) || guarded.some((folder) => isSystem(folder) && isInside(folder, mount)));
  return {
    path,
    env: roots,
    mounts: mounts.filter((one) => !mounts.some((other) => other !== one && isInside(other, one))),
  };
}

export function isSystem(path: string): boolean {
  return SYSTEM_FOLDERS.some((folder) => isInside(folder, path));
}

// The project's own installed tools would let a setup pass that fails for a newcomer.
function belongsToProject(path: string, { project, home }: PrivateFolders): boolean {
  const owner = path.split('/node_modules/')[0] ?? path;
  if (owner !== path && isInside(owner || '/', project)) return true;
  const isCheckout = existsSync(join(project, '.git')) || existsSync(join(project, 'package.json'));
  return isCheckout && !isInside(project, home) && isInside(project, path);
}

// pyenv and its kin are git clones too, but they have shims.
function isWorkTree(prefix: string): boolean {
  return (
    existsSync(join(prefix, '.git')) && !['shims', 'Cellar', 'libexec'].some((mark) => existsSync(join(prefix, mark)))
  );
}

function namedParts(folder: string): string[] | undefined {
  const names = ECOSYSTEMS.map(({ runner }) => runner?.installationIn?.(folder)).find(Boolean);
  return names?.map((name) => join(folder, name));
}

function installationParts(prefix: string): string[] {
  return entriesIn(prefix)
    .filter((entry) => !PRIVATE_NAMES.test(entry.name))
    .filter((entry) => !entry.isFile() || INSTALLATION_FILES.test(entry.name) || entry.name === 'settings.toml')
    .filter((entry) => entry.name !== 'settings.toml' || existsSync(join(prefix, 'toolchains')))
    .map((entry) => join(prefix, entry.name));
}

/** For each link that leaves `bin`: its file, and the path that it names where that is a link too, as /opt/tool often is. */
function linkTargets(bin: string): string[][] {
  // The distribution's folders hold thousands of links, nearly all to its own files.
  const names = /^(?:\/usr)?\/s?bin$/.test(bin)
    ? LINKED_TOOLS
    : entriesIn(bin).flatMap((entry) => (entry.isSymbolicLink() ? entry.name : []));
  const own = basename(bin) === '.bin' ? dirname(bin) : bin;
  const isOutside = (path: string): boolean => !isSystem(path) && !isInside(own, path);
  return names.map((name) => {
    const real = realPath(join(bin, name));
    if (real === undefined || !isOutside(real)) return [];
    const named = resolve(bin, orUndefined(() => readlinkSync(join(bin, name))) ?? name);
    return named !== real && isOutside(named) && basename(dirname(named)) === 'bin' ? [real, named] : [real];
  });
}

function packageOf(file: string): string {
  if (APPLICATION_FOLDER.test(dirname(file))) return dirname(file);
  return /^.*?\/node_modules(?=\/)/.exec(file)?.[0] ?? file;
}

// These look below HOME by default, and a step's HOME is empty.
function versionManagerRoots(env: NodeJS.ProcessEnv, home: string, path: string[]): Record<string, string> {
  const managers = [
    ['RUSTUP_HOME', '.rustup', 'rustup'],
    ['PYENV_ROOT', '.pyenv', 'pyenv'],
    ['RBENV_ROOT', '.rbenv', 'rbenv'],
    ['NODENV_ROOT', '.nodenv', 'nodenv'],
    ['ASDF_DATA_DIR', '.asdf', 'asdf'],
    ['VOLTA_HOME', '.volta', 'volta'],
  ] as const;
  return Object.fromEntries(
    managers.flatMap(([name, folder, program]) => {
      const root = env[name] || join(home, folder);
      const used = path.some((entry) => isInside(root, entry) || existsSync(join(entry, program)));
      return used && isAbsolute(root) && existsSync(root) ? [[name, root]] : [];
    }),
  );
}
