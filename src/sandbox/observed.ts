import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { UserError } from '../errors/errors.ts';
import type { Notice } from '../evidence/record.ts';
import { isInside } from '../files/paths.ts';
import { findProgram, trustedPath } from '../process/programs.ts';
import { RUNNER_RULES } from './environment.ts';
import { startKept } from './kept-process.ts';
import { connectLoopback } from './loopback.ts';
import type { Sandbox, SandboxSpec } from './sandbox.ts';

export interface ObservedPrograms {
  bash: string;
  path: string;
}

export function requireObserved(env: NodeJS.ProcessEnv): ObservedPrograms {
  const bash = findProgram('bash', env);
  if (bash === undefined) throw new UserError('machine', 'Steps need bash, which is not on PATH.', 'Install bash.');
  return { bash, path: trustedPath(env).join(delimiter) };
}

/** No sandbox at all: a fresh HOME, a scrubbed environment, and the gate as a proxy that clients may ignore. */
export function openObserved({ bash, path }: ObservedPrograms, spec: SandboxSpec): Sandbox {
  const { runner, folders, gate, access } = spec;
  const env = {
    ...spec.env,
    PATH: [join(folders.tools, 'bin'), ...runner.toolchains.path].join(delimiter),
    HOME: folders.home,
    TMPDIR: folders.temp,
    SHELL: bash,
  };
  const unkept: Notice = {
    code: 'rule-unused',
    level: 'warning',
    message: 'With isolation observed, the `filesystem` denials have no effect.',
  };
  return {
    toolsDir: folders.tools,
    toolStoreDir: spec.toolStore.path,
    readOnlyDir: folders.readOnly,
    repoDir: folders.repo,
    resourceDir: (name) => join(folders.resources, name),
    denyRead: [],
    mayRefuseWrite: (path) => !isInside(folders.root, path),
    notices: access.denyRead.length + access.denyWrite.length > 0 ? [unkept] : [],
    lost: gate.failed,
    connect: connectLoopback,
    close: () => Promise.resolve(),
    async start(command) {
      // A port for each step, so that the port tells whose connection it is.
      const proxy = createServer().listen(0, '127.0.0.1');
      await once(proxy, 'listening');
      gate.open(command.grant);
      gate.listenAsProxy(proxy, command.grant);
      const { address: host, port } = proxy.address() as AddressInfo;
      const { ownFolder } = command;
      const all = {
        ...env,
        ...(ownFolder && { HOME: ownFolder, TMPDIR: ownFolder }),
        ...command.env,
        ...proxyVariables(port),
      };
      for (const rules of RUNNER_RULES) Object.assign(all, rules.unconfined?.(all, { host, port }));
      const order = { bash, script: command.script, cwd: ownFolder ?? join(folders.repo, command.directory), env: all };
      const tree = await startKept(order, path, (chunk) => command.onOutput(chunk));
      return { ...tree, ended: tree.ended.finally(() => gate.close(command.grant).finally(() => proxy.close())) };
    },
  };
}

function proxyVariables(port: number): Record<string, string> {
  const url = `http://127.0.0.1:${port}`;
  const local = 'localhost,127.0.0.1,::1';
  const names = [
    'HTTP_PROXY',
    'HTTPS_PROXY',
    'http_proxy',
    'https_proxy',
    ...RUNNER_RULES.flatMap(({ proxies = [] }) => proxies),
  ];
  return {
    ...Object.fromEntries(names.map((name) => [name, url])),
    NO_PROXY: local,
    no_proxy: local,
    NODE_USE_ENV_PROXY: '1',
  };
}
