import { execFile } from 'node:child_process';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, expect, test } from '@jest/globals';
import { scenarioRepo } from './support/cli.ts';
import { commit, makeRepo } from './support/repo.ts';
import { dist, scratch } from './support/scratch.ts';

let copy;

/** Offline and with an empty cache: the package must need nothing from a registry. */
async function run(program, args, cwd) {
  const env = { PATH: process.env.PATH, HOME: scratch(), npm_config_offline: 'true', npm_config_audit: 'false' };
  const { stdout } = await promisify(execFile)(program, args, { cwd, env });
  return stdout.trim();
}

beforeAll(() => {
  copy = makeRepo();
  for (const name of ['package.json', 'package-lock.json', '.gitignore', 'action.yml', 'LICENSE', 'docs', 'src']) {
    cpSync(name, join(copy, name), { recursive: true });
  }
  cpSync(dist, join(copy, 'dist'), { recursive: true });
  commit(copy);
});

test.each([
  ['npm pack', async () => join(copy, await run('npm', ['pack', '--silent'], copy))],
  ['a git URL', async () => `git+file://${copy}`],
])('the package installs from %s, and its firstrun runs a scenario', async (_, specifier) => {
  const home = scratch({ 'package.json': { private: true } });
  await run('npm', ['install', await specifier()], home);
  expect(readdirSync(join(home, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['firstrun']);
  expect(existsSync(join(home, 'node_modules/firstrun/src'))).toBe(false);

  const project = scenarioRepo({ allow: ['test'], steps: [{ action: 'test', run: 'test -f here' }] }, { here: '' });
  const record = JSON.parse(await run(join(home, 'node_modules/.bin/firstrun'), ['run', '--json'], project));
  expect(record).toMatchObject({ verdict: 'passed', scenarios: [{ steps: [{ status: 'passed', exitCode: 0 }] }] });
});
