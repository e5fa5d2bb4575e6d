import { expect, test } from '@jest/globals';
import { cmake, make } from '../../../src/ecosystems/list.ts';
import { recipesOf } from '../../../src/ecosystems/recipes.ts';
import { openTree } from '../../../src/files/tree.ts';
import { call } from '../../../src/shell/effect.ts';
import { planFiles, scenarioWith } from '../../plan/plan-files.ts';
import { scratch } from '../../support/scratch.ts';

const APP = 'app: app.c\n\t$(CC) -o $@ $<\n';
const C = { Makefile: APP, 'app.c': '' };
const inside = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
const detect = (files, keys = {}) => make.detect(scenarioWith(keys), openTree(scratch(files)), {});
const commandsOf = (files, keys) => Object.values(detect(files, keys).commands).map(({ command }) => command);

test.each([
  ['tasks of npm', { Makefile: 'test:\n\tnpm test\n', 'package.json': {} }],
  ['tasks of Go, with cgo', { Makefile: 'CC = gcc\nall:\n\tgo build\n', 'go.mod': '', 'a.c': '' }],
  ['a way to call CMake', { Makefile: 'CXX ?= g++\nall:\n\tcmake -B build\n', 'a.cc': '' }],
  ['Sphinx', { Makefile: 'help:\n\tsphinx-build -M help . _build\n%: Makefile\n\tsphinx-build -M $@ . _build\n' }],
  ['containers', { Makefile: 'up:\n\ttrue\ntest:\n\tdocker compose run app test\n' }],
  ['tasks of an ecosystem that has no module', { Makefile: 'test:\n\tprove -l\n', cpanfile: '' }],
  ['dotfiles', { Makefile: 'install:\n\tcp vimrc ~/.vimrc\n' }],
  [
    'scripts over two projects',
    { Makefile: 'test:\n\t./test.sh\n', 'frontend/package.json': {}, 'backend/go.mod': '' },
  ],
  [
    'a recursion into other ecosystems too',
    { Makefile: 'all:\n\t$(MAKE) -C web\n\t$(MAKE) -C native\n', 'web/package.json': {}, ...inside('native', C) },
  ],
  ['a configure script of no C project', { configure: '#!/bin/sh\n' }],
])('no project: %s', (_, files) => {
  expect(make.find(openTree(scratch(files)), '.')).toBeUndefined();
  expect(detect(files)).toBeUndefined();
});

test('install.manager takes any Makefile', () => {
  expect(commandsOf({ Makefile: 'all:\n\tlatexmk\n' }, { install: { manager: 'make' } })).toEqual(['make']);
});

test.each([
  ['a lone build', C, ['make']],
  [
    'CRLF and a byte order mark',
    { ...C, Makefile: `\ufeff${APP}check: app\n\t./app\n`.replaceAll('\n', '\r\n') },
    ['make', 'make check'],
  ],
  ['help as the default goal', { ...C, Makefile: `.DEFAULT_GOAL := help\nall: app\n${APP}help:\n` }, ['make all']],
  ['tests as the default goal', { ...C, Makefile: `test: app\n\t./app\n${APP}` }, ['make test']],
  [
    'a target that is the test program',
    { ...C, Makefile: `${APP}test: t.c\n\t$(CC) t.c -o $@\n` },
    ['make', 'make test && ./test'],
  ],
  ['the same by a built-in rule', { ...C, Makefile: `${APP}test: test.o app.o\n` }, ['make', 'make test && ./test']],
  ['a target that only compiles', { ...C, Makefile: `${APP}tests: app\n` }, ['make']],
  ['a check that only lints', { ...C, Makefile: `${APP}check:\n\tcppcheck .\n` }, ['make']],
  ['tests behind a variable', { ...C, Makefile: `${APP}test: $(RUNS)\n` }, ['make', 'make test']],
  ['the tests of shell scripts', { Makefile: 'install:\n\tcp a /bin\ntest:\n\tbats test\n' }, ['make test']],
  [
    'a configure script',
    { configure: '#!/bin/sh\n', 'Makefile.in': `${APP}test:\n\t./app\n`, 'app.c': '' },
    ['./configure && make', 'make test'],
  ],
  [
    'autogen.sh',
    { 'configure.ac': '', 'autogen.sh': '', 'Makefile.am': '', 't/Makefile.am': 'TESTS = a\n' },
    ['./autogen.sh && ./configure && make', 'make check'],
  ],
  ['Automake with no tests', { 'configure.ac': '', 'Makefile.am': '' }, ['autoreconf -i && ./configure && make']],
  ['an optional configure', { ...C, 'configure.ac': '' }, ['make']],
])('%s', (_, files, expected) => {
  expect(commandsOf(files)).toEqual(expected);
});

test('tests with no build step build first', () => {
  const files = { ...C, Makefile: `${APP}test:\n\t./app\n` };
  expect(detect(files, { steps: [{ action: 'test' }] }).commands.test.command).toBe('make && make test');
});

test('a folder of a recursive make has the outermost as its root', () => {
  const files = {
    Makefile: 'DIRS = lib\nall:\n\tfor d in $(DIRS); do $(MAKE) -C $$d; done\n',
    ...inside('lib', C),
    ...inside('other', C),
  };
  expect(['lib', 'other'].map((directory) => detect(files, { directory }).project.root)).toEqual(['.', 'other']);
});

test.each([
  [true, 'cmake', 'CMakeLists.txt', {}],
  [true, 'npm', 'package.json', { 'binding.gyp': '' }],
  [true, 'pip', 'setup.py', { 'setup.py': 'setup(ext_modules=[])' }],
  [false, 'npm', 'package.json', { 'package.json': { name: 'site' } }],
])('part of another: %s, for %s with %s', (expected, manager, file, files) => {
  const tree = openTree(scratch({ ...inside('native', C), ...files }));
  expect(make.isPartOf([{ manager, file, directory: '.' }], tree, 'native')).toBe(expected);
});

test.each(['make -j 4 -Csub', 'gmake -j $(nproc) -C . -C sub V=1'])('the recipes of `%s`', (line) => {
  const tree = openTree(scratch({ 'sub/Makefile': 'a:\n\tone\nb:\n\t${MAKE} a\n.DEFAULT_GOAL = b\n' }));
  expect(recipesOf(call(line.split(' '), '.'), tree).recipes).toMatchObject([{ target: 'b', text: 'make a' }]);
});

test.each([
  ['project(a)\nenable_testing()', true],
  ['project(a)', false],
])('beside a CMakeLists.txt, it is a project only for tests that CMake lacks (%#)', (lists, isPart) => {
  const tree = openTree(scratch({ ...C, Makefile: `${APP}test:\n\t./app\n`, 'CMakeLists.txt': lists }));
  const other = (ecosystem) => [{ ...ecosystem.find(tree, '.'), directory: '.' }];
  expect([cmake.isPartOf(other(make), tree, '.'), make.isPartOf(other(cmake), tree, '.')]).toEqual([false, isPart]);
});

test.each([
  [
    'a Makefile above two projects',
    {
      Makefile: 'all test:\n\t$(MAKE) -C frontend $@\n\t$(MAKE) -C backend $@\n',
      'frontend/package.json': { scripts: { test: 'true' } },
      'frontend/Makefile': 'test:\n\tnpm test\n',
      'backend/go.mod': 'module a\n',
    },
    ['go backend', 'npm frontend'],
  ],
  [
    'a recursive make',
    { Makefile: 'all:\n\t$(MAKE) -C a\n\t$(MAKE) -C b\n', ...inside('a', C), ...inside('b', C) },
    ['make .'],
  ],
  [
    'CMake with subdirectories and a Makefile',
    { ...C, 'CMakeLists.txt': 'project(a)\nadd_subdirectory(b)', 'b/CMakeLists.txt': 'project(b)', ...inside('b', C) },
    ['cmake .'],
  ],
])('the projects of %s', (_, files, expected) => {
  expect(
    planFiles(files)
      .projects.map(({ manager, root }) => `${manager} ${root}`)
      .sort(),
  ).toEqual(expected);
});
