import { existsSync, mkdirSync, mkdtempSync } from 'node:fs';
import { basename, dirname, join, posix, relative } from 'node:path';
import { removeLinkOn } from '../files/links.ts';
import { isInside, realPath } from '../files/paths.ts';
import { type Bridge, startBridge } from './bridge.ts';
import { CA_VARIABLES, RUNNER_RULES } from './environment.ts';
import { etcFiles } from './etc-files.ts';
import { isFolder, type Mount, mountOptions } from './mounts.ts';
import { applyPathRules, type PathRules } from './path-rules.ts';
import type { SandboxPrograms } from './probe.ts';
import type { Runner } from './runner.ts';
import type { SandboxSpec } from './sandbox.ts';
import { isSystem } from './toolchains.ts';
import type { WorkFolders } from './work-folders.ts';

/** The part of a sandbox's description that its mounts and ports follow from. */
export type NamespaceSpec = Pick<SandboxSpec, 'runner' | 'folders' | 'access' | 'resources' | 'toolStore' | 'ports'>;

export interface Namespaces {
  bridge: Bridge;
  /** The file system that steps see, in the bridge's mount namespace. */
  root: string;
  user: { uid: number; gid: number };
  rules: PathRules;
  repoDir: string;
  /** Variables that name a file, each with where steps find it. */
  moved: Record<string, string>;
}

export const INSIDE = {
  disk: '/firstrun',
  temp: '/firstrun/tmp',
  work: '/firstrun/work',
  home: '/firstrun/home',
  tools: '/firstrun/tools',
  toolStore: '/firstrun/toolchains',
  ca: '/firstrun/ca',
  readOnly: '/firstrun/read-only',
  resources: '/firstrun/resources',
  ownFolder: '/firstrun/service',
};

/** Makes a scenario's namespaces and the file system in them. */
export async function openNamespaces(
  programs: SandboxPrograms,
  spec: NamespaceSpec,
  rootOnly: string[],
): Promise<Namespaces> {
  const { runner, folders } = spec;
  const user = { uid: process.getuid?.() || 1000, gid: process.getgid?.() || 1000 };
  const own = ownMounts(folders);
  const authorities = moveAuthorities(runner);
  const all = [
    ...Object.values(own),
    ...spec.resources.map(({ name, source, writable }) => ({ source, target: resourceDir(name), writable })),
    ...toolStoreMounts(spec.toolStore),
    ...runnerFolders(runner).map((path) => ({ source: path, target: path })),
    ...authorities.filter(({ source }) => !isSystem(source)),
  ];
  const rules = applyPathRules(spec.access, { ...own, all }, runner.guarded);
  // In a kept sandbox a step may have left a link where a mount point is to be made.
  for (const { target } of rules.mounts) {
    const path = target.replace(/^\/tmp\//, `${INSIDE.temp}/`);
    if (isInside(INSIDE.disk, path)) removeLinkOn(folders.disk, relative(INSIDE.disk, path));
  }
  const { root, options } = mountOptions(
    {
      disk: { source: folders.disk, target: INSIDE.disk, writable: true },
      mounts: rules.mounts,
      files: [...etcFiles(user, INSIDE.home, programs.bash), ...replacedFiles(runner, rules.mounts)],
      hidden: runner.hidden,
      unreadable: [
        ...rootOnly.filter((path) => existsSync(path)).map((target) => ({ target, folder: isFolder(target) })),
        ...rules.unreadable,
      ],
    },
    mkdtempSync(join(folders.scratch, 'mounts-')),
  );
  const bridge = await startBridge(programs.bwrap, options, spec.ports);
  const moved = Object.fromEntries(authorities.map(({ name, target }) => [name, target]));
  return { bridge, root, user, rules, repoDir: own.repo.target, moved };
}

/** What steps see of the runner beside the system folders. */
export function runnerFolders({ toolchains, env }: Runner): string[] {
  const further = RUNNER_RULES.flatMap((rules) => rules.folders?.(env) ?? []);
  return [...toolchains.mounts, ...further.filter((folder) => !isSystem(folder) && existsSync(folder))];
}

/** At each place where steps could see them. A folder is often mounted under the name of a link to it. */
function replacedFiles({ machine, hidden }: Runner, mounts: Mount[]): [string, string][] {
  return RUNNER_RULES.flatMap((rules) => rules.replacedFiles?.(machine.env) ?? []).flatMap(([path, text]) => {
    const isInSystem = isSystem(path) && !hidden.some((folder) => isSystem(folder) && isInside(folder, path));
    const mounted = mounts.flatMap(({ source, target }) => {
      const real = realPath(source);
      return real !== undefined && isInside(real, path) ? join(target, relative(real, path)) : [];
    });
    return [...new Set([...(isInSystem ? [path] : []), ...mounted])].map((place): [string, string] => [place, text]);
  });
}

export function resourceDir(name: string): string {
  return posix.join(INSIDE.resources, name);
}

function ownMounts(
  folders: WorkFolders,
): Record<'beside' | 'repo' | 'home' | 'tools' | 'temp' | 'tempLink' | 'varTemp' | 'readOnly', Mount> {
  const varTemp = join(folders.scratch, 'var-tmp');
  mkdirSync(varTemp, { recursive: true });
  const writable = (source: string, target: string): Mount => ({ source, target, writable: true });
  const onDisk = (source: string, target: string): Mount => ({ ...writable(source, target), isOnDisk: true });
  return {
    // A setup may write beside its clone, as it could on a newcomer's disk.
    beside: onDisk(dirname(folders.repo), INSIDE.work),
    repo: onDisk(folders.repo, posix.join(INSIDE.work, basename(folders.repo))),
    home: onDisk(folders.home, INSIDE.home),
    temp: onDisk(folders.temp, INSIDE.temp),
    tempLink: onDisk(folders.temp, '/tmp'),
    tools: writable(folders.tools, INSIDE.tools),
    readOnly: { source: folders.readOnly, target: INSIDE.readOnly },
    varTemp: writable(varTemp, '/var/tmp'),
  };
}

function toolStoreMounts({ path, writable }: SandboxSpec['toolStore']): Mount[] {
  mkdirSync(path, { recursive: true, mode: 0o700 });
  const filled = writable && { source: join(path, writable), target: posix.join(INSIDE.toolStore, writable) };
  return [{ source: path, target: INSIDE.toolStore }, ...(filled ? [{ ...filled, writable: true }] : [])];
}

/** CA files often lie in the runner's HOME, so they are mounted elsewhere. */
function moveAuthorities({ env }: Runner): (Mount & { name: string })[] {
  return CA_VARIABLES.flatMap((name) => {
    const path = env[name];
    const source = path === undefined ? undefined : realPath(path);
    return source === undefined ? [] : { name, source, target: isSystem(source) ? source : `${INSIDE.ca}/${name}` };
  });
}
