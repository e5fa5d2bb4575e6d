import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { resolveTarget } from '../../src/repository/target.ts';
import { gitCheckout } from '../../src/resources/git-checkout.ts';
import { commit, git, makeRepo } from '../support/repo.ts';
import { scratch, writeFiles } from '../support/scratch.ts';
import { checkpoint, contextFor, rollBack, survey } from './folders.ts';

function checkout(repo, { entries, project, ...spec } = {}) {
  const context = contextFor({ entries, project });
  const target = resolveTarget(repo, { project: context.scope.project, serverUrl: context.serverUrl });
  const handler = gitCheckout({ target, access: 'write', isTarget: true, withCheckpoints: true, ...spec }, context);
  return { ...context, handler, inStore: (...args) => git(context.store, '--git-dir=git', ...args) };
}

test('racing calls make one checkout, and there is no store without checkpoints', async () => {
  const repo = makeRepo({ a: 'a' });
  const { handler, folder, store } = checkout(repo, { withCheckpoints: false });
  const [one, two] = await Promise.all([handler.createSandbox(), handler.createSandbox()]);
  expect(two).toBe(one);
  expect([one.commit, one.locate('/seen')]).toEqual([git(repo, 'rev-parse', 'HEAD'), '/seen']);
  expect(fs.statSync(join(folder, '.git')).isDirectory()).toBe(true);
  expect(fs.existsSync(store)).toBe(false);
  await expect(checkpoint(handler, 'one')).rejects.toThrow('not checked out for checkpoints');
  expect(await handler.dispose()).toEqual({ problems: [] });
});

test('a failed clone, or a failed store, is tried again', async () => {
  const repo = makeRepo({ a: 'a' });
  const { handler, store } = checkout(repo, { ref: 'later' });
  await expect(handler.createSandbox()).rejects.toMatchObject({ name: 'CloneError' });
  git(repo, 'branch', 'later');
  fs.writeFileSync(store, '');
  await expect(handler.createSandbox()).rejects.toThrow('EEXIST');
  expect((await handler.createSandbox()).commit).toBe(git(repo, 'rev-parse', 'later'));
});

test('any repository but the target needs the project or the scope', async () => {
  const repo = makeRepo();
  const other = (name, options) => checkout(name, { isTarget: false, ...options }).handler;
  expect(other(repo).projectAccess('read')).toMatchObject({ allowed: false, entry: repo });
  expect(other(repo, { project: repo }).projectAccess('write').allowed).toBe(true);
  expect(other(repo, { entries: [repo], access: 'read' }).projectAccess('write').allowed).toBe(false);
  expect(other('acme/app').projectAccess('read')).toMatchObject({ allowed: false, entry: 'acme/app' });
  expect(other('acme/app', { entries: ['acme/app'] }).projectAccess('read').allowed).toBe(true);
  await expect(other(repo).createSandbox()).rejects.toMatchObject({ code: 'out-of-scope' });
});

test('a checkpoint is a tag, and a rollback brings back HEAD, the index and what git ignores', async () => {
  const repo = makeRepo({
    a: 'a',
    'bin/run': '#!x',
    '.gitignore': 'built\n',
    '.gitattributes': '*.bat eol=crlf\n',
    'x.bat': 'x\n',
  });
  const { handler, folder, inStore } = checkout(repo);
  const { commit: first } = await handler.createSandbox();
  const fresh = survey(folder);
  expect(await checkpoint(handler, 'checkpoint-p-1')).toEqual({ name: 'checkpoint-p-1', method: 'tag' });
  writeFiles(folder, { a: 'edited', 'built/out': 'out', staged: 'staged' });
  fs.rmSync(join(folder, 'bin'), { recursive: true });
  git(folder, 'add', 'staged');
  const edited = survey(folder);
  await checkpoint(handler, 'checkpoint-p-2');
  expect(inStore('show', 'checkpoint-p-2:a')).toBe('edited');
  expect(inStore('diff', '--name-status', 'checkpoint-p-1', 'checkpoint-p-2')).toBe('M\ta\nD\tbin/run');
  expect(inStore('rev-parse', '--show-toplevel')).toBe(folder);
  expect(git(folder, 'tag')).toBe('');

  git(folder, 'switch', '-c', 'other');
  commit(folder, { a: 'committed', 'x.bat': 'y' });
  await rollBack(handler, 'checkpoint-p-1');
  expect(survey(folder)).toEqual(fresh);
  expect(inStore('rev-parse', 'HEAD')).toBe(inStore('rev-parse', 'checkpoint-p-1'));
  expect([git(folder, 'rev-parse', 'HEAD'), git(folder, 'status', '--porcelain')]).toEqual([first, '']);
  fs.rmSync(join(folder, '.git'), { recursive: true });
  await rollBack(handler, 'checkpoint-p-2');
  expect(survey(folder)).toEqual(edited);
});

test("the checkout's filters and hooks are not obeyed", async () => {
  const { handler, folder } = checkout(makeRepo({ a: 'a\n' }));
  await handler.createSandbox();
  const mark = join(scratch(), 'ran');
  for (const key of ['filter.x.clean', 'filter.x.smudge', 'core.fsmonitor'])
    git(folder, 'config', key, `touch ${mark}`);
  const hook = `#!/bin/sh\ntouch ${mark}\n`;
  writeFiles(folder, { a: 'b\r\n', '.gitattributes': '* filter=x text\n', '.git/hooks/reference-transaction': hook });
  await checkpoint(handler, 'one');
  writeFiles(folder, { a: 'c' });
  await rollBack(handler, 'one');
  expect(fs.readFileSync(join(folder, 'a'), 'utf8')).toBe('b\r\n');
  expect(fs.existsSync(mark)).toBe(false);
});

test('a damaged store or a bad name fails, and the tree stays', async () => {
  const { handler, folder, store, inStore } = checkout(makeRepo({ a: 'a' }));
  await handler.createSandbox();
  writeFiles(folder, { a: 'b' });
  await expect(checkpoint(handler, 'a..b')).rejects.toThrow('git fast-import failed');
  await checkpoint(handler, 'one');
  const blob = inStore('rev-parse', 'one:a');
  fs.rmSync(join(store, 'git/objects', blob.slice(0, 2), blob.slice(2)));
  writeFiles(folder, { a: 'c' });
  await expect(rollBack(handler, 'one')).rejects.toThrow("lacks some of the tag's files");
  expect(fs.readFileSync(join(folder, 'a'), 'utf8')).toBe('c');
});
