import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { ruby } from '../../../src/ecosystems/list.ts';
import { cliJson, scenarioRepo } from '../../support/cli.ts';
import { sha256, startIndexServer } from '../../support/index-server.ts';
import { commit } from '../../support/repo.ts';
import { scratch } from '../../support/scratch.ts';
import { lockWith } from '../../support/toolchain-env.ts';
import { CONDA_FORGE, describeWith } from '../../support/tools.ts';

const GEMFILE = "source 'https://rubygems.org'\ngem 'answer'\n";
const EXTENSION = {
  'ext/extconf.rb': "require 'mkmf'\ncreate_makefile 'answer'\n",
  'ext/answer.c': '#include <ruby.h>\nvoid Init_answer(void) { rb_define_global_const("ANSWER", INT2FIX(42)); }\n',
  'bin/answer': '#!/usr/bin/env ruby\nrequire \'answer\'\nputs "#{ANSWER} on Ruby #{RUBY_VERSION}"\n',
};

/** Serves gems through the compact index, as rubygems.org does. */
async function startGemServer(gems) {
  const server = await startIndexServer();
  let versions = 'created_at: 2024-01-01T00:00:00Z\n---\n';
  for (const [name, files] of Object.entries(gems)) {
    const gemspec = `Gem::Specification.new('${name}', '1.0.0') do |spec|
      spec.summary = spec.author = 'Test'
      spec.files = Dir['*/*']
      spec.extensions = Dir['ext/extconf.rb']
      spec.executables = Dir['*', base: 'bin']
    end`;
    const cwd = scratch({ ...files, gemspec });
    const run = (program, ...args) => execFileSync(program, args, { cwd, stdio: 'pipe' });
    run('gem', 'build', 'gemspec', '--output=built.gem');
    const gem = readFileSync(join(cwd, 'built.gem'));
    const quick = run('ruby', '-rzlib', '-e', 'print Zlib.deflate(Marshal.dump(Gem::Specification.load("gemspec")))');
    server.routes.set(`/gems/${name}-1.0.0.gem`, gem);
    server.routes.set(`/quick/Marshal.4.8/${name}-1.0.0.gemspec.rz`, quick);
    server.routes.set(`/info/${name}`, `---\n1.0.0 |checksum:${sha256(gem)}\n`);
    versions += `${name} 1.0.0 ${'0'.repeat(32)}\n`;
  }
  server.routes.set('/versions', versions).set('/', '');
  return server;
}

describeWith(['ruby', 'gem', 'bundle', 'gcc', 'make'], 'Bundler with a mirror', () => {
  let server;
  beforeAll(async () => {
    server = await startGemServer({ answer: EXTENSION, other: { 'lib/other.rb': '' } });
  });
  afterAll(() => server.close());

  const steps = [
    { action: 'install' },
    { action: 'script', run: 'bundle exec answer && answer && env && cat ~/.gemrc' },
  ];
  const run = (cwd, env = {}) => {
    const mirror = server.url.replace('://', '://user:hunter2@');
    const config = `---\nBUNDLE_MIRROR__HTTPS://RUBYGEMS__ORG/: "${mirror}"\nBUNDLE_GEMS__EXAMPLE__COM: "user:hunter2"\n`;
    return cliJson(['run'], { cwd, env: { HOME: scratch({ '.bundle/config': config }), ...env } });
  };
  const lockedRepo = async () => {
    const cwd = scenarioRepo({ allow: ['install', 'script'], steps }, { Gemfile: GEMFILE });
    await lockWith(['bundle', 'lock'], cwd, { BUNDLE_MIRROR__ALL: server.url });
    return cwd;
  };

  test("compiles a locked gem, puts its program on PATH, and leaves out the runner's logins", async () => {
    const { scenario, log } = await run(await lockedRepo());
    expect(scenario).toMatchObject({
      verdict: 'passed',
      steps: [{ command: 'BUNDLE_FROZEN=true bundle install' }, {}],
    });
    expect(scenario.network.connections).toMatchObject([{ step: 'install', group: 'rubygems', decision: 'allowed' }]);
    expect(log('script').match(/^42 on Ruby/gm)).toHaveLength(2);
    expect(log('script')).not.toMatch(/hunter2|user:/);
    expect(scenario.machineTools ?? []).toEqual([]);
    expect(scenario.changes?.home ?? []).toEqual([]);
  });

  test('fails where the lockfile lacks a gem of the Gemfile', async () => {
    const cwd = await lockedRepo();
    commit(cwd, { Gemfile: `${GEMFILE}gem 'other'\n` });
    const { scenario, log } = await run(cwd);
    expect(scenario).toMatchObject({ verdict: 'failed', proved: [] });
    expect(log('install')).toMatch(/added to the Gemfile:\s+\* other/);
  });

  test('installs from a lockfile that was made on a Mac, as a newcomer would', async () => {
    const cwd = await lockedRepo();
    const lock = readFileSync(join(cwd, 'Gemfile.lock'), 'utf8');
    commit(cwd, { 'Gemfile.lock': lock.replace(/PLATFORMS\n(?: .*\n)+/, 'PLATFORMS\n  arm64-darwin-23\n') });
    const { scenario } = await run(cwd);
    expect(scenario).toMatchObject({ verdict: 'passed', notices: [{ code: 'lockfile-other-platform' }] });
  });

  // Only the real build has the settings that must be changed, so this one reaches conda-forge and npm, for mise.
  describeWith([CONDA_FORGE], "conda-forge's Ruby", () => {
    test("compiles gems with the system's compiler", async () => {
      const install = {
        action: 'install',
        run: 'gem install --no-document answer && bundle install && bundle exec answer',
      };
      const cwd = scenarioRepo(
        { allow: ['install'], steps: [install] },
        { Gemfile: GEMFILE, '.ruby-version': '3.3.6\n' },
      );
      const trust = Object.entries(process.env).filter(([name]) =>
        /^(?:SSL_CERT_\w+|NODE_EXTRA_CA_CERTS|https?_proxy)$/i.test(name),
      );
      const registry = execFileSync('npm', ['config', 'get', 'registry'], { encoding: 'utf8' }).trim();
      const env = { ...Object.fromEntries(trust), npm_config_registry: registry, FIRSTRUN_TOOL_SOURCES: 'conda-forge' };
      const { scenario, log } = await run(cwd, env);
      expect(scenario).toMatchObject({ verdict: 'passed', tools: [{ name: 'ruby', version: '3.3.6' }] });
      expect(log('install')).toContain('42 on Ruby 3.3.6');
      expect(scenario.machineTools ?? []).toEqual([]);
    }, 600_000);
  });

  test('`gem install` works too, in a repository with no Gemfile', async () => {
    const install = { action: 'install', run: 'gem install --no-document answer && answer' };
    const { scenario } = await run(
      scenarioRepo({ allow: ['install'], steps: [install], network: { hosts: { install: ['rubygems'] } } }),
    );
    expect(scenario.verdict).toBe('passed');
  });
});

describeWith(['ruby'], 'a Ruby with no `bundle` on PATH', () => {
  test('gets one for its own Bundler', () => {
    const [tools, bin] = [scratch(), scratch()];
    execFileSync('bash', ['-c', 'for name in ruby mkdir chmod; do ln -s "$(command -v $name)" "$0"; done', bin]);
    const script = `PATH=${tools}/bin:${bin}\n${ruby.managerSetup({ manager: 'bundler' }, tools)}\nbundle --version`;
    expect(execFileSync('bash', ['-c', script], { encoding: 'utf8' })).toMatch(/^Using bundler (\S+)\n.*\1\n$/);
  });
});
