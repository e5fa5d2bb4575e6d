import { appendFileSync, existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { MOST_PATCH_BYTES } from '../../src/patch/store.ts';
import { aRecord, aScenario } from '../action/records.ts';
import { zipOf } from '../github/archives.ts';
import { edited, snapshot } from '../patch/patches.ts';
import { cli, cliJson, script } from '../support/cli.ts';
import { startGitHubApi } from '../support/github-api.ts';
import { commit, git, makeRepo } from '../support/repo.ts';
import { scratch } from '../support/scratch.ts';
import { describeWith } from '../support/tools.ts';

const COMMIT = 'git -c user.name=a -c user.email=a@example.com commit -qm x';
const withEnv = (run) => ({
  allow: ['env-save', 'script'],
  directory: 'app',
  steps: [{ action: 'env-save' }, { action: 'script', run }],
});

async function runAll(repo, scenarios, args = []) {
  const cwd = scratch({ 'try.json': { scenarios } });
  const run = await cliJson(['run', repo, '--file', 'try.json', ...args], { cwd });
  const { stateDir } = run;
  const apply = async (name, ...more) => {
    const checkout = edited(repo, ':');
    const result = await cliJson(['apply', `${run.record.runId}/${name}`, ...more], { stateDir, cwd: checkout });
    return { ...result, checkout, status: git(checkout, 'status', '--porcelain', '--ignored') };
  };
  return { ...run, apply, patchOf: (name) => join(run.runDir, name, 'changes.patch') };
}

describeWith(['bwrap'], 'apply', () => {
  const marker = join(scratch(), 'ran');
  let repo;
  let run;
  beforeAll(async () => {
    repo = makeRepo({ 'a.txt': 'a\n', '.gitignore': '*.log\n', 'app/.env.example': 'SESSION_SECRET=\nPORT=1\n' });
    const hook = `touch ${marker}; cat`;
    run = await runAll(repo, {
      fix: script('echo b >a.txt; echo x >x.log; mkdir node_modules; touch node_modules/x'),
      failing: script('echo b >a.txt; false'),
      commits: script(`echo b >a.txt; touch x.log; git add -f .; ${COMMIT}; git switch -qc other; touch c.txt`),
      unignores: script('echo "*.tmp" >.gitignore; touch x.log'),
      nested: script(`git init -q one; git init -q two; touch one/x c.txt; cd two; ${COMMIT} --allow-empty`),
      configured: script(
        `git config filter.x.clean '${hook}'; git config core.fsmonitor '${hook}'; echo '* filter=x -diff' >.gitattributes; echo a.txt >>.git/info/exclude; echo b >a.txt`,
      ),
      env: withEnv('touch made'),
      leaks: withEnv("(printf '\\0\\377'; cat .env) >dump.bin"),
      large: script('echo b >a.txt; seq 1000000 >big'),
      unreadable: script('touch u c.txt; chmod 0 u'),
      idle: script('true'),
      altered: script('echo b >a.txt'),
      gitless: script('rm -rf .git'),
    });
  }, 120_000);

  test.each([
    ['fix', 'M a.txt', []],
    ['failing', 'M a.txt', []],
    ['commits', 'M a.txt\n?? c.txt', []],
    ['unignores', 'M .gitignore', ['x.log']],
    ['nested', '?? c.txt', ['two', 'one']],
    ['configured', 'M a.txt\n?? .gitattributes', []],
    ['env', '?? app/made', ['app/.env']],
    ['unreadable', '?? c.txt', ['u']],
    ['idle', '', []],
  ])('brings in the scenario %s', async (name, status, withheld) => {
    expect(await run.apply(name)).toMatchObject({ code: 0, status, record: { scenario: name, withheld } });
    expect(existsSync(marker)).toBe(false);
  });

  test.each([
    ['leaks', 'patch-redacted'],
    ['large', 'patch-cut'],
    ['gitless', 'no-patch'],
    ['fxi', 'usage'],
    ['', 'usage'],
  ])('refuses the scenario "%s" with %s', async (name, code) => {
    expect(await run.apply(name)).toMatchObject({ code: 2, status: '', record: { error: { code } } });
  });

  test('the stored patches hold no secret and are bounded', () => {
    for (const name of ['env', 'leaks']) expect(readFileSync(run.patchOf(name), 'latin1')).not.toContain('SECRET=');
    expect(statSync(run.patchOf('large')).size).toBeLessThan(MOST_PATCH_BYTES);
  });

  test('refuses a patch that was altered or removed since', async () => {
    appendFileSync(run.patchOf('altered'), '\n');
    expect((await run.apply('altered')).record.error.code).toBe('corrupt-evidence');
    rmSync(run.patchOf('altered'));
    expect((await run.apply('altered')).record.error.code).toBe('pruned-run');
  });

  test("takes a failure's patch from a workflow run's second artifact", async () => {
    const api = await startGitHubApi();
    const record = { ...run.record, runId: '7-1-abc123' };
    api.addArtifact({ name: 'firstrun-7-1-abc123-fail', zip: zipOf({ 'report.json': record }) });
    const zip = zipOf({ 'fix/changes.patch': readFileSync(run.patchOf('fix'), 'utf8') });
    api.addArtifact({ name: 'firstrun-7-1-abc123-fail-logs', zip });
    const options = { cwd: edited(repo, ':'), env: { GITHUB_API_URL: api.url, GH_TOKEN: api.repo.token } };
    const { code } = await cli(['apply', '7/fix', '--github', 'acme/app'], options);
    await api.close();
    expect([code, snapshot(options.cwd)['a.txt']]).toEqual([0, 'file b\n']);
  });

  test('says what it did, warns of a failure, and then finds the tree dirty', async () => {
    const options = { stateDir: run.stateDir, cwd: edited(repo, ':') };
    const args = ['apply', run.record.runId, '--scenario', 'failing'];
    expect((await cli(args, options)).stdout).toMatch(/1 file\.\n {2}modified {2}a.txt\n! .*its verdict is failed/);
    expect((await cliJson(args, options)).record.error.code).toBe('dirty-tree');
    commit(options.cwd);
    expect((await cliJson(args, options)).record.error.code).toBe('wrong-commit');
    expect((await run.apply('fix', '--scenario', 'idle')).record.error.message).toContain('contradict');
  });

  test.each(['enforced', 'observed'])('line-ending attributes add no change of their own, when %s', async (level) => {
    const source = makeRepo({ 'old "1".txt': 'a\r\n', ' old 2 ': 'a\r\n', 'run.bat': 'a\n' });
    git(source, 'config', 'core.safecrlf', 'false');
    const attributes = edited(
      source,
      `printf '*old* text\\n*.bat eol=crlf\\n' >.gitattributes; git add .gitattributes; ${COMMIT}`,
    );
    const { scenario } = await runAll(attributes, { main: script("printf 'b\\r\\n' >>run.bat") }, [
      '--isolation',
      level,
    ]);
    expect(scenario.changes.files).toEqual([{ path: 'run.bat', status: 'modified' }]);
  });

  test('an edit inside a submodule is named, and left out', async () => {
    const [source, sub] = [makeRepo(), makeRepo({ s: 's\n' })];
    git(source, '-c', 'protocol.file.allow=always', 'submodule', 'add', sub, 'sub');
    commit(source);
    const main = script('echo z >sub/s; touch c.txt', { clone: [sub] });
    const { status, record } = await (await runAll(source, { main }, ['--scope', sub])).apply('');
    expect([status, record.withheld]).toEqual(['?? c.txt', ['sub']]);
  });

  test.each([
    ['rm sub/.git; echo z >sub/s', ['sub']],
    ['rm sub/inner/.git; echo z >sub/inner/i', ['sub/inner']],
    ['true', []],
  ])('a submodule that git cannot look into is named: %s', async (command, withheld) => {
    const [source, sub, inner] = [makeRepo(), makeRepo({ s: 's\n' }), makeRepo({ i: 'i\n' })];
    git(sub, '-c', 'protocol.file.allow=always', 'submodule', 'add', inner, 'inner');
    commit(sub);
    git(source, '-c', 'protocol.file.allow=always', 'submodule', 'add', sub, 'sub');
    commit(source);
    const main = script(`${command}; touch c.txt`, { clone: [sub, inner] });
    const { status, record } = await (await runAll(source, { main }, ['--scope', sub, '--scope', inner])).apply('');
    expect([status, record.withheld]).toEqual(['?? c.txt', withheld]);
  });

  test('works in a SHA-256 repository', async () => {
    const source = scratch({ 'a.txt': 'a\n' });
    git(source, 'init', '--object-format=sha256');
    commit(source);
    const { checkout } = await (await runAll(source, { main: script('echo b >a.txt') })).apply('');
    expect(snapshot(checkout)).toEqual({ 'a.txt': 'file b\n' });
  });
});

test.each([
  [[aScenario({ verdict: 'planned' })], 'A plan changes nothing'],
  [[aScenario()], 'older Firstrun'],
  [[], 'Run it again'],
])('a run without a patch says why: %#', async (scenarios, help) => {
  const stateDir = scratch({ 'runs/7-1-abc123/report.json': aRecord(scenarios, 'passed') });
  const { record } = await cliJson(['apply', '7-1-abc123'], { stateDir });
  expect(record.error).toMatchObject({ code: 'no-patch', help: expect.stringContaining(help) });
});
