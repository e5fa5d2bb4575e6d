import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { MANAGERS } from '../src/ecosystems/all.ts';

const page = readFileSync('docs/architecture.md', 'utf8');
const rows = /^\| under src\/.*\n.*\n((?:\|.*\n)+)/m
  .exec(page)[1]
  .trim()
  .split('\n')
  .map((row) => [...row.split('|')[1].matchAll(/`([^`/]+)\/?`/g)].map(([, name]) => name));

const imports = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.ts'))
  .flatMap((file) =>
    [...readFileSync(join('src', file), 'utf8').matchAll(/(?:from |import\(|^import )'([^']+)'/gm)].map(([, name]) => ({
      file,
      name,
    })),
  );

const partOf = (path) => path.split('/')[0];
const rowOf = (path) => rows.findIndex((parts) => parts.includes(partOf(path)));

test('the architecture page lists all that is in src, and nothing else', () => {
  expect(new Set(rows.flat())).toEqual(new Set(readdirSync('src')));
  const named = [...page.matchAll(/`((?:\w+\/)+[\w.-]*)`/g)].map(([, path]) => path);
  expect(named.filter((path) => !existsSync(path) && !existsSync(join('src', path)))).toEqual([]);
});

test('imports run down the table', () => {
  const across = imports
    .filter(({ name }) => name.startsWith('.') && name.endsWith('.ts'))
    .map(({ file, name }) => [file, join(dirname(file), name)])
    .filter(([from, to]) => partOf(from) !== partOf(to));
  expect(across.length).toBeGreaterThan(0);
  expect(across.filter(([from, to]) => rowOf(to) <= rowOf(from))).toEqual([]);
});

const MODULES = readdirSync('src/ecosystems').filter((name) => existsSync(join('src/ecosystems', name, 'index.ts')));
const moduleOf = (path) => MODULES.find((name) => path.startsWith(`ecosystems/${name}/`));

test("only the list imports from an ecosystem's folder, and it has them all", () => {
  const entering = imports
    .filter(({ name }) => name.startsWith('.'))
    .map(({ file, name }) => [file, join(dirname(file), name)])
    .filter(([from, to]) => moduleOf(to) !== undefined && moduleOf(to) !== moduleOf(from));
  expect(entering).toEqual(MODULES.map((name) => ['ecosystems/list.ts', `ecosystems/${name}/index.ts`]));
});

// Signatures of secrets, risky code and installs, which apply in every repository; domains; names in stored evidence.
const SIGNATURES =
  /^(?:review\/(?:rules\/|scan\.ts)|ecosystems\/(?:host-groups|other-programs)\.ts|evidence\/(?:key-shapes|cache-entries)\.ts)/;

test('shared code names no package manager', () => {
  // These are English words too, so they count only alone in quotes or before a subcommand.
  const words = { go: 'mod|build|test|run|get', make: 'install|test|check|all', mix: 'deps|test|compile' };
  const names = MANAGERS.map((name) => (name in words ? `(?<=')${name}(?=')|${name} (?:${words[name]})` : name));
  const manager = new RegExp(`(?<![a-z])(?:${names.join('|')})(?![a-z])`, 'i');
  const shared = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter(
    (file) => file.endsWith('.ts') && !moduleOf(file) && file !== 'ecosystems/list.ts' && !SIGNATURES.test(file),
  );
  const found = shared.flatMap((file) =>
    readFileSync(join('src', file), 'utf8')
      .split('\n')
      .filter((line) => !/^\s*(?:\/\/|\/?\*)/.test(line) && manager.test(line.replace(/ \/\/ .*/, '')))
      .map((line) => `${file}: ${line.trim()}`),
  );
  expect(found).toEqual([]);
  expect(manager.test("run('pnpm')")).toBe(true);
});

const filesWith = (pattern) =>
  [...new Set(imports.map(({ file }) => file))]
    .filter((file) => pattern.test(readFileSync(join('src', file), 'utf8')))
    .sort();

test("a run's stages cannot read its record", () => {
  expect(filesWith(/\bJournal\b/)).toEqual(['evidence/journal.ts', 'run/open-run.ts', 'run/recorder.ts']);
});

test('a child process is waited for only before scenarios start, or outside a run', () => {
  expect(filesWith(/Sync\b.* from 'node:child_process'/)).toEqual([
    'action/project.ts',
    'ecosystems/node/versions.ts',
    'fix/diff.ts',
    'fix/same-project.ts',
    'init/init.ts',
    'patch/apply.ts',
    'scenario/git-ignored.ts',
  ]);
});

test('only the Action uses @actions/core', () => {
  const users = imports.filter(({ name }) => name === '@actions/core').map(({ file }) => partOf(file));
  expect(new Set(users)).toEqual(new Set(['action']));
});
