import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { parse } from 'yaml';
import { buildJsonSchema } from '../../src/scenario/json-schema.ts';
import { loadScenarios } from '../../src/scenario/load.ts';

const published = JSON.parse(readFileSync('docs/firstrun.schema.json', 'utf8'));
const validate = new Ajv({ allowUnionTypes: true, strictTypes: true }).compile(published);
const load = (text) => loadScenarios({ file: 'f', text }, { names: [] });

test('docs/firstrun.schema.json is current (node scripts/schema.js)', () => {
  expect(published).toEqual(buildJsonSchema());
});

test.each([
  '{ $schema: x, defaults: null, scenarios: { a: null, 20: {} } }',
  'scenarios: { a: { allow: "install, test", steps: install, network: { deny: a.example } } }',
  'scenarios: { a: { ref: 1.10, env: { A: 1, B: true, C: null }, install: { manager: null }, network: null } }',
  'scenarios: { a: { steps: [test, { id: 1, action: test, run: true, timeout: 1m }, { action: build, run: null }] } }',
  'scenarios: { a: { allow: [test], steps: null, network: { hosts: { install: [a.example], test: null } } } }',
])('the schema and the loader accept %s', (text) => {
  expect(load(text).length).toBeGreaterThan(0);
  validate(parse(text));
  expect(validate.errors).toBeNull();
});

test.each([
  'defaults: {}',
  'scenarios: { a: { alow: [] } }',
  'scenarios: { a: { allow: [tset] } }',
  'scenarios: { a: { steps: [tset] } }',
  'scenarios: { a: { steps: [{ run: x }] } }',
  'scenarios: { a: { steps: [{ action: test, timeout: 30 }] } }',
  'scenarios: { a: { network: { hosts: { deploy: [] } } } }',
])('the schema and the loader refuse %s', (text) => {
  expect(() => load(text)).toThrow(expect.objectContaining({ code: 'bad-scenario' }));
  expect(validate(parse(text))).toBe(false);
});
