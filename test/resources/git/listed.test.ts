import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { cli, cliJson, runScenario, scenarioRepo, script } from '../../support/cli.ts';
import { commit, git, makeRepo } from '../../support/repo.ts';
import { scratch, writeFiles } from '../../support/scratch.ts';
import { filesUnder } from './cloning.ts';
import { startGitHub, TOKEN } from './github.ts';

const SLOW_MS = 120_000;
const scope = (...entries) => entries.flatMap((entry) => ['--scope', entry]);
const install = (run, rest) => ({ allow: ['install'], steps: [{ action: 'install', run }], ...rest });
const denials = ({ network }) => network.connections.filter(({ decision }) => decision === 'denied');
const output = ({ scenario, log }) => (scenario.steps[0]?.log ? log(scenario.steps[0].id) : scenario.reason);

/** Each link is [path, url, commit, further lines, name]. The file is saved as Windows editors do. */
function link(repo, links) {
  const sections = links.map(
    ([path, url, , more = '', name = path]) => `[submodule "${name}"]\npath=${path}\nurl=${url}\n${more}\n`,
  );
  writeFiles(repo, { '.gitmodules': `\uFEFF${sections.join('').replaceAll('\n', '\r\n')}` });
  git(repo, 'add', '.gitmodules');
  for (const [path, , sha] of links) git(repo, 'update-index', '--add', '--cacheinfo', `160000,${sha},${path}`);
  // `git commit` refuses a hostile .gitmodules.
  git(repo, 'update-ref', 'HEAD', git(repo, 'commit-tree', '-p', 'HEAD', '-m', 'Link', git(repo, 'write-tree')));
  return git(repo, 'rev-parse', 'HEAD');
}

const repos = {};
let github, pinned, outer, unmerged;
beforeAll(async () => {
  const lib = makeRepo({ 'word.txt': 'pinned\n' });
  pinned = git(lib, 'rev-parse', 'HEAD');
  unmerged = commit(lib, { 'word.txt': 'unmerged\n' });
  git(lib, 'update-ref', 'refs/pull/1/head', unmerged);
  git(lib, 'reset', '--hard', pinned);
  commit(lib, { 'word.txt': 'newest\n' });
  const [other, open] = [makeRepo({ 'word.txt': 'other\n' }), makeRepo({ 'word.txt': 'open\n' })];
  Object.assign(repos, { 'acme/lib': lib, 'acme/lib-other': other, 'acme/open': open, 'acme/outer': makeRepo() });
  outer = link(repos['acme/outer'], [['inner', '../lib.git', pinned]]);
  github = await startGitHub(repos, ['acme/open', 'acme/lib-other']);
});
afterAll(() => github.close());

test(
  'listed submodules are there in every spelling, and the token is nowhere',
  async () => {
    const run = `cat web/word.txt shell/word.txt near/inner/word.txt loose/word.txt
git submodule update --init --recursive web shell near && git submodule status --recursive web near
git -C shell config remote.origin.url; git status --porcelain; test -f near/inner/.git
git submodule --quiet deinit shell && rm -rf .git/modules/shell && git submodule update --init shell && cat shell/word.txt
env > env.txt; cat /proc/*/environ > environ.txt 2>/dev/null || true`;
    const cwd = scenarioRepo(script(run, { clone: ['acme/lib', 'git@github.com:acme/outer.git'] }));
    git(cwd, 'remote', 'add', 'origin', 'git@github.com:acme/app.git');
    link(cwd, [
      ['web', 'https://github.com/acme/lib', pinned],
      ['shell', 'git@github.com:ACME/Lib.git', pinned],
      ['near', '../outer', outer],
      ['loose', 'ssh://git@github.com/acme/lib.git', unmerged],
      ['absent', 'git@github.com:acme/lib-other.git', pinned],
    ]);
    const args = ['run', '--keep', ...scope('https://github.com/Acme/lib.git', 'acme/OUTER')];
    const result = await cliJson(args, { cwd, env: github.env });
    expect(output(result)).toMatch(/^pinned\npinned\npinned\nunmerged$/m);
    expect(output(result)).toContain(` ${pinned} near/inner`);
    expect(output(result)).toContain('\ngit@github.com:ACME/Lib.git\n');
    expect(result.scenario.verdict).toBe('passed');
    expect(result.scenario.notices.filter(({ code }) => code === 'submodule-not-fetched')).toMatchObject([
      {
        message: expect.stringContaining('absent'),
        help: expect.stringContaining('clone: [acme/lib-other]  # with --scope acme/lib-other'),
      },
    ]);
    const files = filesUnder(result.stateDir);
    const secrets = [TOKEN, btoa(`x-access-token:${TOKEN}`)];
    expect(files.some(({ name }) => name.endsWith('env.txt'))).toBe(true);
    expect(files.filter(({ content }) => secrets.some((secret) => content.includes(secret)))).toEqual([]);
  },
  SLOW_MS,
);

test('a hostile .gitmodules runs nothing and writes nowhere else', async () => {
  const outside = scratch();
  const cwd = scenarioRepo(script('true', { clone: ['acme/lib', 'acme/open'] }));
  const url = `${github.server.url}/acme/lib`;
  link(cwd, [
    ['command', url, pinned, `update=!touch ${outside}/ran`],
    ['named', url, pinned, '', `../../../../../../../../..${outside}/name`],
    ['helper', `ext::touch ${outside}/ran`, pinned],
    ['moved', url, pinned, `path=${outside}/path`],
    ['skipped', url, pinned, 'update=none'],
  ]);
  const env = { GITHUB_SERVER_URL: github.server.url, GITHUB_TOKEN: TOKEN };
  const before = github.server.requests.length;
  const { scenario, stateDir } = await cliJson(['plan', '--keep', ...scope('acme/lib', 'acme/open')], { cwd, env });
  expect(scenario.verdict).toBe('planned');
  expect(filesUnder(outside)).toEqual([]);
  expect(existsSync(join(outside, 'name'))).toBe(false);
  const words = filesUnder(stateDir).flatMap(({ name }) => /(\w+)\/word.txt$/.exec(name)?.[1] ?? []);
  expect(words.sort()).toEqual(['command', 'named']);
  expect(scenario.notices.flatMap(({ message }) => /submodule (\w+)/.exec(message)?.[1] ?? [])).toEqual([
    'helper',
    'moved',
  ]);
  // A plan has no use for a repository that is no submodule.
  expect(github.server.requests.slice(before).filter((request) => request.url.includes('open'))).toEqual([]);
});

test.each([
  ['once after a 503', 1, 503, { verdict: 'passed', retries: 1 }],
  ['no second time', 2, 503, { retries: 1, reason: expect.stringMatching(/Could not clone acme\/lib.*503/) }],
  ['never after a 404', 1, 404, { retries: 0, reason: expect.stringMatching(/acme\/lib: it does not exist/) }],
])('a listed repository is tried again %s', async (_, failures, status, expected) => {
  github.server.failNext(failures, status);
  const { scenario } = await runScenario(script('true', { clone: ['acme/lib'] }), {
    args: scope('acme/lib'),
    env: { GITHUB_SERVER_URL: github.server.url, GITHUB_TOKEN: TOKEN },
  });
  expect(scenario).toMatchObject(expected);
});

test('a submodule whose commit was never pushed is named', async () => {
  const cwd = scenarioRepo(script('true', { clone: ['acme/lib'] }));
  link(cwd, [['lib', `${github.server.url}/acme/lib`, 'a'.repeat(40)]]);
  const env = { GITHUB_SERVER_URL: github.server.url, GITHUB_TOKEN: TOKEN };
  const { code, scenario } = await cliJson(['run', ...scope('acme/lib')], { cwd, env });
  expect([code, scenario.reason]).toEqual([1, expect.stringContaining(`no branch, tag or commit ${'a'.repeat(40)}`)]);
});

test.each([
  ['git+ssh://git@github.com/acme/lib.git', 'acme/lib'],
  ['https://me:hunter2@git.test/acme/lib-other', 'https://git.test/acme/lib-other'],
  [makeRepo(), '/'],
])('an entry beyond the scope is refused (%#)', async (entry, needed) => {
  const before = github.server.requests.length;
  const cwd = scenarioRepo(script('true', { clone: [entry] }));
  const { code, stdout, stderr } = await cli(['run', ...scope('acme/lib-other')], { cwd, env: github.env });
  expect(code).not.toBe(0);
  expect(stdout + stderr).toContain(`add --scope ${needed}`);
  expect(stdout + stderr).not.toContain('hunter2');
  expect(github.server.requests).toHaveLength(before);
});

test(
  'git reaches a listed repository in every spelling, and not its namesake',
  async () => {
    const starts = ['https://github.com/', 'git://github.com/', 'git+ssh://git@github.com/', 'git@github.com:'];
    const urls = starts.flatMap((start) => ['', '.git', '.git/'].map((end) => `${start}acme/lib${end}`));
    const run = `for url in ${urls.join(' ')}; do git ls-remote $url; done | grep -c -e refs/heads/main -e refs/pull
git ls-remote --get-url git@github.com:acme/lib.github.io
git ls-remote https://github.com/acme/lib-other`;
    const result = await runScenario(install(run, { clone: ['acme/lib'] }), {
      args: scope('acme/lib'),
      env: github.env,
    });
    expect(output(result)).toMatch(/^12\ngit@github.com:acme\/lib.github.io$/m);
    expect(result.code).not.toBe(0);
    expect(denials(result.scenario)).toMatchObject([
      { host: 'github.com', help: expect.stringContaining('clone: [acme/lib-other]') },
    ]);
  },
  SLOW_MS,
);

test(
  'an install gets the archives of listed repositories, and only those',
  async () => {
    const get = "curl -fsSL -H 'Authorization: own'";
    const run = `${get} https://api.github.com/repos/acme/open/tarball/main | tar -xzO
${get} https://codeload.github.com/acme/lib/tar.gz/${pinned} | tar -xzO lib-${pinned}/word.txt
${get} https://codeload.github.com/acme/lib/tar.gz/a-message || true
${get} https://codeload.github.com/acme/lib-other/tar.gz/main`;
    const clone = ['acme/lib', 'acme/open'];
    github.asked.length = 0;
    const result = await runScenario(install(run, { clone }), { args: scope(...clone), env: github.env });
    expect(output(result)).toMatch(/^open\npinned\n.*404/m);
    expect(denials(result.scenario)).toMatchObject([{ reason: 'clone does not list acme/lib-other' }]);
    expect(github.asked).toEqual([
      { url: '/repos/acme/open/tarball/main' },
      { url: '/acme/open/legacy.tar.gz/main' },
      { url: `/acme/lib/tar.gz/${pinned}` },
    ]);

    const later = script('curl -fsS https://codeload.github.com/acme/open/tar.gz/main', { clone });
    const { scenario } = await runScenario(later, { args: scope(...clone), env: github.env });
    expect(denials(scenario)).toMatchObject([{ host: 'codeload.github.com' }]);
  },
  SLOW_MS,
);

test('a .gitmodules past the limit fails the scenario', async () => {
  const cwd = scenarioRepo({ ...install('true'), clone: ['acme/lib'] });
  link(cwd, [['lib', 'https://github.com/acme/lib', pinned, `#${'x'.repeat(5_000_000)}`]]);
  const { scenario } = await cliJson(['plan', ...scope('acme/lib')], { cwd, env: github.env });
  expect(scenario).toMatchObject({
    verdict: 'failed',
    reason: expect.stringContaining('.gitmodules is larger than 5MB'),
  });
});
