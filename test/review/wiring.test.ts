import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { cliJson, runScenario, scenarioRepo } from '../support/cli.ts';
import { startRegistry } from '../support/registry.ts';
import { npmProject } from './reviewing.ts';

// Risky to read, and harmless to run.
const RISKY = 'true || sudo true';
const stored = ({ runDir }, name) => readFileSync(join(runDir, 'main', name), 'utf8');
const plan = (scenario, files, options = {}) => cliJson(['plan'], { cwd: scenarioRepo(scenario, files), ...options });

test('max-risk blocks a detected install and the scenario, and the digest of the plan lifts it', async () => {
  const files = {
    ...npmProject({ postinstall: `. ./.env; ${RISKY}`, test: 'true' }),
    '.env.example': 'SESSION_SECRET=\n',
  };
  const scenario = { allow: ['env-save', 'install', 'test'], install: { 'max-risk': 'medium' } };
  const planned = await plan(scenario, files);
  const { digest } = planned.scenario.review;
  expect(planned.scenario.steps.map(({ status }) => status)).toEqual(['planned', 'blocked', 'blocked']);

  const blocked = await runScenario(scenario, { files });
  expect([blocked.code, blocked.scenario.verdict, blocked.scenario.installScripts]).toEqual([1, 'blocked', 'not-run']);
  expect(blocked.scenario.steps.map(({ status }) => status)).toEqual(['passed', 'blocked', 'blocked']);
  expect(blocked.step('install').help).toMatch(/^package\.json:\d+: .*outside-project/);
  expect(blocked.step('install').help).toContain(`install: { approve: "${digest}" }`);

  const approved = await runScenario({ ...scenario, install: { ...scenario.install, approve: digest } }, { files });
  expect(approved.scenario).toMatchObject({ verdict: 'passed', review: { digest, risk: 'high', approved: true } });
  expect(approved.scenario.notices).toContainEqual(
    expect.objectContaining({ code: 'review-high-risk', level: 'warning' }),
  );
});

test('an approval lapses when an earlier step changes what was reviewed', async () => {
  const files = { 'setup.sh': `#!/bin/sh\n${RISKY}\n` };
  const steps = [
    { action: 'script', run: 'echo true >> setup.sh' },
    { action: 'install', run: './setup.sh' },
  ];
  const scenario = { allow: ['script', 'install'], steps, install: { 'max-risk': 'low' } };
  const approve = (await plan(scenario, files)).scenario.review.digest;
  const result = await runScenario({ ...scenario, install: { 'max-risk': 'low', approve } }, { files });
  expect(result.step('install')).toMatchObject({ status: 'blocked', help: expect.stringContaining('another digest') });
});

test('with several installs, each review is kept, redacted, and the record shows the riskiest', async () => {
  const steps = [
    { id: 'one', action: 'install', run: `${RISKY} s3cret-value` },
    { id: 'two', action: 'install', run: 'true' },
  ];
  const result = await runScenario(
    { allow: ['install'], steps },
    { args: ['--secret', 'KEY'], env: { KEY: 's3cret-value' } },
  );
  expect(result.scenario).toMatchObject({ verdict: 'passed', review: { risk: 'high' } });
  expect(JSON.parse(stored(result, 'review.json'))).toMatchObject({ step: 'two', risk: 'low' });
  for (const name of ['review-one.json', 'review-one.md']) expect(stored(result, name)).toContain('sudo true ***');
});

test('the registry is asked only where install is allowed', async () => {
  const registry = await startRegistry();
  try {
    const { tarball, integrity } = await registry.publish({ name: 'dep', scripts: { postinstall: RISKY } });
    const files = npmProject({}, { dep: { resolved: tarball, integrity, hasInstallScript: true } });
    const env = { npm_config_registry: registry.url };
    const { scenario } = await plan({ allow: ['install'] }, files, { env });
    expect(scenario.review).toMatchObject({ risk: 'high', scripts: [{ package: 'dep', command: RISKY }] });
    expect(scenario.review.findings.map(({ rule }) => rule)).toEqual(['outside-project']);
    expect(scenario.network.connections).toMatchObject([{ step: 'review', decision: 'allowed' }]);
    expect(scenario.network.connections[0].bytesReceived).toBeGreaterThan(0);

    const denied = await runScenario({}, { files, env });
    expect(denied.scenario).toMatchObject({
      review: { risk: 'medium', scripts: [{ command: null }] },
      network: { connections: [] },
    });
    expect(stored(denied, 'review.md')).toContain('## Not seen');
  } finally {
    await registry.close();
  }
});
