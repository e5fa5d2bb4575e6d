import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { cli, cliJson } from '../support/cli.ts';
import { makeRepo } from '../support/repo.ts';
import { scratch } from '../support/scratch.ts';
import { describeWith } from '../support/tools.ts';

const FILE = '.github/firstrun.yml';
const project = (scripts) => ({ 'package.json': { name: 'app', scripts } });

/** Runs, fixes, and runs what `fix` names. */
async function runFixRun(files, args, flag) {
  const place = { cwd: makeRepo(files), stateDir: scratch() };
  const first = await cliJson(['run', ...args], place);
  const { record: fixed } = await cliJson(['fix', flag], place);
  expect([first.code, fixed]).toMatchObject([1, { written: true }]);
  const text = readFileSync(join(place.cwd, FILE), 'utf8');
  expect((await cli(['fix', flag], place)).stdout).toContain('Nothing was changed.');
  return { cause: first.scenario.failure.cause, text, second: await cliJson(fixed.next, place) };
}

describeWith(['bwrap', 'npm'], 'run, fix, run ends green', () => {
  test('for detected steps of which one asks a question', async () => {
    const files = {
      ...project({ build: 'bash ask.sh', test: 'echo tested' }),
      'ask.sh': 'set -e\nread -p "Go on? [y/N] " answer\n[ "$answer" = y ]\n',
    };
    const { cause, second } = await runFixRun(files, ['--allow', 'build,test'], '--yes');
    expect([cause, second.code, second.scenario.proved]).toEqual(['needs-input', 0, ['build', 'test']]);
  });

  test('for an action that the file does not allow', async () => {
    const written = 'scenarios:\r\n  app:\r\n    allow: [build] # so far\r\n    steps: [build, test]\r\n';
    const files = { ...project({ build: 'true', test: 'echo tested' }), [FILE]: written };
    const { cause, text, second } = await runFixRun(files, [], '--grant');
    expect([cause, text, second.code]).toEqual(['action-not-allowed', written.replace('[build]', '[build, test]'), 0]);
  });

  test('for an action that the caller withheld', async () => {
    const scenario = { steps: ['build', 'test'] };
    const files = { ...project({ build: 'true', test: 'echo tested' }), [FILE]: { scenarios: { app: scenario } } };
    const { second } = await runFixRun(files, ['--allow', 'build'], '--grant');
    expect(second.scenario.proved).toEqual(['build', 'test']);
  });
});
