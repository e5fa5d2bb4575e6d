import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';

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

test('only the Action uses @actions/core', () => {
  const users = imports.filter(({ name }) => name === '@actions/core').map(({ file }) => partOf(file));
  expect(new Set(users)).toEqual(new Set(['action']));
});
