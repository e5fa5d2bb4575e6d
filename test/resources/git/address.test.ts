import { expect, test } from '@jest/globals';
import { resolveRelative, sameRepository } from '../../../src/repository/address.ts';
import { parseArchivePath } from '../../../src/resources/git/archive-path.ts';

test.each([
  ['git@GitHub.com:Acme/Lib.git', true],
  ['git+ssh://git@github.com:acme/lib.git', true],
  ['ssh://git@github.com:22/acme/lib/', true],
  ['https://me:word@github.com/acme/lib', true],
  ['https://github.com:8443/acme/lib', false],
  ['https://github.com@hub.test/acme/lib', false],
  ['https://github.com/acme/lib-other', false],
  ['ssh://-option@github.com/acme/lib', false],
])('%s is acme/lib: %s', (url, same) => expect(sameRepository(url, 'https://github.com/acme/lib')).toBe(same));

test.each([
  ['../lib.git', 'https://hub.test/acme/app.git', 'https://hub.test/acme/lib.git'],
  ['../../other/lib', 'git@hub.test:acme/app', 'git@hub.test:other/lib'],
  ['./lib', '/projects/app', '/projects/app/lib'],
])('%s from %s', (url, base, resolved) => expect(resolveRelative(url, base)).toBe(resolved));

test.each(['main/../../../other/tar.gz/main', '%2e%2e/x', 'main?x=1', 'a//b', 'a/./b', 'a\\b', '--output=x', ''])(
  'no archive has the ref %j',
  (ref) => expect(parseArchivePath('codeload.github.com', `/acme/lib/tar.gz/${ref}`)).toBeUndefined(),
);
