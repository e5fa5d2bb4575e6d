import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { runScenario } from '../../support/cli.ts';
import { JS_MANAGERS, managerBin } from '../../support/js-project.ts';
import { makeRepo } from '../../support/repo.ts';
import { startGitHub } from './github.ts';

const dependencies = {
  short: 'github:acme/short',
  web: 'git+https://github.com/acme/web.git#main',
  shell: 'git+ssh://git@github.com/acme/shell.git',
};
const names = Object.keys(dependencies);
const clone = names.map((name) => `acme/${name}`);

let github;
beforeAll(async () => {
  const repoOf = (name) =>
    makeRepo({ 'package.json': { name, version: '1.0.0' }, 'index.js': `exports.word = '${name}';` });
  github = await startGitHub(Object.fromEntries(names.map((name) => [`acme/${name}`, repoOf(name)])), ['acme/short']);
});
afterAll(() => github.close());

test.each(Object.keys(JS_MANAGERS))(
  '%s installs git dependencies, without a lockfile and then with it',
  async (kind) => {
    const { manager, version, lockfile } = JS_MANAGERS[kind];
    const files = {
      'package.json': { name: 'project', private: true, packageManager: `${manager}@${version}`, dependencies },
      'check.js': `console.log(${JSON.stringify(names)}.map((name) => require(name).word).join());`,
    };
    const args = ['--keep', ...clone.flatMap((entry) => ['--scope', entry])];
    const env = { ...github.env, PATH: `${await managerBin(kind)}${delimiter}${process.env.PATH}` };
    const check = { action: 'test', run: kind === 'yarn-berry' ? 'yarn node check.js' : 'node check.js' };
    const attempt = async (install, more) => {
      const settings = { YARN_ENABLE_IMMUTABLE_INSTALLS: 'false', npm_config_audit: 'false' };
      const steps = [{ action: 'install', ...install }, check];
      const scenario = { allow: ['install', 'test'], clone, env: settings, steps };
      const result = await runScenario(scenario, { files: { ...files, ...more }, args, env });
      expect(result.scenario.reason && `${result.scenario.reason}\n${result.log('install')}`).toBeFalsy();
      expect(result.log('test')).toContain('short,web,shell');
      expect(result.scenario.network.connections.filter(({ decision }) => decision === 'denied')).toEqual([]);
      return result.scenario;
    };
    const { kept, repo } = await attempt({ run: `${manager} install` });
    await attempt({}, { [lockfile]: readFileSync(join(kept, 'work', repo.split('/').at(-1), lockfile)) });
  },
  300_000,
);
