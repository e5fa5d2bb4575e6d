import { toolSetup } from '../common/tool-setup.ts';
import type { Ecosystem } from '../ecosystem.ts';
import { commands, scriptPolicy } from './calls.ts';
import { detect, find, isPartOf } from './detect.ts';
import { failureSigns } from './failure-signs.ts';
import { readme } from './readme.ts';
import { runner } from './runner.ts';
import { testSummaries } from './test-summaries.ts';
import { bundlerTool, rubyToolchain } from './toolchain.ts';

export const ruby: Ecosystem = {
  rank: 80,
  managers: ['bundler'],
  marker: 'Gemfile',
  find,
  detect,
  isPartOf,
  commands,
  whyNoCommand: (action) =>
    action === 'test' ? 'there are no tests in spec/ or test/, and no test task in a Rakefile' : undefined,
  readme,
  toolchains: [rubyToolchain],
  registry: {
    group: 'rubygems',
    domains: ['rubygems.org'],
    publicOthers: ['gem.coop', 'rails-assets.org', 'gems.ruby-china.com'],
    lacks: [/Your bundle is locked to (?<name>[\w.-]+) \((?<locked>[^)\s]+)\)/],
  },
  runner,
  managerSetup: (project, toolsDir) => toolSetup(bundlerTool, project, toolsDir),
  // Ruby's own folder is read-only. This one's bin leads PATH, so a gem's programs are found as under a version manager.
  commandVariables: ({ toolsDir }) => ({ GEM_HOME: toolsDir }),
  scriptPolicy,
  review: {
    load: async () => (await import('./review.ts')).inspectBundler,
    inputs: /^(?:Gemfile|gems\.rb)|\.gemspec$/,
    homeSettings: [],
  },
  failureSigns,
  testSummaries,
};
