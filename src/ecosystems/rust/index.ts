import { countWords } from '../common/count-words.ts';
import { toolSetup } from '../common/tool-setup.ts';
import type { Ecosystem } from '../ecosystem.ts';
import { commands } from './calls.ts';
import { detect, find } from './detect.ts';
import { failureSigns } from './failure-signs.ts';
import { installedScripts } from './installed-scripts.ts';
import { isPartOf } from './part-of.ts';
import { readme } from './readme.ts';
import { runner } from './runner.ts';
import { rustToolchain } from './toolchain.ts';

export const rust: Ecosystem = {
  rank: 20,
  managers: ['cargo'],
  marker: 'Cargo.toml',
  runsAloneWith: ['Cargo.toml'],
  find,
  detect,
  isPartOf,
  commands,
  readme,
  toolchains: [rustToolchain],
  registry: { group: 'crates', domains: ['crates.io'], lacks: [/no matching package named `(?<name>[\w-]+)` found/] },
  runner,
  managerSetup: (project, toolsDir) => toolSetup({ ...rustToolchain, program: 'cargo' }, project, toolsDir),
  review: {
    load: async () => (await import('./review/inspect.ts')).inspectCargo,
    inputs: /^Cargo\./,
    homeSettings: ['.cargo/config.toml', '.cargo/config'],
  },
  cache: async () => (await import('./cache.ts')).cargoStore,
  failureSigns,
  testSummaries: [
    // cargo test prints one for each target.
    { line: /^test result: \w+\. \d+ passed; \d+ failed; \d+ ignored/, read: ([line]) => countWords(line) },
    // nextest
    { line: /^ +Summary \[[^\]]+\] [\d/]+ tests? run: (.*)/, read: ([, list = '']) => countWords(list) },
  ],
  installedScripts,
  originOf(variable) {
    const name = variable('OUT_DIR') === undefined ? undefined : variable('CARGO_PKG_NAME');
    return name ? { package: name, version: variable('CARGO_PKG_VERSION'), script: 'build.rs' } : undefined;
  },
};
