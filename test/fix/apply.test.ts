import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parse, stringify } from 'yaml';
import { applyFixes } from '../../src/fix/apply.ts';
import { rewrite } from '../../src/fix/rewrite.ts';
import { aScenario, aStep } from '../action/records.ts';

const HOST = { network: { hosts: { install: ['b.example'] } } };
const STDIN = { steps: [{ id: 'test', action: 'test', stdin: 'y\n' }] };
const place = { file: 'firstrun.yml' };

function fix(text, keys, { mayGrant = true, ...fields } = {}) {
  const fixes = [keys].flat().map((scenario) => ({ summary: 'Mend it', grants: false, scenario }));
  return applyFixes({ file: 'firstrun.yml', text }, [aScenario({ name: 'a', place, fixes, ...fields })], mayGrant);
}

const own = (lines) => `scenarios:\n  a:\n${lines.replaceAll(/^(?=.)/gm, '    ')}\n`;
const HOST_LINES = 'network:\n  hosts:\n    install: [b.example]';

// biome-ignore format: a row a case
const LAYOUTS = [
  ['a new key', own('allow:   [ test ]  # why\n  # more\n\n# next'), HOST, own(`allow:   [ test ]  # why\n  # more\n${HOST_LINES}\n\n# next`)],
  ['no last line break', 'scenarios:\n  a:\n    ci: true', { history: 'full' }, 'scenarios:\n  a:\n    ci: true\n    history: full'],
  ['an empty scenario', 'scenarios:\n  a:\n  b:\n', HOST, `${own(HOST_LINES)}  b:\n`],
  ['an empty scenario with a comment', 'scenarios:\n  a: # why\n', { ci: false }, 'scenarios:\n  a: # why\n    ci: false\n'],
  ['an empty map', 'scenarios:\n  a: {} # why\n', { ci: false }, 'scenarios:\n  a: # why\n    ci: false\n'],
  ['an empty key', own('allow: # why\nci: ~'), { allow: ['test'], ci: false }, own('allow: [test] # why\nci: false')],
  ['a tag', own('allow: !!str test'), { allow: ['build'] }, own('allow: [test, build]')],
  ['an empty list', own('allow: []'), { allow: ['test'] }, own('allow: [test]')],
  ['four spaces', 'scenarios:\n    a:\n        ci: true\n', { tools: { go: '1.20' } }, 'scenarios:\n    a:\n        ci: true\n        tools:\n            go: "1.20"\n'],
  ['a flow list', own("allow: [ 'test' ] # why"), { allow: ['test', 'build'] }, own("allow: [ 'test', 'build' ] # why")],
  ['a flow list of lines', own('allow: [\n  test # why\n]'), { allow: ['build'] }, own('allow: [\n  test, # why\n  build\n]')],
  ['a last comma', own('allow: [\n  test,\n]'), { allow: ['build'] }, own('allow: [\n  test,\n  build,\n]')],
  ['a block list', own('allow:\n- "test" # why\nci: true'), { allow: ['build'] }, own('allow:\n- "test" # why\n- "build"\nci: true')],
  ['a string for a list', own('allow: install, test # why'), { allow: ['build'] }, own('allow: [install, test, build] # why')],
  ['lines for a list', own('allow: |\n  install\n  test\nci: true'), { allow: ['build'] }, own('allow: [install, test, build]\nci: true')],
  ['a path with a comma', own('home: {directories: "a,b"}'), { home: { directories: ['c'] } }, own('home: {directories: ["a,b", c]}')],
  ['a port as text', own('network: {services: "80"}'), { network: { services: [80, 81] } }, own('network: {services: ["80", 81]}')],
  ['a word for no scripts', own('install: {scripts: deny}'), { install: { scripts: ['x'] } }, own('install: {scripts: [x]}')],
  ['flow maps', 'scenarios: { a: { ci: true }, b: }', HOST, 'scenarios: { a: { ci: true, network: {hosts: {install: [b.example]}} }, b: }'],
  ['a changed value', own("tools: { node: '18', go: 1.10 }"), { tools: { node: '22' } }, own("tools: { node: '22', go: 1.10 }")],
  ['a provider with settings', own('providers:\n  openai: {max-requests: 2}'), { providers: { openai: 'fake' } }, own('providers:\n  openai: {max-requests: 2, mode: fake}')],
  ['a text that becomes a map', own('services: {db: postgres}\nenv:\n  URL: x # why'), { env: { URL: { service: 'db' } } }, own('services: {db: postgres}\nenv:\n  URL: # why\n    service: db')],
  ['bare steps', own('steps:\n  - install\n  - test # why'), STDIN, own('steps:\n  - install\n  - {action: test, stdin: "y\\n"} # why')],
  ['a string for steps', own('steps: install, test'), STDIN, own('steps:\n  - install\n  - action: test\n    stdin: "y\\n"')],
  ['the second step of an action', own('steps:\n  - test\n  - action: test\n    run: |\n      a # b\n\n  - build'), { steps: [{ id: 'test-2', hosts: ['b.example'] }] }, own('steps:\n  - test\n  - action: test\n    run: |\n      a # b\n    hosts: [b.example]\n\n  - build')],
  ['a list of defaults', `defaults: {network: {hosts: {install: a.example, test: [c.example]}}}\n${own('ci: true')}`, HOST, `defaults: {network: {hosts: {install: a.example, test: [c.example]}}}\n${own('ci: true\nnetwork:\n  hosts:\n    install: [a.example, b.example]')}`],
  ['steps of defaults', `defaults: {steps: [install, {action: test, run: x}]}\n${own('')}`, STDIN, `defaults: {steps: [install, {action: test, run: x}]}\n${own('steps:\n  - install\n  - action: test\n    run: x\n    stdin: "y\\n"\n')}`],
  ['a service of defaults', `defaults: {services: {db: {type: redis}}}\n${own('ci: true')}`, { services: { db: { port: 7000 } } }, `defaults: {services: {db: {type: redis}}}\n${own('ci: true\nservices:\n  db:\n    type: redis\n    port: 7000')}`],
  ['the alias of a list', 'scenarios:\n  b: {allow: &x [test]}\n  a: {allow: *x}', { allow: ['build'] }, 'scenarios:\n  b: {allow: &x [test]}\n  a: {allow: [test, build]}'],
  ['the alias of a map', 'scenarios:\n  b: &x {allow: [test]}\n  a: *x\n', { allow: ['build'] }, 'scenarios:\n  b: &x {allow: [test]}\n  a:\n    <<: *x\n    allow: [test, build]\n'],
  ['the alias of a map in brackets', 'scenarios: {b: &x {ci: true}, a: *x }', { ci: false }, 'scenarios: {b: &x {ci: true}, a: { <<: *x, ci: false } }'],
  ['the alias of a step', 'scenarios:\n  b: {steps: [&x {action: test}]}\n  a:\n    steps:\n      - *x\n', STDIN, 'scenarios:\n  b: {steps: [&x {action: test}]}\n  a:\n    steps:\n      - <<: *x\n        stdin: "y\\n"\n'],
  ['an anchor that another scenario uses', 'scenarios:\n  a: &x\n    allow: [test]\n  b:\n    <<: *x\n', { allow: ['build'] }, 'scenarios:\n  a: &x\n    allow: [test, build]\n  b:\n    <<: {allow: [test]}\n'],
  ['an anchored text', 'scenarios:\n  a: {allow: &x test}\n  b: {allow: *x }', { allow: ['build'] }, 'scenarios:\n  a: {allow: &x [test, build]}\n  b: {allow: test }'],
  ['JSON on a line', '{"scenarios":{"a":{"allow":["test"]}}}', { allow: ['build'], ci: false }, '{"scenarios":{"a":{"allow":["test", "build"], "ci": false}}}'],
  ['JSON with tabs', '{\n\t"scenarios": {\n\t\t"a": {\n\t\t\t"ci": true\n\t\t}\n\t}\n}\n', { env: { A: '1' } }, '{\n\t"scenarios": {\n\t\t"a": {\n\t\t\t"ci": true,\n\t\t\t"env": {\n\t\t\t\t"A": "1"\n\t\t\t}\n\t\t}\n\t}\n}\n'],
  ['an empty scenario in JSON', '{\n  "scenarios": {\n    "a": {}\n  }\n}', { ci: false }, '{\n  "scenarios": {\n    "a": {\n      "ci": false\n    }\n  }\n}'],
];

describe.each(LAYOUTS)('%s', (_, before, keys, after) => {
  test('is edited in its own layout, with either line ending, once', () => {
    expect(fix(before, keys)).toMatchObject({ text: after, fixes: [{ status: 'proposed' }] });
    const crlf = (text) => `${text}\n`.replaceAll('\n', '\r\n');
    expect(fix(crlf(before), keys).text).toBe(crlf(after));
    expect(fix(after, keys)).toMatchObject({ text: after, fixes: [{ status: 'present' }] });
  });
});

test('any document can be given more keys and items, in any style', () => {
  const word = fc.oneof(fc.constantFrom('a', 'b c', '1.10', '*x', 'a, b', '#', 'x: y', 'two\nlines', ''), fc.boolean());
  const mapOf = (values) => fc.dictionary(fc.constantFrom('k', 'l', 'm', '3'), values, { noNullPrototype: true });
  const { map } = fc.letrec((tie) => ({
    map: mapOf(fc.oneof({ maxDepth: 3 }, word, fc.array(word, { maxLength: 3 }), tie('map'))),
  }));
  const style = fc.record({
    indent: fc.constantFrom(2, 4),
    indentSeq: fc.boolean(),
    collectionStyle: fc.constantFrom('any', 'flow'),
    lineWidth: fc.constantFrom(20, 80),
  });
  const grow = (a, b) => {
    if (Array.isArray(a) && Array.isArray(b)) return [...a, ...b];
    if (![a, b].every((one) => typeof one === 'object' && !Array.isArray(one))) return b;
    return { ...a, ...Object.fromEntries(Object.entries(b).map(([key, one]) => [key, grow(a[key], one)])) };
  };
  const property = fc.property(map, map, style, fc.boolean(), (a, b, options, isJson) => {
    const text = isJson ? JSON.stringify({ scenarios: a }, null, options.indent) : stringify({ scenarios: a }, options);
    const wanted = { scenarios: grow(a, b) };
    const edited = rewrite(text, wanted);
    expect(isJson ? JSON.parse(edited) : parse(edited)).toEqual(wanted);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([
  ['what defaults give', `defaults: {ci: false}\n${own('allow: test')}`, { ci: false, allow: ['test'] }],
  ['a word for all', own('projects: all\ninstall: {scripts: allow}'), { projects: ['x'], install: { scripts: ['y'] } }],
  ['a number', own('tools: {node: 22}'), { tools: { node: '22' } }],
])('%s is not written again', (_, text, keys) => {
  expect(fix(text, keys)).toMatchObject({ text, fixes: [{ status: 'present' }] });
});

test('detected steps are listed only where none would be lost', () => {
  const steps = [
    aStep({ id: 'install', action: 'install', detected: true }),
    aStep({ detected: true }),
    aStep({ id: 'service', action: 'service' }),
    aStep({ id: 'build', excused: true }),
  ];
  expect(fix(own('ci: true'), STDIN, { steps }).fixes[0].status).toBe('refused');
  const all = { steps: [{ id: 'install', action: 'install' }, ...STDIN.steps] };
  expect(fix(own('ci: true'), all, { steps }).text).toBe(
    own('ci: true\nsteps:\n  - id: install\n    action: install\n  - id: test\n    action: test\n    stdin: "y\\n"'),
  );
});

test.each([
  [/sets steps.run/, own('steps: [test]'), { steps: [{ id: 'test', run: 'true' }] }],
  [/sets secrets/, own(''), { secrets: { A: 'B' } }],
  [/steps are not those of the run/, own('steps: [build]'), STDIN],
  [/steps are not those of the run/, own('steps: [{id: test, action: build}]'), STDIN],
  [/steps are not those of the run/, own('steps: readme'), STDIN],
  [/steps are not those of the run/, own('ci: true'), STDIN],
  [/has no scenario a/, 'scenarios:\n  b:\n', HOST],
  [/would not load.*history/s, own(''), { history: 'deep' }],
  [
    /without changing other keys/,
    own('env: {A: b}'),
    { env: Object.fromEntries(Array.from({ length: 201 }, (_, n) => [`A${n}`, 'x'])) },
  ],
])('a fix is refused: %s', (why, text, keys) => {
  expect(fix(text, keys)).toMatchObject({
    text,
    fixes: [{ status: 'refused', details: [expect.stringMatching(why)] }],
  });
});

test.each([
  [HOST],
  [{ allow: ['launch'] }],
  [{ clone: ['acme/lib'] }],
  [{ services: { db: 'redis' } }],
  [{ filesystem: { 'allow-write': ['/srv'] } }],
  [{ providers: { openai: 'real' } }],
  [{ machine: 'runner' }],
  [{ toolchains: 'declared' }],
  [{ steps: [{ id: 'test', hosts: ['b.example'] }] }],
  [{ env: { BASH_ENV: '$(id)' } }],
  [{ steps: [{ id: 'test', stdin: 'rm x\n' }] }],
])('%j is a grant, whatever the evidence says', (keys) => {
  const text = own('machine: clean\ntoolchains: runner\nsteps: [test]\nenv: {KEPT: a b}');
  expect(fix(text, [keys, { ci: false }], { mayGrant: false })).toMatchObject({
    text: `${text}    ci: false\n`,
    fixes: [
      { status: 'needs-grant', grants: true, details: [expect.any(String)] },
      { status: 'proposed', grants: false },
    ],
  });
});

test('a run with no file is fixed in the only scenario of a file that was written since', () => {
  expect(fix('scenarios:\n  b:\n', { ci: false }, { place: undefined }).text).toBe('scenarios:\n  b:\n    ci: false\n');
});

test('too many fixes are refused at once', () => {
  expect(() => fix(own(''), Array(201).fill(HOST))).toThrow('more than 200 fixes');
});
