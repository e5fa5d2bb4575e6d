import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { cli, cliJson, scenarioRepo, script, startCli, withRecord } from '../support/cli.ts';
import { commit, git, makeRepo } from '../support/repo.ts';
import { scratch, writeFiles } from '../support/scratch.ts';
import { describeWith } from '../support/tools.ts';

const SCENARIO = '.github/firstrun.yml';
const codesOf = ({ notices }) => notices.map(({ code }) => code);
const gitData = (repo) =>
  execFileSync('find', ['.git', '-type', 'f', '-printf', '%p %s %T@\n'], { cwd: repo }).toString();

async function cloneOf(cwd, args = []) {
  const result = await cliJson(['plan', '--dirty', '--keep', ...args], { cwd });
  return { ...result, clone: join(result.scenario.kept, 'work', cwd.split('/').at(-1)) };
}

function piped(args, input, cwd = makeRepo()) {
  const { child, done } = startCli([...args, '--file', '-', '--json'], { cwd, stdio: 'pipe' });
  child.stdin.on('error', () => undefined).end(input);
  return done.then(withRecord);
}

describeWith(['git'], '--file -', () => {
  const text = 'scenarios:\r\n  piped:\r\n    allow: [script]\r\n    steps: [{ action: script, run: echo é }]\r\n';

  test.each(['utf8', 'utf16le'])('reads a scenario in %s in place of the file', async (encoding) => {
    const { code, scenario } = await piped(['plan'], Buffer.from(`\ufeff${text}`, encoding), scenarioRepo({}));
    expect([code, scenario.name, scenario.steps[0].command]).toEqual([0, 'piped', 'echo é']);
  });

  test.each([
    ['a wrong key', text.replace('allow', 'alow'), /alow/, 3],
    ['nothing', '', /empty/, undefined],
    ['too much', '#'.repeat(2_000_000), /larger than 500KB/, undefined],
  ])('refuses %s, with its place', async (_, input, message, line) => {
    const { code, record } = await piped(['plan'], input);
    expect([code, record.error.place]).toEqual([2, { file: '<stdin>', line }]);
    expect(record.error.message).toMatch(message);
  });
});

describeWith(['git'], '--dirty', () => {
  test('gives what committing everything would, and only reads the repository', async () => {
    const names = ['gone', 'moved', 'edited', 'tool', 'to-folder', 'to-link/a', 'forgotten', 'same.txt'];
    const cwd = scenarioRepo(script('true'), Object.fromEntries(names.map((name) => [name, `${name}\n`])));
    const parent = git(cwd, 'rev-parse', 'HEAD');
    for (const name of ['gone', 'to-folder', 'to-link']) rmSync(join(cwd, name), { recursive: true });
    renameSync(join(cwd, 'moved'), join(cwd, 'new name'));
    chmodSync(join(cwd, 'tool'), 0o755);
    symlinkSync('/etc', join(cwd, 'to-link'));
    writeFiles(cwd, { edited: 'staged', 'forced.log': '', announced: 'a', 'only-staged': '' });
    git(cwd, 'add', 'edited', 'forced.log', 'only-staged');
    git(cwd, 'add', '--intent-to-add', 'announced');
    git(cwd, 'rm', '--cached', 'forgotten');
    rmSync(join(cwd, 'only-staged'));
    writeFileSync(Buffer.concat([Buffer.from(`${cwd}/`), Buffer.from([0xe9, 10])]), 'no UTF-8');
    writeFiles(cwd, {
      edited: 'latest',
      'to-folder/a': '',
      '.gitignore': '*.log\nforgotten\n',
      '.gitattributes': '*.txt text eol=crlf\n',
      '.git/info/exclude': '.env\n',
      '.env': 'secret',
      'debug.log': '',
    });
    const before = gitData(cwd);
    const { scenario, clone, stderr } = await cloneOf(cwd);
    expect(gitData(cwd)).toBe(before);

    commit(cwd);
    expect(git(clone, 'ls-tree', '-r', 'HEAD')).toBe(git(cwd, 'ls-tree', '-r', 'HEAD'));
    expect(git(clone, 'status', '--porcelain', '--ignored', '--branch')).toMatch(/^## main.*$/);
    expect(git(clone, 'ls-files', '--eol', 'same.txt')).toContain('w/crlf');
    expect([scenario.uncommitted, codesOf(scenario)]).toEqual([{ parent, files: 15 }, []]);
    expect(stderr).toContain(`at ${parent.slice(0, 7)} with uncommitted work (15 files)`);
  });

  test("follows the user's settings for modes and line endings, and takes a conflict as it stands", async () => {
    const cwd = scenarioRepo(script('true'), { tool: '', both: 'base\n' });
    git(cwd, 'switch', '--create', 'other');
    commit(cwd, { both: 'theirs\n' });
    git(cwd, 'switch', '--detach', 'main');
    commit(cwd, { both: 'ours\n' });
    expect(() => git(cwd, 'merge', 'other')).toThrow('merge other');
    git(cwd, 'config', 'core.fileMode', 'false');
    git(cwd, 'config', 'core.autocrlf', 'true');
    git(cwd, 'update-index', '--chmod=+x', 'tool');
    writeFiles(cwd, { both: 'merged\r\n', 'new.sh': '#!/bin/sh\r\n' });
    const { clone } = await cloneOf(cwd);
    commit(cwd);
    expect(git(clone, 'ls-tree', '-r', 'HEAD')).toBe(git(cwd, 'ls-tree', '-r', 'HEAD'));
  });

  test('runs no filter or hook, and says what it leaves out', async () => {
    const cwd = scenarioRepo(script('true'), { '.gitattributes': '*.key filter=Crypt\n', 'a.key': 'sealed' });
    const ran = join(scratch(), 'ran');
    git(cwd, 'config', 'filter.Crypt.clean', `touch ${ran}; cat`);
    git(cwd, 'config', 'filter.Crypt.required', 'true');
    writeFiles(cwd, { 'a.key': 'opened', new: '', '.git/hooks/post-index-change': `#!/bin/sh\ntouch ${ran}` });
    renameSync(makeRepo({ a: '' }), join(cwd, 'inner'));
    const { scenario, clone } = await cloneOf(cwd, ['--state-dir', 'state']);
    expect(existsSync(ran)).toBe(false);
    expect(git(clone, 'diff', '--name-only', 'HEAD^')).toBe('new');
    expect(scenario.notices.map(({ message }) => message.split(': ').at(-1))).toEqual(['a.key.', 'inner/.']);
  });

  test('takes a submodule at the commit that it has checked out', async () => {
    const cwd = scenarioRepo(script('true'));
    git(cwd, '-c', 'protocol.file.allow=always', 'submodule', 'add', makeRepo(), 'sub');
    commit(cwd);
    const moved = commit(join(cwd, 'sub'), { a: '' });
    expect(git((await cloneOf(cwd)).clone, 'rev-parse', 'HEAD:sub')).toBe(moved);
  });

  test('with nothing to add, is a run of the commit', async () => {
    const cwd = scenarioRepo(script('true'));
    const head = git(cwd, 'rev-parse', 'HEAD');
    for (const ref of ['main', head.slice(0, 8)]) {
      const { scenario } = await cloneOf(cwd, ['--ref', ref]);
      expect([scenario.commit, scenario.uncommitted]).toEqual([head, undefined]);
    }
  });

  test('refuses what has no work tree here, and a ref that is not checked out', async () => {
    const cwd = makeRepo();
    commit(cwd);
    git(cwd, 'branch', 'other');
    const bare = scratch();
    git(bare, 'init', '--bare');
    for (const args of [['http://127.0.0.1:1/a.git'], [bare], ['--ref', 'other'], ['--ref', 'HEAD~1']]) {
      const { code, record } = await cliJson(['plan', '--dirty', ...args], { cwd });
      expect([code, record.error.message]).toEqual([2, expect.stringMatching(/^--dirty /)]);
    }
  });

  test('is compared with the commit as its base, and every view says what was tried', async () => {
    const cwd = scenarioRepo(script('true'));
    writeFiles(cwd, { new: '' });
    const { scenario, record, stateDir } = await cliJson(['plan', '--dirty', '--base', 'main'], { cwd });
    const base = await cliJson(['report', scenario.base.runId], { stateDir });
    expect([base.scenario.commit, base.scenario.uncommitted]).toEqual([scenario.uncommitted.parent, undefined]);
    const views = ['text', 'markdown', 'html', 'junit', 'sarif'].map((format) => ['report', '--format', format]);
    for (const args of [...views, ['compare', record.runId, scenario.base.runId]])
      expect((await cli(args, { stateDir })).stdout).toContain('uncommitted work');
  });

  test('without it, the notice names it, and passes over the scenario file', async () => {
    const cwd = makeRepo();
    writeFiles(cwd, { [SCENARIO]: { scenarios: { main: script('true') } } });
    expect(codesOf((await cliJson(['plan'], { cwd })).scenario)).toEqual([]);
    commit(cwd);
    writeFiles(cwd, { [SCENARIO]: { scenarios: { main: script('false') } }, new: '' });
    expect((await cliJson(['plan'], { cwd })).scenario.notices).toMatchObject([
      { message: 'Uncommitted work was left out: new.', help: expect.stringContaining('--dirty') },
    ]);
  });
});

describeWith(['git', 'bwrap'], 'run --dirty', () => {
  test("has the history, lists only the steps' changes, and is not applied", async () => {
    const cwd = scenarioRepo(script('git rev-list --count HEAD; git describe --tags --abbrev=0; cat new >made'));
    git(cwd, 'tag', 'v1');
    commit(cwd);
    writeFiles(cwd, { new: 'work\n' });
    const { scenario, record, stateDir, log } = await cliJson(['run', '--dirty'], { cwd });
    expect(log('script')).toContain('3\nv1\n');
    expect(scenario.changes.files).toEqual([{ path: 'made', status: 'added' }]);
    const { error } = (await cliJson(['apply', record.runId], { cwd, stateDir })).record;
    expect(error.code).toBe('wrong-commit');
    git(cwd, 'apply', /git apply (\S+)`/.exec(error.help)[1]);
    expect(existsSync(join(cwd, 'made'))).toBe(true);
  });

  test('works from a subfolder, before the first commit', async () => {
    const root = scratch({ top: '', [`app/${SCENARIO}`]: { scenarios: { main: script('test -f ../top') } } });
    git(root, 'init', '--quiet');
    const { code, scenario } = await cliJson(['run', '--dirty'], { cwd: join(root, 'app') });
    expect([code, scenario.uncommitted, codesOf(scenario)]).toEqual([0, { parent: null, files: 2 }, []]);
  });
});
