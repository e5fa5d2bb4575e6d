import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { countTests } from '../../scripts/compare-bare/count-tests.js';
import { commit, git, makeRepo } from '../support/repo.ts';
import { dist, scratch, writeFiles } from '../support/scratch.ts';
import { describeWith } from '../support/tools.ts';

function compare(lines, { folder = scratch(), args = [] } = {}) {
  writeFiles(folder, { 'list.txt': lines.join('\r\n') });
  const env = { PATH: process.env.PATH, HOME: scratch(), FIRSTRUN_BENCH_CLI: join(dist, 'cli.js'), A_TOKEN: 'secret' };
  const all = ['scripts/compare-bare.js', join(folder, 'list.txt'), '--out', join(folder, 'out'), ...args];
  const { status, stdout, stderr } = spawnSync(process.execPath, all, { env, encoding: 'utf8' });
  const rows = stdout
    .split('\n')
    .filter((line) => line.startsWith('|'))
    .slice(2)
    .map((line) => line.slice(2, -2).split(' | '))
    .map(([, , , firstrun, bare, tests, , outcome]) => [firstrun, bare, tests, outcome]);
  return { status, stdout, stderr, rows, folder };
}

const npmProject = (scripts) => ({ 'package.json': { name: 'app', version: '1.0.0', scripts } });

describeWith(['bwrap', 'npm'], 'the comparison with a bare clone', () => {
  test('tells agreement from a named denial and from disagreement, and resumes', () => {
    const outside = scratch({ marker: '' });
    const passes = makeRepo({
      ...npmProject({
        start: 'false',
        test: 'test -f .env && test "$CI" && test -z "$A_TOKEN" && test $(id -u) != 0 && node --test',
      }),
      '.env.example': 'A=1\n',
      'a.test.js': "require('node:test')('adds', () => {});",
    });
    const good = git(passes, 'rev-parse', 'HEAD');
    commit(passes, npmProject({ build: 'false', test: 'true' }));
    // Only the bare side sees the marker, so it dials nothing.
    const denied = `test -f ${outside}/marker || curl -fsS https://downloads.example.test/`;
    const lines = [
      '# A comment',
      `${passes} ${good}  # and another`,
      passes,
      makeRepo(npmProject({ test: denied })),
      makeRepo(npmProject({ test: `test -f ${outside}/marker` })),
      makeRepo(npmProject({ test: `test ! -f ${outside}/marker` })),
      makeRepo({ 'notes.txt': '' }),
    ];
    const first = compare(lines);
    expect(first.rows).toEqual([
      ['passed', 'passed', '1 / 1', 'agree'],
      ['failed at build (repository)', 'failed at build', '- / -', 'agree'],
      ['failed at test (policy)', 'passed', '- / -', 'named denial'],
      [expect.stringMatching(/^failed at test/), 'passed', '- / -', 'disagree'],
      ['passed', 'failed at test', '- / -', 'disagree'],
      [expect.stringMatching(/^(?:blocked|failed)/), '-', '- / -', 'not compared'],
    ]);
    expect(first.stdout).toContain('Of 6, agree: 2, named denial: 1, disagree: 2, not compared: 1.');
    expect(first.status).toBe(1);

    const second = compare(lines, { folder: first.folder, args: ['--again', good] });
    expect(second.stderr).toBe(`Running ${passes} ${good}\n`);
    expect(second.rows).toEqual(first.rows);
  }, 400_000);

  test('runs each project in its folder, and goes on after a failure', () => {
    const repo = makeRepo({
      'api/package.json': { name: 'api', scripts: { build: 'false', test: 'true' } },
      'web/package.json': { name: 'web', scripts: { test: 'node --test' } },
      'web/a.test.js': "require('node:test')('adds', () => {});",
    });
    expect(compare([`${repo} projects=all`]).rows).toEqual([
      [expect.stringMatching(/^failed at .*api/), expect.stringMatching(/^failed at .*api/), '1 / 1', 'agree'],
    ]);
  });

  test('names the line of a list that it cannot read', () => {
    const { status, stderr } = compare(['a/b', 'a/c everything']);
    expect(stderr).toContain('list.txt:2: "everything" is not a commit');
    expect(status).toBe(2);
  });
});

test.each([
  ['test result: ok. 3 passed; 0 failed; 1 ignored\ntest result: FAILED. 1 passed; 2 failed; 0 ignored', 4, 2],
  ['Tests:       1 failed, 2 skipped, 5 passed, 8 total', 5, 1],
  ['===== 2 failed, 7 passed, 1 error in 0.31s =====', 7, 3],
  ['  12 passing (9ms)\n  1 failing', 12, 1],
  ['Ran 9 tests in 0.002s\n\nFAILED (failures=1, errors=2, skipped=1)', 5, 3],
  ['[ERROR] Tests run: 10, Failures: 1, Errors: 1, Skipped: 2', 6, 2],
  ['75% tests passed, 1 tests failed out of 4', 3, 1],
])('the bare side counts %j', (log, passed, failed) => {
  expect(countTests(log)).toEqual({ passed, failed });
});
