import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { parseYaml } from '../../src/ecosystems/node/lockfile/yaml.ts';
import { askRegistries } from '../../src/ecosystems/node/review/metadata.ts';
import { workspaceMembers } from '../../src/ecosystems/node/workspace.ts';
import { openCrate } from '../../src/ecosystems/rust/review/archive.ts';
import { openEvidence } from '../../src/evidence/open.ts';
import { metered } from '../../src/files/metered.ts';
import { checkJson } from '../../src/files/shape.ts';
import { openTree } from '../../src/files/tree.ts';
import { readNeeds } from '../../src/machine/needs.ts';
import { loadScenarios } from '../../src/scenario/load.ts';
import { planFiles, scenarioWith } from '../plan/plan-files.ts';
import { npmProject, review } from '../review/reviewing.ts';
import { cliJson } from '../support/cli.ts';
import { makeRepo } from '../support/repo.ts';
import { scratch } from '../support/scratch.ts';

const times = (count, make, separator = '') => Array.from({ length: count }, (_, n) => make(n)).join(separator);
const BOMB = `a0: &a0 [x]\n${times(12, (n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]\n`)}`;
const MERGE_BOMB = `a0: &a0 {x: 1}\n${times(40, (n) => `a${n + 1}: &a${n + 1} {<<: [*a${n}, *a${n}]}\n`)}`;
const PNPM = "lockfileVersion: '9.0'\n";
const NO_USE = { managers: [], folders: [], env: {} };
const DEEP = 'is nested more than 100 deep';
const EXPANDS = 'has aliases that expand to more than 1MB';

describe('a scenario file', () => {
  const load = (text) => loadScenarios({ file: 'config', text }, { names: [] });

  test.each([
    [DEEP, () => '['.repeat(200_000)],
    [DEEP, () => `${'- '.repeat(100_000)}x`],
    [DEEP, () => `a0: &a0 x\n${times(150, (n) => `a${n + 1}: &a${n + 1} [*a${n}]\n`)}`],
    [EXPANDS, () => BOMB],
    [EXPANDS, () => MERGE_BOMB],
    ['has an alias inside its own anchor', () => 'scenarios: &a {<<: *a}'],
    ['has more than 2,000 anchors and aliases', () => `[&a x${',*a'.repeat(2000)}]`],
    ['has more than 20,000 lines and commas', () => '\n'.repeat(20_001)],
    ['has more than 256 scenarios', () => `scenarios:\n${times(257, (n) => ` s${n}:\n`)}`],
    ['has more than 500 steps in one scenario', () => `scenarios: {a: {steps: "${'test,'.repeat(501)}"}}`],
    ['has more than 5,000 characters of fatal', () => `defaults: {watchdog: {fatal-patterns: ${'x'.repeat(5001)}}}`],
  ])('that %s is refused', (excess, make) => {
    expect(() => load(make())).toThrow(`config ${excess}`);
  });

  test('at the limits loads, with the lines of what aliases share', () => {
    const text = `scenarios:\n a: &a\n  steps:\n  - test\n${times(255, (n) => ` s${n}: {<<: *a}\n`)}`;
    const scenarios = load(text);
    expect(scenarios).toHaveLength(256);
    expect(scenarios.at(-1).steps[0].place.line).toBe(4);
  });
});

test.each([
  ['package.json', DEEP, () => `{"a":${'['.repeat(100)}`],
  ['package.json', 'is larger than 5MB', () => ' '.repeat(5_000_001)],
  ['package.json', 'has a string longer than 500KB', () => ({ name: 'a'.repeat(500_001) })],
  ['package.json', 'has more than 1,000 characters in a version', () => ({ engines: { node: '1 || '.repeat(300) } })],
  ['package.json', 'has more than 5,000 workspace globs', () => ({ workspaces: Array(5001).fill('a') })],
  ['package.json', 'has a glob of more than 500 characters or 100', () => ({ workspaces: ['{a,b}'.repeat(7)] })],
  ['pnpm-workspace.yaml', EXPANDS, () => BOMB],
  ['pnpm-workspace.yaml', DEEP, () => '['.repeat(100_000)],
  ['.npmrc', 'is larger than 200KB', () => '#'.repeat(200_001)],
  ['pyproject.toml', DEEP, () => `a=${'['.repeat(5000)}`],
  ['Cargo.toml', 'has a line longer than 500KB', () => `# one\n[${'a.'.repeat(300_000)}a]`],
  ['requirements.txt', 'has more than 20,000 requirements', () => 'a\n'.repeat(20_001)],
  ['go.mod', 'has more than 20,000 directives', () => 'require a v1\n'.repeat(20_001)],
])('no plan is made where %s %s', (file, excess, make) => {
  const files = { ...(file === '.npmrc' && { 'package.json': {} }), [file]: make() };
  const planWithTools = () => [planFiles(files), readNeeds(scenarioWith(), openTree(scratch(files)), NO_USE)];
  expect(planWithTools).toThrow(`${file} ${excess}`);
});

test.each([
  ['npm', 'package-lock.json', DEEP, () => '{"dependencies":{"a":'.repeat(20_000)],
  ['npm', 'package-lock.json', 'has more than 3,000,000 lines and values', () => `[${'1,'.repeat(3_000_001)}1]`],
  ['pnpm', 'pnpm-lock.yaml', EXPANDS, () => PNPM + MERGE_BOMB],
  ['pnpm', 'pnpm-lock.yaml', DEEP, () => PNPM + times(101, (n) => `${' '.repeat(n)}a:\n`)],
  ['pnpm', 'pnpm-lock.yaml', 'has more than 10 YAML documents', () => PNPM + '---\n'.repeat(11)],
  ['pnpm', 'pnpm-lock.yaml', EXPANDS, () => `${PNPM}packages: &a {<<: *a}`],
  ['pnpm', 'pnpm-lock.yaml', 'has more than 2,000 anchors and aliases', () => `${PNPM}a: [&a x${',*a'.repeat(2000)}]`],
  ['pnpm', 'pnpm-lock.yaml', 'has more than 1,000,000 keys and items', () => `${'- '.repeat(90)}a\n`.repeat(12_000)],
  ['yarn', 'yarn.lock', 'has more than 200,000 packages', () => 'a:\n'.repeat(200_001)],
  ['bun', 'bunfig.toml', DEEP, () => `a=${'['.repeat(5000)}`],
  ['uv', 'uv.lock', 'has more than 200,000 dots in keys', () => `[${'a.'.repeat(200_001)}a]`],
  ['uv', 'uv.lock', DEEP, () => `a=${'{a='.repeat(5000)}`],
])('a review of %s is blind, and says why, where %s %s', async (manager, file, excess, make) => {
  const { findings } = await review({ 'package.json': {}, 'pyproject.toml': '', [file]: make() }, { manager });
  const message = expect.stringMatching(new RegExp(`${file} ${excess}.* See docs/limits.md`));
  expect(findings[0]).toMatchObject({ rule: 'not-reviewed', severity: 'high', file, message });
});

test.each([
  ['has more than 50,000 pieces of shell syntax', 'sh x.sh', { 'x.sh': 'a\n'.repeat(30_000) }],
  [DEEP, 'sh x.sh', { 'x.sh': `${'( '.repeat(500)}a${' )'.repeat(500)}` }],
  ['than a review follows', 'sh x.sh', { 'x.sh': times(200, (n) => `sh x.sh ${n}\n`) + `#${'c'.repeat(400_000)}` }],
  [
    'i50 was not read: a review follows 50 Makefiles',
    'make',
    {
      Makefile: times(51, (n) => `include i${n}\n`),
      ...Object.fromEntries(Array.from({ length: 51 }, (_, n) => [`i${n}`, ''])),
    },
  ],
])('a review says of a script: %s', async (gap, postinstall, files) => {
  const { unseen, risk } = await review({ ...npmProject({ postinstall }), ...files });
  expect(unseen).toContainEqual(expect.stringContaining(gap));
  expect(risk).toBe('medium');
});

test.each([
  ['leads through more than 150 calls', `${'env '.repeat(200)}a`],
  ['has more than 1,000 substitutions', '$(a) '.repeat(1001)],
  [DEEP, 'f() '.repeat(50_000)],
  ['has more than 50,000 pieces', 'a;'.repeat(30_000)],
  ['takes more than 5 s to parse', `${'$(<<E'.repeat(499)}${'a b\n'.repeat(90_000)}`],
])('a plan warns of a command that %s', (limit, command) => {
  const { notices } = planFiles({ 'package.json': { scripts: { test: command } } });
  const message = expect.stringContaining(`"test" ${limit}`);
  expect(notices).toContainEqual(expect.objectContaining({ code: 'command-not-followed', message }));
});

test('what managers write into a large lockfile keeps it within the limits', () => {
  const padding = `#${'c'.repeat(999)}\n`.repeat(10_001);
  const text = `a:
  engines: {node: '>=6, <7', npm: '1'}
  deprecated: "one\\ntwo"
  ? 'long@1(peer)'
  : dependencies:
      b: 1.0.0
    optional: true
  ? empty@1
  : {}
? "long@npm:1"
:
  version: 1
`;
  const located = parseYaml(text + padding, 'lock');
  const { documents } = located;
  expect(documents).toEqual([parse(text, { schema: 'failsafe' })]);
  expect(located.lineOf(documents[0]['long@npm:1'])).toBe(10);
});

test('a workspace member is found at any depth', () => {
  const member = `packages/${'a/'.repeat(12)}b`;
  const folder = scratch({ 'package.json': { workspaces: ['packages/**'] }, [`${member}/package.json`]: {} });
  expect(workspaceMembers(openTree(folder), '.')).toEqual([member]);
});

test('links cannot multiply what a reading takes', () => {
  const folder = scratch({ a: 'x'.repeat(60) });
  symlinkSync('a', join(folder, 'b'));
  const tree = metered(openTree(folder), { lookups: 4, bytes: 100 });
  expect([tree.read('a').length, tree.readBytes('a', 5).length, tree.list('.').length]).toEqual([60, 5, 2]);
  expect(() => tree.read('b')).toThrow(/^b takes the project past .* of manifests and settings/);
  expect(() => tree.kind('a')).toThrow('a takes the project past 4 look-ups');
});

test('brackets in strings and comments are no nesting', () => {
  const brackets = '['.repeat(101);
  const text = `{"a\\"${brackets}": 1, // ${brackets}\n /* ${brackets}\n */ "b": `;
  expect(() => checkJson('f', `${text}1}`)).not.toThrow();
  expect(() => checkJson('f', text + brackets)).toThrow(expect.objectContaining({ place: { file: 'f', line: 3 } }));
});

test("a registry's answer past a limit is named, and not asked for again", async () => {
  const asked = [];
  const client = { get: async (url) => asked.push(url) && { status: 200, body: Buffer.from('['.repeat(101)) } };
  const question = { registry: 'https://npm.example.test/', name: 'a', version: '1.0.0' };
  const answers = await askRegistries([question], client, { authorization: () => undefined }, undefined);
  expect(answers.get(question)).toContain(`the answer ${DEEP}`);
  expect(asked).toHaveLength(1);
});

test('a crate that unpacks to too much is refused', () => {
  const crate = Buffer.concat(Array(129).fill(gzipSync(Buffer.alloc(1_000_000))));
  expect(() => openCrate(crate)).toThrow('the archive unpacks to more than 128MB');
});

test.each([
  [DEEP, () => '['.repeat(1_000_000)],
  ['has more than 3,000,000 values', () => `[${'1,'.repeat(3_000_000)}1]`],
  ['is wrong at scenarios.0', () => JSON.stringify(recordWith(Array(300_000).fill({})))],
])('a stored report that %s is corrupt', (excess, make) => {
  expect(() => openEvidence(scratch({ 'report.json': make() }), 'run')).toThrow(`report.json ${excess}`);
});

function recordWith(scenarios) {
  const startedAt = new Date(0).toISOString();
  return { schemaVersion: 1, runId: 'run', startedAt, finishedAt: startedAt, verdict: 'passed', scenarios };
}

test('an env template past the limit fails env-save, and is no crash', async () => {
  const cwd = makeRepo({ '.env.example': '#'.repeat(1_000_001) });
  const { scenario } = await cliJson(['run', '--allow', 'env-save'], { cwd });
  expect(scenario).toMatchObject({ verdict: 'failed', reason: 'env-save: .env.example is larger than 1MB' });
});

test('the command line fails a scenario with the file, the limit and the remedy', async () => {
  const cwd = makeRepo({ 'package.json': {}, 'pnpm-workspace.yaml': BOMB });
  const { record } = await cliJson(['plan'], { cwd });
  expect(record.scenarios[0]).toMatchObject({
    verdict: 'failed',
    reason: expect.stringContaining(`pnpm-workspace.yaml ${EXPANDS}`),
    help: 'Write the repeated values out, or share fewer of them. See docs/limits.md.',
  });
});

test('the command line warns of a lockfile past a limit', async () => {
  const cwd = makeRepo({ 'package.json': {}, 'package-lock.json': `[${'[]'.repeat(1_000_001)}]` });
  const { scenario } = await cliJson(['plan'], { cwd });
  const message = expect.stringContaining('package-lock.json has more than 1,000,000 maps and lists');
  expect(scenario.notices).toContainEqual(expect.objectContaining({ code: 'review-high-risk', message }));
});
