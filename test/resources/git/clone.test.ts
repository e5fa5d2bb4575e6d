import { existsSync, readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { startGitServer } from '../../support/git-server.ts';
import { commit, git, makeRepo } from '../../support/repo.ts';
import { scratch, writeFiles } from '../../support/scratch.ts';
import { clone, filesUnder } from './cloning.ts';

let source, server, first, second, third, pull;

beforeAll(async () => {
  source = makeRepo();
  first = commit(source, { 'a.txt': 'first\n' });
  git(source, 'tag', '--annotate', '--message=One', 'v1');
  git(source, 'tag', 'both');
  second = commit(source, { 'a.txt': 'second\n' });
  git(source, 'branch', 'both');
  third = commit(source, { 'a.txt': 'third\n' });
  pull = git(source, 'commit-tree', '-m', 'Merge', '-p', third, `${first}^{tree}`);
  git(source, 'update-ref', 'refs/pull/7/merge', pull);
  server = await startGitServer({ repos: { 'acme/app': source } });
});
afterAll(() => server.close());

describe.each([
  ['a path', () => source],
  ['a server', () => `${server.url}/acme/app`],
])('from %s', (_, repo) => {
  test.each([
    ['no ref', () => [undefined, third, 'main', '']],
    ['a branch that is also a tag', () => ['both', second, 'both', '']],
    ['a full branch name', () => ['refs/heads/main', third, 'main', '']],
    ['a tag', () => ['v1', first, '', 'v1']],
    ['a full tag name', () => ['refs/tags/v1', first, '', 'v1']],
    ['a commit id', () => [second, second, '', '']],
    ['a pull ref', () => ['refs/pull/7/merge', pull, '', '']],
  ])('%s', async (_, facts) => {
    const [ref, expected, branch, tag] = facts();
    const result = await clone(repo(), { ref });
    const ask = (...args) => git(result.folder, ...args);
    expect(result).toMatchObject({ commit: expected, notices: [] });
    expect(ask('rev-list', 'HEAD')).toBe(expected);
    expect(result.read('a.txt').trim()).toBe(git(source, 'show', `${expected}:a.txt`));
    expect([ask('branch', '--show-current'), ask('tag', '--list', 'v1'), ask('status', '-s')]).toEqual([
      branch,
      tag,
      '',
    ]);
    expect(ask('remote', 'get-url', 'origin')).toBe(repo());
    expect(readdirSync(join(result.folder, '.git/hooks'))).toEqual([]);
  });

  test.each(['nope', 'refs/pull/8/head', 'a'.repeat(40)])('the unknown ref %s is named', async (ref) => {
    const message = expect.stringContaining(`no branch, tag or commit ${ref}`);
    await expect(clone(repo(), { ref })).rejects.toMatchObject({ name: 'CloneError', message, transient: false });
  });

  test.each([undefined, 'refs/heads/main', 'refs/pull/7/merge'])('no setting shapes the files of %s', async (ref) => {
    const home = scratch();
    const hook = `#!/bin/sh\ntouch ${home}/ran\n`;
    writeFiles(home, {
      'template/hooks/post-checkout': hook,
      'template/hooks/reference-transaction': hook,
      '.config/git/attributes': '* filter=shout eol=crlf\n',
      '.gitconfig': `[core]\nautocrlf=true\nhooksPath=${home}/template/hooks\n[init]\ntemplateDir=${home}/template\n[filter "shout"]\nsmudge=tr a-z A-Z\n[clone]\ndefaultRemoteName=upstream\n`,
    });
    const other = makeRepo({ 'b.txt': 'b' });
    const before = filesUnder(other);
    const inherited = { GIT_DIR: `${other}/.git`, GIT_WORK_TREE: other, GIT_INDEX_FILE: `${other}/.git/index` };
    const { folder, read } = await clone(repo(), { ref, env: { HOME: home, ...inherited } });
    expect(read('a.txt')).toMatch(/^[a-z]+\n$/);
    expect(existsSync(join(home, 'ran'))).toBe(false);
    expect(readdirSync(join(folder, '.git/hooks'))).toEqual([]);
    expect(git(folder, 'remote')).toBe('origin');
    expect(filesUnder(other)).toEqual(before);
  });
});

test('a path also knows short ids and expressions, where a server asks for the full id', async () => {
  expect((await clone(source, { ref: 'HEAD~1' })).commit).toBe(second);
  const ref = first.slice(0, 8);
  expect((await clone(source, { ref })).commit).toBe(first);
  await expect(clone(`${server.url}/acme/app`, { ref })).rejects.toMatchObject({
    help: expect.stringContaining('full id'),
  });
});

test('a shallow checkout with a detached HEAD, as in a workflow, can be the source', async () => {
  const { folder } = await clone(source, { ref: second });
  expect((await clone(folder)).commit).toBe(second);
});

test.each(['--upload-pack=true', 'main:other', '*'])('%s is no ref', async (ref) => {
  await expect(clone(source, { ref })).rejects.toThrow('cannot be a ref');
});

test('a machine without git is told so', async () => {
  await expect(clone(makeRepo(), { env: { PATH: scratch() } })).rejects.toMatchObject({
    code: 'machine',
    message: 'git is not on PATH.',
  });
});

test("another user's repository is explained", async () => {
  const repo = makeRepo();
  const distrusting = scratch({
    git: `#!/bin/sh\nPATH='${process.env.PATH}' GIT_TEST_ASSUME_DIFFERENT_OWNER=1 exec git "$@"`,
  });
  await expect(clone(repo, { env: { PATH: distrusting } })).rejects.toMatchObject({
    message: expect.stringContaining('belongs to another user'),
    help: expect.stringContaining('safe.directory'),
  });
});

test('a repository without a commit is explained', async () => {
  const empty = scratch();
  git(empty, 'init');
  await expect(clone(empty)).rejects.toThrow('has no commit');
});

test('uncommitted work is named and left out, and the source stays as it is', async () => {
  const dirty = makeRepo({ 'a b.txt': 'kept', 'stale.txt': 'same' });
  git(dirty, 'branch', 'twin');
  const older = git(dirty, 'commit-tree', '-m', 'Other', 'HEAD^{tree}');
  writeFiles(dirty, { 'a b.txt': 'changed', 'new.txt': 'new' });
  utimesSync(join(dirty, 'stale.txt'), 1, 1);
  const before = filesUnder(dirty);
  const { notices, read, folder } = await clone(dirty);
  expect(notices).toMatchObject([{ code: 'uncommitted-work', message: expect.stringContaining('a b.txt, new.txt') }]);
  expect(read('a b.txt')).toBe('kept');
  expect((await clone(dirty, { ref: 'main' })).notices).toHaveLength(1);
  for (const ref of ['twin', older]) expect((await clone(dirty, { ref })).notices).toEqual([]);
  expect(filesUnder(dirty)).toEqual(before);
  expect(filesUnder(folder).filter(({ name, links }) => links > 1 || name.endsWith('alternates'))).toEqual([]);
});

test('a clone reports LFS pointers, and follows no submodule', async () => {
  const repo = makeRepo({
    '.gitattributes': '*.bin filter=lfs\n',
    '.gitmodules': `[submodule "lib"]\npath=vendor/lib\nurl=${source}\n`,
    'big.bin': `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 9\n`,
    'plain.bin': 'content',
  });
  git(repo, 'update-index', '--add', '--cacheinfo', `160000,${third},vendor/lib`);
  git(repo, 'commit', '--message=Add a submodule');
  const bare = scratch();
  git(bare, 'clone', '--bare', repo, '.');
  const { notices, folder } = await clone(bare);
  expect(notices).toMatchObject([
    { code: 'lfs-not-fetched', message: expect.stringContaining('in place of big.bin.') },
  ]);
  expect(readdirSync(join(folder, 'vendor/lib'))).toEqual([]);
});

test('a full branch name is not served by a tag of that name', async () => {
  for (const repo of [source, `${server.url}/acme/app`])
    await expect(clone(repo, { ref: 'refs/heads/v1' })).rejects.toThrow('has no branch, tag or commit');
});
