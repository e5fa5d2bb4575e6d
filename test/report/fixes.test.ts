import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { foreignKey } from '../../src/evidence/fixes.ts';
import { fixBlock } from '../../src/report/fixes.ts';

const fix = (scenario) => ({ summary: 'Mend it', grants: false, scenario });
const block = (keys, rest = {}) => fixBlock({ name: 'app', allow: ['install'], fixes: keys.map(fix), ...rest });
const place = { file: 'ci/setup.yml', line: 2 };

test('merges maps, lists and steps into one block', () => {
  const keys = [
    { network: { hosts: { install: ['npm', 'a.example'] } }, steps: [{ id: 'build', action: 'build', stdin: 'y\n' }] },
    { network: { hosts: { install: ['npm', '*.b.example'] } }, steps: [{ id: 'build', hosts: ['c.example'] }] },
    { tools: { python: '3.10' } },
  ];
  expect(block(keys, { place })).toBe(`# Merge into ci/setup.yml
scenarios:
  app:
    network:
      hosts:
        install: [npm, a.example, "*.b.example"]
    steps:
      - id: build
        action: build
        stdin: "y\\n"
        hosts: [c.example]
    tools:
      python: "3.10"`);
});

test('with no scenario file it is a whole one, with the actions of the run', () => {
  expect(block([{ allow: ['service'] }])).toBe(
    '# Save as .github/firstrun.yml\nscenarios:\n  app:\n    allow: [install, service]',
  );
});

test('there is none where no fix changes the scenario', () => {
  expect(block([undefined])).toBeUndefined();
  expect(block([], { fixes: undefined })).toBeUndefined();
});

test.each([
  ['steps.run', { steps: [{ id: 'test', action: 'test', run: 'true' }] }],
  ['steps', { steps: 'readme' }],
  ['steps', { steps: [[{ id: 'test' }]] }],
  ['secrets', { secrets: { A: 'TOKEN' } }],
  ['network', { network: 'x' }],
  ['network.deny', { network: { deny: [] } }],
  ['ci', { ci: null }],
  ['env.__proto__', JSON.parse('{"env":{"__proto__":"x"}}')],
])('a fix that sets %s is left out', (key, keys) => {
  expect(foreignKey(fix(keys))).toBe(key);
  expect(block([keys])).toBeUndefined();
});

test('stored text stays text', () => {
  const env = { A: 'a\n```\n\x1b[2J\x9b\u202e' };
  const text = block([{ env }], { name: 'x\nallow: all', place: { file: 'a\nb: c' } });
  expect(text).toMatch(/^[ -~\n]+$/);
  expect(parse(text)).toEqual({ scenarios: { 'x\nallow: all': { env } } });
});
