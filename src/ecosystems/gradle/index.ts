import { countWords } from '../common/count-words.ts';
import { noScriptPolicy } from '../common/jvm/project.ts';
import { buildToolCommands } from '../common/jvm/tasks.ts';
import type { Ecosystem } from '../ecosystem.ts';
import { GRADLE } from './calls.ts';
import { detect, find, isPartOf } from './detect.ts';
import { failureSigns } from '../common/jvm/failure-signs.ts';
import { readme } from './readme.ts';
import { runner } from './runner.ts';
import { gradleToolchain, javaForGradle, secondJava } from './toolchains.ts';

export const gradle: Ecosystem = {
  rank: 70,
  managers: ['gradle'],
  marker: 'build.gradle',
  find,
  detect,
  isPartOf,
  commands: buildToolCommands(GRADLE),
  whyNoCommand: (action) => ({ build: 'no build script applies a plugin', test: 'there are no test sources' })[action],
  readme,
  toolchains: [javaForGradle, secondJava, gradleToolchain],
  // Maven's group: both use the same repositories.
  registry: {
    group: 'maven',
    onward: { 'services.gradle.org': ['toolchains'] },
    domains: ['maven.org', 'maven.apache.org', 'plugins.gradle.org', 'plugins-artifacts.gradle.org'],
  },
  runner,
  scriptPolicy: noScriptPolicy(GRADLE),
  review: {
    load: async () => (await import('./review.ts')).inspectGradle,
    inputs: /\.gradle(?:\.kts)?$|^gradle(?:w|\.properties)$/,
    homeSettings: ['.gradle/gradle.properties', '.gradle/init.gradle'],
  },
  failureSigns,
  testSummaries: [
    // The init script prints this line.
    { line: /^Gradle tests: \d+ passed, .*/, read: ([line]) => countWords(line) },
    { line: /^> Task \S*:test NO-SOURCE$/, read: () => ({}) },
    { line: /^> Task \S*:test(?: UP-TO-DATE| FROM-CACHE)$/, read: () => 'uncounted' },
  ],
  logNoise:
    /^> (?:Run with --|Get more help|Task \S+(?: UP-TO-DATE| NO-SOURCE)?$)|^\* (?:Try:|Get more help)|^\d+ actionable tasks?:|^To honour the JVM settings|^Daemon will be stopped|^\[Incubating\]|^Deprecated Gradle features|^You can use '--warning-mode|^For more on this, please refer|^\tat /,
};
