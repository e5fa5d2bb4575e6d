import { toolSetup } from '../common/tool-setup.ts';
import type { Ecosystem } from '../ecosystem.ts';
import { commands } from './calls.ts';
import { detect, find } from './detect.ts';
import { failureSigns } from './failure-signs.ts';
import { readme } from './readme.ts';
import { runner, USER_CONFIG } from './runner.ts';
import { isWithin } from './solution.ts';
import { testSummaries } from './test-counts.ts';
import { dotnetToolchain } from './toolchain.ts';

const WHY_NO_COMMAND: Record<string, string> = {
  test: 'there is no test project',
  launch: 'there is not exactly one web project',
};

const STEP_VARIABLES = {
  // A step has one SDK, whose runtime stands in for an older one that is missing.
  DOTNET_ROLL_FORWARD: 'Major',
  // Test counts are read from plain English lines.
  DOTNET_CLI_UI_LANGUAGE: 'en',
  MSBUILDTERMINALLOGGER: 'off',
};

export const dotnet: Ecosystem = {
  rank: 100,
  managers: ['dotnet'],
  marker: '*.csproj',
  find,
  detect,
  commands,
  isPartOf: (others, tree, directory) =>
    isWithin(
      tree,
      directory,
      others.flatMap((other) => (other.manager === 'dotnet' ? other.directory : [])),
    ),
  readme,
  toolchains: [dotnetToolchain],
  registry: { group: 'nuget', domains: ['nuget.org'] },
  runner,
  managerSetup: (project, toolsDir) => toolSetup(dotnetToolchain, project, toolsDir),
  commandVariables: ({ project }) => project && STEP_VARIABLES,
  review: {
    load: async () => (await import('./inspect.ts')).inspectDotnet,
    inputs: /\.(?:slnx?|\w\wproj|props|targets)$|^(?:nuget\.config|global\.json)$/i,
    homeSettings: [USER_CONFIG],
  },
  whyNoCommand: (action) => WHY_NO_COMMAND[action],
  failureSigns,
  testSummaries,
};
