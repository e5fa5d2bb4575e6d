import { existsSync, mkdirSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import { realPath } from '../files/paths.ts';
import { startBridge } from './bridge.ts';
import { CA_VARIABLES } from './environment.ts';
import { etcFiles, USER_NAME } from './etc-files.ts';
import { startJailed } from './jailed-process.ts';
import { isFolder, type Mount, mountOptions } from './mounts.ts';
import type { SandboxPrograms } from './probe.ts';
import { findRootOnly } from './root-only.ts';
import type { Sandbox, SandboxSpec } from './sandbox.ts';
import { isSystem } from './toolchains.ts';
import type { WorkFolders } from './work-folders.ts';

const INSIDE = { work: '/firstrun/work', home: '/firstrun/home', tools: '/firstrun/tools', ca: '/firstrun/ca' };

/** A sandbox of Linux namespaces, whose only way out is the gate. */
export async function openEnforced(programs: SandboxPrograms, spec: SandboxSpec): Promise<Sandbox> {
  const { runner, folders, gate } = spec;
  const user = { uid: process.getuid?.() || 1000, gid: process.getgid?.() || 1000 };
  const env: Record<string, string> = {
    ...runner.env,
    ...spec.env,
    PATH: [`${INSIDE.tools}/bin`, ...runner.toolchains.path].join(':'),
    HOME: INSIDE.home,
    TMPDIR: '/tmp',
    USER: USER_NAME,
    LOGNAME: USER_NAME,
    SHELL: programs.bash,
  };
  const lent = [...runner.toolchains.mounts, ...headersFolder(env.npm_config_nodedir)];
  const rootOnly = await findRootOnly(lent, programs.path);
  const { root, options } = mountOptions(
    {
      mounts: [...ownMounts(folders), ...lent.map((path) => ({ source: path, target: path })), ...moveAuthorities(env)],
      files: etcFiles(user, INSIDE.home, programs.bash),
      hidden: runner.hidden,
      unreadable: rootOnly.map((target) => ({ target, folder: isFolder(target) })),
    },
    folders.scratch,
  );

  const bridge = await startBridge(programs.bwrap, options, spec.ports);
  gate.listen(bridge.dns, bridge.servers);
  const jail = { programs, enter: bridge.enter, root, user };
  return {
    toolsDir: INSIDE.tools,
    lost: bridge.lost,
    close: () => bridge.close(),
    async start(command) {
      const cwd = posix.join(INSIDE.work, basename(folders.repo), command.directory);
      gate.open(command.pass);
      const tree = await startJailed(jail, { ...command, cwd, env: { ...env, ...command.env } });
      return { ...tree, ended: tree.ended.finally(() => gate.close(command.pass)) };
    },
  };
}

function ownMounts(folders: WorkFolders): Mount[] {
  const varTemp = join(folders.scratch, 'var-tmp');
  mkdirSync(varTemp, { recursive: true });
  return [
    // A setup may write beside its clone, as it could on a newcomer's disk. The clone itself cannot be moved.
    { source: dirname(folders.repo), target: INSIDE.work },
    { source: folders.repo, target: posix.join(INSIDE.work, basename(folders.repo)) },
    { source: folders.home, target: INSIDE.home },
    { source: folders.tools, target: INSIDE.tools },
    { source: folders.temp, target: '/tmp' },
    { source: varTemp, target: '/var/tmp' },
  ].map((mount) => ({ ...mount, writable: true }));
}

function headersFolder(nodedir: string | undefined): string[] {
  const headers = nodedir === undefined ? undefined : join(nodedir, 'include');
  return headers !== undefined && !isSystem(headers) && existsSync(headers) ? [headers] : [];
}

/** CA files often lie in the runner's HOME, so they are mounted elsewhere and `env` is changed to match. */
function moveAuthorities(env: Record<string, string>): Mount[] {
  return [...CA_VARIABLES, 'npm_config_cafile'].flatMap((name) => {
    const source = env[name] === undefined ? undefined : realPath(env[name]);
    if (source === undefined) return [];
    env[name] = isSystem(source) ? source : `${INSIDE.ca}/${name}`;
    return isSystem(source) ? [] : [{ source, target: env[name] }];
  });
}
