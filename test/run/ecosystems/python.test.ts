import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { cliJson, scenarioRepo } from '../../support/cli.ts';
import { selfBuilding, startPythonIndex } from '../../support/python-index.ts';
import { scratch } from '../../support/scratch.ts';
import { lockWith, toolchainEnv } from '../../support/toolchain-env.ts';
import { describeWith } from '../../support/tools.ts';

const SLOW_MS = 300_000;
const allow = ['install', 'build', 'test'];
const unitTest = (...modules) => ({
  'test_it.py': `import unittest, ${modules.join(', ')}\nclass It(unittest.TestCase):\n    def test_it(self): self.assertEqual(greeting.WORD, "hello")\n`,
});

let server;
beforeAll(async () => (server = await startPythonIndex()));
afterAll(() => server.close());

const run = (cwd, env = { PIP_INDEX_URL: server.index }) => cliJson(['run'], { cwd, env: { ...toolchainEnv, ...env } });
const outcomes = ({ steps }) => steps.map(({ command, status, excerpt }) => [command, status, ...(excerpt ?? [])]);
const builds = ({ review }) => review.scripts.map((script) => `${script.package}: ${script.event}`);
const traffic = ({ network }) => [
  ...new Set(
    network.connections
      .filter(({ step }) => step !== 'review')
      .map(({ step, group, decision }) => `${step} ${group} ${decision}`),
  ),
];

describeWith(['python3'], 'pip', () => {
  test(
    "installs from the runner's index into an environment that written steps have",
    async () => {
      const steps = [
        { action: 'install' },
        { action: 'test' },
        { action: 'build', run: 'python -c "import native"; env' },
      ];
      const files = {
        'requirements.txt': '\uFEFFgreeting==1.0\r\nnative==1.0.0 # built\r\n',
        ...unitTest('greeting', 'native'),
      };
      const HOME = scratch({
        '.config/pip/pip.conf': `[global]\nindex-url: ${server.index.replace('//', '//me:pip-password@')}\n`,
      });
      const { scenario, log } = await run(scenarioRepo({ allow, steps }, files), {
        HOME,
      });

      expect(outcomes(scenario)).toEqual([
        ['pip install -r requirements.txt', 'passed'],
        ['python -m unittest', 'passed'],
        [steps[2].run, 'passed'],
      ]);
      expect(log('build')).toContain(`PIP_INDEX_URL=${server.index}\n`);
      expect(log('build')).toContain('VIRTUAL_ENV=');
      expect(scenario).toMatchObject({ manager: 'pip', installScripts: 'may-have-run' });
      expect(traffic(scenario)).toEqual(['install pypi allowed']);
      expect(builds(scenario)).toEqual(['native: source build']);
    },
    SLOW_MS,
  );

  test(
    'builds only what is listed',
    async () => {
      const repo = (scripts) =>
        scenarioRepo(
          { allow, install: { scripts } },
          { 'requirements.txt': `native==1.0.0 --hash=sha256:${server.hashes.native}\n` },
        );
      const denied = await run(repo('deny'));
      expect(denied.scenario).toMatchObject({ verdict: 'failed', installScripts: 'not-run' });
      expect(denied.log('install')).toContain('No matching distribution found for native');
      expect((await run(repo(['native']))).scenario).toMatchObject({
        verdict: 'passed',
        installScripts: 'may-have-run',
      });
    },
    SLOW_MS,
  );
});

const PROJECTS = {
  async uv(dependencies, install) {
    const repo = scenarioRepo(
      { allow, install },
      { ...selfBuilding('app', dependencies), ...unitTest(...dependencies) },
    );
    await lockWith(['uv', 'lock'], repo, { UV_DEFAULT_INDEX: server.index, UV_PYTHON_DOWNLOADS: 'never' });
    return repo;
  },
  async poetry(dependencies, install, files = {}) {
    const pyproject = `[tool.poetry]\npackage-mode = false\n[tool.poetry.dependencies]\npython = ">=3.8"
${dependencies.map((name) => `${name} = "^1"`).join('\n')}\n[[tool.poetry.source]]\nname = "local"\nurl = "${server.index}"\n`;
    const repo = scenarioRepo(
      { allow, install },
      { 'pyproject.toml': pyproject, ...unitTest(...dependencies), ...files },
    );
    await lockWith(['poetry', 'lock'], repo);
    return repo;
  },
};

for (const [manager, commands, own, complaint] of [
  [
    'uv',
    ['uv sync --locked', 'uv build', 'uv run --no-sync python -m unittest'],
    ['app: source build', 'app: source build'],
    /extra.*--no-build/s,
  ],
  [
    'poetry',
    ['poetry install', 'poetry run python -m unittest'],
    [],
    /Unable to find installation candidates for extra/,
  ],
]) {
  describeWith([manager, 'python3'], manager, () => {
    test(
      'installs from its lockfile, and works offline afterwards',
      async () => {
        const { scenario } = await run(await PROJECTS[manager](['greeting', 'native'], {}));

        expect(outcomes(scenario)).toEqual(commands.map((command) => [command, 'passed']));
        expect(scenario).toMatchObject({
          manager,
          managerVersion: expect.stringMatching(/^\d+\.\d+/),
          installScripts: 'may-have-run',
        });
        expect(traffic(scenario)).toEqual(['install pypi allowed']);
        expect(builds(scenario)).toEqual([own, 'native: source build'].flat());
        expect(scenario.review.risk).not.toBe('high');
      },
      SLOW_MS,
    );

    test(
      'installs wheels with scripts denied',
      async () => {
        const { scenario } = await run(await PROJECTS[manager](['greeting'], { scripts: 'deny' }));
        expect(scenario).toMatchObject({ verdict: 'passed', installScripts: 'not-run' });
      },
      SLOW_MS,
    );

    test(
      'builds only what is listed',
      async () => {
        const attempt = async (scripts) => run(await PROJECTS[manager](['greeting', 'native', 'extra'], { scripts }));
        for (const scripts of ['deny', ['native']]) {
          const { scenario, log } = await attempt(scripts);
          expect(scenario.verdict).toBe('failed');
          expect(log('install')).toMatch(complaint);
        }
        expect((await attempt(['native', 'extra'])).scenario.verdict).toBe('passed');
      },
      SLOW_MS,
    );
  });
}

describeWith(['poetry', 'python3'], 'poetry.toml', () => {
  test(
    'cannot have a package built when scripts are denied',
    async () => {
      const files = { 'poetry.toml': '[installer]\nno-binary = ["native"]\n' };
      const { scenario, log } = await run(await PROJECTS.poetry(['greeting', 'native'], { scripts: 'deny' }, files));
      expect(scenario).toMatchObject({ verdict: 'failed', installScripts: 'not-run' });
      expect(log('install')).toContain('Unable to find installation candidates for native');
    },
    SLOW_MS,
  );
});
