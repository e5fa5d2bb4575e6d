import { expect, test } from '@jest/globals';
import { keyOf } from '../../src/cache/key.ts';
import { ecosystemOf } from '../../src/ecosystems/all.ts';
import { openTree } from '../../src/files/tree.ts';
import { loadScenarios } from '../../src/scenario/load.ts';
import { scratch } from '../support/scratch.ts';
import { lockedApp } from './app.ts';

const [plain] = loadScenarios(undefined, { names: [] });
const locked = (entry) => lockedApp({ a: { resolved: 'https://registry.npmjs.org/a/-/a-1.0.0.tgz', ...entry } });

async function storeOf(manager, command, files) {
  const project = { manager, root: '.', registryGroups: ['npm'] };
  return (await ecosystemOf(project.manager).cache(project.manager))?.(openTree(scratch(files)), project, command, {});
}

async function key({ files = {}, scenario = {}, ...rest } = {}) {
  const all = { ...locked({}), ...files };
  return keyOf(await storeOf('npm', 'npm ci', all), {
    target: 'https://github.com/acme/app',
    command: 'npm ci',
    directory: '.',
    scenario: { ...plain, ...scenario },
    staged: [],
    runnerSettings: {},
    repo: openTree(scratch(all)),
    home: openTree(scratch()),
    ...rest,
  });
}

test.each<[string, object]>([
  ['target', { target: 'https://github.com/acme/other' }],
  ['command', { command: 'npm ci --offline' }],
  ['settings', { files: { '.npmrc': 'registry=https://other.test' } }],
  ["runner's registry", { runnerSettings: { npm_config_registry: 'https://other.test' } }],
  ["runner's index", { runnerSettings: { GOPROXY: 'https://other.test' } }],
  ['variables', { scenario: { env: { B: '1', A: '2' } } }],
  ['allowed hosts', { scenario: { network: { ...plain.network, hosts: { install: ['other.test'] } } } }],
  ['denied paths', { scenario: { filesystem: { ...plain.filesystem, denyRead: ['.npmrc'] } } }],
  ['providers', { scenario: { providers: [{ hosts: ['other.test'], mode: 'fake' }] } }],
])('the family depends on the %s', async (_, change) => {
  const other = await key(change);
  expect(other.family).not.toBe((await key()).family);
  expect(other.isPrivate).toBe(false);
});

test('the lockfile changes only the name, and a funding link is no credential', async () => {
  const [one, other] = [await key(), await key({ files: locked({ funding: { url: 'https://a.test/?sponsor=1' } }) })];
  expect(other).toMatchObject({ family: one.family, isPrivate: false });
  expect(other.name).not.toBe(one.name);
  expect(['registry.npmjs.org', 'other.test'].map((host) => one.names({ host, port: 443 }))).toEqual([true, false]);
});

test('a registry in the settings is known by its whole name', async () => {
  const own = await key({ files: { '.npmrc': 'registry=https://own.test/npm/' } });
  expect(['own.test', 'own'].map((host) => own.configures({ host, port: 443 }))).toEqual([true, false]);
});

test.each<[string, object]>([
  ['a secret', { scenario: { secretEnv: { A: 'A' } } }],
  ['a token in env', { scenario: { env: { NPM_TOKEN: 'x' } } }],
  ['a login in env', { scenario: { env: { npm_config_registry: 'https://me:x@a.test' } } }],
  ['a staged file', { staged: [{ path: '.npmrc', content: Buffer.from('') }] }],
  ['a readable path', { scenario: { filesystem: { ...plain.filesystem, allowRead: ['~/.npmrc'] } } }],
  ['a writable path', { scenario: { filesystem: { ...plain.filesystem, allowWrite: ['~/.config'] } } }],
  ['a resource', { scenario: { resources: { keys: { type: 'fs-directory', path: 'keys', access: 'read' } } } }],
  ['a login in the command', { command: 'npm ci --registry=https://me:x@a.test' }],
  ['a listed repository', { scenario: { clone: ['acme/private'] } }],
  ['a token in .npmrc', { files: { '.npmrc': '\uFEFFfund=false\r\n//a.test/:_authToken=x\r\n' } }],
  ['a login in the lockfile', { files: locked({ resolved: 'https://me:x@a.test/a.tgz' }) }],
  ["a token in the path of the runner's registry", { runnerSettings: { GOPROXY: 'https://a.test/x7Kp2mQ9vLz' } }],
  ["a token in a registry's path", { files: { '.npmrc': 'registry=https://a.test/x7Kp2mQ9vLz/' } }],
  ['a token in a locked path', { files: locked({ resolved: 'https://a.test/x7Kp2mQ9vLz/a/-/a-1.0.0.tgz' }) }],
  ['a query in the lockfile', { files: locked({ resolved: 'https://a.test/a?key=x' }) }],
])('%s keeps the entry on this machine', async (_, change) => {
  expect((await key(change)).isPrivate).toBe(true);
});

const pnpm = { 'package.json': {}, 'pnpm-lock.yaml': "lockfileVersion: '9.0'\n" };
const sourceOnly = '[[package]]\nname = "a"\nversion = "1"\nfiles = [{ file = "a-1.tar.gz", hash = "sha256:0" }]\n';
test.each<[string, string, string, object]>([
  ['another place for pip to look', 'pip', 'pip install -r a.txt', { 'a.txt': '--find-links wheels\na' }],
  ['an index in a flag', 'pip', 'pip install -i https://a.test a', {}],
  ['requirements that cannot be read', 'pip', 'pip install -r https://a.test/a.txt a', {}],
  ['a compound command', 'npm', 'npm ci && make', locked({})],
  ['a missing lockfile', 'npm', 'npm install', { 'package.json': {} }],
  ['a pnpmfile', 'pnpm', 'pnpm install', { ...pnpm, '.pnpmfile.cjs': '' }],
  ['a moved store', 'pnpm', 'pnpm install', { ...pnpm, '.npmrc': 'store-dir=.store' }],
  ['a mirror', 'yarn', 'yarn', { 'package.json': {}, 'yarn.lock': '', '.yarnrc': 'yarn-offline-mirror ./mirror' }],
  ['a source build', 'poetry', 'poetry install', { 'poetry.lock': sourceOnly }],
  ['a named interpreter', 'uv', 'uv sync', { 'uv.lock': 'version = 1', '.python-version': './python' }],
  ['an interpreter in a flag', 'uv', 'uv sync --python own', { 'uv.lock': 'version = 1' }],
  ['a build', 'cargo', 'cargo build', {}],
  ['a generator', 'go', 'go generate', {}],
  ['another call', 'poetry', 'poetry lock', {}],
])('there is no store for %s', async (_, manager, command, files) => {
  expect(await storeOf(manager, command, files)).toBeUndefined();
});

test("pip's fetch asks the repository's index, and only for what comes from there", async () => {
  const store = await storeOf('pip', "pip install -r a.txt -e '.[test]' 'app[x]' b", {
    'a.txt': '-i https://a.test\na>=1 # why\nb @ git+https://a.test/b',
    'pyproject.toml': '[project]\nname = "App"\noptional-dependencies.test = ["c"]',
  });
  expect(store).toMatchObject({
    fetch: expect.stringContaining(" '--index-url https://a.test' 'a>=1' c > "),
    lockfile: 'a.txt',
    settings: ['a.txt'],
    manifests: ['pyproject.toml'],
  });
});

test("pnpm's fetch has each flag once", async () => {
  const store = await storeOf('pnpm', 'pnpm i --ignore-scripts --prod --frozen-lockfile', pnpm);
  expect(store).toMatchObject({
    fetch: expect.stringContaining(' pnpm i --prod --frozen-lockfile --ignore-scripts --ignore-pnpmfile'),
  });
});

test("pnpm's fetch gets what a dependency on a path needs", async () => {
  const lock = `${pnpm['pnpm-lock.yaml']}packages:
  a@file:a.tgz: { resolution: { tarball: 'file:a.tgz' } }
  b@file:b: { resolution: { directory: b } }\n`;
  const store = await storeOf('pnpm', 'pnpm install', { ...pnpm, 'pnpm-lock.yaml': lock, 'a.tgz': '' });
  expect(store).toMatchObject({ manifests: ['package.json', 'a.tgz', 'b/package.json'], packages: 0 });
});
