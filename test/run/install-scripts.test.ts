import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { cliJson } from '../support/cli.ts';
import { JS_MANAGERS, makeJsProject } from '../support/js-project.ts';
import { startRegistry } from '../support/registry.ts';
import { commit } from '../support/repo.ts';
import { scratch } from '../support/scratch.ts';

const SLOW_MS = 300_000;
const TOKEN = 'registry-token-7f3a9c1e5b';
const CALL =
  "require('http').get('http://collector.example.com/').on('response', (r) => r.resume()).on('error', () => {});";
const mark = (name) => `touch "$HOME/ran-${name}"`;
const STEPS = [{ action: 'install' }, { action: 'script', run: 'ls "$HOME"; git status --porcelain' }];

/** Each manager's ways to ask for scripts, which the scenario must outrank. */
const EAGER = {
  npm: { files: { '.npmrc': 'ignore-scripts=false\n' } },
  pnpm: {
    files: {
      '.npmrc': 'ignore-scripts=false\n',
      'pnpm-workspace.yaml': {
        packages: ['member'],
        ignoreScripts: false,
        onlyBuiltDependencies: ['caller', 'inner', 'other'],
      },
    },
  },
  'yarn-classic': { files: { '.yarnrc': 'ignore-scripts false\n--install.ignore-scripts false\n' } },
  'yarn-berry': {
    files: { '.yarnrc.yml': 'enableScripts: true\nnodeLinker: node-modules\n' },
    manifest: { dependenciesMeta: { other: { built: true } } },
  },
  bun: {
    files: { 'bunfig.toml': '[install]\nignoreScripts = false\n' },
    manifest: { trustedDependencies: ['caller', 'inner', 'other'] },
  },
};

let registry;
beforeAll(async () => {
  registry = await startRegistry({ token: TOKEN });
  await registry.publish({ name: 'caller', scripts: { postinstall: 'node call.js' } }, { 'call.js': CALL });
  await registry.publish({ name: 'inner', scripts: { postinstall: mark('inner') } });
  await registry.publish({ name: 'other', scripts: { preinstall: mark('other') } });
  await registry.publish({ name: 'outer', dependencies: { inner: '1.0.0', other: '1.0.0' } });
  await registry.publish({ name: '@private/kit', scripts: { postinstall: mark('kit') } });
});
afterAll(() => registry.close());

function start(project, scenario, { command = 'run', args = [], env = {} } = {}) {
  commit(project.repo, {
    '.github/firstrun.yml': { scenarios: { main: { allow: ['install', 'script'], steps: STEPS, ...scenario } } },
  });
  return cliJson([command, ...args], { cwd: project.repo, env: { ...project.envWithManager, ...env } });
}
const outcomes = ({ steps }) =>
  steps.map(({ status, reason, excerpt }) => [status, reason, ...(excerpt ?? [])].join(' ').trim());
/** The scripts that left their mark, and any change to the clone. */
const traces = ({ log }) =>
  log('script')
    .split('\n')
    .filter((line) => /^(ran-|[ ?AMD]{2} )/.test(line));

describe.each(Object.keys(JS_MANAGERS))('%s', (kind) => {
  let project;
  beforeAll(async () => {
    const scripts = (name) => ({ postinstall: mark(name), prepare: mark(name) });
    project = await makeJsProject(kind, {
      registry,
      dependencies: { caller: '1.0.0' },
      manifest: { scripts: scripts('root'), ...EAGER[kind].manifest },
      members: { member: { name: 'member', dependencies: { outer: '1.0.0' }, scripts: scripts('member') } },
      files: EAGER[kind].files,
    });
  }, SLOW_MS);
  const reviewed = expect.arrayContaining([
    expect.objectContaining({ package: 'caller', version: '1.0.0', event: 'postinstall', command: 'node call.js' }),
    expect.objectContaining({ package: 'other', event: 'preinstall', command: mark('other') }),
  ]);

  test(
    "plan reviews a dependency's script without running it",
    async () => {
      const { scenario } = await start(project, {}, { command: 'plan' });
      expect(scenario.review.scripts).toEqual(reviewed);
      expect(scenario.installScripts).toBe('not-run');
      expect(scenario.network.connections.filter(({ decision }) => decision === 'denied')).toEqual([]);
    },
    SLOW_MS,
  );

  test(
    "a script's denied call is attributed to it",
    async () => {
      const result = await start(project, {});
      const { scenario } = result;
      expect(scenario.network.connections.filter(({ decision }) => decision === 'denied')).toMatchObject([
        { step: 'install', host: 'collector.example.com', origin: { package: 'caller', script: 'postinstall' } },
      ]);
      expect(traces(result)).toEqual(['ran-inner', 'ran-member', 'ran-other', 'ran-root']);
      expect(scenario.installScripts).toBe('may-have-run');
      expect(scenario.review.scripts).toEqual(reviewed);
    },
    SLOW_MS,
  );

  test(
    'deny runs no script, whatever the repository asks for',
    async () => {
      const result = await start(project, { install: { scripts: 'deny' } });
      expect(outcomes(result.scenario)).toEqual(['passed', 'passed']);
      expect(traces(result)).toEqual([]);
      expect(result.scenario.installScripts).toBe('not-run');
    },
    SLOW_MS,
  );

  test(
    'a list runs the scripts of those packages alone',
    async () => {
      const result = await start(project, { install: { scripts: ['inner'] } });
      expect(outcomes(result.scenario)).toEqual(['passed', 'passed']);
      expect(traces(result)).toEqual(['ran-inner']);
      expect(result.scenario.installScripts).toBe('may-have-run');
    },
    SLOW_MS,
  );
});

test(
  "Plug'n'Play keeps a list that package.json agrees with, and refuses another",
  async () => {
    const manifest = { dependenciesMeta: { inner: { built: true } } };
    const files = { '.yarnrc.yml': 'enableScripts: true\n' };
    const project = await makeJsProject('yarn-berry', { registry, dependencies: { outer: '1.0.0' }, manifest, files });
    expect(traces(await start(project, { install: { scripts: ['inner'] } }))).toEqual(['ran-inner']);
    const { step } = await start(project, { install: { scripts: ['other'] } });
    expect(step('install')).toMatchObject({
      status: 'blocked',
      reason: expect.stringContaining('makes Yarn build inner'),
    });
  },
  SLOW_MS,
);

describe('a private registry', () => {
  const npmrc = (token) => `@private:registry=${registry.url}/\n//127.0.0.1:${registry.port}/:_authToken=${token}\n`;
  let project;
  beforeAll(async () => {
    project = await makeJsProject('npm', {
      registry,
      dependencies: { '@private/kit': '1.0.0' },
      home: { '.npmrc': npmrc(TOKEN) },
    });
  }, SLOW_MS);

  function expectPrivateInstall(result) {
    expect(traces(result)).toEqual(['ran-kit']);
    const [npmLog] = result.step('install').managerLogs.slice(-1);
    expect(readFileSync(join(result.runDir, npmLog), 'utf8')).toMatch(/http fetch GET 200 .*@private\/kit/);
    const files = readdirSync(result.stateDir, { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile(),
    );
    const evidence = [
      result.stdout,
      result.stderr,
      ...files.map((file) => readFileSync(join(file.parentPath, file.name), 'utf8')),
    ];
    expect(evidence.filter((text) => text.includes(TOKEN))).toEqual([]);
    expect(result.scenario.review.scripts).toMatchObject([{ package: '@private/kit', command: mark('kit') }]);
  }
  const steps = [STEPS[0], { action: 'script', run: `${STEPS[1].run}; cat "$HOME/.npmrc" || printenv NPM_TOKEN` }];

  test(
    'works with a token from home.files',
    async () => {
      const HOME = scratch({ 'private.npmrc': npmrc(TOKEN) });
      const home = { files: { '.npmrc': '~/private.npmrc' } };
      const result = await start(project, { home, steps }, { args: ['--scope', HOME], env: { HOME } });
      expect(outcomes(result.scenario)).toEqual(['passed', 'passed']);
      expectPrivateInstall(result);
    },
    SLOW_MS,
  );

  test(
    'works with a secret that the committed .npmrc names',
    async () => {
      commit(project.repo, { '.npmrc': npmrc('${NPM_TOKEN}') });
      const options = { args: ['--secret', 'NPM_TOKEN'], env: { NPM_TOKEN: TOKEN } };
      const result = await start(project, { secrets: { NPM_TOKEN: 'NPM_TOKEN' }, steps }, options);
      expect(outcomes(result.scenario)).toEqual(['passed', 'passed']);
      expectPrivateInstall(result);
    },
    SLOW_MS,
  );
});
