import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { cli, cliJson, runScenario, scenarioRepo, script } from '../support/cli.ts';
import { startGitServer } from '../support/git-server.ts';
import { commit, git, makeRepo } from '../support/repo.ts';
import { scratch } from '../support/scratch.ts';
import { describeWith } from '../support/tools.ts';

const codes = ({ scenario }) => scenario.notices.map(({ code }) => code);
const steps = (...list) => ({ allow: ['script'], steps: list.map((step) => ({ action: 'script', ...step })) });

describeWith(['bwrap'], 'CI and standard input', () => {
  const files = { 'package.json': { scripts: { prepare: 'test -n "$CI" || exit 3' } } };

  test('`ci: false` runs what a setup skips under CI', async () => {
    const verdictWith = async (keys) =>
      (await runScenario({ allow: ['install'], ...keys }, { files })).scenario.verdict;
    expect(await Promise.all([verdictWith({}), verdictWith({ ci: false })])).toEqual(['passed', 'failed']);
  });

  test('init offers that key only where a script reads CI', async () => {
    const written = async (given) => {
      const cwd = makeRepo(given);
      await cli(['init'], { cwd });
      return readFileSync(join(cwd, '.github/firstrun.yml'), 'utf8');
    };
    expect(await written(files)).toMatch(/package\.json reads CI.*\n +# ci: false/);
    expect(await written({ 'package.json': { scripts: { prepare: 'echo $CITY' } } })).not.toContain('ci: false');
  });

  test.each(['enforced', 'observed'])('a step reads its own `stdin` as written, under %s', async (isolation) => {
    const scenario = steps(
      { run: 'read -p "Port? " port; echo "[$port][$(cat)]"', stdin: "80\n$(id) 'x" },
      { run: '! read' },
    );
    const result = await runScenario(scenario, { args: ['--isolation', isolation] });
    expect([result.scenario.verdict, result.log('script')]).toEqual([
      'passed',
      expect.stringContaining("[80][$(id) 'x]"),
    ]);
  });
});

describeWith(['bwrap'], 'the history', () => {
  function tagged(run, keys = {}) {
    const repo = scenarioRepo(script(run, keys), { old: 'first words\n' });
    git(repo, 'tag', '-a', '-m', 'One', 'v1.0.0');
    git(repo, 'branch', 'other');
    commit(repo, { old: 'second words\n' });
    return repo;
  }
  const READS_OLD = 'git describe; git log --oneline origin/other; git show v1.0.0:old';

  test('is there with its tags and branches', async () => {
    const result = await cliJson(['run'], { cwd: tagged(READS_OLD) });
    expect(result.log('script')).toMatch(/v1\.0\.0-1-g\w+\n\w+ Change\nfirst words/);
    expect([codes(result), result.scenario.changes]).toEqual([[], { files: [], unlisted: 0, home: [], git: [] }]);
  });

  test('comes from a server for a commit that is on no branch', async () => {
    const repo = tagged('git describe');
    git(repo, 'checkout', '--detach');
    git(repo, 'update-ref', 'refs/pull/1/merge', commit(repo));
    const server = await startGitServer({ repos: { 'acme/app': repo } });
    const args = ['run', `${server.url}/acme/app`, '--ref', 'refs/pull/1/merge'];
    expect((await cliJson(args, { cwd: repo }).finally(server.close)).log('script')).toContain('v1.0.0-2-g');
  });

  test('is left out with `history: shallow`', async () => {
    const result = await cliJson(['run'], {
      cwd: tagged('git rev-list --count --all; git tag', { history: 'shallow' }),
    });
    expect(result.log('script')).toMatch(/\n1\n$/);
  });

  test("lacks a large repository's old files, unless it is `complete`", async () => {
    const cwd = makeRepo();
    git(cwd, 'config', 'core.compression', '0');
    commit(cwd, { large: randomBytes(150_000_000), old: 'first words\n' });
    git(cwd, 'tag', 'v1.0.0');
    const runWith = (keys) => {
      const main = script('git describe --tags; git show --stat; git show v1.0.0:old', keys);
      commit(cwd, { large: '', old: 'later\n' });
      commit(cwd, { '.github/firstrun.yml': { scenarios: { main } } });
      return cliJson(['run'], { cwd });
    };
    const filtered = await runWith({});
    expect(filtered.log('script')).toMatch(/v1\.0\.0-2-g.*1 file changed.*promisor remote/s);
    expect(codes(filtered)).toEqual(['history-filtered']);
    expect(filtered.scenario.failure).toEqual({
      kind: 'policy',
      cause: 'history-missing',
      evidence: expect.stringContaining('history: complete'),
    });
    const complete = await runWith({ history: 'complete' });
    expect([complete.scenario.verdict, codes(complete)]).toEqual(['passed', []]);
  });

  test('is said to be missing where the source is shallow', async () => {
    const cwd = scratch();
    git(cwd, 'clone', '--depth=1', `file://${tagged('true')}`, '.');
    const result = await cliJson(['run'], { cwd });
    expect([result.scenario.verdict, codes(result)]).toEqual(['passed', ['history-missing']]);
  });
});

describeWith(['bwrap'], 'the file system', () => {
  test('lets a file be renamed and linked between temp, the clone and HOME', async () => {
    const run = `echo word >/tmp/a; perl -e 'rename("/tmp/a", "a") && link("a", "$ENV{HOME}/b") or die $!'; cat ~/b`;
    const { scenario, log } = await runScenario(script(run));
    expect([scenario.verdict, log('script')]).toEqual(['passed', expect.stringMatching(/^word$/m)]);
  });

  test('keeps the clone, HOME and temp in their places', async () => {
    const run =
      'chmod u+w /firstrun; for folder in "$PWD" "${PWD%/*}" ~ "$TMPDIR"; do if mv "$folder" /firstrun/moved; then exit 1; fi; done';
    expect((await runScenario(script(run))).log('script').match(/Device or resource busy/g)).toHaveLength(4);
  });

  test('counts what is written beside them toward the disk limit', async () => {
    const { step } = await runScenario(
      script('chmod u+w /firstrun; head -c 3000000 /dev/zero >/firstrun/x', { watchdog: { 'max-disk': '1MB' } }),
    );
    expect(step('script').watchdog.trigger).toBe('disk-limit');
  });

  test("has the system's package list", async () => {
    const list = ['/var/lib/dpkg', '/var/lib/rpm', '/var/lib/pacman/local'].find(existsSync) ?? '/etc';
    const { scenario } = await runScenario(
      script(`ls ${list}/*; ! command -v dpkg || dpkg -s bash; ! touch ${list}/x`),
    );
    expect(scenario.verdict).toBe('passed');
  });
});

describeWith(['bwrap'], 'changes to HOME and .git', () => {
  test('are listed, with profiles and hooks first and without caches', async () => {
    const run = `mkdir -p ~/{.a,.cache/x,.npm,many}; touch ~/.a/b ~/.cache/x/y ~/.npm/z ~/many/{1..30}; echo x >>~/.bashrc
      git status; git config core.editor true; echo x >.git/hooks/pre-commit`;
    const { scenario, stateDir, record, runDir } = await runScenario(script(run));
    expect(scenario.changes).toMatchObject({ home: ['.bashrc', '.a/b', 'many/'], git: ['hooks/pre-commit', 'config'] });
    const view = async (...flags) => (await cli(['report', record.runId, ...flags], { stateDir })).stdout;
    expect(await view()).toContain('Changed in .git: hooks/pre-commit');
    expect(await view('--format', 'markdown')).toContain('~/.bashrc');
    expect(readFileSync(join(runDir, 'report.html'), 'utf8')).toContain('In HOME, caches aside');
  });

  test('include a staged file only where it was changed, and nothing that a rollback undid', async () => {
    const scenario = {
      allow: ['script'],
      home: { files: { kept: './a', removed: './a' } },
      steps: [
        { action: 'script', run: 'rm ~/removed' },
        { id: 'try', action: 'script', run: 'echo x | tee ~/kept .git/config', checkpoint: true },
        { action: 'rollback', to: 'try' },
      ],
    };
    const { changes } = (await runScenario(scenario, { files: { a: 'staged text\n' } })).scenario;
    expect(changes).toMatchObject({ home: ['removed'], git: [] });
  });
});
