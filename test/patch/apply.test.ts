import { mkdirSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { expect, jest, test } from '@jest/globals';
import { applyPatch } from '../../src/patch/apply.ts';
import { Swap } from '../../src/patch/swap.ts';
import { commit, git, makeRepo } from '../support/repo.ts';
import { scratch, writeFiles } from '../support/scratch.ts';
import { diffOf, edited, refusal, snapshot } from './patches.ts';

const FILES = { 'a.txt': 'a\n', 'lib/b.txt': 'b\n', '.gitignore': '*.local\n' };
const apply = (repo, patch, cwd = repo) => applyPatch(cwd, git(repo, 'rev-parse', 'HEAD'), patch);
const adding = (path, mode = '100644', line = 'x') =>
  Buffer.from(
    `diff --git a/${path} b/${path}\nnew file mode ${mode}\n--- /dev/null\n+++ b/${path}\n@@ -0,0 +1 @@\n+${line}\n`,
  );

function attempt(repo, patch) {
  const before = snapshot(repo);
  return { ...refusal(() => apply(repo, patch)), untouched: isDeepStrictEqual(snapshot(repo), before) };
}

const refused = (code, words) => ({ code, words: expect.stringContaining(words), untouched: true });

test('from a subfolder the whole patch is applied, and the index and untracked files stay', () => {
  const repo = makeRepo(FILES);
  const patch = diffOf(repo, 'rm a.txt; echo new >lib/b.txt; echo c >é.txt');
  writeFiles(repo, { 'notes.txt': 'mine' });
  const index = readFileSync(join(repo, '.git/index'));
  expect(apply(repo, patch, join(repo, 'lib')).files).toEqual([
    { path: 'a.txt', status: 'deleted' },
    { path: 'lib/b.txt', status: 'modified' },
    { path: 'é.txt', status: 'added' },
  ]);
  expect(readFileSync(join(repo, '.git/index'))).toEqual(index);
  expect(snapshot(repo)).toMatchObject({ 'notes.txt': 'file mine', 'lib/b.txt': 'file new\n' });
});

test('a checkout with CRLF endings and its own taste in whitespace gets the change in its own endings', () => {
  const repo = makeRepo(FILES);
  const settings = 'git config core.autocrlf true; git config apply.whitespace error; rm a.txt; git checkout -q .';
  const checkout = edited(repo, settings);
  apply(checkout, diffOf(repo, 'echo "b " >>a.txt'));
  expect(snapshot(checkout)['a.txt']).toBe('file a\r\nb \r\n');
});

test('a linked work tree is patched, and the main one is not', () => {
  const [repo, linked] = [makeRepo(FILES), scratch()];
  git(repo, 'worktree', 'add', '--detach', linked);
  apply(linked, adding('c.txt'));
  expect([snapshot(linked)['c.txt'], snapshot(repo)['c.txt']]).toEqual(['file x\n', undefined]);
});

test.each([
  ['an edit to another file', 'echo x >lib/b.txt', 'lib/b.txt'],
  ['staged files', 'touch 1 2 3 4 5 6 7; git add .', '1, 2, 3, 4, 5 and 2 more'],
  ['an edit hidden by assume-unchanged', 'git update-index --assume-unchanged a.txt; echo x >a.txt', 'a.txt'],
  ['an edit hidden by skip-worktree', 'git update-index --skip-worktree a.txt; echo x >a.txt', 'a.txt'],
])('a tree with %s is refused', (_, commands, words) => {
  const repo = makeRepo(FILES);
  expect(attempt(edited(repo, commands), diffOf(repo, 'echo z >a.txt'))).toEqual(refused('dirty-tree', words));
});

test('another commit, no commit, no repository and no git are each refused', () => {
  const [repo, empty] = [makeRepo(FILES), scratch()];
  const first = git(repo, 'rev-parse', 'HEAD');
  commit(repo);
  git(empty, 'init');
  const tryIn = (cwd) => refusal(() => applyPatch(cwd, first, adding('c')));
  expect(tryIn(repo)).toEqual({ code: 'wrong-commit', words: expect.stringContaining(first.slice(0, 12)) });
  expect(tryIn(empty)).toEqual({ code: 'wrong-commit', words: expect.stringContaining('has no commit') });
  expect(tryIn(scratch()).code).toBe('usage');
  const env = jest.replaceProperty(process, 'env', { PATH: scratch() });
  const { code } = tryIn(repo);
  env.restore();
  expect(code).toBe('machine');
});

test.each([
  ['an ignored file', 'echo mine >z.local', 'echo theirs >z.local', 'z.local'],
  ['an untracked file', 'echo mine >z', 'echo theirs >z', 'z'],
  ['a file where a folder is needed', 'echo mine >z', 'mkdir z; touch z/y', 'z'],
  ['a folder that holds an ignored file', 'echo mine >lib/x.local', 'rm -r lib; echo file >lib', 'lib'],
  ['a file, after a folder was emptied', 'echo mine >z', 'rm -r lib; touch z', 'z'],
])('with %s in the way, all is taken back', (_, mine, theirs, path) => {
  const repo = makeRepo(FILES);
  const patch = diffOf(repo, `echo changed >a.txt; mkdir -p b/c; touch b/c/d; ${theirs}`);
  expect(attempt(edited(repo, mine), patch)).toEqual(refused('file-in-the-way', `replace ${path},`));
});

test('nothing is written outside the checkout or into .git', () => {
  const [parent, outside] = [scratch(), scratch()];
  const repo = join(parent, 'repo');
  renameSync(makeRepo(FILES), repo);
  symlinkSync(outside, join(repo, 'tracked'));
  commit(repo);
  symlinkSync(outside, join(repo, 'untracked'));
  const store = snapshot(join(repo, '.git/hooks'));
  for (const path of ['../x', '.git/hooks/x', '.GIT/hooks/x', 'lib/.git/x', 'lib/../../x', `${outside}/x`, 'tracked/x'])
    expect(attempt(repo, Buffer.concat([adding('fine'), adding(path)]))).toEqual(
      refused('patch-rejected', 'nothing was changed'),
    );
  expect(attempt(repo, Buffer.concat([adding('new', '120000', outside), adding('new/x')]))).toEqual(
    refused('patch-rejected', 'new/x'),
  );
  expect(attempt(repo, adding('untracked/x'))).toEqual(refused('file-in-the-way', 'untracked'));
  expect(attempt(repo, adding('sub', '160000', `Subproject commit ${'1'.repeat(40)}`))).toEqual(
    refused('patch-rejected', 'submodule'),
  );
  expect([snapshot(outside), snapshot(parent).x, snapshot(join(repo, '.git/hooks'))]).toEqual([{}, undefined, store]);
});

test('a failure of the file system is told as such, and where it cannot be undone the old files are kept', () => {
  const repo = makeRepo(FILES);
  const patch = diffOf(repo, 'echo z >a.txt; touch z');
  const fail = (method) =>
    jest.spyOn(Swap.prototype, method).mockImplementationOnce(() => {
      throw new Error('EIO');
    });
  fail('carryOut');
  expect(attempt(repo, patch)).toEqual(refused('storage', 'nothing was changed: EIO'));

  mkdirSync(join(repo, 'z'));
  fail('takeBack');
  const { words } = refusal(() => apply(repo, patch));
  expect(Object.values(snapshot(/old files are in (.*)\.$/.exec(words)[1]))).toContain('file a\n');
  jest.restoreAllMocks();
});
