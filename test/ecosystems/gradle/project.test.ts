import { expect, test } from '@jest/globals';
import { gradle } from '../../../src/ecosystems/list.ts';
import { openTree } from '../../../src/files/tree.ts';
import { readNeeds } from '../../../src/machine/needs.ts';
import { readSettings } from '../../../src/sandbox/environment.ts';
import { planFiles, scenarioWith } from '../../plan/plan-files.ts';
import { scratch } from '../../support/scratch.ts';

const wrapper = (version, host = 'services.gradle.org') => ({
  gradlew: '',
  'gradle/wrapper/gradle-wrapper.jar': '',
  'gradle/wrapper/gradle-wrapper.properties': `distributionUrl=https\\://${host}/distributions/gradle-${version}-bin.zip\r\n`,
});

test.each([
  [{ 'build.gradle': "apply plugin: 'java'", 'src/main/java/A.java': '' }, ['gradle dependencies', 'gradle assemble']],
  [
    { 'build.gradle.kts': 'plugins { kotlin("multiplatform") }', 'src/commonTest/kotlin/A.kt': '' },
    ['gradle dependencies', 'gradle assemble', 'gradle check'],
  ],
])('case %# has its commands', (files, commands) => {
  expect(planFiles(files).steps.map(({ command }) => command)).toEqual(commands);
});

test("only Gradle's own download opens the hosts that it redirects to", () => {
  const hostsOf = (files) => planFiles({ 'build.gradle': '', ...files }).projects[0].installHosts;

  expect(hostsOf(wrapper('8.5'))).toEqual(expect.arrayContaining(['services.gradle.org', 'github.com']));
  expect([hostsOf(wrapper('8.5', 'services.gradle.org.own.test')), hostsOf({})]).toEqual([undefined, undefined]);
});

test.each([
  ['.', 'maven', true],
  ['buildSrc', 'gradle', true],
  ['logic', 'gradle', true],
  ['android', 'npm', true],
  ['android/app', 'npm', true],
  ['web/android', 'npm', false],
  ['backend', 'gradle', false],
  ['backend', 'maven', false],
])('a build in %s, with %s at the root, is a part: %s', (directory, manager, expected) => {
  const tree = openTree(
    scratch({
      'settings.gradle': "includeBuild './logic/'\n// includeBuild 'backend'",
      'package.json': { dependencies: { 'react-native': '1' } },
      'android/settings.gradle': '',
      'android/app/build.gradle': '',
      'web/package.json': {},
      'web/android/settings.gradle': '',
    }),
  );

  expect(gradle.isPartOf([{ directory: '.', file: '', manager }], tree, directory)).toBe(expected);
});

test.each([
  ['', {}, { java: ['>=17'], gradle: [] }],
  ['', { '.sdkmanrc': 'gradle=8.5' }, { java: ['>=8 <22'], gradle: ['>=8.5.0 <8.6.0-0'] }],
  ['/* jvmToolchain(21) */ sourceCompatibility = "1.8"', wrapper('6.9.4'), { java: ['>=8', '>=8 <16'] }],
  ['sourceCompatibility = JavaVersion.VERSION_17', wrapper('7.2'), { java: ['>=17'] }],
  ['languageVersion = JavaLanguageVersion.of(21)', wrapper('9.4.0'), { java: ['21', '>=17'] }],
  [
    'languageVersion.set(JavaLanguageVersion.of(11))',
    wrapper('9.0.0'),
    { java: ['>=17 <25'], 'java-toolchain': ['11'] },
  ],
  [
    '',
    { ...wrapper('8.5'), 'demo/settings.gradle': '', 'demo/build.gradle': 'jvmToolchain(11)' },
    { java: ['>=8 <22'] },
  ],
])('the pins of case %#', (script, files, ranges) => {
  const tree = openTree(scratch({ 'build.gradle': script, ...files }));
  const { needs } = readNeeds(scenarioWith(), tree, { managers: ['gradle'], folders: [], env: {} });

  expect(
    Object.fromEntries(needs.map(({ toolchain, pins }) => [toolchain.name, pins.map(({ range }) => range)])),
  ).toEqual(ranges);
});

test.each([
  [
    "if (url.startsWith('https://repo1.maven.org/maven2')) remove repo; maven { url 'https://a.test/m' }",
    'https://a.test/m',
  ],
  ["mavenCentral(); maven { url 'https://a.test/m'; credentials { password 'x' } }", undefined],
  ["develocity { server = 'https://a.test' }", undefined],
])("the runner's init script %# gives the mirror %s", (script, mirror) => {
  expect(readSettings({}, scratch({ '.gradle/init.d/own.gradle': script })).FIRSTRUN_GRADLE_MIRROR).toBe(mirror);
});

test('the review lists scripts, plugins and hosts, and says that it cannot list dependencies', async () => {
  const tree = openTree(
    scratch({
      ...wrapper('8.5'),
      'build.gradle': `plugins { id 'java'; id 'com.example.lint' version '1' }
      repositories { google(); maven { url 'https://jitpack.io' } }
      dependencies { api 'g:fixed:1.0'; api "g:moving:2.+" }
      pom { url = 'https://example.test/about' }`,
      'buildSrc/src/main/java/Own.java': '',
    }),
  );
  const { alwaysRun, packages, hosts, otherInputs, gaps } = await (await gradle.review.load())({
    tree,
    project: { root: '.' },
    runner: { env: {} },
  });

  expect(alwaysRun.map(({ what }) => what)).toEqual([
    'https://services.gradle.org/distributions/gradle-8.5-bin.zip, which the wrapper downloads without checking it',
    "the wrapper's gradle-wrapper.jar, which was not opened",
    'the build script build.gradle',
    'the code in buildSrc, whose sources were not read',
    'the Gradle plugin com.example.lint',
  ]);
  expect(packages).toMatchObject([{ name: 'g:moving', pinned: false, line: 3 }]);
  expect(hosts).toEqual(['maven', 'services.gradle.org', 'jitpack.io', 'dl.google.com']);
  expect(otherInputs).toContain('buildSrc/src/main/java/Own.java');
  expect(gaps.map(({ code }) => code)).toContain('manifest-dynamic');
});

test('a second JDK is named to Gradle, and does not become JAVA_HOME', async () => {
  const second = gradle.toolchains.find(({ name }) => name === 'java-toolchain');
  const variables = { ...second.variables({ prefix: '/store/jdk/prefix' }), FIRSTRUN_JVM_OPTIONS: '' };
  const { GRADLE_OPTS } = await gradle.runner.stepVariables({ tools: ['java'], variables, runnerEnv: {} });

  expect(variables).toEqual({ FIRSTRUN_TOOLCHAIN_JDK: '/store/jdk/home', FIRSTRUN_JVM_OPTIONS: '' });
  expect(GRADLE_OPTS).toContain('-Dorg.gradle.project.org.gradle.java.installations.fromEnv=FIRSTRUN_TOOLCHAIN_JDK');
});
