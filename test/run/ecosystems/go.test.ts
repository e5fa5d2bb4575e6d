import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { cliJson, scenarioRepo } from '../../support/cli.ts';
import { startIndexServer, zip } from '../../support/index-server.ts';
import { scratch } from '../../support/scratch.ts';
import { lockWith } from '../../support/toolchain-env.ts';
import { describeWith } from '../../support/tools.ts';

const SLOW_MS = 600_000;
const MODULE = 'example.test/greeting';

describeWith(['go'], 'Go', () => {
  let server;
  beforeAll(async () => {
    server = await startIndexServer();
    const mod = `module ${MODULE}\n\ngo 1.21\n`;
    const files = {
      [`${MODULE}@v1.0.0/go.mod`]: mod,
      [`${MODULE}@v1.0.0/word.go`]: 'package greeting\n\nconst Word = "hello"\n',
    };
    const answers = {
      list: 'v1.0.0\n',
      'v1.0.0.info': '{"Version":"v1.0.0"}',
      'v1.0.0.mod': mod,
      'v1.0.0.zip': zip(files),
    };
    for (const [name, body] of Object.entries(answers)) server.routes.set(`/${MODULE}/@v/${name}`, body);
  });
  afterAll(() => server.close());

  test(
    "downloads from the runner's proxy, then builds and tests offline",
    async () => {
      const cwd = scenarioRepo(
        { allow: ['install', 'build', 'test'], install: { scripts: 'deny' } },
        {
          'go.mod': `module example.test/app\n\ngo 1.21\n\nrequire ${MODULE} v1.0.0\n`,
          'app.go': `package app\n\nimport "${MODULE}"\n\nconst Word = greeting.Word\n`,
          'app_test.go':
            'package app\n\nimport "testing"\n\nfunc TestWord(t *testing.T) {\n\tif Word != "hello" {\n\t\tt.Fail()\n\t}\n}\n',
        },
      );
      await lockWith(['go', 'mod', 'tidy'], cwd, { GOPROXY: server.url, GOSUMDB: 'off', GOFLAGS: '-modcacherw' });
      const HOME = scratch({ '.config/go/env': `GOPROXY=${server.url}\nGOSUMDB=off\n` });
      const { scenario, log } = await cliJson(['run'], { cwd, env: { HOME } });

      expect(scenario.steps.map(({ command, status, excerpt }) => [command, status, ...(excerpt ?? [])])).toEqual(
        ['go mod download', 'go build ./...', 'go test ./...'].map((command) => [command, 'passed']),
      );
      expect(log('test')).toMatch(/ok\s+example.test\/app/);
      expect(scenario).toMatchObject({ manager: 'go', installScripts: 'not-run', review: { scripts: [] } });
      expect(scenario.review.findings.map(({ rule }) => rule)).not.toContain('missing-integrity');
      expect(scenario.network.connections).toMatchObject([{ step: 'install', group: 'go', decision: 'allowed' }]);
    },
    SLOW_MS,
  );
});
