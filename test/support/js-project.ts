import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { makeRepo } from './repo.ts';
import { scratch, testRoot } from './scratch.ts';

/** Each kind of manager: its npm package, a default version, and how it writes its lockfile with no script run. */
export const JS_MANAGERS = {
  npm: kindOf('npm', 'npm', '10.8.1', 'package-lock.json', '--package-lock-only --ignore-scripts --no-audit'),
  pnpm: kindOf('pnpm', 'pnpm', '10.14.0', 'pnpm-lock.yaml', '--lockfile-only --ignore-scripts'),
  'yarn-classic': kindOf('yarn', 'yarn', '1.22.19', 'yarn.lock', '--ignore-scripts --non-interactive'),
  'yarn-berry': kindOf('yarn', '@yarnpkg/cli-dist', '4.9.2', 'yarn.lock', '--mode=update-lockfile'),
  bun: kindOf('bun', 'bun', '1.5.0', 'bun.lock', '--lockfile-only --ignore-scripts'),
};

/** The `uplink` of a registry from which Firstrun is to fetch the managers. */
export const MANAGER_PACKAGES = [...Object.values(JS_MANAGERS).map((kind) => kind.package), '@oven/*', '@pnpm/*'];

/**
 * A repository that declares the manager, with the lockfile that this manager wrote against `registry`.
 * `manifest` adds to the root's package.json, and `members` maps each folder of a workspace to its own.
 * `home` holds files for HOME while the lockfile is written.
 *
 * Give the command line `env` to have it fetch the manager, or the quicker `envWithManager` to have it on PATH.
 */
export async function makeJsProject(
  kind,
  { registry, version = JS_MANAGERS[kind].version, dependencies, manifest = {}, members = {}, files = {}, home = {} },
) {
  const { manager, lockfile, lockFlags } = JS_MANAGERS[kind];
  const folders = Object.keys(members);
  const isPnpm = manager === 'pnpm';
  const root = {
    name: 'project',
    version: '1.0.0',
    private: true,
    packageManager: `${manager}@${version}`,
    ...(folders.length > 0 && !isPnpm && { workspaces: folders }),
    dependencies,
    ...manifest,
  };
  const all = {
    'package.json': root,
    '.gitignore': 'node_modules\n.pnp.*\n.yarn/install-state.gz\n.yarn/unplugged\n',
    ...(folders.length > 0 && isPnpm && { 'pnpm-workspace.yaml': { packages: folders } }),
    ...Object.fromEntries(
      folders.map((folder) => [`${folder}/package.json`, { version: '1.0.0', ...members[folder] }]),
    ),
    ...files,
  };

  const bin = await managerBin(kind, version);
  const env = { npm_config_registry: registry.url };
  const envWithManager = { ...env, PATH: `${bin}${delimiter}${process.env.PATH}` };
  const cwd = scratch(all);
  await run(join(bin, manager), ['install', ...lockFlags.split(' ')], {
    cwd,
    env: { ...envWithManager, ...registrySettings(registry.url), HOME: scratch(home) },
  });
  const repo = makeRepo({ ...all, [lockfile]: readFileSync(join(cwd, lockfile)) });
  return { repo, manager, version, lockfile, manifest: root, env, envWithManager };
}

/** The folder with the manager's programs. Of all the workers of a test run, the first to ask fetches it. */
export async function managerBin(kind, version = JS_MANAGERS[kind].version) {
  const folder = join(testRoot, `${kind}-${version}`);
  const outcome = join(folder, 'outcome');
  if (claim(folder)) {
    const failure = await installManager(JS_MANAGERS[kind].package, version, folder).then(() => '', String);
    writeFileSync(`${outcome}.part`, failure);
    renameSync(`${outcome}.part`, outcome);
  }
  while (!existsSync(outcome)) await sleep(100);
  const failure = readFileSync(outcome, 'utf8');
  if (failure !== '') throw new Error(`Could not fetch ${kind} ${version}: ${failure}`);
  return join(folder, 'node_modules', '.bin');
}

function kindOf(manager, name, version, lockfile, lockFlags) {
  return { manager, package: name, version, lockfile, lockFlags };
}

function claim(folder) {
  try {
    mkdirSync(folder);
    return true;
  } catch (error) {
    if (error.code === 'EEXIST') return false;
    throw error;
  }
}

async function installManager(name, version, folder) {
  const flags = ['--prefix', folder, '--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund'];
  await run('npm', ['install', ...flags, `${name}@${version}`], { cwd: folder });
  // Bun and the native pnpm put their binary in place with this script.
  const cwd = join(folder, 'node_modules', name);
  if (existsSync(join(cwd, 'install.js'))) await run(process.execPath, ['install.js'], { cwd });
}

function registrySettings(url) {
  return {
    npm_config_update_notifier: 'false',
    pnpm_config_registry: url,
    YARN_NPM_REGISTRY_SERVER: url,
    YARN_UNSAFE_HTTP_WHITELIST: new URL(url).hostname,
    YARN_ENABLE_TELEMETRY: '0',
  };
}

async function run(program, args, options) {
  try {
    await promisify(execFile)(program, args, options);
  } catch (error) {
    // pnpm and Yarn Berry explain a failure on stdout.
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}
