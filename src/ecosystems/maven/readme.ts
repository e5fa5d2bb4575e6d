import { parseBuildTask } from '../common/jvm/tasks.ts';
import type { ReadmeRules } from '../readme-rules.ts';
import { MVN } from './calls.ts';

export const readme: ReadmeRules = {
  words: { programs: 'mvn mvnw java javac sdk jenv', wholeCommands: 'mvn', compilers: 'javac' },
  patterns: {
    test: /^mvn(?!.* -D(?:skipTests|maven\.test\.skip)(?:=true)?(?: |$))(?: [^-\s]\S*)* (?:test|verify|integration-test)(?: |$)/,
    build: /^mvn(?:(?: [^-\s]\S*)* (?:compile|test-compile|package|verify|test|assembly:\S+)(?: |$)|$)/,
    launch: /^java (?:-\S+ )*-jar |^mvn(?: [^-\s]\S*)* exec:java(?: |$)/,
    core: /^mvn (?:compile|package|install|verify|test)(?: -[BUVq]| -DskipTests(?:=true)?)*$/,
    installsProject: /^(?:mvn|\.\/mvnw)(?: \S+)* (?:install|dependency:(?:resolve|go-offline))(?: |$)/,
    release: /^mvn(?: [^-\s]\S*)* (?:deploy|site-deploy|release:\w+|(?:jreleaser|nexus-staging|gpg):\S+)(?: |$)/,
    otherSystem: /^(?:\.[\\/])?mvnw?\.(?:cmd|bat)\b|^\.\\mvnw\b/,
    installsToolchain: /^(?:sdk (?:install|use|env|default)|jenv)\b|^(?:curl|wget) .*\bget\.sdkman\.io/,
    changesLockfile: /^(?:mvn|\.\/mvnw)(?: \S+)* (?:versions:(?:set|use-|update-)|wrapper:wrapper)/,
    scaffolds: /^mvn(?: \S+)* (?:archetype:generate|\S+:create)(?: |$)/,
    dependsOn: /<artifactId>([\w.-]+)</,
    compiles: /^mvn (?:compile|package|verify|test)(?= -|$)/,
  },
  parseTask: (line) => parseBuildTask(MVN, line),
};
