import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { startGitHub } from '../../resources/git/github.ts';
import { cliJson, scenarioRepo } from '../../support/cli.ts';
import { git, makeRepo } from '../../support/repo.ts';
import { describeWith } from '../../support/tools.ts';

const SOURCE = 'greeting GIT_REPOSITORY https://github.com/acme/greeting.git GIT_TAG v1';
const FETCH = `include(FetchContent)\nFetchContent_Declare(${SOURCE})\nFetchContent_MakeAvailable(greeting)`;
const EXTERNAL = `include(ExternalProject)\nExternalProject_Add(${SOURCE} INSTALL_COMMAND "")`;
const lists = (code) => ({
  'CMakeLists.txt': `cmake_minimum_required(VERSION 3.16)\nproject(app NONE)\nenable_testing()\n${code}\n`,
});

describeWith(['cmake', 'make'], 'CMake', () => {
  let github;
  beforeAll(async () => {
    const library = makeRepo(lists(''));
    git(library, 'tag', 'v1');
    github = await startGitHub({ 'acme/greeting': library });
  });
  afterAll(() => github.close());

  async function run(files, settings = {}) {
    const cwd = scenarioRepo({ allow: ['install', 'build', 'test'], ...settings }, files);
    return (await cliJson(['run', '--scope', 'acme/greeting'], { cwd, env: github.env })).scenario;
  }

  test.each([
    ['FetchContent', FETCH],
    ['ExternalProject', EXTERNAL],
  ])('%s gets a listed repository with no network', async (_, code) => {
    const scenario = await run(lists(code), { clone: ['acme/greeting'] });
    expect(scenario.proved).toEqual(['install', 'build']);
    expect(scenario.network.connections).toEqual([]);
  });

  test('one that is not listed is a denial', async () => {
    const scenario = await run(lists(FETCH));
    expect(scenario.failure.kind).toBe('policy');
    expect(scenario.network.connections).toMatchObject([{ step: 'install', host: 'github.com', decision: 'denied' }]);
  });

  test("ctest's count stands for the output that it repeats", async () => {
    const scenario = await run(
      lists(`add_test(NAME good COMMAND true)
        add_test(NAME off COMMAND true)
        set_tests_properties(off PROPERTIES DISABLED ON)
        add_test(NAME bad COMMAND sh -c "echo '[  PASSED  ] 9 tests.' && false")`),
    );
    expect(scenario.steps.at(-1)).toMatchObject({ status: 'failed', tests: { passed: 1, failed: 1, skipped: 1 } });
  });
});
