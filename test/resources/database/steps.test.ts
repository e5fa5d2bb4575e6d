import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { cliJson, runScenario } from '../../support/cli.ts';
import { makeRepo } from '../../support/repo.ts';

test('the example migration fails halfway, is rolled back, and lets the next step run', async () => {
  const paths = ['examples/migration/firstrun.yml', 'examples/migration/fresh.db'];
  const cwd = makeRepo(Object.fromEntries(paths.map((path) => [path, readFileSync(path)])));
  const { code, step, log } = await cliJson(['run', '--file', paths[0]], { cwd });
  expect(step('broken')).toMatchObject({
    status: 'failed',
    reason: expect.stringContaining('no such table: accounts'),
  });
  expect(log('mended')).toContain('users\n0\n(1 row)');
  expect([step('mended').status, code]).toEqual(['passed', 0]);
  expect(readFileSync(join(cwd, paths[1]))).toHaveLength(0);
});

test('an endless query ends at the timeout', async () => {
  const run = 'with recursive r(n) as (select 1 union all select n from r) select count(*) from r';
  const steps = [{ id: 'endless', action: 'sql', resource: 'db', run, timeout: '1s' }];
  const resources = { db: { type: 'database', url: 'sqlite:fresh.db' } };
  const { step } = await runScenario({ allow: ['sql'], resources, steps }, { files: { 'fresh.db': '' } });
  expect(step('endless')).toMatchObject({ status: 'failed', reason: 'timed out after 1s' });
});
