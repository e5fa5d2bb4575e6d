import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { cliJson } from '../support/cli.ts';
import { MANAGER_PACKAGES, makeJsProject } from '../support/js-project.ts';
import { startRegistry } from '../support/registry.ts';
import { commit, git } from '../support/repo.ts';
import { scratch } from '../support/scratch.ts';

const SLOW_MS = 300_000;
const FILES = {
  'packages/words/index.js': "module.exports = require('greeting') + ' world';\n",
  'build.js': "require('fs').writeFileSync('built.txt', require('shout')(require('words')));\n",
  'check.js': `console.log('built:', require('fs').readFileSync('built.txt', 'utf8'));
console.log('run by:', process.env.npm_config_user_agent);\n`,
};

let registry;
beforeAll(async () => {
  registry = await startRegistry({ uplink: MANAGER_PACKAGES });
  await registry.publish({ name: 'greeting' }, { 'index.js': "module.exports = 'hello';" });
  await registry.publish({ name: 'shout' }, { 'index.js': 'module.exports = (text) => text.toUpperCase();' });
  await registry.publish({ name: 'latecomer' }, { 'index.js': '' });
});
afterAll(() => registry.close());

const run = (project, env) => cliJson(['run', project.repo, '--allow', 'install,build,test'], { env });
const outcomes = ({ steps }) => steps.map(({ id, status, excerpt }) => [id, status, ...(excerpt ?? [])]);

describe.each([
  ['npm', '1.0.0', 'npm ci', /Missing: latecomer@1\.0\.0 from lock file/],
  ['pnpm', 'workspace:*', 'pnpm install --frozen-lockfile', /ERR_PNPM_OUTDATED_LOCKFILE/],
  ['yarn-classic', '1.0.0', 'yarn install --frozen-lockfile', /lockfile needs to be updated/],
  ['yarn-berry', 'workspace:*', 'yarn install --immutable', /lockfile would have been modified/],
  ['bun', 'workspace:*', 'bun install --frozen-lockfile', /lockfile is frozen/],
])('%s', (kind, link, install, complaint) => {
  const workspace = () =>
    makeJsProject(kind, {
      registry,
      dependencies: { shout: '^1.0.0', words: link },
      manifest: { scripts: { build: 'node build.js', test: 'node check.js' } },
      members: { 'packages/words': { name: 'words', dependencies: { greeting: '^1.0.0' } } },
      files: FILES,
    });

  test(
    'is fetched in its declared version, and installs, builds and tests a workspace',
    async () => {
      const project = await workspace();
      const { manager, version } = project;
      const HOME = scratch({ '.npmrc': `registry=${registry.url}/\n` });
      const { code, scenario, step, log } = await run(project, { HOME });

      expect(outcomes(scenario)).toEqual(['install', 'build', 'test'].map((id) => [id, 'passed']));
      expect(code).toBe(0);
      expect(step('install').command).toBe(install);
      // The manager is downloaded while the review goes on.
      expect([step('install').notReviewed, scenario.reviewed.length]).toEqual([undefined, 1]);
      expect(log('test')).toContain('built: HELLO WORLD');
      expect(log('test')).toContain(`run by: ${manager}/${version} `);
      expect(scenario).toMatchObject({ verdict: 'passed', manager, managerVersion: version, dependencyNetwork: true });
      expect(scenario.network.hostGroups).toEqual(['npm']);
      expect(reached(scenario)).toEqual([`install ${registry.port} npm allowed`]);
    },
    SLOW_MS,
  );

  test(
    'fails on a stale lockfile',
    async () => {
      const project = await workspace();
      const dependencies = { ...project.manifest.dependencies, latecomer: '^1.0.0' };
      commit(project.repo, { 'package.json': { ...project.manifest, dependencies } });
      const { code, scenario, step } = await run(project, project.envWithManager);

      expect(scenario).toMatchObject({ verdict: 'failed', managerVersion: project.version });
      expect(scenario.steps.map(({ status }) => status)).toEqual(['failed', 'blocked', 'blocked']);
      expect(step('install').excerpt.join('\n')).toMatch(complaint);
      expect(code).toBe(1);
    },
    SLOW_MS,
  );
});

test.each([
  ['yarn-classic', '1.22.19'],
  ['yarn-berry', '3.1.1'],
])(
  "%s %s resolves from the runner's registry where no lockfile names one",
  async (kind, version) => {
    const project = await makeJsProject(kind, { registry, version, dependencies: { greeting: '^1.0.0' } });
    git(project.repo, 'rm', project.lockfile);
    commit(project.repo);
    const { scenario } = await run(project, project.envWithManager);

    expect(outcomes(scenario)).toEqual([['install', 'passed']]);
    expect(scenario.managerVersion).toBe(version);
    expect(reached(scenario)).toEqual([`install ${registry.port} npm allowed`]);
  },
  SLOW_MS,
);

/** What the steps connected to, whichever of their processes did. */
function reached({ network }) {
  const own = network.connections.filter(({ step }) => step !== 'review');
  return [...new Set(own.map(({ step, port, group, decision }) => `${step} ${port} ${group} ${decision}`))];
}
