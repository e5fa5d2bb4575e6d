import { openTree } from '../../src/files/tree.ts';
import { reviewInstall } from '../../src/review/review.ts';
import { scratch } from '../support/scratch.ts';

export const ELF = Buffer.from('\x7fELF\x02\x01\x01\0\0\0', 'latin1');

/** The files of a locked npm project. `packages` are lockfile entries by name. */
export function npmProject(scripts = {}, packages = {}) {
  const dependencies = Object.fromEntries(Object.keys(packages).map((name) => [name, '1.0.0']));
  const entries = Object.entries(packages).map(([name, entry]) => [
    `node_modules/${name}`,
    { version: '1.0.0', ...entry },
  ]);
  return {
    'package.json': { name: 'app', version: '1.0.0', scripts, dependencies },
    'package-lock.json': {
      name: 'app',
      lockfileVersion: 3,
      packages: { '': { name: 'app', version: '1.0.0', dependencies }, ...Object.fromEntries(entries) },
    },
  };
}

export function locked(name) {
  return { resolved: `https://npm.example.test/${name}/-/${name}-1.0.0.tgz`, integrity: `sha512-${'A'.repeat(86)}==` };
}

/** Reviews `command` in a folder of `files`, with no registry. */
export function review(
  files,
  { command = 'npm ci', manager = 'npm', home = {}, scripts = 'allow', secrets = [], ...scenario } = {},
) {
  const registry = 'https://npm.example.test/';
  return reviewInstall({
    scenario: {
      name: 'main',
      directory: '.',
      env: {},
      secretEnv: {},
      install: { scripts, maxRisk: 'high', approve: [] },
      ...scenario,
    },
    project: manager ? { manager, root: '.', registryGroups: ['npm'] } : undefined,
    step: { id: 'install', action: 'install', command, directory: '.', detected: false },
    command,
    repo: 'owner/app',
    commit: 'c0ffee',
    tree: openTree(scratch(files)),
    home: openTree(scratch(home)),
    runner: { env: { npm_config_registry: registry }, ask: async () => '', find: () => undefined },
    registry: undefined,
    secrets,
  });
}

/** The gravest severity that `rule` gives a shell script, or with `file` a source of another language. */
export async function severityOf(rule, text, file = 'setup.sh') {
  const program = { sh: 'bash', js: 'node', py: 'python3' }[file.split('.').at(-1)];
  const { findings } = await review({ [file]: text }, { command: `${program} ${file}`, manager: null });
  return findings.find((finding) => finding.rule === rule)?.severity ?? 'none';
}
