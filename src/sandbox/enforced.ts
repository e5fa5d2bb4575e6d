import { posix } from 'node:path';
import { isInside } from '../files/paths.ts';
import type { Gate, StepGrant } from '../network/gate.ts';
import { type Bridge, startBridgeUnder } from './bridge.ts';
import { Callers } from './callers.ts';
import { DialWatch } from './dial-watch.ts';
import { USER_NAME } from './etc-files.ts';
import { type JailedCommand, startJailed } from './jailed-process.ts';
import { mountHolding } from './mounts.ts';
import { INSIDE, type Namespaces, resourceDir } from './namespaces.ts';
import type { SandboxPrograms } from './probe.ts';
import { readDials } from './dial-reader.ts';
import type { GatedNetwork, ProcessTree, Sandbox, SandboxSpec } from './sandbox.ts';
import { lockDisk, reclaimWorkFolders } from './work-folders.ts';

/** A sandbox of Linux namespaces, whose only way out is the gate. */
export function openEnforced(
  programs: SandboxPrograms,
  namespaces: Namespaces,
  spec: SandboxSpec,
  filter: Buffer | undefined,
): Sandbox {
  const { bridge, root, user, rules, repoDir, moved } = namespaces;
  const { runner, gate } = spec;
  const env: Record<string, string> = {
    ...spec.env,
    ...Object.fromEntries(Object.entries(moved).filter(([name]) => name in spec.env)),
    PATH: [`${INSIDE.tools}/bin`, ...runner.toolchains.path].join(':'),
    HOME: INSIDE.home,
    TMPDIR: INSIDE.temp,
    USER: USER_NAME,
    LOGNAME: USER_NAME,
    SHELL: programs.bash,
  };
  const network = guard(bridge, gate);
  const { callers } = network;
  const jail = { programs, enter: bridge.enter, root, user, filter };
  const dials = new DialWatch(readDials(programs, bridge.enter), gate, bridge.pid);
  let addresses = 0;
  const launch = async (grant: StepGrant, command: JailedCommand): Promise<ProcessTree> => {
    gate.open(grant);
    const tree = await startJailed(jail, command);
    callers.steps.set(grant, () => tree.initPid());
    return { ...tree, ended: tree.ended.finally(() => gate.close(grant).finally(() => callers.steps.delete(grant))) };
  };
  return {
    toolsDir: INSIDE.tools,
    toolStoreDir: INSIDE.toolStore,
    readOnlyDir: INSIDE.readOnly,
    repoDir,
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
    dials,
    lost: network.lost,
    connect: (hostname, port) => bridge.connect(hostname, port),
    // The kernel takes the namespaces down while the work folders go. Node does not exit before it has.
    async close() {
      dials.close();
      void bridge.close();
    },
    async addHostNames(names, ports) {
      const isMoved = ports.some(({ port, to }) => port !== to);
      // Two servers can have one port under their names, so each then needs an address of its own.
      const address = isMoved ? `127.127.0.${++addresses}` : '127.0.0.1';
      for (const { port, to } of isMoved ? ports : []) await bridge.forward(address, port, to);
      for (const name of names) gate.addName(name, address);
    },
    async start({ grant, ownFolder, ...command }) {
      if (ownFolder !== undefined) {
        const own = { ...env, HOME: INSIDE.ownFolder, ...command.env };
        return launch(grant, { ...command, cwd: INSIDE.ownFolder, env: own, mounts: mountsApart(ownFolder, spec) });
      }
      lockDisk(spec.folders);
      const cwd = posix.join(repoDir, command.directory);
      const tree = await launch(grant, { ...command, cwd, env: { ...env, ...command.env } });
      const ended = tree.ended.finally(() => reclaimWorkFolders(spec.folders));
      const signal: ProcessTree['signal'] = (name) => {
        tree.signal(name);
        // Checkpoints are taken and restored while an app is stopped.
        if (name === 'SIGSTOP') reclaimWorkFolders(spec.folders);
      };
      return { ...tree, ended, signal };
    },
  };
}

/** All goes on a new file system, as a step that runs meanwhile could redirect a mount on the steps' own with a link. */
function mountsApart(folder: string, { toolStore }: SandboxSpec): string[] {
  return [
    ['--tmpfs', INSIDE.disk, '--dir', INSIDE.temp],
    ['--ro-bind', toolStore.path, INSIDE.toolStore],
    ['--bind', folder, INSIDE.ownFolder],
  ].flat();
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
