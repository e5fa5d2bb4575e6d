import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { startGitHub } from '../../resources/git/github.ts';
import { cliJson, scenarioRepo } from '../../support/cli.ts';
import { startIndexServer } from '../../support/index-server.ts';
import { git, makeRepo } from '../../support/repo.ts';
import { describeWith } from '../../support/tools.ts';

const SLOW_MS = 300_000;

const mixFile = (app, deps = '') => `defmodule ${app.toUpperCase()}.MixProject do
  use Mix.Project
  def project, do: [app: :${app}, version: "1.0.0", deps: [${deps}]]
end
`;

describeWith(['mix'], "Mix's dependencies", () => {
  let github;
  let mirror;
  let lock;
  beforeAll(async () => {
    const library = makeRepo({
      'mix.exs': mixFile('greeting'),
      'lib/greeting.ex': 'defmodule Greeting do\n  def word, do: "hello"\nend\n',
    });
    lock = `%{\n  "greeting": {:git, "https://github.com/acme/greeting.git", "${git(library, 'rev-parse', 'HEAD')}", []},\n}\n`;
    github = await startGitHub({ 'acme/greeting': library });
    // It has nothing, so neither Hex nor Rebar can be had.
    mirror = await startIndexServer();
  });
  afterAll(() => Promise.all([github.close(), mirror.close()]));

  function run(deps, files) {
    mirror.requests.length = 0;
    const cwd = scenarioRepo(
      { allow: ['install', 'test'], clone: ['acme/greeting'] },
      { 'mix.exs': mixFile('app', deps), ...files },
    );
    return cliJson(['run', '--scope', 'acme/greeting'], { cwd, env: { ...github.env, HEX_MIRROR: mirror.url } });
  }

  test(
    'one from git needs no Hex, and a failing test is counted',
    async () => {
      const { scenario, step } = await run('{:greeting, github: "acme/greeting"}', {
        'mix.lock': lock,
        'test/test_helper.exs': 'ExUnit.start()\n',
        'test/app_test.exs': `defmodule AppTest do
          use ExUnit.Case
          test "greets", do: assert(Greeting.word() == "hello")
          test "shouts", do: assert(Greeting.word() == "HELLO")
        end`,
      });
      expect(scenario.proved).toEqual(['install']);
      expect(step('test').tests).toEqual({ passed: 1, failed: 1, skipped: 0 });
      expect(mirror.requests).toEqual([expect.stringMatching(/^\/installs\/rebar/)]);
    },
    SLOW_MS,
  );

  test(
    'a lockfile that is out of date fails the install',
    async () => {
      const { scenario, log } = await run('{:greeting, github: "acme/greeting"}', { 'mix.lock': '%{}\n' });
      expect(scenario.proved).toEqual([]);
      expect(log('install')).toContain('--check-locked flag');
    },
    SLOW_MS,
  );

  test(
    "Hex is asked of the runner's mirror, and the install stops where it is missing",
    async () => {
      const { scenario, step } = await run('{:jason, "~> 1.4"}');
      expect(mirror.requests).toEqual([expect.stringMatching(/^\/installs\/hex/)]);
      expect(scenario.network.connections.map(({ group }) => group)).toEqual(['hex']);
      expect(step('install').reason).toContain('getting mix');
    },
    SLOW_MS,
  );
});
