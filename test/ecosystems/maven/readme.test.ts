import { expect, test } from '@jest/globals';
import { openTree } from '../../../src/files/tree.ts';
import { classifyCommand } from '../../../src/plan/classify.ts';
import { planFiles } from '../../plan/plan-files.ts';
import { scratch } from '../../support/scratch.ts';

const SCRIPT = '#!/bin/sh\n';
const MAVEN = { 'pom.xml': '<project/>', mvnw: SCRIPT };
const GRADLE = { 'build.gradle': '', gradlew: SCRIPT };

test.each([
  [MAVEN, ['mvn clean install', 'mvn deploy'], ['install: mvn clean install']],
  [
    MAVEN,
    ['./mvnw -q clean package', 'mvnw.cmd package', 'java -Xmx1g -jar target/a.jar'],
    ['build: ./mvnw -q clean package', 'launch: java -Xmx1g -jar target/a.jar'],
  ],
  [
    MAVEN,
    ['sdk install java 21-tem', 'mvn verify -DskipTests', 'mvn -pl core test'],
    ['build: mvn verify -DskipTests', 'test: mvn -pl core test'],
  ],
  [
    MAVEN,
    ['./mvnw compile', './mvnw spring-boot:run', 'mvn versions:set'],
    ['build: ./mvnw compile', 'launch: ./mvnw spring-boot:run'],
  ],
  [
    GRADLE,
    ['./gradlew build -x test', './gradlew :app:check', './gradlew publish'],
    ['install: ./gradlew --version', 'build: ./gradlew build -x test', 'test: ./gradlew :app:check'],
  ],
  [
    GRADLE,
    ['gradle shadowJar', 'gradle -t test', 'gradle bootRun'],
    ['build: gradle shadowJar', 'launch: gradle bootRun'],
  ],
])('the README of case %# is read', (files, lines, expected) => {
  const readme = `# App\n\n## Building\n\n\`\`\`sh\n${lines.join('\n')}\n\`\`\`\n`;
  const { steps } = planFiles({ ...files, 'README.md': readme }, { readme: true });

  expect(steps.map(({ action, command }) => `${action}: ${command}`)).toEqual(expected);
});

test.each([
  ['mvn -B install', ['install']],
  ['./mvnw dependency:go-offline', ['install']],
  ['mvn -pl install test', []],
  ['./mvnw install quarkus:dev', ['install', 'launch']],
  ['./gradlew :app:dependencies', ['install']],
  ['./gradlew :app:bootRun', ['launch']],
  ['gradle build --continuous', ['launch']],
  ['gradle build -x bootRun', []],
])('`%s` needs %j', (command, expected) => {
  const summary = classifyCommand(command, '.', openTree(scratch({ ...MAVEN, ...GRADLE })));

  expect(['install', 'launch'].filter((action) => summary[action])).toEqual(expected);
});
