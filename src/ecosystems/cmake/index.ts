import type { Ecosystem } from '../ecosystem.ts';
import { commands } from './calls.ts';
import { detect } from './detect.ts';
import { failureSigns } from './failure-signs.ts';
import { find, isPartOf } from './project.ts';
import { readme } from './readme.ts';
import { testSummaries } from './test-summaries.ts';
import { cmakeToolchain } from './toolchain.ts';

const WHY_NO_COMMAND = new Map([
  ['install', 'CMake has no registry, and the project downloads nothing'],
  ['test', "no enable_testing or add_test was found in the project's CMake code"],
]);

export const cmake: Ecosystem = {
  rank: 120,
  managers: ['cmake'],
  marker: 'CMakeLists.txt',
  find,
  detect,
  isPartOf,
  commands,
  whyNoCommand: (action) => WHY_NO_COMMAND.get(action),
  readme,
  toolchains: [cmakeToolchain],
  runner: { homeCaches: ['.cmake/packages'] },
  review: {
    load: async () => (await import('./inspect.ts')).inspectCmake,
    inputs: /^CMake|\.cmake$|^vcpkg|^conan/,
    homeSettings: [],
  },
  failureSigns,
  testSummaries,
  logNoise:
    /^-- (?:Detecting|Looking for|Performing Test|Check (?:for working|size of)) |^\[ *\d+%\] (?:Building|Linking|Built target) /,
};
