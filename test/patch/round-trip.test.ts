import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { cliJson, script } from '../support/cli.ts';
import { commit, makeRepo } from '../support/repo.ts';
import { scratch } from '../support/scratch.ts';
import { describeWith } from '../support/tools.ts';
import { edited, snapshot } from './patches.ts';

// As latin1: the last two are é in UTF-8, and a byte that is no UTF-8.
const NAMES = ['a', 'b', ' c d ', '-e', '"q"', 'x\ny', 't\tu', 'r\r', 'w\\v', '*', ':(top)', '\xc3\xa9', '\xff'];
const LINES = ['a\n', 'b\r\n', '\n', ' \t\n', '\r', 'end', '\0\xff', 'diff --git a/a b/a\n', '@@ -1 +1 @@\n', '-- \n'];

const name = fc.constantFrom(...NAMES);
const path = fc.array(name, { minLength: 1, maxLength: 2 }).map((parts) => parts.join('/'));
const content = fc.oneof(
  fc.array(fc.constantFrom(...LINES)).map((lines) => lines.join('')),
  fc.uint8Array({ maxLength: 300, size: 'max' }).map((bytes) => Buffer.from(bytes).toString('latin1')),
);
const kind = fc.constantFrom('file', 'file', 'program', 'link');
const entry = fc.record({ path, kind, content, target: fc.oneof(path, fc.constant('../missing')) });
const edit = fc.oneof(
  fc.constantFrom([{}], []),
  fc.oneof(fc.record({ kind }), fc.record({ content }), fc.record({ path })).map((change) => [change]),
  content.map((tail) => [{ tail }]),
);
const trees = fc
  .tuple(fc.array(fc.tuple(entry, edit), { minLength: 20, maxLength: 30 }), fc.array(entry))
  .map(([old, added]) => ({
    before: old.map(([one]) => one),
    after: [...added, ...old.flatMap(([one, changes]) => changes.map((change) => ({ ...one, ...change })))],
  }));

function write(root, entries) {
  const bytes = (text) => Buffer.from(text, 'latin1');
  const taken = [];
  for (const { path, kind, content, target, tail = '' } of entries) {
    if (taken.some((other) => `${other}/`.startsWith(`${path}/`) || path.startsWith(`${other}/`))) continue;
    taken.push(path);
    mkdirSync(bytes(`${root}/${path}`.replace(/\/[^/]*$/, '')), { recursive: true });
    if (kind === 'link') symlinkSync(bytes(target), bytes(`${root}/${path}`));
    else writeFileSync(bytes(`${root}/${path}`), bytes(content + tail), { mode: kind === 'program' ? 0o755 : 0o644 });
  }
  return root;
}

describeWith(['bwrap'], 'random edits in the sandbox', () => {
  test('give the same tree in the checkout', async () => {
    const property = fc.asyncProperty(trees, async ({ before, after }) => {
      const repo = makeRepo();
      commit(write(repo, before));
      const wanted = write(scratch(), after);
      const replace = `find . -mindepth 1 -maxdepth 1 ! -name .git -exec rm -r {} +; cp -a "${wanted}/." .`;
      const scenario = script(replace, { filesystem: { 'allow-read': [wanted] } });
      const cwd = scratch({ 'try.json': { scenarios: { main: scenario } } });
      const { record, stateDir } = await cliJson(['run', repo, '--file', 'try.json', '--scope', wanted], { cwd });
      expect(record).toMatchObject({ verdict: 'passed' });

      const checkout = edited(repo, ':');
      const applied = await cliJson(['apply', record.runId], { cwd: checkout, stateDir });
      expect(applied.record).toMatchObject({ withheld: [] });
      expect(snapshot(checkout)).toEqual(snapshot(wanted));
    });
    await fc.assert(property, { seed: 7, numRuns: 10, endOnFailure: true });
  }, 120_000);
});
