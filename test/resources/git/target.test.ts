import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { resolveTarget } from '../../../src/repository/target.ts';
import { git, makeRepo } from '../../support/repo.ts';
import { scratch } from '../../support/scratch.ts';

const resolve = (repo, project = scratch()) => resolveTarget(repo, { project, serverUrl: 'https://hub.test/' });

test.each([
  ['acme/app', { display: 'acme/app', url: 'https://hub.test/acme/app', slug: 'acme/app', name: 'app' }],
  ['acme/.github.git', { display: 'acme/.github', name: 'github' }],
  ['https://HUB.test/acme/app.git/', { slug: 'acme/app', name: 'app' }],
  ['git@hub.test:acme/app.git', { url: 'git@hub.test:acme/app.git', name: 'app' }],
  ['ssh://git:hush@hub.test:2222/acme/app', { url: 'ssh://git@hub.test:2222/acme/app' }],
])('%s is understood', (repo, expected) => {
  expect(resolve(repo)).toMatchObject({ ...expected, subdirectory: '.' });
});

test('a URL on another server has no slug, and its credentials cannot be serialised', () => {
  const target = resolve('https://me:hush%21@hub.test.example/acme/app');
  expect(target.slug).toBeUndefined();
  expect(target.login()).toBe('me:hush!');
  expect(JSON.stringify(target)).not.toContain('hush');
});

test('a password with a bare % is taken as written', () => {
  expect(resolve('https://me:100%sure@hub.test/acme/app').login()).toBe('me:100%sure');
});

test('a path wins over owner/name, and may name a subfolder', () => {
  const root = realpathSync(makeRepo({ 'acme/app/a.txt': 'a' }));
  expect(resolve('acme/app', root)).toMatchObject({ localRoot: root, subdirectory: 'acme/app' });
  for (const repo of ['.', '.git', `file://${root}`]) {
    expect(resolve(repo, root)).toMatchObject({ localRoot: root, subdirectory: '.' });
  }
});

test('a linked work tree is a repository', () => {
  const linked = join(realpathSync(scratch()), 'linked');
  git(makeRepo(), 'worktree', 'add', linked);
  expect(resolve(linked).localRoot).toBe(linked);
});

test.each([
  ['./nowhere', 'does not exist'],
  ['../nowhere', 'does not exist'],
  ['.', 'is not in a git repository'],
  ['', 'does not name'],
  ['--upload-pack=true', 'does not name'],
  ['ext::true', 'does not name'],
  ['ssh://-oProxyCommand=true/app', 'does not name'],
  ['ftp://me:hush@hub.test/app', 'does not name'],
  ['https://me:hu/sh@hub.test/app', 'does not name'],
  ['me:hush@hub.test/app', 'does not name'],
  ['https://hub.test/acme/app?token=hush', 'has a query'],
])('%j is refused', (repo, reason) => {
  expect(() => resolve(repo)).toThrow(reason);
  expect(() => resolve(repo)).toThrow(
    expect.objectContaining({ name: 'UserError', message: expect.not.stringMatching(/hu\/?sh/) }),
  );
});
