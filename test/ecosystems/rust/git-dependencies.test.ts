import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { startGitHub } from '../../resources/git/github.ts';
import { runScenario } from '../../support/cli.ts';
import { git, makeRepo } from '../../support/repo.ts';
import { toolchainEnv } from '../../support/toolchain-env.ts';
import { describeWith } from '../../support/tools.ts';

const allow = ['install', 'build', 'test'];
const manifest = (name, rest = '') => `[package]\nname = "${name}"\nversion = "1.0.0"\nedition = "2021"\n${rest}`;
const crate = (name) => makeRepo({ 'Cargo.toml': manifest(name), 'src/lib.rs': `pub const WORD: &str = "${name}";` });

describeWith(['cargo', 'cc'], "Cargo's git dependencies", () => {
  let github;
  let files;
  beforeAll(async () => {
    const repos = { 'acme/web': crate('web'), 'acme/shell': crate('shell') };
    github = await startGitHub(repos);
    const dependencies = `[dependencies]
web = { git = "https://github.com/acme/web", branch = "main" }
shell = { git = "ssh://git@github.com/acme/shell.git", rev = "${git(repos['acme/shell'], 'rev-parse', 'HEAD')}" }`;
    files = {
      'Cargo.toml': manifest('app', dependencies),
      'src/lib.rs': '#[test] fn words() { assert_eq!([web::WORD, shell::WORD], ["web", "shell"]); }',
    };
  });
  afterAll(() => github.close());

  const run = (clone, more = {}) => {
    const args = ['--keep', ...clone.flatMap((entry) => ['--scope', entry])];
    const env = { ...github.env, ...toolchainEnv };
    return runScenario({ allow, clone }, { files: { ...files, ...more }, args, env });
  };

  test('come from the listed repositories, without a lockfile and then with it', async () => {
    const clone = ['acme/web', 'acme/shell'];
    const { kept, repo } = (await run(clone)).scenario;
    const lockfile = readFileSync(join(kept, 'work', repo.split('/').at(-1), 'Cargo.lock'), 'utf8');
    expect(lockfile).toContain('git+https://github.com/acme/web?branch=main#');

    const { scenario, step } = await run(clone, { 'Cargo.lock': lockfile });
    expect(scenario).toMatchObject({ verdict: 'passed', network: { connections: [] } });
    expect(step('test')).toMatchObject({ command: 'cargo test --locked', tests: { passed: 1 } });
    expect(scenario.review.typedGaps).toContainEqual(expect.objectContaining({ code: 'packages-from-git' }));
  });

  test('one that is not listed is a denial with its fix', async () => {
    const { scenario } = await run([], { 'Cargo.toml': files['Cargo.toml'].replace(/\nshell.*/, '') });
    expect(scenario.failure.kind).toBe('policy');
    const grant = { action: 'install', host: 'github.com' };
    expect(scenario.network.connections).toContainEqual(expect.objectContaining({ decision: 'denied', grant }));
  });
});
