import { execFile } from 'node:child_process';
import { createReadStream, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { findProgram } from '../../../src/process/programs.ts';
import { cliJson } from '../../support/cli.ts';
import { scratch } from '../../support/scratch.ts';
import { describeWith } from '../../support/tools.ts';
import { startUpstream } from '../../support/upstream.ts';
import { exampleRepo, FILLED_STAMP, startMavenRepository } from '../maven/repository.ts';

const SLOW_MS = 900_000;
const WRAPPER = ['gradlew', 'gradle/wrapper/gradle-wrapper.jar', 'gradle/wrapper/gradle-wrapper.properties'];
const redirectTo = (host) => (request, response) =>
  response.writeHead(307, { location: `https://${host}${request.url}` }).end();

describeWith(['gradle', 'javac', 'jar', FILLED_STAMP], "Gradle's wrapper", () => {
  let server, upstream, wrapper;
  beforeAll(async () => {
    const cwd = scratch({ 'settings.gradle': '' });
    const home = dirname(dirname(realpathSync(findProgram('gradle', process.env))));
    const run = (program, ...args) =>
      promisify(execFile)(program, args, { cwd, env: { ...process.env, GRADLE_USER_HOME: scratch() } });
    await run('gradle', '--no-daemon', '--offline', 'wrapper', '--no-validate-url');
    await run('jar', 'c0Mf', 'gradle.zip', '-C', dirname(home), basename(home));
    wrapper = Object.fromEntries(WRAPPER.map((path) => [path, readFileSync(join(cwd, path))]));
    server = await startMavenRepository();
    // Its certificates come from an authority that only a PEM file names.
    upstream = await startUpstream({
      'services.gradle.org:443': redirectTo('github.com'),
      'github.com:443': redirectTo('release-assets.githubusercontent.com'),
      'release-assets.githubusercontent.com:443': (_, response) =>
        createReadStream(join(cwd, 'gradle.zip')).pipe(response),
      'mirror.test:443': server.port,
    });
  }, SLOW_MS);
  afterAll(() => Promise.all([server.close(), upstream.close()]));

  const runWith = (scenario) =>
    cliJson(['run'], {
      cwd: exampleRepo('gradle/examples/library', scenario, wrapper),
      env: { ...upstream.env, MAVEN_MIRROR_URL: 'https://mirror.test' },
    });

  test(
    'gets Gradle through its redirects, in the install alone, and tests that pass are counted',
    async () => {
      const { scenario, step, log } = await runWith({
        steps: [{ action: 'install', run: './gradlew --version' }, { action: 'test' }],
      });

      expect([scenario.verdict, scenario.steps.flatMap(({ excerpt }) => excerpt ?? [])]).toEqual(['passed', []]);
      expect(step('test').tests).toEqual({ passed: 1, failed: 0, skipped: 1 });
      expect(scenario.network.connections.map(({ step: id, host }) => `${id} ${host}`).sort()).toEqual([
        'install github.com',
        'install release-assets.githubusercontent.com',
        'install services.gradle.org',
        'test mirror.test',
      ]);
      expect(log('test')).not.toContain('Starting a Gradle Daemon');
      expect(scenario.changes.home).toEqual([]);
    },
    SLOW_MS,
  );

  test(
    'a download that is denied midway is blamed on the policy',
    async () => {
      const { scenario } = await runWith({ network: { deny: ['github'] } });

      expect(scenario).toMatchObject({
        verdict: 'failed',
        failure: { kind: 'policy', evidence: expect.stringContaining('github.com') },
      });
    },
    SLOW_MS,
  );
});
