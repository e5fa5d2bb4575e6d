import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../errors/errors.ts';
import { realPath } from '../../files/paths.ts';
import { APPLICATION_VARIABLES, CA_VARIABLES, RUNNER_RULES } from '../../sandbox/environment.ts';
import type { Mount } from '../../sandbox/mounts.ts';
import type { Sandbox, SandboxSpec } from '../../sandbox/sandbox.ts';
import type { Config } from './config.ts';
import type { Containers } from './containers.ts';

/** A dev container whose image is there. */
export interface Devcontainer {
  name: string;
  config: Config;
  containers: Containers;
  writable: boolean;
  store: string;
}

/** What a container is given, apart from its network. */
export interface Layout {
  options: string[];
  mounts: Mount[];
  env: Record<string, string>;
  /** Whether HOME is the scenario's, and not the image's. */
  sharesHome: boolean;
}

const HOME = '/firstrun/home';
// These describe the runner's toolchains and locales, and the image has its own.
const RUNNER_ONLY = [
  /^(?:JAVA_HOME|LANG|LANGUAGE|LC_\w+)$/,
  APPLICATION_VARIABLES,
  ...RUNNER_RULES.flatMap(({ runnerOnly }) => runnerOnly ?? []),
];
// What system package managers need. Only a runner that is root can remove the files of other users.
const ROOT_CAPABILITIES = ['CHOWN', 'DAC_OVERRIDE', 'FOWNER', 'FSETID', 'KILL', 'SETGID', 'SETUID'];
const PROXY_VARIABLES = ['HTTP', 'HTTPS', 'FTP', 'ALL', 'NO'].flatMap((kind) => [
  `${kind}_PROXY`,
  `${kind.toLowerCase()}_proxy`,
]);
const ETC_FILES = {
  'resolv.conf': 'nameserver 127.0.0.1\n',
  hosts: '127.0.0.1 localhost firstrun\n::1 localhost ip6-localhost\n',
};

export function layOut(
  { config, containers, writable, store }: Devcontainer,
  spec: SandboxSpec,
  host: Sandbox,
): Layout {
  const { engine } = containers;
  const { folders, runner } = spec;
  const uid = process.getuid?.() ?? 0;
  // Whoever owns the clone, as the container sees it.
  const user = engine.rootless ? '0:0' : `${uid}:${process.getgid?.() ?? 0}`;
  const sharesHome = !writable || !user.startsWith('0:');

  const env = Object.fromEntries(
    Object.entries(spec.env).filter(
      ([name]) => !RUNNER_ONLY.some((names) => names.test(name)) && !(name in runner.toolchains.env),
    ),
  );
  const mounts: Mount[] = [
    { source: folders.repo, target: config.workspaceFolder, writable: true },
    { source: folders.tools, target: host.toolsDir, writable: true },
    { source: folders.readOnly, target: host.readOnlyDir },
    ...spec.resources.map((resource) => ({ ...resource, target: host.resourceDir(resource.name) })),
    ...(sharesHome ? [{ source: folders.home, target: HOME, writable: true }] : []),
    ...(writable ? [] : [{ source: folders.temp, target: '/tmp', writable: true }]),
    ...mountAuthorities(env),
    ...Object.entries(ETC_FILES).map(([name, content]) => {
      writeFileSync(join(store, name), content);
      return { source: join(store, name), target: `/etc/${name}` };
    }),
  ];
  const options = [
    `--user=${user}`,
    '--hostname=firstrun',
    '--workdir=/',
    '--security-opt=no-new-privileges',
    '--cap-drop=ALL',
    ...(uid === 0 ? ROOT_CAPABILITIES.map((name) => `--cap-add=${name}`) : []),
    // The engine's log would hold the output before it is redacted.
    '--log-driver=none',
    '--no-healthcheck',
    ...(writable ? [] : ['--read-only']),
    ...(engine.name === 'podman'
      ? ['--http-proxy=false', '--image-volume=ignore', '--pid=private', '--ipc=private', '--uts=private']
      : PROXY_VARIABLES.map((name) => `--env=${name}=`)),
    ...(engine.local ? ['--env-host=false'] : []),
    ...mounts.map(volumeOption),
  ];
  return { options, mounts, env: sharesHome ? { ...env, HOME } : env, sharesHome };
}

/** Changes `env` to name the files where the container has them. */
function mountAuthorities(env: Record<string, string>): Mount[] {
  return CA_VARIABLES.flatMap((name) => {
    const source = env[name] === undefined ? undefined : realPath(env[name]);
    if (source === undefined) return [];
    env[name] = `/firstrun/ca/${name}`;
    return [{ source, target: env[name] }];
  });
}

function volumeOption({ source, target, writable }: Mount): string {
  if (!`${source}${target}`.includes(':')) return `--volume=${source}:${target}:${writable ? 'rw' : 'ro'}`;
  throw new UserError('machine', `${source} cannot be mounted in a container.`, 'Use a path without a colon.');
}
