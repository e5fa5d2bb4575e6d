import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { startGitHub } from '../../resources/git/github.ts';
import { cliJson, scenarioRepo } from '../../support/cli.ts';
import { startIndexServer } from '../../support/index-server.ts';
import { git, makeRepo } from '../../support/repo.ts';
import { lockWith } from '../../support/toolchain-env.ts';
import { describeWith } from '../../support/tools.ts';

const MODULE = 'github.com/acme/greeting';

describeWith(['go'], "Go's git dependencies", () => {
  let github;
  let proxy;
  let library;
  beforeAll(async () => {
    library = makeRepo({
      'go.mod': `module ${MODULE}\n\ngo 1.21\n`,
      'word.go': 'package greeting\n\nconst Word = "hello"\n',
    });
    git(library, 'tag', 'v1.0.0');
    github = await startGitHub({ 'acme/greeting': library });
    // It answers 404, as a public proxy does for a private module.
    proxy = await startIndexServer();
  });
  afterAll(() => Promise.all([github.close(), proxy.close()]));

  async function run(settings) {
    const cwd = scenarioRepo(
      { allow: ['install', 'build'], ...settings },
      {
        'go.mod': `module example.test/app\n\ngo 1.21\n\nrequire ${MODULE} v1.0.0\n`,
        'app.go': `package app\n\nimport "${MODULE}"\n\nconst Word = greeting.Word\n`,
      },
    );
    await lockWith(['go', 'mod', 'tidy'], cwd, {
      GOPRIVATE: MODULE,
      GOFLAGS: '-modcacherw',
      GIT_CONFIG_COUNT: '1',
      GIT_CONFIG_KEY_0: `url.file://${library}.insteadOf`,
      GIT_CONFIG_VALUE_0: `https://${MODULE}`,
    });
    const env = { ...github.env, GOPROXY: `${proxy.url},direct` };
    return (await cliJson(['run', '--scope', 'acme/greeting'], { cwd, env })).scenario;
  }

  test.each([
    ['where the proxy lacks it', {}],
    ['with GOPRIVATE', { GOPRIVATE: 'github.com/acme' }],
  ])('a module comes from the listed repository %s', async (_, env) => {
    const scenario = await run({ clone: ['acme/greeting'], env });
    expect(scenario.steps.flatMap(({ excerpt = [] }) => excerpt)).toEqual([]);
    expect(scenario.proved).toEqual(['install', 'build']);
    expect(scenario.network.connections.filter(({ group }) => group !== 'go')).toEqual([]);
  });

  test('one that is not listed is a denial with its fix', async () => {
    const scenario = await run({});
    expect(scenario.failure.kind).toBe('policy');
    const grant = { action: 'install', host: 'github.com' };
    expect(scenario.network.connections).toContainEqual(expect.objectContaining({ decision: 'denied', grant }));
  });
});
