import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { php } from '../../../src/ecosystems/list.ts';
import { cliJson, scenarioRepo } from '../../support/cli.ts';
import { startIndexServer, zip } from '../../support/index-server.ts';
import { scratch } from '../../support/scratch.ts';
import { lockWith } from '../../support/toolchain-env.ts';
import { describeWith } from '../../support/tools.ts';

const PLUGIN = String.raw`<?php
class Marker implements Composer\Plugin\PluginInterface {
  public function activate(Composer\Composer $composer, Composer\IO\IOInterface $io) { touch('ran-plugin'); }
  public function deactivate(Composer\Composer $composer, Composer\IO\IOInterface $io) {}
  public function uninstall(Composer\Composer $composer, Composer\IO\IOInterface $io) {}
}`;
const PACKAGES = [
  [{ name: 'example/answer', autoload: { files: ['code.php'] } }, '<?php const ANSWER = 42;'],
  [
    {
      name: 'example/marker',
      type: 'composer-plugin',
      require: { 'composer-plugin-api': '^2.0' },
      autoload: { classmap: ['code.php'] },
      extra: { class: 'Marker' },
    },
    PLUGIN,
  ],
];
const MANIFEST = {
  require: { 'example/answer': '^1.0', 'example/marker': '^1.0' },
  scripts: { 'post-install-cmd': 'touch ran-script' },
  config: { 'allow-plugins': { 'example/*': true } },
};
const SHOW = `php -r 'require "vendor/autoload.php"; echo "answer ", ANSWER, "\\n";'; ls; env; cat ~/.composer/*.json`;

describeWith(['php', 'composer'], 'Composer with a mirror', () => {
  let server;
  beforeAll(async () => {
    server = await startIndexServer();
    server.routes.set('/packages.json', JSON.stringify({ 'metadata-url': '/p2/%package%.json' }));
    for (const [fields, code] of PACKAGES) {
      const path = `/dist/${fields.name}.zip`;
      const release = { ...fields, version: '1.0.0', dist: { type: 'zip', url: new URL(path, server.url).href } };
      server.routes.set(`/p2/${fields.name}.json`, JSON.stringify({ packages: { [fields.name]: [release] } }));
      server.routes.set(path, zip({ 'top/code.php': code }));
    }
  });
  afterAll(() => server.close());

  const composerHome = (url) =>
    scratch({
      'config.json': {
        config: { 'secure-http': false, 'github-oauth': { 'github.com': 'hunter2' } },
        repositories: { packagist: { type: 'composer', url } },
      },
    });
  const repoWith = (scripts) => {
    const steps = [{ action: 'install' }, { action: 'script', run: SHOW }];
    return scenarioRepo({ allow: ['install', 'script'], steps, install: { scripts } }, { 'composer.json': MANIFEST });
  };
  const run = (cwd) =>
    cliJson(['run'], { cwd, env: { COMPOSER_HOME: composerHome(server.url.replace('://', '://user:hunter2@')) } });

  test("resolves through the runner's mirror, without its logins", async () => {
    const { scenario, log } = await run(repoWith('allow'));
    expect(scenario.verdict).toBe('passed');
    expect(scenario.network.connections).toMatchObject([{ step: 'install', group: 'packagist', decision: 'allowed' }]);
    expect(log('script')).toContain('answer 42');
    expect(log('script')).not.toMatch(/hunter2|user:/);
    expect(scenario.machineTools ?? []).toEqual([]);
    expect(scenario.changes?.home ?? []).toEqual([]);
  });

  test.each([
    ['allow', ['ran-plugin', 'ran-script'], 'may-have-run'],
    ['deny', null, 'not-run'],
  ])('with scripts: %s, what ran is %j', async (scripts, marks, installScripts) => {
    const cwd = repoWith(scripts);
    await lockWith(['composer', 'update', '--no-install'], cwd, { COMPOSER_HOME: composerHome(server.url) });
    const { scenario, log } = await run(cwd);
    expect(scenario).toMatchObject({ verdict: 'passed', installScripts });
    expect(log('script').match(/^ran-\w+/gm)).toEqual(marks);
  });
});

describeWith(['php'], 'a Composer whose first line names another PHP', () => {
  const setUp = (code) => {
    const own = execFileSync('php', ['-r', 'echo PHP_BINARY;'], { encoding: 'utf8' });
    const [tools, bin] = [scratch(), scratch({ composer: `#!${own}\n<?php ${code}` })];
    copyFileSync(own, join(bin, 'php'));
    const script = `PATH=${tools}/bin:${bin}:$PATH\n${php.managerSetup({ manager: 'composer' }, tools)}\ncomposer`;
    return { bin, ...spawnSync('bash', ['-c', script], { encoding: 'utf8' }) };
  };

  test("runs on the steps' PHP", () => {
    const { bin, stdout } = setUp('echo "2.5.5 on ", PHP_BINARY;');
    expect(stdout).toBe(`Using composer 2.5.5\n2.5.5 on ${bin}/php`);
  });

  test('is named where it cannot', () => {
    expect(setUp('exit(1);')).toMatchObject({ status: 1, stderr: expect.stringContaining('needs its own') });
  });
});
