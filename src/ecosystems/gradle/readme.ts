import { parseBuildTask } from '../common/jvm/tasks.ts';
import type { ReadmeRules } from '../readme-rules.ts';
import { GRADLE } from './calls.ts';

export const readme: ReadmeRules = {
  words: { programs: 'gradle gradlew' },
  patterns: {
    test: /^gradle(?: [^-\s]\S*)* (?:[\w:-]*:)?(?:check|test\w*|\w+Tests?)(?: |$)/,
    build:
      /^gradle(?: [^-\s]\S*)* (?:[\w:-]*:)?(?:(?:build|assemble|compile)\w*|\w*(?:[jJ]ar|[wW]ar|[cC]lasses)|installDist|dist(?:Zip|Tar)|publishToMavenLocal)(?: |$)/,
    launch: /^gradle(?: [^-\s]\S*)* (?:[\w:-]*:)?(?:run|dev)(?: |$)/,
    core: /^gradle (?:build|assemble|check|test)(?: -x test)?$/,
    release:
      /^gradle(?: [^-\s]\S*)* (?:[\w:-]*:)?(?:publish(?!\w*MavenLocal)\w*|release|uploadArchives|jreleaser\w+)(?: |$)/,
    watch: /^gradle(?!.*[rR]un\b).* (?:-t|--continuous)(?: |$)/,
    otherSystem: /^(?:\.[\\/])?gradlew?\.bat\b|^\.\\gradlew\b/,
    changesLockfile: /^(?:gradle|\.\/gradlew) .*--(?:write-locks|update-locks|write-verification-metadata)\b/,
    scaffolds: /^gradle init\b/,
    fetches: /^\.\/gradlew .*\bdependencies\b/,
    dependsOn: /\b(?:implementation|[tT]estImplementation|compile|api)[ (]['"][\w.-]+:([\w.-]+):/,
    compiles: /^gradle (?:build|assemble|check|test)(?= -|$)/,
  },
  parseTask: (line) => parseBuildTask(GRADLE, line),
  // Only an install may reach the hosts from which the wrapper gets Gradle.
  fetchStep: { manager: 'gradle', command: './gradlew --version', before: /^\.\/gradlew\b/, inAnyProject: true },
};
