import { describe, expect, test } from '@jest/globals';
import { loadScenarios } from '../../src/scenario/load.ts';

const load = (text, caller = {}) => loadScenarios({ file: 'f.yml', text }, { names: [], ...caller });
const web = (body) => `scenarios:\n  web:\n${body.replaceAll(/^/gm, '    ')}\n`;
const one = (body, caller = {}) => load(web(body), caller)[0];

function failure(text, caller = {}) {
  try {
    load(text, caller);
  } catch (error) {
    return error;
  }
  throw new Error('It loaded');
}

test('no file gives one scenario that allows nothing', () => {
  const [scenario, ...others] = loadScenarios(undefined, { names: [] });
  expect(others).toEqual([]);
  expect(scenario).toEqual({
    name: 'default',
    directory: '.',
    tools: {},
    toolchains: 'declared',
    machine: 'runner',
    ci: true,
    history: 'full',
    allow: [],
    withheld: [],
    require: [],
    clone: [],
    env: {},
    secretEnv: {},
    install: { scripts: 'allow', maxRisk: 'high', approve: [] },
    network: { hosts: {}, deny: [], ignore: [], services: [], onDenial: 'warn' },
    providers: [],
    resources: {},
    filesystem: { allowRead: [], allowWrite: [], denyRead: [], denyWrite: [] },
    home: { files: {}, directories: [] },
    watchdog: {
      silenceMs: 900_000,
      maxProcesses: 10_000,
      maxDiskBytes: 50_000_000_000,
      wallClockMs: 7_200_000,
      fatalPatterns: [],
      backoff: {
        enabled: true,
        warningThreshold: 2,
        delayThreshold: 3,
        delayMs: 5000,
        failFastThreshold: 4,
        windowMs: 120_000,
      },
    },
  });
});

test('defaults merge maps by key, and lists replace', () => {
  const [a, b] = load(`defaults:
  allow: [install, build]
  env: { A: a, B: b }
  steps: [install]
  install: { manager: pnpm }
  network: { hosts: { install: [a.example], build: [b.example] }, deny: [c.example] }
scenarios:
  a:
    allow: [test]
    directory: ./apps\\web/
    env: { B: }
    install:
    network: { hosts: { install: [], test: } }
    steps:
      - { action: test, run: npm test, timeout: 1m30s }
  b:
`);
  expect(a).toMatchObject({ allow: ['test'], directory: 'apps/web', env: { A: 'a', B: '' } });
  expect(a.install).toEqual({ manager: 'pnpm', scripts: 'allow', maxRisk: 'high', approve: [] });
  expect(a.network).toStrictEqual({
    hosts: { install: [], build: ['b.example'] },
    deny: ['c.example'],
    ignore: [],
    services: [],
    onDenial: 'warn',
  });
  expect(a.steps).toEqual([
    { id: 'test', action: 'test', run: 'npm test', timeoutMs: 90_000, place: { file: 'f.yml', line: 15 } },
  ]);
  expect(b).toMatchObject({ allow: ['install', 'build'], place: { line: 16 }, steps: [{ place: { line: 4 } }] });
});

test('default ids step around each other and around written ones', () => {
  const { steps } = one('steps: [test, test, build, { id: build, action: test }]');
  expect(steps.map(({ id }) => id)).toEqual(['test', 'test-2', 'build-2', 'build']);
});

describe('the caller', () => {
  test.each([
    ['', ['install,test'], ['install', 'test']],
    ['allow: [install, launch]', ['install', 'test'], ['install']],
    ['allow: []', ['install'], []],
    ['allow: [install]', [], []],
    ['allow: [install]', undefined, ['install']],
  ])('with %j and the ceiling %j allows %j', (body, allow, expected) => {
    expect(one(body, { allow }).allow).toEqual(expected);
  });

  test('withholds what it leaves out, and overrides repo and ref', () => {
    const caller = { allow: ['env-save', 'install', 'build', 'test', 'script'], repo: 'c/d', ref: 'v2' };
    expect(one('repo: a/b\nref: v1', caller)).toMatchObject({
      withheld: ['service', 'sql', 'provider-check', 'launch'],
      repo: 'c/d',
      ref: 'v2',
    });
  });

  test('picks scenarios, in the order of the file', () => {
    const picked = load('scenarios:\n  web:\n  api:\n  20:\n', { names: ['20', 'web'] });
    expect(picked.map(({ name }) => name)).toEqual(['web', '20']);
  });

  test('is told of a slip', () => {
    expect(failure(web(''), { names: ['wbe'] })).toMatchObject({ code: 'usage', help: 'Did you mean "web"?' });
    expect(failure(web(''), { allow: ['instal'] })).toMatchObject({ code: 'usage', help: 'Did you mean "install"?' });
  });
});

describe('files as people write them', () => {
  test.each([
    ['a mark and CRLF', '\uFEFFscenarios:\r\n  web:\r\n    allow: [install, test]\r\n'],
    ['JSON with tabs', JSON.stringify({ scenarios: { web: { allow: ['install', 'test'] } } }, null, '\t')],
    ['commas', web('allow: install, test,')],
    ['lines', web('allow: |\n  install\n  test')],
    ['a merge key', 'scenarios:\n  a: &a { allow: [install, test] }\n  web: { <<: *a, ref: x }'],
  ])('%s', (_, text) => {
    expect(load(text).at(-1).allow).toEqual(['install', 'test']);
  });

  test('values stay as written', () => {
    const { env, ref } = one(
      'ref: 1234e56\nenv: { A: 1.10, B: 007, C: True, D: 3000, E: no, F: 0x1F, constructor: x }',
    );
    expect(ref).toBe('1234e56');
    expect(env).toEqual({ A: '1.10', B: '007', C: 'True', D: '3000', E: 'no', F: '0x1F', constructor: 'x' });
    expect(one('steps: [{ action: test, run: false }]').steps[0].run).toBe('false');
  });
});

describe('mistakes', () => {
  test.each([
    [web('alow: [test]'), 3, /"alow" in scenarios.web.*Did you mean "allow"/],
    [web('allow:\n  - build\n  - tset'), 5, /allow\[1\].*Did you mean "test"/],
    [web('install: { manager: pnmp }'), 3, /install.manager.*Did you mean "pnpm"/],
    [web('manager: pnpm'), 3, /Did you mean scenarios.<name>.install.manager/],
    [`${web('')}allow: [test]`, 4, /top level.*scenarios.<name>.allow/],
    [web('steps:\n  - action: test\n    command: x'), 5, /Did you mean "run"/],
    [web('steps:\n  - run: x'), 4, /action is missing/],
    [web('steps: [script]'), 3, /no command/],
    [web('steps: [{ action: test, timeout: 30 }]'), 3, /timeout.*Give a unit/],
    [web('steps: [{ action: test, timeout: 9999h }]'), 3, /out of range/],
    [web('steps:\n  - { id: a, action: test }\n  - { id: A, action: test }'), 5, /repeats the id/],
    [web('steps: [{ id: ../a, action: test }]'), 3, /file name/],
    [web('steps:\n  - action: test\n    run: ! grep x y'), 5, /YAML tag.*quotes/],
    [web('directory: a/../../b'), 3, /outside the repository/],
    [web('directory: /etc'), 3, /outside the repository/],
    [web('env:\n  A-B: x'), 4, /A-B is not a valid variable name/],
    [web('env: { A: "a\\0" }'), 3, /NUL/],
    [web('env: [A=b]'), 3, /must be a map, not a list/],
    [web('env: { __proto__: x }'), 3, /__proto__/],
    [web('network:\n  deny:\n    - *.example.com'), 5, /alias.*quotes/],
    [web('network: { deny: ["a b/c"] }'), 3, /deny\[0\] is not valid/],
    [web('network: { hosts: [a.example] }'), 3, /must be a map/],
    [web('ref: a\nref: b'), 4, /"ref" is already set on line 3/],
    [web('intent: " "'), 3, /is blank/],
    [web('intent: { a: b }'), 3, /must be text, not a map.*quotes/],
    [web('install: { approve: abc }'), 3, /no review digest.*firstrun plan/],
    [web('network: { services: [70000] }'), 3, /from 1 to 65535/],
    [web('filesystem: { allow-read: "data/*" }'), 3, /no wildcards/],
    [web('home: { directories: [../x] }'), 3, /not inside HOME/],
    [web('watchdog: { fatal-patterns: "a*" }'), 3, /matches an empty line/],
    [web('watchdog: { fatal-patterns: "(?=a)" }'), 3, /not a pattern.*RE2/],
    [web('steps: [{ action: launch, ready: "http://example.com" }]'), 3, /no address on localhost/],
    [web('steps: [{ action: launch, ready: "tcp://example.com:5000" }]'), 3, /no address on localhost/],
    [web('network: { ignore: [localhost] }'), 3, /needs a port/],
    [web('network: { deny: [localhost:6379] }'), 3, /the runner itself/],
    [web('steps: [{ action: launch, ready: "tcp://localhost" }]'), 3, /ends with its port/],
    [web('steps: [{ action: launch, ready: "tcp://localhost:5000/health" }]'), 3, /ends with its port/],
    [web('steps: [{ action: test, ready: "http://localhost" }]'), 3, /not used by test.*for launch/],
    [web('steps: [{ action: test, checkpoint: yes }]'), 3, /true or false/],
    [web('steps: [test, rollback]'), 3, /needs `to`.*Name one of test/],
    [web('resources: { repo: { type: devcontainer } }'), 3, /the target itself/],
    [web('resources: { My_db: { type: devcontainer } }'), 3, /not a resource name/],
    [web('resources: { a: { type: fs-directory, path: x, ref: y } }'), 3, /no key of a fs-directory/],
    [web('allow: [test'), 4, /Not valid YAML.*brackets/],
    ['scenarios:\n  a:\n---\nscenarios:\n', 3, /several YAML documents/],
    ['s\0c\0', 1, /NUL bytes.*UTF-8/],
    ['scenarios:\n\tweb:\n', 2, /tab/],
    ['scenarios:\n  a/b:\n', 2, /file name/],
    ['scenarios:\n  report.json:\n', 2, /reports/],
    ['scenarios:\n  a:\n  A:\n', 3, /only by case/],
    ['```yaml\nscenarios:\n  a:\n```', 1, /Markdown fence/],
    [web('ref:\u00A0a\nrepo: b'), 3, /no-break space/],
    ['scenarios: {}', 1, /is empty/],
    ['', 1, /scenarios is missing/],
    ['hello', 1, /must be a map/],
    ['scenarios: &a { <<: *a }', 1, /alias inside its own anchor/],
    ['scenarios: { <<: 1 }', 1, /cannot be expanded/],
  ])('%j', (text, line, expected) => {
    const error = failure(text);
    expect(error).toMatchObject({ code: 'bad-scenario', place: { file: 'f.yml', line } });
    expect(`${error.message} ${error.help}`).toMatch(expected);
    expect(error.message).not.toMatch(/has \d+ problems/);
  });

  test('are reported together, also through a merge key', () => {
    const { message } = failure(`scenarios:
  a: &a
    rfe: x
  b:
    <<: *a
    steps:
      - { id: x, action: biuld }
      - { id: x, action: test }
`);
    expect(message.match(/f\.yml:\d+/g)).toEqual(['f.yml:3', 'f.yml:3', 'f.yml:7', 'f.yml:8']);
  });

  test('past twenty are counted', () => {
    const keys = Array.from({ length: 23 }, (_, n) => `unknown${n}: x`);
    expect(failure(web(keys.join('\n'))).message).toMatch(/has 23 problems.*"unknown19".*\n {2}and 3 more$/s);
  });

  test('size and aliases are bounded', () => {
    const levels = Array.from({ length: 9 }, (_, n) => `k${n + 1}: &k${n + 1} [${`*k${n},`.repeat(9)}]`);
    expect(failure(['k0: &k0 [x]', ...levels].join('\n')).message).toMatch(/aliases that expand to more than 1MB/);
    expect(failure('#'.repeat(500_001)).message).toMatch(/larger than 500KB/);
  });
});
