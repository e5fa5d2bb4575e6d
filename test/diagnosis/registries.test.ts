import { expect, test } from '@jest/globals';
import { dependencyRepository } from '../../src/repository/dependency-repository.ts';
import { aDenial, aScenario, aStep } from '../action/records.ts';
import { diagnoseRecord } from './diagnose-record.ts';

const HOSTS = {
  npm: 'registry.npmjs.org',
  pypi: 'pypi.org',
  go: 'proxy.golang.org',
  crates: 'index.crates.io',
  rubygems: 'rubygems.org',
  maven: 'repo.maven.apache.org',
};
const CENTRAL = 'https://repo.maven.apache.org/maven2';
const NPM = 'https://registry.npmjs.org';

async function failureOf(group, log) {
  const steps = [aStep({ action: 'install', status: 'failed', exitCode: 1, excerpt: log.split('\n') })];
  const connections = [aDenial({ decision: 'allowed', reason: undefined, group, host: HOSTS[group] })];
  return (await diagnoseRecord(aScenario({ verdict: 'failed', steps, connections }))).failure;
}

test.each([
  ['npm', 'a-b@1.4.0 (404)', `error: GET ${NPM}/a-b/-/a-b-1.4.0.tgz - 404`],
  ['npm', '@s/a@1.0.0-rc.1 (404)', ` ERR_PNPM_FETCH_404  GET ${NPM}/@s/a/-/a-1.0.0-rc.1.tgz: Not Found - 404`],
  ['npm', 'a@1.0.0 (404)', `error Error: ${NPM}/a/-/a-1.0.0.tgz: Request failed "404 Not Found"`],
  [
    'npm',
    '@s/a@1.0.0 (404)',
    '➤ YN0035: │ @s/a@npm:1.0.0: Package not found\n➤ YN0035: │   Response Code: 404 (Not Found)',
  ],
  ['npm', 'a@^9.0.0', 'npm error notarget No matching version found for a@^9.0.0.'],
  ['npm', '@s/a (404)', `npm error 404 Not Found - GET ${NPM}/@s%2fa - Not found`],
  [
    'go',
    'a.dev/b@v1.2.3 (404)',
    'go: a.dev/b@v1.2.3: reading https://proxy.golang.org/a.dev/b/@v/v1.2.3.zip: 404 Not Found',
  ],
  ['pypi', 'nope', 'Because nope was not found in the package registry and your project depends on nope'],
  ['crates', 'nope', 'error: no matching package named `nope` found'],
  ['rubygems', 'a@1.2', 'Your bundle is locked to a (1.2) from rubygems repository'],
])('%s lacks %s', async (group, what, log) => {
  expect(await failureOf(group, log)).toEqual({
    kind: /@v?\d/.test(what) ? 'infrastructure' : 'repository',
    cause: 'package-missing',
    evidence: `the registry has no ${what}`,
  });
});

test.each([
  ['outage', 'go', 'go: a.dev/b@v1.2.3: reading https://proxy.golang.org/a.dev/b/@v/v1.2.3.zip: 403 Forbidden'],
  ['unknown', 'npm', `npm warn audit 403 Forbidden - POST ${NPM}/-/npm/v1/security`],
  ['unknown', 'npm', `npm error bad archive ${NPM}/a/-/a-1.0.403.tgz`],
  ['unknown', 'maven', `[INFO] Downloaded from central: ${CENTRAL}/a/1/a-1.jar (502 kB at 1.2 MB/s)`],
  ['unknown', 'maven', `[INFO] Downloaded from central: ${CENTRAL}/a/1/a-1.pom (429 B at 403 kB/s)`],
  ['outage', 'maven', `[ERROR] Could not transfer a:a:jar:1 from/to central (${CENTRAL}): status code: 502`],
  ['unknown', 'npm', 'Error: 403 Forbidden from https://other.example/'],
])('%s: %s says %s', async (cause, group, log) => {
  expect((await failureOf(group, log)).cause).toBe(cause);
});

test.each([
  ['git+ssh://git@github.com/a/b.git#123', 'https://github.com/a/b'],
  ['a/b#v1', 'https://github.com/a/b'],
  ['gitlab:a/b', 'https://gitlab.com/a/b'],
  ['https://codeload.github.com/a/b/tar.gz/123', 'https://github.com/a/b'],
  ['git+https://github.com/a/b?rev=1#123', 'https://github.com/a/b'],
  ['git+https://git.example/g/a/b.git@v1#egg=b', 'https://git.example/g/a/b'],
  ['ssh://git@git.example:2222/a/b.git', 'ssh://git@git.example:2222/a/b'],
  ['https://gitlab.com/a/b/repository/archive.tar.gz?ref=1', undefined],
  ['https://github.com/a/$(x)', undefined],
  ['git+file:///a/b', undefined],
])('the repository of %s is %s', (location, repository) => {
  expect(dependencyRepository(location, true)).toBe(repository);
});
