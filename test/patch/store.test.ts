import { generateKeyPairSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { prepareUploads } from '../../src/evidence/artifact.ts';
import { Redactor } from '../../src/evidence/redactor.ts';
import { DEFAULT_POLICY } from '../../src/evidence/retention.ts';
import { applyPatch } from '../../src/patch/apply.ts';
import { loadPatch, savePatch } from '../../src/patch/store.ts';
import { aRecord, aScenario } from '../action/records.ts';
import { git, makeRepo } from '../support/repo.ts';
import { scratch, writeFiles } from '../support/scratch.ts';
import { diffOf, refusal, snapshot } from './patches.ts';

const SECRET = 'correct-horse-battery';

function saved(before, after) {
  const [repo, runDir, redactor] = [makeRepo(before), scratch(), new Redactor()];
  redactor.add(SECRET);
  const patch = savePatch(runDir, 'main', diffOf(repo, `cp -R '${scratch(after)}/.' .`), redactor);
  const load = () => loadPatch(runDir, aScenario({ patch }));
  return { repo, patch, load, text: readFileSync(join(runDir, patch.file), 'latin1') };
}

test.each([
  ['text', { f: `key=${SECRET}\n` }, '+key=***'],
  ['base64', { f: `${btoa(SECRET)}\n` }, '+***'],
  ['a binary file', { f: Buffer.from(`\0\xff${SECRET}\0`, 'latin1') }, 'left out this change'],
  ['UTF-16', { f: Buffer.from(SECRET, 'utf16le') }, 'left out this change'],
  ["a file's name", { [SECRET]: 'x\n' }, '+++ b/***'],
])('a secret in %s is taken out, and the patch is refused', (_, files, trace) => {
  const { text, load } = saved({}, { ...files, other: 'harmless\n' });
  expect(text).toContain(trace);
  expect(text).toContain('+harmless');
  expect(text.replaceAll('\0', '')).not.toMatch(new RegExp(`${SECRET}|${btoa(SECRET)}`));
  expect(refusal(load).code).toBe('patch-redacted');
});

test.each(['added', 'replaced under the same header'])('a private key that is %s stays out', (how) => {
  const [old, fresh] = [1, 2].map(() =>
    generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ type: 'pkcs8', format: 'pem' }),
  );
  const { text, patch } = saved(how === 'added' ? {} : { 'key.pem': old }, { 'key.pem': fresh });
  const lines = [old, fresh]
    .join('')
    .split('\n')
    .filter((line) => /^[^-]/.test(line));
  expect([patch.redacted, lines.filter((line) => text.includes(line))]).toEqual([true, []]);
});

test('a secret beside a change stays out, and the patch still gives the same file', () => {
  const lines = fc.array(fc.constantFrom('a\n', 'a\n', 'b\n', '\n', 'c\r\n'), { maxLength: 4 });
  const end = fc.constantFrom('', 'a', 'z');
  const file = fc
    .tuple(lines, lines, end)
    .map(([top, bottom, last]) => [...top, `${SECRET}\n`, ...bottom, last].join(''));
  let applied = 0;
  const property = fc.property(file, file, (before, after) => {
    const { repo, text, patch, load } = saved({ f: before }, { f: after });
    expect(text).not.toContain(SECRET);
    // git may take the secret's own line for the one that moved.
    if (patch.redacted) return;
    applied++;
    applyPatch(repo, git(repo, 'rev-parse', 'HEAD'), load());
    expect(snapshot(repo).f).toBe(`file ${after}`);
  });
  fc.assert(property, { seed: 7, numRuns: 30 });
  expect(applied).toBeGreaterThan(15);
});

test('a folder that cannot be written is a storage error', () => {
  expect(refusal(() => savePatch(scratch({ main: 'a file' }), 'main', Buffer.alloc(0), new Redactor())).code).toBe(
    'storage',
  );
});

test("a failure's small patch is uploaded with the core, and a large one with the logs", () => {
  const runDir = scratch({ 'report.json': '{}', 'small/changes.patch': 'x' });
  writeFiles(runDir, { 'large/changes.patch': Array.from({ length: 20_000 }, (_, n) => n).join() });
  const prepare = (maxBytes) =>
    prepareUploads(aRecord([aScenario()], 'failed'), runDir, { ...DEFAULT_POLICY, maxBytes });
  const patches = ({ uploads }) => uploads.map(({ files }) => files.filter((file) => file.endsWith('.patch')));
  const [small, large] = ['small', 'large'].map((name) => join(runDir, name, 'changes.patch'));
  expect(patches(prepare(1e6))).toEqual([[small], [large]]);
  expect(patches(prepare(5000))).toEqual([[small]]);
  expect(prepare(5000).warning).toContain('Large patches are left out');
});
