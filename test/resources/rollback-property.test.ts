import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { resolveTarget } from '../../src/repository/target.ts';
import { ownFolder } from '../../src/resources/fs-directory.ts';
import { gitCheckout } from '../../src/resources/git-checkout.ts';
import { commit, makeRepo } from '../support/repo.ts';
import { writeFiles } from '../support/scratch.ts';
import { asOrdinaryUser, bytes, checkpoint, contextFor, rollBack, survey } from './folders.ts';

const FILES = { a: 'aa', b: 'bb', 'd/a': 'da', 'd/e/a': 'dea', 'q"\n': 'odd' };
const path = fc.constantFrom(...Object.keys(FILES), 'd', 'd/e', 'a/a', '\xff', '\xff/\xfe', 'n');
const isLink = (at) => fs.lstatSync(at).isSymbolicLink();

const OPERATIONS = {
  write: (at, _, n) =>
    fs.writeFileSync(at, String(n), { flag: fs.constants.O_RDWR | fs.constants.O_CREAT | fs.constants.O_NOFOLLOW }),
  remove: (at) => fs.rmSync(at, { recursive: true }),
  mkdir: (at) => fs.mkdirSync(at),
  rename: (at, other) => fs.renameSync(at, other),
  symlink: (at, _, n) => fs.symlinkSync(bytes(`nowhere\xff${n}`), at),
  link: (at, other) => fs.lstatSync(at).isFile() && fs.linkSync(at, other),
  chmod: (at, _, n) => isLink(at) || fs.chmodSync(at, [0, 0o200, 0o444, 0o555, 0o755][n % 5]),
  touch: (at, _, n) => fs.lutimesSync(at, n, n),
  fifo: (at) => execFileSync('xargs', ['-0', 'mkfifo'], { input: at, stdio: 'pipe' }),
};
const operation = fc.tuple(fc.constantFrom(...Object.keys(OPERATIONS)), path, path, fc.integer({ min: 10, max: 99 }));
const round = fc.record({
  operations: fc.array(operation, { minLength: 3, maxLength: 15 }),
  back: fc.option(fc.nat(), { freq: 2 }),
});
const rounds = fc.array(round, { minLength: 3, maxLength: 6 });

/** The tree after each checkpoint and rollback, and what it should have been. */
async function play(handler, folder, script) {
  const states = [];
  const pairs = [];
  const take = async () => {
    states.push(survey(folder));
    await checkpoint(handler, `c${states.length - 1}`);
    pairs.push([survey(folder), states.at(-1)]);
  };
  const returnTo = async (index) => {
    await rollBack(handler, `c${index}`);
    pairs.push([survey(folder), states[index]]);
  };
  await take();
  for (const { operations, back } of script) {
    for (const [name, one, other, n] of operations) {
      try {
        OPERATIONS[name](bytes(`${folder}/${one}`), bytes(`${folder}/${other}`), n);
      } catch {
        // It does not apply to the tree as it is.
      }
    }
    await (back === null ? take() : returnTo(back % states.length));
  }
  for (let index = states.length - 1; index >= 0; index--) await returnTo(index);
  // Or an ordinary user could not remove it.
  execFileSync('chmod', ['-R', 'u+rwX', folder]);
  return pairs;
}

test('a folder is identical after rollback, for an ordinary user', async () => {
  const holds = (script) =>
    asOrdinaryUser(async (root) => {
      const context = contextFor({ root, project: root });
      writeFiles(context.folder, FILES);
      for (const [seen, wanted] of await play(ownFolder(context), context.folder, script)) expect(seen).toEqual(wanted);
    });
  await fc.assert(fc.asyncProperty(rounds, holds), { seed: 6, numRuns: 40, endOnFailure: true });
});

test('a checkout is identical after rollback', async () => {
  const repo = makeRepo(FILES);
  fs.symlinkSync('nowhere', `${repo}/n`);
  commit(repo);
  const target = resolveTarget(repo, { project: repo, serverUrl: 'https://hub.test' });
  const holds = async (script) => {
    const context = contextFor();
    const handler = gitCheckout({ target, access: 'write', isTarget: true, withCheckpoints: true }, context);
    await handler.createSandbox();
    for (const [seen, wanted] of await play(handler, context.folder, script)) expect(seen).toEqual(wanted);
  };
  await fc.assert(fc.asyncProperty(rounds, holds), { seed: 6, numRuns: 10, endOnFailure: true });
});
