import { C_TOOLS } from '../common/native-code.ts';
import type { Ecosystem } from '../ecosystem.ts';
import { commands } from './calls.ts';
import { detect } from './detect.ts';
import { find, isPartOf } from './project.ts';
import { readme } from './readme.ts';
import { testSummaries } from './test-summaries.ts';

const WHY_NO_COMMAND = new Map([
  ['install', 'Make has no registry, and so nothing to install'],
  ['build', "the Makefile's default goal is no build, and it has no target all or build"],
  ['test', 'the Makefile has no target test, check or tests that runs any'],
]);

export const make: Ecosystem = {
  rank: 130,
  managers: ['make'],
  marker: 'Makefile',
  find,
  detect,
  isPartOf,
  commands,
  whyNoCommand: (action) => WHY_NO_COMMAND.get(action),
  readme,
  toolchains: [
    {
      name: 'make',
      title: 'Make',
      neededBy: ['make'],
      program: 'make',
      brings: new RegExp(`^(?:${C_TOOLS})$`),
      condaForge: { id: 'conda:make' },
    },
  ],
  testSummaries,
  logNoise: /^g?make\[\d+\]: (?:Entering|Leaving) directory |^checking .*\.\.\. /,
};
