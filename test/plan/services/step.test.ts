import { expect, test } from '@jest/globals';
import { proofOf } from '../../../src/evidence/proof.ts';
import { failingSteps, stops } from '../../../src/evidence/verdict.ts';
import { proofLine } from '../../../src/report/proof.ts';
import { outcomeOfRequire, outcomeOfSteps } from '../../../src/run/outcome.ts';
import { newStepRecord } from '../../../src/run/records.ts';
import { planFiles, scenarioWith } from '../plan-files.ts';

const app = { 'package.json': { scripts: { build: 'tsc', test: 'jest' } }, 'package-lock.json': {} };
const allow = ['env-save', 'install', 'service', 'build', 'test', 'script'];
const services = [{ name: 'db', type: 'postgres' }];
const ids = (plan) => plan.steps.map(({ id }) => id);
const blocks = (plan) => plan.steps.map(({ blocked }) => blocked?.code);
const written = (...steps) => steps.map((step) => ({ id: step.action, ...step }));
const records = (plan, keys) => plan.steps.map((step) => newStepRecord(step, scenarioWith(keys)));

test('the services are waited for after the detected install', () => {
  const plan = planFiles({ ...app, '.env.example': 'A=1' }, { allow, services });
  expect(ids(plan)).toEqual(['env-save', 'install', 'service', 'build', 'test']);
  expect(plan.steps[2]).toMatchObject({ action: 'service', command: null, services: ['db'] });
  expect(blocks(plan).filter(Boolean)).toEqual([]);
  expect(plan.services).toMatchObject([{ name: 'db', port: 5432, origin: 'scenario' }]);
});

test.each([
  [written({ action: 'install' }), ['install', 'service']],
  [written({ action: 'install', run: './setup' }), ['service', 'install']],
  [written({ action: 'install', checkpoint: true }), ['service', 'install']],
  [written({ action: 'build' }, { action: 'service' }, { action: 'test' }), ['build', 'service', 'test']],
  [written({ action: 'script', id: 'service', run: 'true' }), ['service-2', 'service']],
])('among the steps %j', (steps, expected) => {
  const plan = planFiles(app, { allow, services, steps });
  expect(ids(plan)).toEqual(expected);
  expect(plan.steps.find(({ action }) => action === 'service').services).toEqual(['db']);
  expect(blocks(plan).filter(Boolean)).toEqual([]);
});

test.each([
  ['npm ci', ['install', 'service', 'test']],
  ['npm install --foreground-scripts', ['service', 'install', 'test']],
])("among a README's steps, after %s", (install, expected) => {
  const files = { ...app, 'README.md': `## Development\n\n\`\`\`sh\n${install}\nnpm test\n\`\`\`\n` };
  expect(ids(planFiles(files, { allow, services, readme: true }))).toEqual(expected);
});

test('a README without steps gets none for its services', () => {
  expect(planFiles(app, { allow, services, readme: true }).steps).toEqual([]);
});

test('a service step without services is an error', () => {
  const steps = written({ action: 'service' });
  expect(() => planFiles(app, { allow, steps })).toThrow('waits for services, and the scenario has none');
});

test('written services that are not allowed block what follows, and the verdict', () => {
  const plan = planFiles(app, { services });
  expect(blocks(plan)).toEqual([undefined, 'not-allowed', 'follows-blocked', 'follows-blocked']);
  expect(plan.steps[1].blocked.help).toContain('--allow env-save,install,service,build,test');
  const [install, ...rest] = records(plan);
  expect(outcomeOfSteps([{ ...install, status: 'passed' }, ...rest])).toMatchObject({ verdict: 'blocked' });
});

test('the step follows a blocked one', () => {
  const steps = written({ action: 'install' }, { action: 'test' });
  const plan = planFiles(app, { allow: ['service', 'test'], services, steps });
  expect(blocks(plan)).toEqual(['not-allowed', 'follows-blocked', 'follows-blocked']);
});

test('services alone prove no setup', () => {
  const steps = records(planFiles({}, { allow, services }), { allow }).map((step) => ({ ...step, status: 'passed' }));
  expect(outcomeOfSteps(steps)).toMatchObject({ verdict: 'blocked', code: 'no-project' });
});

test("one project's failure leaves the services to the others, and theirs stops all", () => {
  const files = Object.fromEntries(
    ['api', 'web'].flatMap((folder) => Object.entries(app).map(([name, text]) => [`${folder}/${name}`, text])),
  );
  const [install, service, ...rest] = records(planFiles(files, { allow, services }), { allow });
  expect([install.id, service.id]).toEqual(['api.install', 'service']);
  const failed = [install, service].map((step) => ({ ...step, status: 'failed' }));
  expect(stops(failed[0], service)).toBe(false);
  expect(failingSteps(failed)).toEqual(failed);
  expect(rest.filter((later) => !stops(failed[1], later))).toEqual([]);
});

test.each([
  [services, 'passed'],
  [[], 'failed'],
])('require: [service] with %j', (services, verdict) => {
  const keys = { allow, services, require: ['service'] };
  const plan = planFiles(app, keys);
  const steps = records(plan, keys).map((step) => ({ ...step, status: 'passed' }));
  expect(outcomeOfRequire(scenarioWith(keys), plan, steps, { verdict: 'passed' }).verdict).toBe(verdict);
});

test('a checkpoint before the step that waits for the services is refused', () => {
  const steps = written({ action: 'install', checkpoint: true }, { action: 'service' });
  expect(() => planFiles(app, { allow, services, steps })).toThrow('checkpoint of the step "install" would lack');
});

test.each([
  ['failed', { steps: written({ action: 'script', run: 'false' }) }, { status: 'failed', continued: true }],
  ['blocked', { allow: ['service'] }, {}],
  ['passed', { steps: written({ action: 'service' }) }, {}],
])('where only the services came up, the verdict is %s for %j', (verdict, own, others) => {
  const keys = { allow, services, ...own };
  const steps = records(planFiles(app, keys), keys).map((step) => ({
    ...step,
    ...(step.action === 'service' ? { status: 'passed' } : others),
  }));
  expect(outcomeOfSteps(steps).verdict).toBe(verdict);
});

test.each([
  ['passed', /^Proved: service\. Not proved: tests \(.*\), a container \(web /],
  ['blocked', /^Not proved: service \(the step was blocked\), .* a container \(web /],
])('the proof tells a service step that %s from a container that is not started', (status, line) => {
  const keys = { allow, services: { compose: undefined }, steps: written({ action: 'service' }) };
  const plan = planFiles({ 'compose.yaml': 'services: { cache: { image: redis }, web: { build: . } }' }, keys);
  const steps = records(plan, keys).map((step) => ({ ...step, status }));
  const proof = proofOf({ steps, allow, directory: '.', notProved: plan.missing });
  expect(proofLine({ steps, ...proof })).toMatch(line);
});
