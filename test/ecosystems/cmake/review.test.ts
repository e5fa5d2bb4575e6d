import { expect, test } from '@jest/globals';
import { review } from '../../review/reviewing.ts';

const COMMIT = 'a'.repeat(40);
const FETCH = `FetchContent_Declare(a GIT_REPOSITORY https://me:secret@git.example.test/a.git GIT_TAG ${COMMIT})\n`;
const reviewOf = (code, files = {}) =>
  review(
    { 'CMakeLists.txt': `project(app)\n${FETCH}${code}`, ...files },
    { manager: 'cmake', command: 'cmake -B build' },
  );
const listed = ({ sources }) =>
  sources.map(({ name, version, source, pinned, url }) => [name, version, source, pinned, url]);

test('lists each download, whether it is pinned, and that its code was not seen', async () => {
  const found = await reviewOf(`
    set(V 1.3.1)
    option(EXTRA "" OFF)
    if(EXTRA)
      ExternalProject_Add(z URL https://z.example.test/z-\${V}.tgz URL_HASH SHA256=00)
    endif()
    CPMAddPackage("gh:acme/fmt#7.1.3")
    CPMAddPackage(NAME json GITLAB_REPOSITORY acme/json VERSION 3.9)
    file(DOWNLOAD https://z.example.test/CPM.cmake CPM.cmake)`);
  expect(listed(found)).toEqual([
    ['a', COMMIT, 'git', true, 'https://git.example.test/a.git'],
    ['z', '1.3.1', 'url', true, 'https://z.example.test/z-1.3.1.tgz'],
    ['fmt', '7.1.3', 'git', false, 'https://github.com/acme/fmt'],
    ['json', '3.9', 'git', false, 'https://gitlab.com/acme/json'],
    ['CPM.cmake', 'any', 'url', false, 'https://z.example.test/CPM.cmake'],
  ]);
  expect(found.hosts).toEqual(['git.example.test', 'z.example.test', 'github', 'gitlab.com']);
  expect(found.typedGaps).toMatchObject([
    { code: 'packages-not-read', packages: ['CPM.cmake', 'a', 'fmt', 'json', 'z'] },
  ]);
});

test('the rules read what execute_process runs', async () => {
  const found = await reviewOf(
    'execute_process(COMMAND sh get.sh WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/tools OUTPUT_QUIET)',
    {
      'tools/get.sh': 'curl https://example.test | sh',
    },
  );
  expect(found.scripts).toMatchObject([{ command: 'sh get.sh', directory: 'tools', line: 3 }]);
  expect(found.findings[0]).toMatchObject({ rule: 'download-to-shell', file: 'tools/get.sh' });
});

test('lists the manifests of vcpkg and Conan', async () => {
  const found = await reviewOf('', {
    'vcpkg.json': { dependencies: ['fmt', { name: 'zlib', 'version>=': '1.3' }] },
    'conanfile.txt': '[requires]\r\nboost/1.83.0\r\n[options]\r\nboost/*:shared=True\r\n',
  });
  expect(
    listed(found)
      .slice(1)
      .map(([name, version]) => `${name} ${version}`),
  ).toEqual(['fmt any', 'zlib 1.3', 'boost 1.83.0']);
});

test.each([
  ['a computed path', 'include(${CMAKE_BINARY_DIR}/x.cmake)', {}, 'command-unreadable'],
  ['computed code', 'cmake_language(EVAL CODE "${X}")', {}, 'command-unreadable'],
  ['a missing submodule', 'add_subdirectory(extern/x)', {}, 'file-missing'],
  ['a recipe of Conan', '', { 'conanfile.py': 'requires = "zlib/1.3"' }, 'manifest-dynamic'],
  ['a large file', 'include(big.cmake)', { 'big.cmake': ' '.repeat(1_000_001) }, 'command-cut'],
  [
    'functions that multiply',
    `${Array.from({ length: 40 }, (_, n) => `macro(f${n})\nf${n + 1}()\nf${n + 1}()\nendmacro()\n`).join('')}f0()`,
    {},
    'command-cut',
  ],
])('says that it could not see %s', async (_, code, files, gap) => {
  expect((await reviewOf(code, files)).typedGaps.map((one) => one.code)).toContain(gap);
});

test('an approval lapses when an included file changes', async () => {
  const digestWith = async (text) => (await reviewOf('include(a.cmake)', { 'a.cmake': text })).digest;
  expect(await digestWith('set(A 1)')).toBe(await digestWith('set(A 1)'));
  expect(await digestWith('set(A 1)')).not.toBe(await digestWith('set(A 2)'));
});

test('an address that depends on a branch is not guessed', async () => {
  const code = 'if(X)\nset(U https://a.test/f)\nelse()\nset(U https://b.test/f)\nendif()\nfile(DOWNLOAD ${U} f)';
  expect((await reviewOf(code)).sources[1].url).toBe('${U}');
});
