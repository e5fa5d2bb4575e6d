import { afterAll, beforeAll } from '@jest/globals';
import { cliJson, scenarioRepo } from '../support/cli.ts';
import { startRegistry } from '../support/registry.ts';
import { scratch } from '../support/scratch.ts';
import { NETWORK_ENV } from '../support/tools.ts';

export const SLOW_MS = 600_000;

/** One state folder for a suite, so that each server is fetched from conda-forge once. */
export function useToolStore() {
  const options = { stateDir: '', env: { ...NETWORK_ENV } };
  let npm;
  beforeAll(async () => {
    npm = await startRegistry({ uplink: ['@jdxcode/*'] });
    options.stateDir = scratch();
    options.env.npm_config_registry = npm.url;
  });
  afterAll(() => npm.close());
  const run = (scenario, { files, command = ['run'], env } = {}) =>
    cliJson(command, {
      ...options,
      env: { ...options.env, ...env },
      cwd: scenarioRepo({ allow: ['env-save', 'install', 'service', 'script'], ...scenario }, files),
    });
  return { options, run };
}

export function scripts(...commands) {
  return commands.map((run) => (typeof run === 'string' ? { action: 'script', run } : run));
}
