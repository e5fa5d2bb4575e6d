import { toolSetup } from '../common/tool-setup.ts';
import type { Ecosystem } from '../ecosystem.ts';
import { commands, scriptPlace } from './calls.ts';
import { ARCHIVE_HOSTS, detect, find, isPartOf } from './detect.ts';
import { failureSigns } from './failure-signs.ts';
import { readme } from './readme.ts';
import { runner } from './runner.ts';
import { scriptPolicy } from './script-policy.ts';
import { testSummaries } from './test-summaries.ts';
import { composerTool, phpToolchain } from './toolchain.ts';

export const php: Ecosystem = {
  rank: 90,
  managers: ['composer'],
  marker: 'composer.json',
  find,
  detect,
  isPartOf,
  commands,
  whyNoCommand: (action) =>
    action === 'test' ? 'composer.json has no test script, and no test runner with tests was found' : undefined,
  scriptPlace,
  readme,
  toolchains: [phpToolchain],
  registry: { group: 'packagist', domains: ['packagist.org'], redirects: ARCHIVE_HOSTS },
  runner,
  managerSetup(project, toolsDir) {
    const tool = composerTool(project);
    return tool && toolSetup(tool, project, toolsDir);
  },
  scriptPolicy,
  review: {
    load: async () => (await import('./review.ts')).inspectComposer,
    inputs: /^composer\./,
    homeSettings: [],
  },
  failureSigns,
  testSummaries,
  logNoise: /^Deprecation Notice: /,
};
