import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { grantAccess } from '../../src/scenario/access.ts';
import { loadScenarios } from '../../src/scenario/load.ts';
import { pathRefusal } from '../../src/scenario/scope.ts';
import { commit, makeRepo } from '../support/repo.ts';
import { scratch } from '../support/scratch.ts';

test.each([
  [{ filesystem: { 'allow-read': 'none' } }, /filesystem.allow-read names .*none, which does not exist/],
  [{ home: { files: { '.config': 'folder' } } }, /home.files cannot take .*folder: it is not a regular file/],
  [{ clone: ['./none'] }, /^scenarios.web.clone: .*none/],
])('%j is refused at the scenario', (web, message) => {
  const [scenario] = loadScenarios({ file: 'f.yml', text: JSON.stringify({ scenarios: { web } }) }, { names: [] });
  const scope = { project: scratch({ 'folder/file': '' }), home: scratch(), entries: [], stateDir: scratch() };
  const subject = { target: { url: 'https://git.example/acme/app' }, serverUrl: 'https://git.example' };
  expect(() => grantAccess(scenario, scope, subject)).toThrow(
    expect.objectContaining({ code: 'bad-scenario', message: expect.stringMatching(message), place: scenario.place }),
  );
});

test.each([
  ['syscalls:perf', 'syscalls:perf'],
  ['localhost:5432', 'localhost:5432'],
  ['acme/tools', 'acme/tools'],
  ['other/tools', 'other'],
])("the entry %s follows the caller's link at %s, and no committed one", (entry, link) => {
  const [project, outside] = [makeRepo({ 'acme/file': '' }), scratch({ 'tools/key': '' })];
  const key = join(outside, 'tools/key');
  symlinkSync(outside, join(project, link));
  const scope = { project, home: scratch(), entries: [entry], stateDir: scratch() };
  expect(pathRefusal(scope, key)).toBeUndefined();
  commit(project);
  expect(pathRefusal(scope, key)).toMatch(/is beyond/);
  expect(pathRefusal({ ...scope, entries: [join(project, entry)] }, key)).toMatch(/is beyond/);
  expect(pathRefusal({ ...scope, entries: [outside] }, key)).toBeUndefined();
});

test('a project inside the state folder cannot reach a work folder that is being removed', () => {
  const stateDir = scratch({ 'app/file': '', 'trash/run/.env': '' });
  const scope = { project: join(stateDir, 'app'), home: scratch(), entries: [stateDir], stateDir };
  expect(pathRefusal(scope, join(stateDir, 'trash/run/.env'))).toMatch(/evidence store/);
  expect(pathRefusal(scope, join(stateDir, 'app/file'))).toBeUndefined();
});

test('an entry follows a link in a project that is no repository', () => {
  const [project, outside] = [scratch(), scratch()];
  symlinkSync(outside, join(project, 'data'));
  expect(pathRefusal({ project, home: scratch(), entries: ['data'], stateDir: scratch() }, outside)).toBeUndefined();
});
