import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { unzipSync } from 'fflate';
import { cliJson } from '../../support/cli.ts';
import { commit } from '../../support/repo.ts';
import { scratch } from '../../support/scratch.ts';
import { describeWith } from '../../support/tools.ts';
import { exampleRepo, FILLED, FILLED_STAMP, startMavenRepository } from './repository.ts';

const SLOW_MS = 300_000;
const LIBRARY = 'maven/examples/library';
const DISTRIBUTION = '/org/apache/maven/apache-maven/3.9.9/apache-maven-3.9.9-bin.zip';
const WRAPPER =
  'org/apache/maven/wrapper/maven-wrapper-distribution/3.3.2/maven-wrapper-distribution-3.3.2-only-script.zip';
const example = (path) => readFileSync(join('test/ecosystems', LIBRARY, path), 'utf8');
const excerpts = ({ steps }) => steps.flatMap(({ excerpt }) => excerpt ?? []);

describeWith(['mvn', 'javac', 'unzip', FILLED_STAMP], 'Maven', () => {
  let server;
  beforeAll(async () => (server = await startMavenRepository()));
  afterAll(() => server.close());

  const settings = () => `<settings>
    <servers><server><id>near</id><username>me</username><password>decoy-password</password></server></servers>
    <mirrors><mirror><id>near</id><mirrorOf>*</mirrorOf><url>${server.url.replace('//', '//me:decoy-login@')}</url></mirror></mirrors>
  </settings>`;
  const withSettings = () => ({ HOME: scratch({ '.m2/settings.xml': settings() }) });

  test(
    "the wrapper gets Maven from the runner's mirror, and a failing test is counted and shown",
    async () => {
      const cwd = exampleRepo(
        LIBRARY,
        { steps: [{ action: 'install', run: './mvnw -B validate' }, { action: 'test' }] },
        {
          mvnw: unzipSync(readFileSync(join(FILLED, WRAPPER))).mvnw,
          '.mvn/wrapper/maven-wrapper.properties': `distributionUrl=https://repo.maven.apache.org/maven2${DISTRIBUTION}\n`,
          'src/main/java/Greeting.java': example('src/main/java/Greeting.java').replace('hello', 'bye'),
        },
      );
      const { scenario, step } = await cliJson(['run', '--no-cache'], { cwd, env: withSettings() });

      expect(step('test')).toMatchObject({ command: './mvnw -B test', tests: { passed: 0, failed: 1, skipped: 1 } });
      expect(step('test').excerpt.join('\n')).toContain('expected:<[hello]> but was:<[bye]>');
      expect(scenario).toMatchObject({ verdict: 'failed', failure: { kind: 'repository' } });
      expect(server.requests).toContain(DISTRIBUTION);
      expect(scenario.tools.map(({ name }) => name)).toEqual(['java']);
    },
    SLOW_MS,
  );

  test(
    "no credential in the runner's own settings or in its Maven's reaches a step",
    async () => {
      const maven = scratch();
      execFileSync('unzip', ['-q', join(FILLED, DISTRIBUTION), '-d', maven]);
      const home = join(maven, 'apache-maven-3.9.9');
      writeFileSync(join(home, 'conf/settings.xml'), settings());
      // As it is often installed: a link on PATH, into a folder that is a link too.
      const bin = scratch();
      symlinkSync(home, join(maven, 'current'));
      symlinkSync(join(maven, 'current/bin/mvn'), join(bin, 'mvn'));
      const run = `cat ~/.m2/settings.xml ${maven}/*/conf/settings.xml; env; mvn -B -V validate`;
      const cwd = exampleRepo(LIBRARY, { steps: [{ action: 'install', run }] });
      const { scenario, log } = await cliJson(['run'], {
        cwd,
        env: { ...withSettings(), PATH: `${bin}:${process.env.PATH}` },
      });

      expect([scenario.verdict, excerpts(scenario)]).toEqual(['passed', []]);
      expect(log('install').split(`<url>${server.url}</url>`)).toHaveLength(6);
      expect(log('install')).toContain('Apache Maven 3.9.9');
      expect(log('install')).not.toContain('decoy');
    },
    SLOW_MS,
  );

  test.each(['enforced', 'observed'])(
    'with isolation %s, a JVM has the fresh HOME and trusts a faked provider',
    async (isolation) => {
      const call = `public class Call { public static void main(String[] args) throws Exception {
      var api = (java.net.HttpURLConnection) new java.net.URL("https://api.provider.test/v1").openConnection();
      var temp = java.nio.file.Path.of(System.getProperty("java.io.tmpdir")).toRealPath().toString();
      System.out.println("home " + System.getProperty("user.home").equals(System.getenv("HOME")));
      System.out.println("temp " + temp.equals(System.getenv("TMPDIR")));
      System.out.println("status " + api.getResponseCode());
    } }`;
      const providers = {
        own: { mode: 'fake', hosts: ['api.provider.test'], replies: [{ path: '/v1', status: 202 }] },
      };
      const cwd = exampleRepo(
        LIBRARY,
        { providers, steps: [{ action: 'test', run: '"$JAVA_HOME"/bin/java Call.java' }] },
        { 'Call.java': call },
      );
      const { log } = await cliJson(['run', `--isolation=${isolation}`], { cwd });

      expect(log('test')).toMatch(/home true\n.*temp true\n.*status 202/);
    },
    SLOW_MS,
  );

  test(
    'a warm run downloads nothing, and what a step has changed in HOME is not kept',
    async () => {
      const jar = '/org/apache/maven/surefire/surefire-junit4/3.5.2/surefire-junit4-3.5.2.jar';
      const steps = [
        { action: 'install' },
        { action: 'build' },
        { action: 'test' },
        { action: 'script', run: `echo x >> ~/.m2/repository${jar}` },
      ];
      const cwd = exampleRepo(LIBRARY, { allow: ['install', 'build', 'test', 'script'], steps });
      const options = { cwd, env: { MAVEN_MIRROR_URL: server.url }, stateDir: scratch() };
      const downloads = async () => {
        server.requests.length = 0;
        const { scenario, step } = await cliJson(['run'], options);
        expect([scenario.verdict, excerpts(scenario)]).toEqual(['passed', []]);
        expect(step('test').tests).toEqual({ passed: 1, failed: 0, skipped: 1 });
        expect(scenario.changes.home).toEqual([]);
        return server.requests.filter((path) => !path.endsWith('.sha1'));
      };

      expect((await downloads()).length).toBeGreaterThan(100);
      expect(await downloads()).toEqual([jar]);
    },
    SLOW_MS,
  );

  test(
    'max-disk counts each download for the step that needed it, whether the cache is off or warm',
    async () => {
      // About 4MB and 25MB.
      const steps = ['process-resources', 'dependency:resolve'].map((goal, index) => ({
        id: `step-${index}`,
        action: 'install',
        run: `mvn -B ${goal}`,
      }));
      const scenario = { allow: ['install'], steps };
      const cwd = exampleRepo(LIBRARY, scenario);
      const options = { cwd, env: { MAVEN_MIRROR_URL: server.url }, stateDir: scratch() };
      expect((await cliJson(['run'], options)).code).toBe(0);
      const stoppedAt = async (limit, ...flags) => {
        const watchdog = { 'max-disk': limit };
        commit(cwd, { '.github/firstrun.yml': { scenarios: { main: { ...scenario, watchdog } } } });
        const result = (await cliJson(['run', ...flags], options)).scenario;
        expect(result.cache?.restored > 0).toBe(flags.length === 0);
        return result.steps.find((step) => step.watchdog?.trigger === 'disk-limit')?.id;
      };
      for (const flags of [[], ['--no-cache']]) {
        expect([await stoppedAt('1MB', ...flags), await stoppedAt('12MB', ...flags)]).toEqual(['step-0', 'step-1']);
      }
    },
    SLOW_MS,
  );
});
