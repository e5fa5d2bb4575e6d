import type { Ecosystem } from '../ecosystem.ts';
import { commands } from './calls.ts';
import { detect, find } from './detect.ts';
import { readme } from './readme.ts';
import { runner } from './runner.ts';
import { managerSetup } from './setup.ts';
import { testSummaries } from './test-counts.ts';
import { elixirToolchain, erlangToolchain } from './toolchain.ts';

const WHY_NO_COMMAND: Record<string, string> = {
  test: 'there is no _test.exs file',
  launch: 'it is no Phoenix application',
};

export const elixir: Ecosystem = {
  rank: 110,
  managers: ['mix'],
  marker: 'mix.exs',
  find,
  detect,
  commands,
  readme,
  toolchains: [elixirToolchain, erlangToolchain],
  registry: { group: 'hex', domains: ['hex.pm'] },
  runner,
  managerSetup,
  review: {
    load: async () => (await import('./inspect.ts')).inspectMix,
    inputs: /^mix\.(?:exs|lock)$/,
    homeSettings: ['.hex/hex.config'],
  },
  whyNoCommand: (action) => WHY_NO_COMMAND[action],
  testSummaries,
};
