import { execFile, execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, renameSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { ToolStore } from '../../src/evidence/tool-store.ts';
import { restoreTool, saveTool } from '../../src/machine/remote-tools.ts';
import { cli, cliJson, scenarioRepo, startCli } from '../support/cli.ts';
import { startIndexServer } from '../support/index-server.ts';
import { listenOnLoopback } from '../support/loopback.ts';
import { startRegistry } from '../support/registry.ts';
import { dist, scratch } from '../support/scratch.ts';
import { CONDA_FORGE, describeWith, NETWORK_ENV } from '../support/tools.ts';
import { startNodeMirror } from './node-mirror.ts';

const SLOW_MS = 600_000;
const PINNED = { '.nvmrc': '12\n' };
const scenario = (keys = {}, run = 'node --version') => ({
  allow: ['install', 'script'],
  steps: [{ action: 'script', run }],
  ...keys,
});

describeWith(['bwrap'], 'a toolchain that the runner lacks', () => {
  let npm;
  let mirror;
  let first;
  const storeOf = (stateDir) => join(stateDir, 'tools/enforced');
  const foldersIn = (stateDir) => readdirSync(storeOf(stateDir)).filter((name) => name.startsWith('node.'));
  const envWith = (env = {}) => ({
    npm_config_registry: npm.url,
    MISE_NODE_MIRROR_URL: `${mirror.url}/`,
    FIRSTRUN_TOOL_SOURCES: 'official',
    ...env,
  });
  /** A state folder that has only mise, which takes a while to download. */
  const stateWithMise = () => {
    const stateDir = scratch();
    mkdirSync(storeOf(stateDir), { recursive: true });
    const mise = readdirSync(storeOf(first.stateDir)).filter((name) => name.startsWith('mise'));
    execFileSync('cp', ['-al', ...mise, storeOf(stateDir)], { cwd: storeOf(first.stateDir) });
    return stateDir;
  };
  const run = (keys, files = PINNED, { env, command = 'run', stateDir = stateWithMise() } = {}) =>
    cliJson([command], { cwd: scenarioRepo(keys, files), env: envWith(env), stateDir });
  const codes = (result) => result.scenario.notices.map(({ code }) => code);

  beforeAll(async () => {
    [npm, mirror] = await Promise.all([
      startRegistry({ uplink: ['@jdxcode/*'] }),
      startNodeMirror(['12.22.1', '12.20.0', '10.24.1']),
    ]);
    first = await run(scenario(), PINNED, { stateDir: scratch() });
  }, SLOW_MS);
  afterAll(() => Promise.all([npm.close(), mirror.close()]));

  test('is fetched through the gate, and is in the evidence', () => {
    expect(first.scenario).toMatchObject({
      verdict: 'passed',
      tools: [{ name: 'node', version: '12.22.1', source: 'official', declaredIn: '.nvmrc', fetch: 'done' }],
      dependencyNetwork: true,
    });
    expect(first.log('script')).toContain('v12.22.1');
    const reached = first.scenario.network.connections.map(({ step, port, decision }) => `${step} ${port} ${decision}`);
    expect(new Set(reached)).toEqual(new Set([`toolchains ${npm.port} allowed`, `toolchains ${mirror.port} allowed`]));
  });

  test('is the one that each project pins', async () => {
    const project = (folder, version) => ({ [`${folder}/package.json`]: {}, [`${folder}/.nvmrc`]: version });
    const steps = ['new', 'old'].map((id) => ({ id, action: 'script', directory: id, run: 'node --version' }));
    const { log } = await run(scenario({ steps }), { ...project('new', '12'), ...project('old', '10') });
    expect([log('new'), log('old')]).toEqual([
      expect.stringContaining('v12.22.1'),
      expect.stringContaining('v10.24.1'),
    ]);
  });

  test('is kept for the next run, which cannot change it', async () => {
    const keys = scenario({}, 'node --version; ! touch "$(readlink -f "$(command -v node)")"');
    const again = await run(keys, PINNED, { stateDir: first.stateDir });
    expect(again.scenario).toMatchObject({ verdict: 'passed', dependencyNetwork: false, network: { connections: [] } });
    expect(again.log('script')).toMatch(/v12.22.1\n.*Read-only file system/);
  });

  test("gives node-gyp its headers, unless the repository's are another runtime's", async () => {
    const nodedir = async (files) =>
      (await run(scenario({}, 'echo "[$npm_config_nodedir]"'), files, { stateDir: first.stateDir })).log('script');
    expect(await nodedir(PINNED)).toContain('[/firstrun/toolchains/node.');
    expect(await nodedir({ ...PINNED, '.npmrc': 'target=33.0.0' })).toContain('[]');
  });

  test('is named in every view', async () => {
    const { stateDir, record } = first;
    const view = async (...flags) => (await cli(['report', record.runId, ...flags], { stateDir })).stdout;
    expect(await view()).toContain('Tools: node 12.22.1 for .nvmrc (fetched from its makers).');
    expect(await view('--format', 'markdown')).toMatch(/node \| 12\.22\.1 \| fetched from its makers/);
  });

  test('is not fetched by a plan, which says that a run would', async () => {
    const { scenario: planned } = await run(scenario(), PINNED, { command: 'plan', stateDir: scratch() });
    expect(planned).toMatchObject({ tools: [{ version: '12', fetch: 'planned' }], network: { connections: [] } });
  });

  test.each([
    ['`install` is not allowed', { allow: ['script'] }],
    ['the scenario says `toolchains: runner`', { toolchains: 'runner' }],
  ])("gives way to the runner's, with a warning, where %s", async (_, keys) => {
    const result = await run(scenario(keys), PINNED, { stateDir: first.stateDir });
    expect(result.scenario).toMatchObject({ tools: [{ source: 'runner' }], network: { connections: [] } });
    expect(codes(result)).toEqual(['node-mismatch']);
    expect(result.log('script')).not.toContain('v12');
  });

  test('gives way to the one that the workflow has set up', async () => {
    const cache = scratch({ 'node/18.1.0/x64/bin/node': '#!/bin/sh\necho v18.1.0\n' });
    const env = { RUNNER_TOOL_CACHE: cache, PATH: `${cache}/node/18.1.0/x64/bin:${process.env.PATH}` };
    const result = await run(scenario(), PINNED, { env });
    expect(result.scenario.tools).toMatchObject([{ version: '18.1.0', source: 'runner' }]);
    expect(result.log('script')).toContain('v18.1.0');
  });

  test('is the nearest version where the source lacks the exact one', async () => {
    const result = await run(scenario(), { '.tool-versions': 'nodejs 12.22.0\n' });
    expect(result.scenario.notices).toMatchObject([
      { code: 'nearest-version', message: expect.stringContaining('The steps get the nearest, 12.22.1') },
    ]);
  });

  test.each([
    ['echo "Required version 12.22.0 does not match"; false', 'missing-tool'],
    ['false', 'repository'],
  ])('as the nearest version, is to blame only where the step misses the exact one: %s', async (command, kind) => {
    const files = { '.nvmrc': '12.22.0\n', 'check.sh': command };
    expect((await run(scenario({}, 'sh check.sh'), files)).scenario.failure.kind).toBe(kind);
  });

  test('is not blamed on the repository where it cannot be fetched', async () => {
    const files = { '.nvmrc': '14\n', 'package.json': { scripts: { test: 'exit 1' } } };
    const { scenario: result } = await run({ allow: ['install', 'test'], steps: ['test'] }, files);
    expect(result.failure).toEqual({
      kind: 'missing-tool',
      cause: 'tool-version',
      evidence: expect.stringContaining('asks for node 14'),
    });
    expect(result.notices.find(({ code }) => code === 'node-mismatch').help).toContain('official: it has no 14');
  });

  test("comes without the repository's mise hooks, variables and tasks", async () => {
    const hook = 'touch /firstrun/home/hooked hooked';
    const settings = `[tools]\nnode = { version = "10", postinstall = "${hook}" }\n[env]\nHOOKED = "1"\n[hooks]\npreinstall = "exit 1"\n`;
    const result = await run(scenario({}, 'node --version; test -z "$HOOKED"'), { 'mise.toml': settings });
    expect(result.scenario).toMatchObject({ verdict: 'passed', changes: { files: [], home: [] } });
    expect(result.log('script')).toContain('v10.24.1');
  });

  test('is stored once by runs that fetch it at the same time', async () => {
    const stateDir = stateWithMise();
    const results = await Promise.all([1, 2, 3].map(() => run(scenario(), PINNED, { stateDir })));
    for (const result of results) expect(result.log('script')).toContain('v12.22.1');
    expect(foldersIn(stateDir)).toHaveLength(1);
  });

  test('is fetched anew after a kill in mid-download, whose remains are removed', async () => {
    const stateDir = stateWithMise();
    const stalling = await listenOnLoopback(
      createServer((request, response) => {
        if (!request.url.endsWith('.tar.gz')) return response.end(mirror.routes.get(request.url));
        response.writeHead(200, { 'content-length': 1000 }).write('part', () => killed.child.kill('SIGKILL'));
      }),
    );
    const env = envWith({ MISE_NODE_MIRROR_URL: `${stalling.url}/` });
    const killed = startCli(['run'], { cwd: scenarioRepo(scenario(), PINNED), env, stateDir });
    expect((await killed.done.finally(stalling.close)).signal).toBe('SIGKILL');
    const [remains] = foldersIn(stateDir);

    expect((await run(scenario(), PINNED, { stateDir })).log('script')).toContain('v12.22.1');
    expect(existsSync(join(storeOf(stateDir), remains))).toBe(false);
  });

  /** With a state folder that has no room for mise. */
  const runOnSmallDisk = (keys, files) =>
    new Promise((resolve) => {
      const mount = 'mount -t tmpfs -o size=20m none "$FIRSTRUN_STATE_DIR" && exec "$@"';
      const command = ['sh', '-c', mount, 'sh', process.execPath, join(dist, 'cli.js'), 'run', '--json'];
      const env = {
        ...envWith({ FIRSTRUN_TOOL_SOURCES: '' }),
        PATH: process.env.PATH,
        HOME: scratch(),
        FIRSTRUN_STATE_DIR: scratch(),
      };
      execFile(
        'unshare',
        ['--map-root-user', '--mount', ...command],
        { cwd: scenarioRepo(keys, files), env },
        (_, stdout) => resolve(JSON.parse(stdout).scenarios[0]),
      );
    });

  test(
    "gives way to the runner's on a full disk, and a failure is then the machine's",
    async () => {
      const passed = await runOnSmallDisk(scenario(), PINNED);
      expect([passed.verdict, codes({ scenario: passed })]).toEqual(['passed', ['node-mismatch', 'tool-store-full']]);
      expect(await runOnSmallDisk(scenario({}, 'node --version | grep v12'), PINNED)).toMatchObject({
        failure: {
          kind: 'infrastructure',
          cause: 'outage',
          evidence: expect.stringMatching(/The disk that .* is full/),
        },
        fixes: [{ summary: expect.stringContaining('Free some space') }],
      });
    },
    SLOW_MS,
  );

  test("as a service's program, ends the run on a full disk, which gets the blame", async () => {
    const keys = { allow: ['install', 'service'], services: { mail: 'mailpit' }, steps: ['service'] };
    expect(await runOnSmallDisk(keys)).toMatchObject({
      verdict: 'crashed',
      code: 'storage',
      help: expect.stringContaining('Free some space'),
      failure: { kind: 'infrastructure' },
    });
  });

  test('is refused from a mise that has another hash', async () => {
    const registry = await startIndexServer();
    const name = `@jdxcode/mise-linux-${process.arch}`;
    const version = readdirSync(storeOf(first.stateDir))
      .find((link) => link.startsWith('mise@'))
      ?.slice(5);
    registry.routes.set(`/${name}/${version}`, JSON.stringify({ dist: { integrity: 'sha512-other' } }));
    registry.routes.set(`/${name}/-/mise-linux-${process.arch}-${version}.tgz`, 'not mise');
    const options = { env: { npm_config_registry: registry.url }, stateDir: scratch() };
    const { scenario: result } = await run(scenario(), PINNED, options).finally(registry.close);
    expect(result.notices).toMatchObject([{ help: expect.stringContaining('does not have the hash') }]);
  });

  test('goes with `clean --all`', async () => {
    const { stateDir } = await run(scenario());
    expect((await cli(['clean', '--all'], { stateDir })).stdout).toContain('tools/node-12.22.1');
    expect(foldersIn(stateDir)).toEqual([]);
  });

  test('serves another machine through the cache that they share', async () => {
    const shelf = scratch();
    const remote = {
      upload: async (key, path) => renameSync(path, join(shelf, key)),
      download: async ([key], path) => (renameSync(join(shelf, key), path), key),
    };
    const link = readdirSync(storeOf(first.stateDir)).find((name) => /^node@[\da-f]{16}$/.test(name));
    const entry = (stateDir) => ({ store: new ToolStore(stateDir, 'enforced'), remote, link });
    await saveTool(entry(first.stateDir), entry(first.stateDir).store.find(link));
    const stateDir = scratch();
    await restoreTool(entry(stateDir));

    const result = await run(scenario(), PINNED, { stateDir });
    expect([result.log('script'), result.scenario.network.connections]).toEqual([
      expect.stringContaining('v12.22.1'),
      [],
    ]);
  });

  describeWith([CONDA_FORGE], 'where its makers do not answer', () => {
    test(
      'comes from conda-forge',
      async () => {
        const empty = await startIndexServer();
        const env = { ...NETWORK_ENV, FIRSTRUN_TOOL_SOURCES: '', MISE_NODE_MIRROR_URL: `${empty.url}/` };
        const keys = scenario({}, 'node -p "process.versions.node"; npm --version');
        const result = await run(keys, { '.nvmrc': '18\n' }, { env }).finally(empty.close);
        expect(result.scenario).toMatchObject({ verdict: 'passed', tools: [{ name: 'node', source: 'conda-forge' }] });
        expect(result.log('script')).toMatch(/^18\.\d+\.\d+$/m);
      },
      SLOW_MS,
    );
  });
});
