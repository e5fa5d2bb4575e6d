import { liesInSources, noScriptPolicy } from '../common/jvm/project.ts';
import { buildToolCommands } from '../common/jvm/tasks.ts';
import type { Ecosystem } from '../ecosystem.ts';
import { MVN } from './calls.ts';
import { detect, find } from './detect.ts';
import { failureSigns } from '../common/jvm/failure-signs.ts';
import { readme } from './readme.ts';
import { runner } from './runner.ts';
import { javaForMaven, mavenToolchain } from './toolchains.ts';

export const maven: Ecosystem = {
  rank: 60,
  managers: ['maven'],
  marker: 'pom.xml',
  find,
  detect,
  isPartOf: (others, _, directory) => liesInSources(others, directory),
  commands: buildToolCommands(MVN),
  readme,
  toolchains: [javaForMaven, mavenToolchain],
  registry: {
    group: 'maven',
    domains: ['maven.org', 'maven.apache.org', 'plugins.gradle.org', 'plugins-artifacts.gradle.org'],
  },
  runner,
  scriptPolicy: noScriptPolicy(MVN),
  review: {
    load: async () => (await import('./review.ts')).inspectMaven,
    inputs: /^(?:pom\.xml|mvnw)$/,
    homeSettings: ['.mavenrc'],
  },
  cache: async () => (await import('./cache.ts')).mavenStore,
  failureSigns,
  testSummaries: [
    {
      // The line of a single class goes on with its time.
      line: /^(?:\[(?:INFO|WARNING|ERROR)\] )?Tests run: (\d+), Failures: (\d+), Errors: (\d+), Skipped: (\d+)(?:, Flakes: \d+)?$/,
      read(match) {
        const [all = 0, failures = 0, errors = 0, skipped = 0] = match.slice(1).map(Number);
        return { passed: all - failures - errors - skipped, failed: failures + errors, skipped };
      },
    },
    { line: /^\[INFO\] (?:No tests to run|Tests are skipped)\.$/, read: () => ({}) },
    // ScalaTest has a plugin of its own, beside which Surefire finds nothing.
    {
      line: /^Tests: succeeded (\d+), failed (\d+), canceled \d+, ignored (\d+), pending \d+$/,
      read: ([, passed, failed, skipped]) => ({
        passed: Number(passed),
        failed: Number(failed),
        skipped: Number(skipped),
      }),
    },
  ],
  logNoise:
    /^(?:\[INFO\] )?Download(?:ing|ed) from |^Picked up JAVA_TOOL_OPTIONS|^\[INFO\] (?:-{9}|Total time|Finished at)|^\[(?:INFO|ERROR)\] *$|^\[ERROR\] (?:-> \[Help|\[Help \d|To see the full stack|Re-run Maven|For more information about|After correcting|  mvn <|Please refer to|See (?:dump|\/))/,
};
