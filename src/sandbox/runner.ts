import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { realPath } from '../files/paths.ts';
import type { Registry } from '../network/policy.ts';
import { readUpstream, type Upstream } from '../network/upstream.ts';
import { carriedEnvironment } from './environment.ts';
import { stepNodeVersion, stepNpmVersion } from './node-version.ts';
import { type NpmSettings, readNpmSettings } from './npm-settings.ts';
import { runnerRegistries } from './registries.ts';
import { findToolchains, type Toolchains } from './toolchains.ts';

/** What the machine lends to every scenario of a run, and what it keeps from them. */
export interface Runner {
  toolchains: Toolchains;
  env: Record<string, string>;
  npm: NpmSettings;
  nodeVersion: string | undefined;
  npmVersion: string | undefined;
  registries: Registry[];
  upstream: Upstream;
  hidden: string[];
  /** What stays closed even inside a path that a scenario shares. */
  guarded: string[];
}

export function surveyRunner(env: NodeJS.ProcessEnv, project: string, hidden: string[]): Runner {
  const real = (path: string): string => realPath(path) ?? path;
  const folders = {
    home: real(env.HOME || homedir()),
    project: real(project),
    others: [tmpdir(), '/run', ...hidden].map(real),
  };
  const toolchains = findToolchains(env, folders);
  const stepEnv = { ...env, PATH: toolchains.path.join(':') };
  const npm = readNpmSettings(env, folders.home);
  return {
    toolchains,
    env: { ...carriedEnvironment(env), ...toolchains.env },
    npm,
    nodeVersion: stepNodeVersion(stepEnv),
    npmVersion: stepNpmVersion(stepEnv),
    registries: runnerRegistries(npm, env),
    upstream: readUpstream(env, npm.cafile),
    guarded: [...hidden.map(real).filter((path) => path !== folders.project), join(folders.project, '.git')],
    hidden: [folders.home, folders.project, ...folders.others],
  };
}
