import { existsSync, mkdirSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import { isInside, realPath } from '../files/paths.ts';
import type { Gate } from '../network/gate.ts';
import { type Bridge, startBridge, startBridgeUnder } from './bridge.ts';
import { Callers } from './callers.ts';
import { CA_VARIABLES } from './environment.ts';
import { etcFiles, USER_NAME } from './etc-files.ts';
import { startJailed } from './jailed-process.ts';
import { isFolder, type Mount, mountHolding, mountOptions } from './mounts.ts';
import { applyPathRules } from './path-rules.ts';
import type { SandboxPrograms } from './probe.ts';
import { findRootOnly } from './root-only.ts';
import type { GatedNetwork, Sandbox, SandboxSpec } from './sandbox.ts';
import { isSystem } from './toolchains.ts';
import type { WorkFolders } from './work-folders.ts';

const INSIDE = {
  work: '/firstrun/work',
  home: '/firstrun/home',
  tools: '/firstrun/tools',
  ca: '/firstrun/ca',
  lent: '/firstrun/lent',
  resources: '/firstrun/resources',
};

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
  const own = ownMounts(folders);
  const resourceDir = (name: string): string => posix.join(INSIDE.resources, name);
  const resources = spec.resources.map(({ name, source, writable }) => ({
    source,
    target: resourceDir(name),
    writable,
  }));
  const all = [
    ...Object.values(own),
    ...resources,
    ...lent.map((path) => ({ source: path, target: path })),
    ...moveAuthorities(env),
  ];
  const rules = applyPathRules(spec.access, { ...own, all }, runner.guarded);
  const { root, options } = mountOptions(
    {
      mounts: rules.mounts,
      files: etcFiles(user, INSIDE.home, programs.bash),
      hidden: runner.hidden,
      unreadable: [...rootOnly.map((target) => ({ target, folder: isFolder(target) })), ...rules.unreadable],
    },
    folders.scratch,
  );

  const bridge = await startBridge(programs.bwrap, options, spec.ports);
  const network = guard(bridge, gate);
  const { callers } = network;
  const jail = { programs, enter: bridge.enter, root, user };
  return {
    toolsDir: INSIDE.tools,
    lentDir: INSIDE.lent,
    repoDir: own.repo.target,
    resourceDir,
    denyRead: rules.unreadable.map(({ target }) => target),
    mayRefuseWrite: (path) =>
      !mountHolding(path, rules.mounts)?.writable || rules.unreadable.some(({ target }) => isInside(target, path)),
    notices: rules.notices,
    async openNetwork(owner) {
      if (owner === undefined) return { ...network, close: () => Promise.resolve() };
      const second = await startBridgeUnder(owner, programs.bwrap, spec.ports);
      // The owner may not read the runner's descriptors, nor join a namespace of the runner's if the pid is reused.
      return { ...guard(second, gate), namespace: `/proc/${second.pid}/ns/net` };
    },
    lost: network.lost,
    connect: (hostname, port) => bridge.connect(hostname, port),
    close: () => bridge.close(),
    async start({ pass, ...command }) {
      const cwd = posix.join(own.repo.target, command.directory);
      gate.open(pass);
      const tree = await startJailed(jail, { ...command, cwd, env: { ...env, ...command.env } });
      callers.steps.set(pass, () => tree.initPid());
      return { ...tree, ended: tree.ended.finally(() => gate.close(pass).finally(() => callers.steps.delete(pass))) };
    },
  };
}

function guard(bridge: Bridge, gate: Gate): GatedNetwork {
  const callers = new Callers(bridge.pid);
  gate.listen(bridge.dns, bridge.servers, (client) => callers.identify(client));
  return {
    namespace: bridge.network,
    callers,
    lost: Promise.race([bridge.lost, gate.failed]),
    connect: (hostname, port) => bridge.connect(hostname, port),
    close: () => bridge.close(),
  };
}

function ownMounts(
  folders: WorkFolders,
): Record<'beside' | 'repo' | 'home' | 'tools' | 'temp' | 'varTemp' | 'lent', Mount> {
  const varTemp = join(folders.scratch, 'var-tmp');
  mkdirSync(varTemp, { recursive: true });
  const writable = (source: string, target: string): Mount => ({ source, target, writable: true });
  return {
    // A setup may write beside its clone, as it could on a newcomer's disk. The clone itself cannot be moved.
    beside: writable(dirname(folders.repo), INSIDE.work),
    repo: writable(folders.repo, posix.join(INSIDE.work, basename(folders.repo))),
    home: writable(folders.home, INSIDE.home),
    tools: writable(folders.tools, INSIDE.tools),
    temp: writable(folders.temp, '/tmp'),
    lent: { source: folders.lent, target: INSIDE.lent },
    varTemp: writable(varTemp, '/var/tmp'),
  };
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
