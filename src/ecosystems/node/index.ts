import { posix } from 'node:path';
import type { Ecosystem } from '../ecosystem.ts';
import { commands } from './commands/rules.ts';
import { detect, find, isPartOf } from './detect.ts';
import { failureSigns } from './failure-signs.ts';
import { installedScripts } from './installed-scripts.ts';
import { downloadsManager, managerSetup } from './manager-setup.ts';
import { NODE_MANAGERS } from './managers.ts';
import { runnerRegistry } from './npm-settings.ts';
import { readme } from './readme.ts';
import { registry } from './registry.ts';
import { runner } from './runner.ts';
import { scriptPlace } from './script-call.ts';
import { scriptPolicy } from './script-policy.ts';
import { testSummaries } from './test-summaries.ts';
import { nodeToolchain } from './toolchain.ts';

const GLOBAL_INSTALL = /^npm (?:i|install) (?:.* )?(?:-g|--global)(?: |$)/;

export const node: Ecosystem = {
  rank: 10,
  managers: NODE_MANAGERS,
  marker: 'package.json',
  runsAloneWith: ['package.json', 'pnpm-workspace.yaml'],
  find,
  detect,
  isPartOf,
  commands,
  whyNoCommand: (action, directory) =>
    /^(?:build|test)$/.test(action) ? `${posix.join(directory, 'package.json')} has no ${action} script` : undefined,
  scriptPlace,
  readme,
  toolchains: [nodeToolchain],
  registry,
  miseRegistry: runnerRegistry,
  runner,
  managerSetup,
  downloadsManager,
  // The machine's own prefix is read-only, and the tools' bin leads PATH.
  commandVariables: ({ readmeText = '', toolsDir }) =>
    GLOBAL_INSTALL.test(readmeText) ? { npm_config_prefix: toolsDir } : undefined,
  scriptPolicy,
  review: {
    load: async () => (await import('./review/inspect.ts')).inspectNode,
    inputs: /^package\.json$|shrinkwrap|^\.(?:npmrc|yarnrc|pnpmfile)|^pnpm-/i,
    homeSettings:
      '.npmrc .yarnrc .yarnrc.yml .bunfig.toml .config/.bunfig.toml .config/pnpm/rc .config/pnpm/config.yaml'.split(
        ' ',
      ),
  },
  cache: async () => (await import('./cache/store.ts')).nodeStore,
  installedScripts,
  failureSigns,
  testSummaries,
  logNoise:
    /^\s+at\s.*(?:node:|node_modules)|appear to have an internet connection|A complete log of this run|^npm (?:error|ERR!)\s*$|^npm (?:warn|notice)/,
  logFiles: ({ home, temp }, { action, directory }) => [
    // npm logs every `npm run` too, which says nothing that the step's own log does not.
    ...(action === 'install' ? home.list('.npm/_logs') : []).map(
      ({ name }) => ({ tree: 'home', path: `.npm/_logs/${name}` }) as const,
    ),
    ...temp
      .list('.')
      .flatMap(({ name }) => (name.startsWith('xfs-') ? ({ tree: 'temp', path: `${name}/build.log` } as const) : [])),
    ...['yarn-error.log', '.pnpm-debug.log'].map(
      (name) => ({ tree: 'repo', path: posix.join(directory, name) }) as const,
    ),
  ],
  originOf(variable, cwd) {
    const named = variable('npm_package_name');
    // Bun leaves the root's name in a dependency's environment, so the folder is asked first.
    const name = /.*\/node_modules\/((?:@[^/]+\/)?[^./][^/]*)$/.exec(cwd)?.[1] ?? named;
    const version = name === named ? variable('npm_package_version') : undefined;
    return { package: name, version, script: variable('npm_lifecycle_event') };
  },
};
