import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { startGitHub } from '../../resources/git/github.ts';
import { runScenario } from '../../support/cli.ts';
import { selfBuilding } from '../../support/python-index.ts';
import { makeRepo } from '../../support/repo.ts';
import { toolchainEnv } from '../../support/toolchain-env.ts';
import { describeWith } from '../../support/tools.ts';

const SLOW_MS = 300_000;
const SPEC = 'library @ git+https://github.com/acme/library@main';
const PROJECT = `[project]\nname = "app"\nversion = "1"\nrequires-python = ">=3.8"\ndependencies = ["${SPEC}"]\n`;
const TEST = `import library, unittest
class It(unittest.TestCase):
    def test_it(self): self.assertTrue(library.BUILT)
`;

let github;
beforeAll(async () => (github = await startGitHub({ 'acme/library': makeRepo(selfBuilding('library')) })));
afterAll(() => github.close());

for (const [manager, files] of Object.entries({
  pip: { 'requirements.txt': SPEC },
  uv: { 'pyproject.toml': `${PROJECT}[tool.uv]\npackage = false\n` },
  poetry: { 'pyproject.toml': `${PROJECT}[tool.poetry]\npackage-mode = false\n` },
})) {
  describeWith([manager, 'python3'], manager, () => {
    test(
      'takes a git dependency from the listed repository',
      async () => {
        const { scenario } = await runScenario(
          { allow: ['install', 'test'], clone: ['acme/library'] },
          {
            files: { ...files, 'test_it.py': TEST },
            args: ['--scope', 'acme/library'],
            env: { ...github.env, ...toolchainEnv },
          },
        );
        expect(scenario.steps.flatMap(({ excerpt = [] }) => excerpt)).toEqual([]);
        expect(scenario).toMatchObject({ manager, proved: ['install', 'test'] });
        expect(scenario.network.connections.filter(({ decision }) => decision === 'denied')).toEqual([]);
      },
      SLOW_MS,
    );
  });
}
