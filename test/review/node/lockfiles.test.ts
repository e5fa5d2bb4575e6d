import { describe, expect, test } from '@jest/globals';
import { clientOf, inspect, REGISTRY } from './inspecting.ts';

const TARBALL = `${REGISTRY}@s/real/-/real-1.0.0.tgz`;
const COMMIT = 'a'.repeat(40);
const GIT = `git+ssh://git@git.test/o/tool.git#${COMMIT}`;
const json = (value) => JSON.stringify(value, null, 2);
const dependencies = { alias: 'npm:@s/real@^1.0.0', tool: 'git+ssh://git@git.test/o/tool.git' };
const pnpmGit = `resolution: {commit: ${COMMIT}, repo: git+ssh://git@git.test/o/tool.git, type: git}`;
const pnpm9 = `lockfileVersion: '9.0'
importers:
  .:
    dependencies:
      alias:
        specifier: npm:@s/real@^1.0.0
        version: '@s/real@1.0.0'
packages:
  '@s/real@1.0.0':
    resolution: {integrity: sha512-AAAA}
    engines: {node: '>=8'}
  tool@${GIT}:
    ${pnpmGit}
    version: 2.0.0
`;
const oldPnpm = (version, key) => `lockfileVersion: ${version}
dependencies:
  alias: ${key}
packages:
  ${key}:
    resolution: {integrity: sha512-AAAA}
  git.test/o/tool/${COMMIT}:
    ${pnpmGit}
    name: tool
    version: 2.0.0
`;
const classic = `# yarn lockfile v1

"alias@npm:@s/real@^1.0.0":
  version "1.0.0"
  resolved "${TARBALL}"
  integrity sha512-AAAA

"tool@${dependencies.tool}":
  version "2.0.0"
  resolved "${GIT}"
`;
const berry = `__metadata:
  version: 8

"alias@npm:@s/real@^1.0.0":
  version: 1.0.0
  resolution: "@s/real@npm:1.0.0"
  checksum: 10c0/abcd

"tool@${dependencies.tool}":
  version: 2.0.0
  resolution: "tool@git+ssh://git@git.test/o/tool.git#commit=${COMMIT}"
`;
const bun = `{
  "lockfileVersion": 1,
  "workspaces": { "": { "dependencies": ${JSON.stringify(dependencies)}, }, },
  "packages": {
    "alias": ["@s/real@1.0.0", "", {}, "sha512-AAAA"],
    "tool": ["tool@${GIT}", {}, "${COMMIT}"],
  }
}`;
const real = { version: '1.0.0', resolved: TARBALL, integrity: 'sha512-AAAA' };
const npm3 = (alias = {}, more = {}) =>
  json({
    lockfileVersion: 3,
    packages: {
      '': { dependencies },
      'node_modules/alias': { name: '@s/real', ...real, hasInstallScript: true, ...alias },
      'node_modules/tool': { version: '2.0.0', resolved: GIT },
      ...more,
    },
  });
const npm1 = json({
  lockfileVersion: 1,
  dependencies: { alias: { ...real, version: 'npm:@s/real@1.0.0' }, tool: { version: GIT } },
});

const registry = () =>
  clientOf({
    [`${REGISTRY}@s%2Freal/1.0.0`]: {
      version: '1.0.0',
      gypfile: true,
      scripts: { postinstall: 'node x.js', test: 'no' },
    },
  });
const read = (manager, file, text) =>
  inspect(manager, { 'package.json': { dependencies }, [file]: text }, { registry: registry() });

describe.each([
  ['npm v1', 'npm', 'npm-shrinkwrap.json', npm1, 4],
  ['npm v3', 'npm', 'package-lock.json', npm3(), 10],
  ['pnpm 5', 'pnpm', 'pnpm-lock.yaml', oldPnpm('5.4', '/@s/real/1.0.0_peer@1.0.0'), 5],
  ['pnpm 6', 'pnpm', 'pnpm-lock.yaml', oldPnpm("'6.0'", '/@s/real@1.0.0(peer@1.0.0)'), 5],
  ['pnpm 9', 'pnpm', 'pnpm-lock.yaml', pnpm9, 9],
  ['pnpm in two documents', 'pnpm', 'pnpm-lock.yaml', `---\nlockfileVersion: '9.0'\n---\n${pnpm9}`, 12],
  [
    'pnpm, reformatted',
    'pnpm',
    'pnpm-lock.yaml',
    pnpm9.replace('{integrity: sha512-AAAA}', '\n      {\n       integrity: sha512-AAAA,\n      }'),
    9,
  ],
  ['Yarn classic', 'yarn', 'yarn.lock', classic, 3],
  ['Yarn Berry', 'yarn', 'yarn.lock', berry, 4],
  ['Bun', 'bun', 'bun.lock', bun, 5],
])('%s', (_, manager, file, text, line) => {
  test.each([
    ['as written', text],
    ['with a byte order mark and CRLF', `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ])('is read %s', async (__, saved) => {
    const { packages, scripts, alwaysRun, hosts, unseen } = await read(manager, file, saved);
    expect(packages).toMatchObject([
      { name: '@s/real', version: '1.0.0', source: 'registry', pinned: true, file, line },
      { name: 'tool', source: 'git', pinned: true },
    ]);
    expect(packages.flatMap(({ mismatch }) => mismatch ?? [])).toEqual([]);
    expect(scripts).toMatchObject([
      { package: '@s/real', event: 'postinstall', command: 'node x.js', line },
      { package: '@s/real', event: 'install', command: 'node-gyp rebuild' },
    ]);
    expect(alwaysRun).toMatchObject([{ what: expect.stringContaining('git dependency tool') }]);
    expect(hosts).toEqual(['npm', 'git.test', 'nodejs']);
    expect(unseen).toEqual([
      expect.stringContaining('of tool were not read'),
      expect.stringContaining('not from the tarballs'),
    ]);
  });
});

test.each([
  ['another package', { resolved: `${REGISTRY}evil/-/evil-1.0.0.tgz` }, 'package evil'],
  ['another version', { resolved: TARBALL.replace('1.0.0', '0.9.0') }, 'real-0.9.0'],
  ['another name', { name: 'evil', resolved: `${REGISTRY}evil/-/evil-1.0.0.tgz` }, 'evil is locked'],
  ['a URL', { resolved: 'https://files.test/x.tgz' }, 'resolves to a URL'],
])('an entry that leads to %s is a mismatch', async (_, change, phrase) => {
  const { packages } = await read('npm', 'package-lock.json', npm3(change));
  expect(packages[0].mismatch).toContain(phrase);
});

test('an override explains another name', async () => {
  const lock = npm3({}, { 'node_modules/old': { name: '@s/real', ...real } });
  const manifest = { dependencies, overrides: { parent: { 'old@1': 'npm:@s/real@1' } } };
  const { packages } = await inspect('npm', { 'package.json': manifest, 'package-lock.json': lock });
  expect(packages.map(({ mismatch }) => mismatch)).toEqual([undefined, undefined, undefined]);
});

test('both sides of a merge conflict are read', async () => {
  const side = (version) => `a@^1.0.0:\n  version "${version}"\n`;
  const { packages, unseen } = await read(
    'yarn',
    'yarn.lock',
    `${classic}<<<<<<< HEAD\n${side('1.0.0')}=======\n${side('1.1.0')}>>>>>>> b\n`,
  );
  expect(packages.slice(2)).toMatchObject([
    { version: '1.0.0', line: 12, pinned: false },
    { version: '1.1.0', line: 15 },
  ]);
  expect(unseen[0]).toContain('merge conflicts');
});

test.each([
  ['npm', 'package-lock.json', '{\n"packages": {', 'line 2 is not valid JSON'],
  ['npm', 'package-lock.json', '{\n{}\n}', 'line 2 is not valid JSON'],
  ['pnpm', 'pnpm-lock.yaml', 'packages: [', 'not valid YAML'],
  ['bun', 'bun.lockb', '\0', 'binary'],
])('%s: an unreadable %s is said', async (manager, file, text, phrase) => {
  expect((await read(manager, file, text)).unseen[0]).toContain(phrase);
});
