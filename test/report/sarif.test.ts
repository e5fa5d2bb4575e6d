import { createRequire } from 'node:module';
import { expect, test } from '@jest/globals';
import { renderSarif } from '../../src/report/sarif.ts';
import { aRecord, aScenario } from '../action/records.ts';
import { aFinding, aReview, recordSaying } from './records.ts';

// The package's own Ajv knows the schema's draft and its formats.
const fromPackage = createRequire(createRequire(import.meta.url).resolve('@microsoft/jest-sarif'));
const Ajv = fromPackage('ajv');
const ajv = new Ajv({ schemaId: 'auto', format: 'full', logger: false });
ajv.addMetaSchema(fromPackage('ajv/lib/refs/json-schema-draft-04.json'));
const validate = ajv.compile(fromPackage('./schemas/sarif-2.1.0-rtm.5.json'));

function validRun(record) {
  const log = JSON.parse(renderSarif(record));
  validate(log);
  expect(validate.errors).toBeNull();
  return log.runs[0];
}

test('each finding is one result, with its rule, level and place', () => {
  const findings = [aFinding(), aFinding({ rule: 'other', severity: 'low', file: 'a b/#1.js', line: undefined })];
  const review = aReview({ findings });
  const { tool, results } = validRun(aRecord([aScenario({ review }), aScenario({ name: 'second', review })]));
  expect(results.map(({ ruleIndex, level }) => [tool.driver.rules[ruleIndex].id, level])).toEqual([
    ['a-rule', 'error'],
    ['other', 'note'],
  ]);
  expect(results.map(({ locations }) => locations[0].physicalLocation)).toMatchObject([
    { artifactLocation: { uri: 'scripts/setup.sh' }, region: { startLine: 3 } },
    { artifactLocation: { uri: 'a%20b/%231.js' } },
  ]);
  expect(results[0].properties.scenarios).toEqual(['main', 'second']);
});

test('a review that was not made, or saw only a part, does not read as clean', () => {
  const scenarios = [aScenario({ verdict: 'crashed' }), aScenario({ review: aReview({ unseen: ['a tarball'] }) })];
  const [{ executionSuccessful, toolExecutionNotifications }] = validRun(aRecord(scenarios)).invocations;
  expect(executionSuccessful).toBe(false);
  expect(toolExecutionNotifications.map(({ message }) => message.text)).toEqual([
    'main: no install review was made',
    'main: not seen: a tarball',
  ]);
});

test('odd text stays valid, and makes no link', () => {
  const { results } = validRun(recordSaying('//x:[a](b) {0} \ud800'));
  expect(results[0].message.text).toContain('\\[a\\](b) {{0}}');
});
