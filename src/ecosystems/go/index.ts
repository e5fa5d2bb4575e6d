import { countWords } from '../common/count-words.ts';
import { toolSetup } from '../common/tool-setup.ts';
import type { Ecosystem } from '../ecosystem.ts';
import { commands, scriptPolicy } from './calls.ts';
import { detect, find, isPartOf } from './detect.ts';
import { failureSigns } from './failure-signs.ts';
import { readme } from './readme.ts';
import { runner } from './runner.ts';
import { goToolchain } from './toolchain.ts';

export const go: Ecosystem = {
  rank: 30,
  managers: ['go'],
  marker: 'go.mod',
  runsAloneWith: ['go.work', 'go.mod'],
  find,
  detect,
  isPartOf,
  commands,
  readme,
  toolchains: [goToolchain],
  registry: {
    group: 'go',
    domains: ['proxy.golang.org', 'sum.golang.org'],
    redirects: ['storage.googleapis.com'],
    lacks: [/(?<name>[\w./~-]+)@(?<locked>v[\w.+-]+): reading http\S+ (?:404 Not Found|410 Gone)/],
  },
  runner,
  managerSetup: (project, toolsDir) => toolSetup(goToolchain, project, toolsDir),
  scriptPolicy,
  review: {
    load: async () => (await import('./review/inspect.ts')).inspectGo,
    inputs: /^go\./i,
    homeSettings: ['.config/go/env'],
  },
  cache: async () => (await import('./cache.ts')).goStore,
  whyNoCommand: (action) =>
    ({ build: 'the module has no package of its own', test: 'there is no _test.go file' })[action],
  failureSigns,
  testSummaries: [
    { line: /^--- (PASS|FAIL|SKIP): \S+ \(/, read: ([, word = '']) => countWords(`1 ${word.toLowerCase()}`) },
    { line: /^(?:ok|\?) +\t\S+\t.*\[no (?:test files|tests to run)\]$/, read: () => ({}) },
    // Without -v, a package that passes does not say how many tests it has.
    { line: /^ok +\t\S+\t/, read: () => 'uncounted' },
  ],
};
