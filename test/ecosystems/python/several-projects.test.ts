import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { runScenario } from '../../support/cli.ts';
import { startPythonIndex } from '../../support/python-index.ts';
import { toolchainEnv } from '../../support/toolchain-env.ts';
import { describeWith } from '../../support/tools.ts';

const SLOW_MS = 300_000;
const REPORT = `import importlib.util, os, sys, unittest
class It(unittest.TestCase):
    def test_it(self):
        print("greeting:", importlib.util.find_spec("greeting") is not None)
        print("own environment:", os.environ.get("VIRTUAL_ENV") == sys.prefix)
        print("offline:", "UV_OFFLINE" in os.environ)
`;

let server;
beforeAll(async () => (server = await startPythonIndex()));
afterAll(() => server.close());

describeWith(['python3', 'uv'], 'several Python projects', () => {
  test(
    "get none of each other's packages or variables",
    async () => {
      const files = {
        'api/requirements.txt': 'greeting',
        'cli/pyproject.toml': '[project]\nname = "cli"\nversion = "1"\n[tool.uv]\npackage = false\n',
        'worker/requirements.txt': '',
        ...Object.fromEntries(['api', 'cli', 'worker'].map((folder) => [`${folder}/test_it.py`, REPORT])),
      };
      const env = { ...toolchainEnv, PIP_INDEX_URL: server.index };
      const { scenario, log } = await runScenario({ allow: ['install', 'test'] }, { files, env });

      const tests = scenario.steps.filter(({ action }) => action === 'test');
      expect(tests.map(({ id, directory }) => [directory, ...(log(id).match(/[a-z ]+(?=: True)/g) ?? [])])).toEqual([
        ['api', 'greeting', 'own environment'],
        ['cli', 'own environment', 'offline'],
        ['worker', 'own environment'],
      ]);
    },
    SLOW_MS,
  );
});
