import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { cliJson, scenarioRepo } from '../support/cli.ts';
import { sha256, tarball, zip } from '../support/index-server.ts';
import { selfBuilding, startPythonIndex } from '../support/python-index.ts';
import { scratch } from '../support/scratch.ts';
import { lockWith, toolchainEnv } from '../support/toolchain-env.ts';
import { describeWith } from '../support/tools.ts';

const SLOW_MS = 300_000;
const testing = (run) => ({ allow: ['install', 'test'], steps: [{ action: 'install' }, { action: 'test', run }] });

let server;
beforeAll(async () => (server = await startPythonIndex()));
afterAll(() => server.close());

/** For a cold run and a warm one: how often the archive was fetched, and how many packages were restored. */
async function twice(cwd, env, archive) {
  const stateDir = scratch();
  const run = async () => {
    server.requests.length = 0;
    const { scenario } = await cliJson(['run'], { cwd, env: { ...toolchainEnv, ...env }, stateDir });
    expect(scenario.steps.flatMap(({ excerpt }) => excerpt ?? [])).toEqual([]);
    expect(scenario.verdict).toBe('passed');
    return [server.requests.filter((path) => archive.test(path)).length, scenario.cache?.restored];
  };
  return { cold: await run(), warm: await run() };
}

describeWith(['cargo'], 'Cargo', () => {
  test(
    'a warm run downloads no crate',
    async () => {
      const manifest = (name) => `[package]\nname = "${name}"\nversion = "1.0.0"\nedition = "2021"\n`;
      const crate = tarball('plain-1.0.0', { 'Cargo.toml': manifest('plain'), 'src/lib.rs': '' });
      const entry = { name: 'plain', vers: '1.0.0', deps: [], cksum: sha256(crate), features: {}, yanked: false };
      server.routes.set('/index/config.json', JSON.stringify({ dl: `${server.url}/crates` }));
      server.routes.set('/index/pl/ai/plain', JSON.stringify(entry)).set('/crates/plain/1.0.0/download', crate);
      const config = `[source.crates-io]\nreplace-with = "near"\n[source.near]\nregistry = "sparse+${server.url}/index/"\n`;
      const env = { CARGO_HOME: scratch({ 'config.toml': config }) };
      const files = {
        'Cargo.toml': `${manifest('app')}[dependencies]\nplain = "1"\n`,
        'src/lib.rs': 'extern crate plain;',
      };
      const cwd = scenarioRepo(testing('cargo check --offline'), files);
      await lockWith(['cargo', 'generate-lockfile'], cwd, env);
      // The review reads the crate too.
      expect(await twice(cwd, env, /download$/)).toEqual({ cold: [2, undefined], warm: [0, 1] });
    },
    SLOW_MS,
  );
});

describeWith(['go'], 'Go', () => {
  test(
    'a warm run downloads no module',
    async () => {
      const name = 'example.test/greeting';
      const mod = `module ${name}\n\ngo 1.21\n`;
      const source = zip({ [`${name}@v1.0.0/go.mod`]: mod, [`${name}@v1.0.0/word.go`]: 'package greeting\n' });
      for (const [ending, body] of Object.entries({ info: '{"Version":"v1.0.0"}', mod, zip: source }))
        server.routes.set(`/${name}/@v/v1.0.0.${ending}`, body);
      const cwd = scenarioRepo(testing('go list -deps .'), {
        'go.mod': `module example.test/app\n\ngo 1.21\n\nrequire (\n${name} v1.0.0\nexample.test/own v0.0.0\n)\n\nreplace example.test/own => ./own\n`,
        'app.go': `package app\n\nimport _ "${name}"\nimport _ "example.test/own"\n`,
        'own/go.mod': 'module example.test/own\n\ngo 1.21\n',
        'own/own.go': 'package own\n',
      });
      const env = { GOPROXY: server.url, GOSUMDB: 'off' };
      await lockWith(['go', 'mod', 'tidy'], cwd, { ...env, GOFLAGS: '-modcacherw' });
      expect(await twice(cwd, env, /\.zip$/)).toEqual({ cold: [1, undefined], warm: [0, 1] });
    },
    SLOW_MS,
  );
});

describeWith(['uv', 'python3'], 'uv', () => {
  test(
    'a warm run downloads no wheel, and builds the rest again',
    async () => {
      const cwd = scenarioRepo(
        testing('.venv/bin/python -c "import greeting, native"'),
        selfBuilding('app', ['greeting', 'native']),
      );
      const env = { UV_DEFAULT_INDEX: server.index };
      await lockWith(['uv', 'lock'], cwd, { ...env, UV_PYTHON_DOWNLOADS: 'never' });
      expect(await twice(cwd, env, /\.whl$/)).toEqual({ cold: [1, undefined], warm: [0, 1] });
      expect(server.requests).toContain('/files/native-1.0.0.tar.gz');
    },
    SLOW_MS,
  );
});

describeWith(['python3'], 'pip', () => {
  const cached = (files, archive) =>
    twice(scenarioRepo(testing('python -c "import greeting"'), files), { PIP_INDEX_URL: server.index }, archive);

  test(
    "a warm run downloads no wheel, not even a dependency's dependency",
    async () => {
      server.publishWheel('outer', ['greeting']);
      expect(await cached(selfBuilding('app', ['outer']), /\.whl$/)).toEqual({ cold: [2, undefined], warm: [0, 2] });
    },
    SLOW_MS,
  );

  test(
    'each of several projects has an entry, with only its own packages',
    async () => {
      server.publishWheel('other', []);
      const cwd = scenarioRepo(
        { allow: ['install'] },
        { 'api/requirements.txt': 'greeting', 'worker/requirements.txt': 'other' },
      );
      expect(await twice(cwd, { PIP_INDEX_URL: server.index }, /\.whl$/)).toEqual({
        cold: [2, undefined],
        warm: [0, 2],
      });
    },
    SLOW_MS,
  );

  test(
    'the cache serves requirements with hashes',
    async () => {
      const files = { 'requirements.txt': `greeting==1.0.0 --hash=sha256:${server.hashes.greeting}` };
      expect(await cached(files, /\.whl$/)).toEqual({ cold: [1, undefined], warm: [0, 1] });
    },
    SLOW_MS,
  );

  test(
    'nothing is kept where the early fetch would have to run a build',
    async () => {
      server.publishWheel('sly', ['greeting', `native @ ${server.url}/files/native-1.0.0.tar.gz`]);
      const cwd = scenarioRepo({ allow: ['install'] }, { 'requirements.txt': 'sly' });
      const { scenario, log } = await cliJson(['run'], { cwd, env: { ...toolchainEnv, PIP_INDEX_URL: server.index } });
      expect(scenario.verdict).toBe('passed');
      expect(log('install')).toContain('nothing is cached');
    },
    SLOW_MS,
  );
});

describeWith(['poetry', 'python3'], 'Poetry', () => {
  test(
    'a warm run downloads no wheel',
    async () => {
      const cwd = scenarioRepo(testing('poetry run python -c "import greeting"'), {
        'pyproject.toml': `[tool.poetry]\npackage-mode = false\n[tool.poetry.dependencies]\npython = ">=3.8"\ngreeting = "^1"
[[tool.poetry.source]]\nname = "local"\nurl = "${server.index}"\n`,
      });
      await lockWith(['poetry', 'lock'], cwd);
      const env = { PIP_INDEX_URL: server.index };
      expect(await twice(cwd, env, /\.whl$/)).toEqual({ cold: [1, undefined], warm: [0, 1] });
    },
    SLOW_MS,
  );
});
