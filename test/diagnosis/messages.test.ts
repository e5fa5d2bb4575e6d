import { describe, expect, test } from '@jest/globals';
import { foreignKey, mergeFixes } from '../../src/evidence/fixes.ts';
import { loadScenarios } from '../../src/scenario/load.ts';
import { aScenario, aStep } from '../action/records.ts';
import { diagnoseRecord } from './diagnose-record.ts';

/** The cause of a step that printed `text`, and the keys of its fixes, which must make a scenario. */
async function after(text, { step = {}, record = {}, scenario = {} } = {}) {
  const steps = [aStep({ status: 'failed', exitCode: 1, excerpt: text.split('\n'), ...step })];
  const { failure, fixes = [] } = await diagnoseRecord(
    { ...aScenario({ verdict: 'failed', steps }), ...record },
    {
      scenario: { allow: ['install', 'service', 'test'], place: { file: 'a.yml' }, ...scenario },
      plan: { steps: [], services: [], projects: [] },
    },
  );
  const keys = mergeFixes(fixes);
  expect(fixes.flatMap((fix) => foreignKey(fix) ?? [])).toEqual([]);
  loadScenarios({ file: 'a.yml', text: JSON.stringify({ scenarios: { main: keys } }) }, { names: [] });
  return { ...failure, keys, fixes };
}

test.each([
  ['lockfile-outdated', ' ERR_PNPM_OUTDATED_LOCKFILE  Cannot install with "frozen-lockfile"'],
  ['lockfile-outdated', 'error Your lockfile needs to be updated, but yarn was run with `--frozen-lockfile`.'],
  ['lockfile-outdated', 'error: The lockfile at `uv.lock` needs to be updated, but `--locked` was provided.'],
  [
    'lockfile-outdated',
    'error: the lock file /a/Cargo.lock needs to be updated but --locked was passed to prevent this',
  ],
  ['lockfile-outdated', 'a.go:3:8: missing go.sum entry for module providing package b'],
  ['dependency-conflict', 'npm error ERESOLVE unable to resolve dependency tree'],
  ['dependency-conflict', 'E   DeprecationWarning: The a.b alias is deprecated, use a.c instead.'],
  ['bad-manifest', '   ValueError: Readme path must be within the project directory: ../README.md'],
  ['compile-error', '[MISSING_EXPORT] Error: "default" is not exported by "src/App.jsx".'],
  ['unknown', 'npm warn ERESOLVE overriding peer dependency'],
  ['compile-error', "src/a.ts(1,7): error TS2322: Type 'string' is not assignable to type 'number'."],
  ['unknown', "src/a.ts(1,7): error TS2307: Cannot find module 'b' or its corresponding type declarations."],
  ['needs-input', 'EOFError: EOF when reading a line'],
  ['needs-input', 'the input device is not a TTY'],
])('%s: %s', async (cause, line) => {
  expect((await after(line)).cause).toBe(cause);
});

test("a tool's message among tests that ran may be a test's own", async () => {
  const step = { action: 'test', tests: { passed: 5, failed: 1, skipped: 0 } };
  expect(await after('ERR_PNPM_OUTDATED_LOCKFILE', { step })).toMatchObject({ evidence: '1 of 6 tests failed' });
});

test('a shallow clone is not blamed where tests ran after git found no tag', async () => {
  const [line, scenario] = ['fatal: No names found, cannot describe anything.', { history: 'shallow' }];
  const step = { action: 'test', tests: { passed: 5, failed: 1, skipped: 0 } };
  expect((await after(line, { scenario })).cause).toBe('history-missing');
  expect((await after(line, { scenario, step })).cause).toBe('tests-failed');
});

test("a submodule's fix repeats no login of the scenario's `clone`", async () => {
  const submodule = { path: 'lib', entry: 'acme/lib' };
  const record = { notices: [{ code: 'submodule-not-fetched', level: 'warning', message: '', submodule }] };
  const scenario = { clone: ['https://me:hunter2@git.example/a/b'] };
  expect((await after('lib/a.c: No such file', { record, scenario })).keys).toEqual({
    clone: ['https://git.example/a/b', 'acme/lib'],
  });
});

test('a fix that undoes `toolchains: runner` is a grant', async () => {
  const { fixes } = await after('bash: line 1: jq: command not found', { scenario: { toolchains: 'runner' } });
  expect(fixes).toMatchObject([{ grants: true, scenario: { toolchains: 'declared' } }]);
});

describe('tool-version', () => {
  test.each([
    [
      'error a@1.0.0: The engine "node" is incompatible with this module. Expected version ">=22". Got "20.1.0"',
      { node: '>=22' },
    ],
    ["  code: 'ERR_OSSL_EVP_UNSUPPORTED'", { node: '16' }],
    ["ERROR: Package 'a' requires a different Python: 3.11.2 not in '>=3.12'", { python: '>=3.12' }],
    ["ModuleNotFoundError: No module named 'imp'", { python: '3.11' }],
    ['  a@1.0.0 requires rustc 1.81', { rust: '>=1.81' }],
    ['go: go.mod requires go >= 1.23.0 (running go 1.21.1; GOTOOLCHAIN=local)', { go: '>=1.23.0' }],
    ['a-1.0 requires ruby version >= 3.2.0, which is incompatible with the current version', { ruby: '>= 3.2.0' }],
    [
      '    - a/b v1 requires php >=8.3 -> your php version (8.2.1) does not satisfy that requirement.',
      { php: '>=8.3' },
    ],
    ['error: release version 21 not supported', { java: '21' }],
    ['  CMake 3.28 or higher is required.  You are running version 3.25.1', { cmake: '>=3.28' }],
  ])('%s', async (line, tools) => {
    expect(await after(line)).toMatchObject({ kind: 'missing-tool', cause: 'tool-version', keys: { tools } });
  });

  test('is not the cause where the steps had that version, or the message holds no version', async () => {
    const record = { tools: [{ name: 'python', version: '3.11.2', source: 'runner' }] };
    expect((await after("ModuleNotFoundError: No module named 'distutils'", { record })).cause).toBe('unknown');
    expect((await after("requires a different Python: 3.1 not in '$(id)'")).cause).toBe('unknown');
  });
});

describe('tool-missing', () => {
  test.each([
    ['jq', { tools: { jq: 'latest' } }],
    ['go', { tools: { go: 'latest' } }],
    ['evil-package', {}],
  ])('supplies only a known program: %s', async (name, keys) => {
    expect((await after(`bash: line 1: ${name}: command not found`)).keys).toEqual(keys);
  });

  test('says which package has a library', async () => {
    const { fixes } = await after('a.c:6:10: fatal error: SDL2/SDL.h: No such file\n6 | #include <SDL2/SDL.h>');
    expect(fixes).toEqual([{ summary: expect.stringContaining('apt-get install libsdl2-dev'), grants: false }]);
  });
});

describe('env-missing', () => {
  const envKeys = ['APP_NAME', 'DEBUG', 'MONGO_URI', 'DATABASE_URL', 'NODE_OPTIONS'].map((key) => ({
    key,
    place: { file: '.env.example', line: 1 },
  }));
  const options = { record: { envKeys }, scenario: { steps: [] } };

  test.each([
    ["KeyError: 'APP_NAME'", { env: { APP_NAME: 'firstrun-placeholder' } }],
    ['app_name\n  Field required [type=missing]', { env: { APP_NAME: 'firstrun-placeholder' } }],
    ['Please define MONGO_URI', { services: { mongodb: 'mongodb' }, env: { MONGO_URI: { service: 'mongodb' } } }],
    ['Error: Neither apiKey nor config.authenticator provided', { providers: { stripe: 'fake' } }],
    ['Environment variable not found: DATABASE_URL.', {}],
    ['File "<frozen os>", line 679, in __getitem__\nKeyError: \'SOME_KEY\'', {}],
    ['NODE_OPTIONS is required', {}],
    ['Missing environment variable NOT_IN_A_FILE', {}],
  ])('%s', async (text, keys) => {
    const found = await after(text, options);
    expect([found.cause, found.keys]).toEqual(['env-missing', keys]);
  });

  test.each([
    'Warning: APP_NAME is not set',
    'APP_NAME is wrong',
    'DEBUG missing translation',
    '  12 | throw new Error("APP_NAME is required");',
    "KeyError: 'SOME_KEY'",
    'ERR_SOME_THING: missing argument',
  ])('is not %s', async (text) => {
    expect((await after(text, options)).cause).toBe('unknown');
  });

  test.each([
    ['compile-error', "src/a.ts(3,5): error TS18048: 'process.env.APP_NAME' is possibly 'undefined'."],
    ['compile-error', './main.go:5:2: undefined: APP_NAME'],
    ['unknown', "Type error: 'process.env.APP_NAME' is possibly 'undefined'."],
    ['unknown', 'ReferenceError: APP_NAME is not defined'],
    ['unknown', "NameError: name 'APP_NAME' is not defined"],
    ['unknown', '  ● config › throws a ConfigError when APP_NAME is missing'],
  ])('leaves a fault of the code as %s: %s', async (cause, text) => {
    expect(await after(text, options)).toMatchObject({ cause, fixes: [] });
  });

  test('is not said of a variable that the step had', async () => {
    const scenario = { env: { APP_NAME: 'a' } };
    expect((await after('APP_NAME is required', { ...options, scenario })).cause).toBe('unknown');
  });
});
