import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { mergeFixes, mergeKeys } from '../../src/evidence/fixes.ts';
import { startGitHub } from '../resources/git/github.ts';
import { cli, cliJson, runScenario, scenarioRepo } from '../support/cli.ts';
import { listenOnLoopback } from '../support/loopback.ts';
import { git, makeRepo } from '../support/repo.ts';
import { startRegistry } from '../support/registry.ts';
import { fakeDns, startUpstream } from '../support/upstream.ts';

const SLOW_MS = 180_000;
const QUICK = { npm_config_fetch_retries: '0' };
const installing = { allow: ['install', 'test'], env: QUICK };
let registry, env;
beforeAll(async () => {
  registry = await startRegistry();
  env = { npm_config_registry: registry.url, npm_config_audit: 'false' };
}, SLOW_MS);
afterAll(() => registry.close());

/** `locked` maps each dependency to its entry in the lockfile, where `spec` is what the manifest asks for. */
function project(locked, scripts = {}) {
  const entries = Object.entries(locked);
  const dependencies = Object.fromEntries(entries.map(([name, { spec = '1.0.0' }]) => [name, spec]));
  const root = { name: 'app', version: '1.0.0', dependencies };
  const packages = entries.map(([name, entry]) => [
    `node_modules/${name}`,
    { version: '1.0.0', ...entry, spec: undefined },
  ]);
  return {
    'package.json': { ...root, scripts },
    'package-lock.json': { name: 'app', lockfileVersion: 3, packages: { '': root, ...Object.fromEntries(packages) } },
  };
}

async function published(name, postinstall, files) {
  const { tarball, integrity } = await registry.publish({ name, scripts: { postinstall } }, files);
  return { resolved: tarball, integrity, hasInstallScript: true };
}

const everyView = async ({ stateDir }) => {
  const views = ['text', 'markdown', 'html', 'json'].map((format) =>
    cli(['report', `--format=${format}`], { stateDir }),
  );
  return (await Promise.all(views)).map(({ stdout }) => stdout).join('\n');
};

test(
  'a git dependency is foretold, and its fix is the clone entry, with which it installs',
  async () => {
    const lib = makeRepo({ 'package.json': { name: 'lib', version: '1.0.0' } });
    const resolved = `git+ssh://git@github.com/acme/lib.git#${git(lib, 'rev-parse', 'HEAD')}`;
    const files = project({ lib: { spec: 'github:acme/lib', resolved } });
    const github = await startGitHub({ 'acme/lib': lib }, ['acme/lib']);
    const options = { cwd: scenarioRepo(installing, files), env: { ...env, ...github.env } };
    const fixes = [
      { grants: true, summary: expect.stringContaining('--scope acme/lib'), scenario: { clone: ['acme/lib'] } },
    ];
    try {
      const plan = await cliJson(['plan'], options);
      expect(plan.scenario.fixes).toEqual(fixes);
      expect(plan.stderr).toContain('lib comes from the git repository acme/lib');
      const run = await cliJson(['run'], options);
      expect(run.scenario.failure).toMatchObject({
        cause: 'host-denied',
        evidence: expect.stringContaining('acme/lib'),
      });
      expect(run.scenario.fixes).toEqual(fixes);
      expect(await everyView(run)).not.toContain('hosts: {');
      const mended = mergeKeys(installing, mergeFixes(run.scenario.fixes));
      const again = await runScenario(mended, { files, env: options.env, args: ['--scope=acme/lib'] });
      expect([again.scenario.verdict, again.scenario.downloads]).toEqual(['passed', undefined]);
    } finally {
      await github.close();
    }
  },
  SLOW_MS,
);

test.each(['https://npm.acme.example', 'http://nexus.acme.example:8081/npm'])(
  'a lockfile that points at %s is told so, and never to allow it',
  async (url) => {
    const cwd = scenarioRepo(installing, project({ lib: { resolved: `${url}/lib/-/lib-1.0.0.tgz` } }));
    const plan = await cliJson(['plan'], { cwd, env });
    expect(plan.scenario.notices).toMatchObject([{ code: 'private-registry' }]);
    expect(plan.scenario.fixes).toBeUndefined();
    const run = await cliJson(['run'], { cwd, env });
    expect(run.scenario.failure).toMatchObject({ kind: 'repository', cause: 'private-registry' });
    expect(run.scenario.fixes).toEqual([{ summary: expect.any(String), grants: false }]);
    expect(await everyView(run)).not.toContain('hosts: {');
  },
  SLOW_MS,
);

describe('a download that was denied and swallowed', () => {
  const download = 'curl -fsSo engine.bin https://cdn.example/e || true';
  const testing = (files) => runScenario(installing, { files, env });

  test(
    "by a dependency's script is named, and its fix works",
    async () => {
      const fetcher = await published('fetcher', download, {
        'index.js': "require('fs').readFileSync(__dirname + '/engine.bin')",
      });
      const files = project({ fetcher }, { test: 'node -e "require(\'fetcher\')"' });
      const { scenario } = await testing(files);
      const evidence = expect.stringMatching(
        /earlier step install, fetcher@1.0.0 \(postinstall\) was denied cdn.example:443/,
      );
      expect(scenario.failure).toEqual({ kind: 'policy', cause: 'host-denied', evidence });
      expect(mergeFixes(scenario.fixes)).toEqual({ network: { hosts: { install: ['cdn.example'] } } });
      const upstream = await startUpstream({ 'cdn.example:443': (_, response) => response.end('engine') });
      const options = { files, env: { ...env, ...upstream.env } };
      const again = await runScenario(mergeKeys(installing, mergeFixes(scenario.fixes)), options).finally(
        upstream.close,
      );
      expect(again.scenario.verdict).toBe('passed');

      const unrelated = await testing(project({ fetcher }, { test: 'cat fixture.json' }));
      expect(unrelated.scenario.failure.cause).not.toBe('host-denied');
    },
    SLOW_MS,
  );

  test.each([
    ['./engine.bin', true],
    ['cat fixture.json', false],
  ])(
    "by the repository's own script is the cause for `%s`: %s",
    async (command, isCause) => {
      const { scenario } = await testing(project({}, { postinstall: download, test: command }));
      expect(scenario.failure.cause === 'host-denied').toBe(isCause);
    },
    SLOW_MS,
  );
});

test(
  'known downloads are foretold, and the fix for the first that is denied has them all',
  async () => {
    const files = project({
      cypress: await published('cypress', 'curl -fsS https://download.cypress.io/'),
      electron: await published('electron', 'true'),
      puppeteer: await published('puppeteer', 'true'),
      prisma: await published('prisma', 'true'),
      'playwright-chromium': await published('playwright-chromium', 'true'),
    });
    const hostsOf = async (mode, keys = {}) => {
      const { scenario } = await cliJson([mode], { cwd: scenarioRepo({ ...installing, ...keys }, files), env });
      return { scenario, hosts: mergeFixes(scenario.fixes ?? []).network?.hosts.install };
    };
    const all = ['binaries.prisma.sh', 'browsers', 'github', 'storage.googleapis.com'];
    const plan = await hostsOf('plan');
    expect(plan.hosts).toEqual(all);
    expect(plan.scenario.notices.filter(({ code }) => code === 'binary-download')).toHaveLength(5);
    expect((await hostsOf('run')).hosts).toEqual(all);
    expect((await hostsOf('plan', { network: { hosts: { install: all } } })).hosts).toBeUndefined();
    const keys = { install: { scripts: ['prisma', 'electron'] }, env: { ELECTRON_SKIP_BINARY_DOWNLOAD: '1' } };
    expect((await hostsOf('plan', keys)).hosts).toEqual(['binaries.prisma.sh']);
  },
  SLOW_MS,
);

test("a written step gets its own hosts, with those that its download goes on to, and a provider's fake", async () => {
  const run = 'curl -s https://fonts.googleapis.com || curl -s https://api.stripe.com || curl -s https://no.example';
  const { scenario } = await runScenario({
    allow: ['script'],
    steps: [{ action: 'script', run, hosts: ['a.example'] }],
    network: { deny: ['no.example'] },
  });
  expect(mergeFixes(scenario.fixes)).toEqual({
    steps: [{ id: 'script', action: 'script', hosts: ['a.example', 'fonts.googleapis.com', 'fonts.gstatic.com'] }],
    providers: { stripe: 'fake' },
  });
});

test.each([
  [404, 'package-missing', "the runner's mirror of the npm registry has no @acme/gone@1.0.0 (404)"],
  [403, 'outage', "the runner's mirror of the npm registry answered 403"],
])(
  'a mirror that answers %i for a locked version: %s',
  async (status, cause, evidence) => {
    const mirror = await listenOnLoopback(createServer((_, response) => response.writeHead(status).end()));
    const files = project({ '@acme/gone': { resolved: 'https://registry.npmjs.org/@acme/gone/-/gone-1.0.0.tgz' } });
    const options = { files, env: { ...env, npm_config_registry: mirror.url } };
    const { scenario } = await runScenario(installing, options).finally(mirror.close);
    expect(scenario.failure).toEqual({ kind: 'infrastructure', cause, evidence });
  },
  SLOW_MS,
);

test("pnpm's list of what may be built decides what is foretold", async () => {
  await Promise.all(['node-sass', 'chromedriver'].map((name) => published(name, 'true')));
  const manifest = { packageManager: 'pnpm@10.14.0', dependencies: { 'node-sass': '1.0.0', chromedriver: '1.0.0' } };
  const files = {
    'package.json': manifest,
    'pnpm-workspace.yaml': { allowBuilds: { 'node-sass': true, chromedriver: false } },
  };
  const { scenario } = await cliJson(['plan'], { cwd: scenarioRepo(installing, files), env });
  expect(scenario.downloads).toMatchObject([{ package: 'node-sass@1.0.0', host: 'github.com' }]);
});

test(
  'a learning run fills no cache, and offers clone for a git dependency',
  async () => {
    const lib = makeRepo({ 'package.json': { name: 'lib', version: '1.0.0' } });
    const resolved = `git+ssh://git@github.com/acme/lib.git#${git(lib, 'rev-parse', 'HEAD')}`;
    const files = project({ lib: { spec: 'github:acme/lib', resolved }, plain: await published('plain', 'true') });
    const github = await startGitHub({ 'acme/lib': lib }, ['acme/lib']);
    const options = {
      cwd: scenarioRepo(installing, files),
      env: { ...env, ...github.env, ...fakeDns(), npm_config_cafile: github.env.SSL_CERT_FILE },
    };
    const { scenario, stateDir } = await cliJson(['run', '--learn'], options).finally(github.close);
    expect([scenario.verdict, mergeFixes(scenario.fixes)]).toEqual(['passed', { clone: ['acme/lib'] }]);
    expect(readdirSync(join(stateDir, 'cache'))).toEqual(['review']);
  },
  SLOW_MS,
);
