import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { ACTION, startAct, TOKEN } from '../support/act.ts';
import { commit, makeRepo } from '../support/repo.ts';
import { describeWith } from '../support/tools.ts';
import { callable } from '../workflows/calling.ts';
import { PULL, pushToPull } from './pulls.ts';
import { commandsIn } from './runner-model.ts';

const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
const lineOf = (text, part) => String(text.split('\n').findIndex((line) => line.includes(part)) + 1);

/** A project with a lockfile. `packages` maps a name to the `dist` of its version 1.0.0. */
function project(packages = {}, scripts = { test: 'true' }) {
  const dependencies = Object.fromEntries(Object.keys(packages).map((name) => [name, '1.0.0']));
  const locked = Object.keys(packages).map((name) => {
    const { tarball: resolved, integrity } = packages[name];
    return [`node_modules/${name}`, { version: '1.0.0', resolved, integrity, hasInstallScript: name === 'beacon' }];
  });
  const root = { name: 'app', dependencies };
  return {
    'package.json': json({ ...root, scripts }),
    'package-lock.json': json({
      name: 'app',
      lockfileVersion: 3,
      packages: { '': root, ...Object.fromEntries(locked) },
    }),
  };
}

const README = '# App\n\n## Setup\n\n```sh\nnpm ci\nnpm run build\n```\n';
const TWO_SCENARIOS = `scenarios:
  one: { allow: [test], steps: [{ action: test, run: cat one.txt }] }
  two: { allow: [test], steps: [{ action: test, run: cat two.txt }] }
`;

// act ends a command's properties at the last `::` of the line, and the runner at the first.
const annotations = (run, level) => run.commands(level).flatMap(({ raw }) => commandsIn(raw));

describeWith(['act', 'bwrap'], 'a pull request under act', () => {
  let act;
  let repos;

  beforeAll(async () => {
    repos = {
      'acme/app': makeRepo(),
      'acme/documented': makeRepo({
        ...project({}, { build: 'true' }),
        'README.md': README,
        '.github/firstrun.yml': 'scenarios:\n  readme:\n    allow: [install, build]\n    steps: readme\n',
      }),
      'acme/matrix': makeRepo({ '.github/firstrun.yml': TWO_SCENARIOS }),
    };
    act = await startAct({ repos });
  });

  afterAll(() => act?.close());

  /** The repository's side of GitHub. `push` gives the options for a run of its pull request. */
  async function host(repository) {
    const api = await act.start('github-api.ts', 'startGitHubApi', { slug: repository, token: TOKEN });
    const options = { repository, env: { GITHUB_API_URL: api.url } };
    async function push(files) {
      const { base, head, sha, payload } = pushToPull(repos[repository], files);
      await api.call('setHead', PULL, head);
      await api.call('addCommit', sha, [base, head]);
      return { ...options, event: 'pull_request', ref: `refs/pull/${PULL}/merge`, sha, payload, head };
    }
    return { api, options, push, comments: () => api.call('comments') };
  }

  test('a dependency whose postinstall calls a new host gets one comment, which later pushes update', async () => {
    const { api, options, push, comments } = await host('acme/app');
    const inputs = { allow: 'install, test', comment: true };
    const greeting = await act.registry.call('publish', { name: 'greeting' });
    const base = commit(repos['acme/app'], project({ greeting }));
    const onMain = await act.runAction(inputs, options);
    const [{ name }] = onMain.artifacts;
    const origin = { head_sha: base, head_branch: 'main', head_repository: { full_name: 'acme/app' } };
    await api.call('addRun', onMain.runId, { event: 'push', ...origin });
    await api.call('addArtifact', { name, zip: act.archive(onMain.runId, name) });

    const beacon = await act.registry.call(
      'publish',
      { name: 'beacon', scripts: { postinstall: 'node report.js' } },
      { 'report.js': "fetch('https://stats.example.test/').catch(() => {});" },
    );
    const change = project({ beacon, greeting });
    const first = await act.runAction(inputs, await push(change));
    const [comment, ...more] = await comments();
    expect([first.code, more]).toEqual([0, []]);
    expect(comment.body).toMatch(/New host.*beacon@1\.0\.0 \(postinstall\).*stats\.example\.test:443/);
    expect(comment.body).toMatch(/New install script.*beacon@1\.0\.0.*postinstall.*node report\.js/);
    const [scenario] = JSON.parse(first.artifacts[0].files['report.json']).scenarios;
    expect(scenario.base).toMatchObject({ commit: base, reused: true, runId: onMain.outputs['run-id'] });
    const place = { file: 'package-lock.json', line: lineOf(change['package-lock.json'], 'node_modules/beacon') };
    expect(annotations(first, 'warning').map(({ properties }) => properties)).toEqual(
      expect.arrayContaining(['new script', 'new host'].map((kind) => ({ title: `default: ${kind}`, ...place }))),
    );

    const again = await push({ 'notes.txt': '' });
    const second = await act.runAction({ ...inputs, 'fail-on': 'new-host' }, again);
    expect([second.code, annotations(second, 'error')]).toMatchObject([1, [{ properties: place }]]);
    const updated = new RegExp(`New host, which fails the check.*${again.head.slice(0, 7)}`, 's');
    expect(await comments()).toMatchObject([{ id: comment.id, body: expect.stringMatching(updated) }]);

    const third = await act.runAction(inputs, await push(project({ greeting })));
    expect([third.code, await comments()]).toMatchObject([
      0,
      [{ id: comment.id, body: expect.stringMatching(/all clear/) }],
    ]);
  });

  test("a script that is renamed, but not in the README, fails at the README's line", async () => {
    const { push, comments } = await host('acme/documented');
    const run = await act.runAction({ comment: true }, await push(project({}, { compile: 'true' })));
    expect([run.code, run.outputs.verdict]).toEqual([1, 'failed']);
    expect(annotations(run, 'error')).toMatchObject([
      {
        properties: { file: 'README.md', line: lineOf(README, 'npm run build') },
        data: expect.stringMatching(/build/),
      },
    ]);
    expect(await comments()).toMatchObject([{ body: expect.stringMatching(/breaks setup.*README\.md:7/s) }]);
  });

  test('the legs of a matrix keep a comment each, and the reusable workflow one for all', async () => {
    const { api, push, comments } = await host('acme/matrix');
    const pull = await push({ 'one.txt': '', 'two.txt': '' });
    const steps = [{ uses: ACTION, with: { scenario: 'one', comment: true } }];
    await act.runWorkflow(
      { check: { 'runs-on': 'ubuntu-latest', strategy: { matrix: { node: [20, 22] } }, steps } },
      pull,
    );
    expect(await comments()).toHaveLength(2);

    await api.call('serveUploads', act.artifactFolder);
    const { files, env } = callable();
    const firstrun = { uses: './.github/workflows/firstrun.yml', with: { comment: true } };
    const run = await act.runWorkflow({ firstrun }, { ...pull, files, env: { ...pull.env, ...env } });
    const [{ body }, ...more] = (await comments()).slice(2);
    expect([run.code, more]).toEqual([0, []]);
    for (const name of ['one', 'two']) expect(body).toContain(`\`${name}\` passed: fixed by this change`);
  });
});
