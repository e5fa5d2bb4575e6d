import { expect, test } from '@jest/globals';
import { saveEnv } from '../../src/envfile/save.ts';
import { Wiring } from '../../src/run/wiring.ts';
import { planFiles, scenarioWith } from '../plan/plan-files.ts';
import { scratch } from '../support/scratch.ts';

const template = `URL=postgresql://your_user:changethis@localhost/app
POSTGRES_PASSWORD=changethis
DB_PASS=changethis
ADMIN_PASSWORD=changethis
REMOTE=postgresql://your_user:changethis@<host>/app
DB_NAME=
`;

test.each([
  [['service', 'test'], '.env.example', ['ADMIN_PASSWORD', 'REMOTE', 'DB_NAME']],
  [['service', 'test'], '.env', ['ADMIN_PASSWORD', 'REMOTE', 'DB_NAME']],
  [['test'], '.env.example', ['URL', 'POSTGRES_PASSWORD', 'DB_PASS', 'ADMIN_PASSWORD', 'REMOTE', 'DB_NAME']],
])('with %j, env-save misses no value of %s that a service has taken', (allow, file, missing) => {
  const files = { 'package.json': { scripts: { test: 'jest' } }, '.env.example': template, [file]: template };
  const wiring = new Wiring(scenarioWith({ allow }), planFiles(files, { allow }), { listed: [] });
  const saved = saveEnv(scratch(files), '.', {}, undefined, (key, value) => wiring.isServed(key, value));
  expect(saved.files).toMatchObject([{ missing }]);
});
