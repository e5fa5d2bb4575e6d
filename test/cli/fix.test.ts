import { spawn } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { aRecord, aScenario } from '../action/records.ts';
import { cli } from '../support/cli.ts';
import { git, makeRepo } from '../support/repo.ts';
import { dist, scratch } from '../support/scratch.ts';

const FILE = '.github/firstrun.yml';
const TEXT = '# Ours\nscenarios:\n  main:\n    allow: [test]\n';
const place = { file: FILE, line: 3 };
const CI = { summary: 'Do without CI', grants: false, scenario: { ci: false } };
const HOST = { summary: 'Allow a host', grants: false, scenario: { network: { hosts: { test: ['a.example'] } } } };
const MANUAL = { summary: 'Commit the lockfile', grants: false };

/** A folder, and a store with one failed run of it. */
function failedRun(scenarios, cwd = makeRepo({ [FILE]: TEXT })) {
  const record = aRecord([scenarios].flat().map((one) => aScenario({ repo: cwd, verdict: 'failed', place, ...one })));
  const stateDir = scratch({ [`runs/${record.runId}/report.json`]: JSON.stringify(record) });
  const fix = (...args) => cli(['fix', ...args], { cwd, stateDir });
  const json = async (...args) => JSON.parse((await fix(...args, '--json')).stdout);
  return { cwd, stateDir, fix, json, id: record.runId, read: (file = FILE) => readFileSync(join(cwd, file), 'utf8') };
}

test('--grant shows the diff, writes the file and names the second run, and a second fix changes nothing', async () => {
  const { fix, read, json, cwd } = failedRun({ fixes: [CI, HOST, MANUAL] });
  expect(await fix('--grant')).toMatchObject({
    code: 0,
    stdout: `Run 7-1-abc123 of ${cwd}
Fix: Do without CI
Fix, which grants access: Allow a host
  ! The scenario is wider: network.hosts.test adds a.example
To do by hand: Commit the lockfile

--- ${FILE}
+++ ${FILE}
@@ -2,3 +2,7 @@
 scenarios:
   main:
     allow: [test]
+    ci: false
+    network:
+      hosts:
+        test: [a.example]

Wrote ${FILE}.
Next: firstrun run
`,
  });
  const text = read();
  expect(text).toBe(`${TEXT}    ci: false\n    network:\n      hosts:\n        test: [a.example]\n`);
  const fixes = [{ status: 'present' }, { status: 'present' }, { status: 'manual' }];
  expect(await json('--grant')).toMatchObject({ file: FILE, written: false, diff: '', fixes, next: ['run'] });
  expect(read()).toBe(text);
  expect(readdirSync(join(cwd, '.github'))).toEqual(['firstrun.yml']);
});

test('with no terminal and no flag, or with --dry-run, nothing changes, and --yes grants nothing', async () => {
  const { fix, json, read } = failedRun({ fixes: [CI, HOST] });
  expect(await fix()).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/\+ {4}ci: false.*add --grant, or --yes/s),
  });
  expect(await fix('--dry-run', '--grant')).toMatchObject({ code: 0, stdout: expect.stringContaining('[a.example]') });
  expect((await json()).fixes.map(({ status }) => status)).toEqual(['proposed', 'proposed']);
  expect(read()).toBe(TEXT);
  expect((await json('--yes')).fixes.map(({ status }) => status)).toEqual(['applied', 'needs-grant']);
  expect(read()).toBe(`${TEXT}    ci: false\n`);
});

test.each([
  ['y\n', 0, true],
  ['\n', 1, false],
  ['\x04', 1, false],
  ['edit', 2, false],
])('at a terminal, the answer %j exits %i', async (answer, code, isWritten) => {
  const { cwd, stateDir, read } = failedRun({ fixes: [HOST] });
  const command = `'${process.execPath}' '${join(dist, 'cli.js')}' fix --state-dir '${stateDir}'`;
  const child = spawn('script', ['-qec', command, '/dev/null'], { cwd, env: { PATH: process.env.PATH } });
  let shown = '';
  child.stdout.on('data', (text) => {
    if (!(shown += text).endsWith(`Grant this access, and write ${FILE}? [y/N] `)) return;
    if (answer === 'edit') writeFileSync(join(cwd, FILE), `${TEXT}# Meanwhile\n`);
    child.stdin.write(answer === 'edit' ? 'y\n' : answer);
  });
  expect(await new Promise((resolve) => child.on('close', resolve))).toBe(code);
  expect(read().includes('a.example')).toBe(isWritten);
});

test('a new file keeps the actions of the run, for each kind of name', async () => {
  const { json, read } = failedRun({ name: 'default', place: undefined, fixes: [CI] }, makeRepo());
  expect((await json('--yes', '--file', 'ci/a.json')).next).toEqual(['run', '--file', 'ci/a.json']);
  expect(JSON.parse(read('ci/a.json'))).toEqual({ scenarios: { default: { allow: ['test'], ci: false } } });
  expect(await json('--yes')).toMatchObject({ diff: expect.stringMatching(/^--- \/dev\/null/), next: ['run'] });
  expect(read()).toBe('scenarios:\n  default:\n    allow: [test]\n    ci: false\n');
});

test('no file is made where every fix is held back', async () => {
  const { json, cwd } = failedRun({ place: undefined, fixes: [HOST] }, makeRepo());
  expect(await json('--yes')).toMatchObject({ written: false, next: null });
  expect(existsSync(join(cwd, '.github'))).toBe(false);
});

test.each([
  ['a byte order mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('%s, the mode and a link are kept', async (_, encode) => {
  const { cwd, fix } = failedRun({ fixes: [CI] }, makeRepo({ '.github/real.yml': '' }));
  const real = join(cwd, '.github/real.yml');
  writeFileSync(real, encode(TEXT));
  chmodSync(real, 0o600);
  symlinkSync('real.yml', join(cwd, FILE));
  await fix('--yes');
  expect(readFileSync(real)).toEqual(encode(`${TEXT}    ci: false\n`));
  expect([statSync(real).mode & 0o777, lstatSync(join(cwd, FILE)).isSymbolicLink()]).toEqual([0o600, true]);
});

test('a file that would be damaged, or that does not load, is left alone', async () => {
  const { cwd, json } = failedRun({ fixes: [CI] });
  writeFileSync(join(cwd, FILE), `# é\n${TEXT}`, 'latin1');
  expect((await json('--yes')).error).toMatchObject({ code: 'storage', help: 'Save it as UTF-8.' });
  writeFileSync(join(cwd, FILE), `${TEXT}    alow: x\n`);
  expect((await json('--yes')).error).toMatchObject({ code: 'bad-scenario', place: { line: 5 } });
});

test('the second run gets all that it needs', async () => {
  const shared = scratch();
  const main = { secrets: { TOKEN: 'NPM_TOKEN' }, network: { services: [5999] }, providers: { openai: 'real' } };
  const cwd = scratch({ 'my try.json': { scenarios: { main, other: {} } } });
  const scenario = { clone: ['acme/lib'], filesystem: { 'allow-read': [shared] } };
  const ran = { repo: 'acme/app', ref: 'v1', place: { file: 'my try.json' }, fixes: [{ ...CI, scenario }] };
  const { fix, stateDir } = failedRun(
    { ...ran, uncommitted: { parent: null, files: 1 }, isolation: { level: 'observed', limits: [] } },
    cwd,
  );
  expect((await fix('--grant', '--state-dir', stateDir)).stdout).toContain(
    `Next: firstrun run acme/app --ref v1 --file 'my try.json' --scenario main --allow test --scope acme/lib --scope localhost:5999 --scope ${shared} --secret NPM_TOKEN --secret OPENAI_API_KEY --dirty --isolation observed --state-dir ${stateDir}\n`,
  );
});

test('an action that the caller withheld is added to --allow, and the others stay withheld', async () => {
  const cwd = makeRepo({ [FILE]: { scenarios: { main: { allow: ['test', 'build', 'launch'] } } } });
  const { json } = failedRun({ fixes: [{ ...CI, scenario: { allow: ['test', 'build'] } }] }, cwd);
  expect(await json()).toMatchObject({ written: false, next: ['run', '--allow', 'test,build'] });
});

test('each scenario gets its own fixes, and one can be chosen', async () => {
  const cwd = makeRepo({ [FILE]: `${TEXT}  web:\n    allow: [test]\n` });
  const { fix, json, read, id } = failedRun([{ fixes: [HOST] }, { name: 'web', fixes: [CI] }], cwd);
  expect((await json(`${id}/web`, '--grant')).next).toEqual(['run', '--scenario', 'web']);
  expect(read()).not.toContain('a.example');
  expect((await fix('--grant')).stdout).toMatch(/^main: Fix, which.*^web: Already in the file/ms);
  expect(read()).toMatch(/a.example\]\n {2}web:\n.*\n {4}ci: false\n$/);
});

test("another repository's fixes go only into a file that is named, or into its own checkout", async () => {
  const { cwd, json, read } = failedRun({ repo: 'acme/app', fixes: [CI] });
  expect((await json('--yes')).error.message).toBe('The run checked acme/app, which is not this repository.');
  expect(read()).toBe(TEXT);
  expect((await json('--dry-run', '--file', FILE)).diff).toContain('ci: false');
  git(cwd, 'remote', 'add', 'origin', 'git@github.com:acme/app.git');
  expect(await json('--yes')).toMatchObject({ written: true, next: ['run', 'acme/app'] });
});

test('evidence chooses no file beyond the project, and no link does', async () => {
  const outside = scratch({ 'a.yml': TEXT });
  const named = failedRun({ place: { file: join(outside, 'a.yml') }, fixes: [CI] });
  expect((await named.json('--yes')).error.help).toContain('--file');
  expect((await named.json('--yes', '--file', '-')).error.message).toContain('standard input');
  const linked = failedRun({ place: undefined, fixes: [CI] }, makeRepo());
  symlinkSync(outside, join(linked.cwd, '.github'));
  expect((await linked.json('--yes')).error.message).toContain('leads out of the project');
  expect([readdirSync(outside), readFileSync(join(outside, 'a.yml'), 'utf8')]).toEqual([['a.yml'], TEXT]);
  expect((await named.json('--yes', '--file', join(outside, 'a.yml'))).written).toBe(true);
});

test('a folder that cannot be made is a storage error', async () => {
  const { json } = failedRun({ place: undefined, fixes: [CI] }, makeRepo({ '.github': '' }));
  expect((await json('--yes')).error).toMatchObject({ code: 'storage', message: expect.stringContaining(FILE) });
});

test('a command in the evidence is refused', async () => {
  const { fix, read } = failedRun({
    fixes: [{ ...CI, scenario: { steps: [{ id: 'test', action: 'test', run: 'id' }] } }],
  });
  expect(await fix('--grant')).toMatchObject({ code: 1, stdout: expect.stringContaining('It sets steps.run') });
  expect(read()).toBe(TEXT);
});

test('a run with no change to make says the cause, and what to do', async () => {
  const failure = { kind: 'repository', cause: 'tests-failed', evidence: '2 tests failed' };
  const { fix } = failedRun([
    { failure, help: 'Mend them.' },
    { name: 'web', reason: 'it broke', fixes: [MANUAL] },
    { name: 'docs', verdict: 'passed' },
  ]);
  const { code, stdout } = await fix('--grant');
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /main: failed, .*\n {2}Cause \(tests-failed\): 2 tests failed\n {2}Mend them.\n.*firstrun report/,
  );
  expect(stdout).toMatch(
    / {2}it broke\ndocs: passed, with nothing to fix.\nweb: To do by hand: Commit the lockfile\n$/,
  );
});
