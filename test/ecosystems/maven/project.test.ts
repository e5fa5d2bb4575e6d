import { describe, expect, test } from '@jest/globals';
import { readJavaPin } from '../../../src/ecosystems/common/jvm/java-pins.ts';
import { maven } from '../../../src/ecosystems/list.ts';
import { openTree } from '../../../src/files/tree.ts';
import { readNeeds } from '../../../src/machine/needs.ts';
import { pickVersion } from '../../../src/machine/pick-version.ts';
import { gapText } from '../../../src/report/gaps.ts';
import { readSettings } from '../../../src/sandbox/environment.ts';
import { planFiles, scenarioWith } from '../../plan/plan-files.ts';
import { scratch } from '../../support/scratch.ts';

const pom = (name, body = '') => `<project><artifactId>${name}</artifactId>${body}</project>`;
const modules = (...names) => `<modules>${names.map((name) => `<module>${name}</module>`).join('')}</modules>`;
const plugin = (name, body) =>
  `<build><plugins><plugin><artifactId>${name}</artifactId>${body}</plugin></plugins></build>`;
const dependency = (name, body = '') =>
  `<dependencies><dependency><groupId>g</groupId><artifactId>${name}</artifactId>${body}</dependency></dependencies>`;
const execution = (goal, body = '') =>
  `<executions><execution><goals><goal>${goal}</goal></goals>${body}</execution></executions>`;
const commandsOf = ({ steps }) => steps.map(({ command, directory }) => `${directory}: ${command}`);

describe('detection', () => {
  const NESTED = {
    'pom.xml': pom(
      'top',
      `${modules('libs', '../outside', 'gone')}<profiles><profile>${modules('extra/pom.xml')}</profile></profiles>`,
    ),
    'libs/pom.xml': pom('libs', modules('a b', '..')),
    'libs/a b/pom.xml': pom('a'),
    'extra/pom.xml': pom('extra'),
    'alone/pom.xml': pom('alone'),
  };

  test.each([
    ['libs/a b', ".: mvn -B -pl 'libs/a b' -am test"],
    ['extra', '.: mvn -B -f extra test'],
    ['alone', 'alone: mvn -B test'],
  ])('%s is tested with %s', (directory, command) => {
    expect(commandsOf(planFiles(NESTED, { directory })).at(-1)).toBe(command);
  });

  test('modules that need each other as jars are tested by packaging them', () => {
    const files = {
      'pom.xml': pom('top', modules('a', 'b')),
      'a/pom.xml': pom('a', plugin('maven-shade-plugin', '')),
      'b/pom.xml': pom('b', dependency('a')),
    };

    expect(commandsOf(planFiles(files))).toEqual([
      '.: mvn -B -N validate',
      '.: mvn -B -DskipTests package',
      '.: mvn -B clean package',
    ]);
  });

  test('an install that resolves nothing says so where no build follows', () => {
    const files = { 'pom.xml': pom('a', plugin('maven-install-plugin', execution('install-file'))) };
    const codes = (allow) => planFiles(files, { allow }).notices.map(({ code }) => code);

    expect(codes(['install'])).toContain('install-partial');
    expect(codes(['install', 'build'])).not.toContain('install-partial');
  });

  test('install.scripts is refused, with its cause', () => {
    const [install] = planFiles({ 'pom.xml': pom('a') }, { install: { scripts: 'deny' } }).steps;

    expect(install.blocked.reason).toBe(
      'install.scripts cannot be kept: maven runs its plugins in every call, and cannot switch them off',
    );
  });

  test("a POM among a project's tests is no project", () => {
    const others = [{ directory: '.', file: 'pom.xml', manager: 'maven' }];
    const isPart = (directory) => maven.isPartOf(others, openTree(scratch()), directory);

    expect(['src/it/first', 'src/main/resources/archetype-resources', 'src/backend'].map(isPart)).toEqual([
      true,
      true,
      false,
    ]);
  });
});

describe('pins', () => {
  const needsOf = (files, managers = ['maven']) =>
    readNeeds(scenarioWith(), openTree(scratch(files)), { managers, folders: [], env: {} }).needs;
  const rangesOf = (...given) =>
    Object.fromEntries(
      needsOf(...given).map(({ toolchain, pins }) => [toolchain.name, pins.map(({ range }) => range)]),
    );
  const property = (name, value) => `<properties><${name}>${value}</${name}></properties>`;
  const enforcing = (rule, version) =>
    pom(
      'a',
      plugin(
        'maven-enforcer-plugin',
        execution(
          'enforce',
          `<configuration><rules><${rule}><version>${version}</version></${rule}></rules></configuration>`,
        ),
      ),
    );

  test.each([
    ['1.8', '8'],
    ['17', '17'],
    ['21.0.2-tem', '21'],
    ['temurin-21.0.2+13.0.LTS', '21'],
    ['oracle64-1.8.0.202', '8'],
    ['adoptopenjdk-openj9-11.0.9+11', '11'],
    ['22.3.r17-grl', '17'],
    ['graalvm-22.3.0+java19', '19'],
    ['latest', '*'],
  ])('%s is Java %s', (written, range) => expect(readJavaPin(written).range).toBe(range));

  test.each([
    [{ 'pom.xml': pom('a') }, { java: [], maven: [] }],
    [{ 'pom.xml': enforcing('requireMavenVersion', '3.9'), mvnw: '' }, { java: [] }],
    [
      { 'pom.xml': enforcing('requireMavenVersion', '[3.6.3, 4),[4.1]') },
      { java: [], maven: ['>=3.6.3 <4.0.0-0||>=4.1.0 <4.2.0-0'] },
    ],
    [{ 'pom.xml': enforcing('requireJavaVersion', '(1.8,11]'), mvnw: '' }, { java: ['>=8.0.0 <12.0.0-0'] }],
    [
      {
        'pom.xml': pom('a', plugin('maven-compiler-plugin', '<configuration><source>1.6</source></configuration>')),
        mvnw: '',
      },
      { java: ['>=6 <=11'] },
    ],
    [{ 'pom.xml': pom('a', property('java.version', '${java.version}')), mvnw: '' }, { java: [] }],
    [
      {
        'pom.xml': pom('a', property('java.version', 17)),
        '.sdkmanrc': '# own\r\njava = 21.0.2-tem\r\nmaven=3.9.9\r\n',
      },
      { java: ['21', '>=17'], maven: ['3.9.9'] },
    ],
    [
      { 'pom.xml': pom('a'), '.tool-versions': 'java zulu-17.44.53\n', '.java-version': '17.0\n', mvnw: '' },
      { java: ['17', '17'] },
    ],
    [
      {
        'pom.xml': pom(
          'top',
          `${modules('a')}<properties><jdk>11</jdk><maven.compiler.release>\${jdk}</maven.compiler.release></properties>`,
        ),
        'a/pom.xml': pom('a', `<parent><artifactId>top</artifactId></parent>${property('jdk', 21)}`),
        mvnw: '',
      },
      { java: ['>=21'] },
    ],
  ])('case %# asks for what its files say', (files, ranges) => expect(rangesOf(files)).toEqual(ranges));

  test("a POM asks for nothing where another manager's project runs", () => {
    expect(rangesOf({ 'pom.xml': pom('a', property('java.version', 21)) }, [])).toEqual({});
  });

  test.each([
    [8, '17.0.9'],
    [18, '21.0.2'],
    [26, '26.0.1'],
  ])('for level %d, Java %s is fetched', (level, version) => {
    const [need] = needsOf({ 'pom.xml': pom('a', property('java.version', level)) });

    expect(pickVersion(need, ['8.0.472', '17.0.9', '20.0.2', '21.0.2', '25.0.1', '26.0.1'])).toBe(version);
  });

  test("the JDK's version is read from JAVA_HOME, whose folders steps can see", () => {
    const JAVA_HOME = scratch({ release: 'JAVA_VERSION="1.8.0_392"\n' });

    expect(maven.runner.readVersions({ JAVA_HOME, PATH: process.env.PATH }).javac).toBe('8.0.392');
    expect(maven.runner.folders({ JAVA_HOME })).toContain(`${JAVA_HOME}/lib`);
    expect(maven.runner.folders({ JAVA_HOME: scratch() })).toEqual([]);
  });
});

describe("the runner's settings", () => {
  const mirror = (of, url) => `<mirrors><mirror><mirrorOf>${of}</mirrorOf><url>${url}</url></mirror></mirrors>`;
  const profile =
    '<profiles><profile><id>p</id><repositories><repository><id>central</id><url>https://a.test/c</url></repository></repositories></profile></profiles>';

  test.each([
    [mirror('*, !own', 'https://me:pw@a.test/m/'), '*,!own https://a.test/m/', 'https://a.test/m'],
    [mirror('*,!central', '${env.BASE}/m'), '*,!central https://b.test/m', undefined],
    [mirror('*', 'https://a.test/${env.BASE}/m'), undefined, undefined],
    [
      `${profile}<activeProfiles><activeProfile>p</activeProfile></activeProfiles>`,
      'central https://a.test/c',
      'https://a.test/c',
    ],
    [profile, undefined, undefined],
    [`${mirror('*', 'https://a.test')}<broken>`, undefined, undefined],
  ])('case %# gives its mirrors', (body, mirrors, wrapper) => {
    const settings = readSettings(
      { BASE: 'https://b.test' },
      scratch({ '.m2/settings.xml': `<settings>${body}</settings>` }),
    );

    expect([settings.FIRSTRUN_MAVEN_MIRRORS, settings.MVNW_REPOURL]).toEqual([mirrors, wrapper]);
  });

  test("steps ask Central in the place of Sonatype's own host", () => {
    const home = scratch();
    maven.runner.stageHome(home, {});

    expect(openTree(home).read('.m2/settings.xml')).toContain(
      '<mirrorOf>rso-public-grid</mirrorOf><url>https://repo.maven.apache.org/maven2</url>',
    );
  });

  test("the repository's own trust store wins", () => {
    const tree = openTree(scratch({ '.mvn/jvm.config': '-Djavax.net.ssl.trustStore=own.jks' }));

    expect(maven.runner.yieldToRepository({ MAVEN_OPTS: '-Dx' }, tree, '.')).toEqual({ MAVEN_OPTS: '' });
  });
});

describe('the review', () => {
  const inspect = async (files) =>
    (await maven.review.load())({ tree: openTree(scratch(files)), project: { root: '.' }, runner: { env: {} } });

  test('lists what runs, what can change and what was not seen', async () => {
    const exec =
      '<phase>validate</phase><configuration><executable>${basedir}/gen.sh</executable><arguments><argument>a b</argument></arguments></configuration>';
    const ant =
      '<configuration><target><exec executable="sh"><arg value="-c"/><arg line="ls -l"/></exec></target></configuration>';
    const { scripts, alwaysRun, packages, hosts, gaps } = await inspect({
      'pom.xml': pom(
        'top',
        `<parent><groupId>far</groupId><artifactId>base</artifactId></parent>${modules('a', 'b')}${plugin('exec-maven-plugin', execution('exec', exec))}
        <repositories><repository><url>https://jitpack.io</url></repository></repositories>`,
      ),
      'a/pom.xml': pom(
        'a',
        dependency('lib', '<version>[1,2)</version>') + plugin('maven-antrun-plugin', execution('run', ant)),
      ),
      'b/pom.xml': pom(
        'b',
        dependency('a', '<version>1-SNAPSHOT</version>') +
          plugin('bundler', `<extensions>true</extensions>${execution('push', '<phase>deploy</phase>')}`),
      ),
      '.mvn/extensions.xml':
        '<extensions><extension><groupId>g</groupId><artifactId>core</artifactId></extension></extensions>',
      '.mvn/wrapper/maven-wrapper.properties': 'distributionUrl=https\\://me:pw@own.test/maven.zip',
      mvnw: '',
    });

    expect(scripts.map(({ event, command, directory }) => [event, command, directory])).toEqual([
      ['exec in validate', "./gen.sh 'a b'", '.'],
      ['run', 'sh -c ls -l', 'a'],
    ]);
    expect(alwaysRun.map(({ what }) => what)).toEqual([
      'https://own.test/maven.zip, which the wrapper downloads without checking it',
      'the Maven extension g:core',
      'the Maven extension org.apache.maven.plugins:bundler',
    ]);
    expect(packages).toMatchObject([{ name: 'g:lib', version: '[1,2)', pinned: false, file: 'a/pom.xml' }]);
    expect(hosts).toEqual(['maven', 'own.test', 'jitpack.io']);
    expect(gaps.map(gapText).at(-1)).toBe(
      'Whether these parent POMs add plugins is not known, as they are not in the repository: far:base.',
    );
  });

  test('a broken POM is named, with its line', async () => {
    const files = { 'pom.xml': pom('top', modules('a')), 'a/pom.xml': '<project>\n<a></project>' };

    await expect(inspect(files)).rejects.toMatchObject({ place: { file: 'a/pom.xml', line: 2 } });
  });
});
