import { expect, test } from '@jest/globals';
import { go } from '../../../src/ecosystems/go/index.ts';
import { openTree } from '../../../src/files/tree.ts';
import { planFiles } from '../../plan/plan-files.ts';
import { scratch } from '../../support/scratch.ts';

const commandsOf = (files, keys) => planFiles(files, keys).steps.map(({ command }) => command);

test.each(['sub', '_examples'])('tests in %s, which `./...` does not reach, give no test step', (folder) => {
  const files = { 'go.mod': '', 'a.go': '', [`${folder}/deep/a_test.go`]: '', 'sub/go.mod': '' };
  expect(commandsOf(files)).toEqual(['go mod download', 'go build ./...']);
});

test('a module whose Go files all belong to others has nothing to build', () => {
  expect(commandsOf({ 'go.mod': '', 'api/go.mod': '', 'api/main.go': '' })).toEqual(['go mod download']);
});

test('a module that go.work leaves out keeps `install.scripts`', () => {
  const files = { 'go.work': 'use ./a', 'a/go.mod': '', 'b/go.mod': '' };
  const [install] = planFiles(files, { directory: 'b', install: { scripts: 'deny' } }).steps;
  expect(install).toMatchObject({ command: 'GOWORK=off go mod download', directory: 'b' });
  expect(install.blocked).toBeUndefined();
});

test.each([
  ['pins tools', { 'sub/tools.go': '// Licence\r\n\r\n//go:build tools\r\n\r\npackage tools' }, true],
  ['holds no Go', { 'sub/logo.png': '' }, true],
  ['holds only another module', { 'sub/inner/go.mod': '', 'sub/inner/a.go': '' }, true],
  ['has a package beside its tools', { 'sub/tools.go': '//go:build tools', 'sub/a/a.go': '//go:build linux' }, false],
  ['is a workspace', { 'sub/go.work': 'use ./inner', 'sub/inner/go.mod': '', 'sub/inner/a.go': '' }, false],
])('a module that %s', (_, files, isPart) => {
  const tree = openTree(scratch({ 'sub/go.mod': '', ...files }));
  expect(go.isPartOf([{ directory: '.', file: 'go.mod', manager: 'go' }], tree, 'sub')).toBe(isPart);
});
