import { describe, expect, test } from '@jest/globals';
import { cmake } from '../../../src/ecosystems/list.ts';
import { openTree } from '../../../src/files/tree.ts';
import { classifyCommand } from '../../../src/plan/classify.ts';
import { planFiles, scenarioWith } from '../../plan/plan-files.ts';
import { scratch } from '../../support/scratch.ts';

const FETCH = 'FetchContent_Declare(fmt GIT_REPOSITORY https://github.com/acme/fmt.git GIT_TAG v1)\n';
const TEST = 'add_test(NAME a COMMAND a)\n';
const project = (code, files = {}) => ({ 'CMakeLists.txt': `project(app)\n${code}`, ...files });
const detect = (files, keys = {}) => cmake.detect(scenarioWith(keys), openTree(scratch(files)), {});
const commandsOf = (files, keys) => Object.values(detect(files, keys).commands).map(({ command }) => command);
const installs = (files, command = 'cmake -B build') =>
  Boolean(classifyCommand(command, '.', openTree(scratch(files))).install);

describe('projects', () => {
  const files = project('add_subdirectory(libs/a)\nadd_subdirectory(${NAME})', {
    'libs/a/CMakeLists.txt': 'project(a)',
    'computed/CMakeLists.txt': 'add_library(b b.c)',
    'standalone/CMakeLists.txt': 'project(c)',
  });

  test.each([
    ['libs/a', '.'],
    ['computed', '.'],
    ['standalone', 'standalone'],
  ])('the root of %s is %s', (directory, root) => {
    expect(detect(files, { directory }).project.root).toBe(root);
  });

  test.each([
    [true, 'package.json', { devDependencies: { 'cmake-js': '7' } }],
    [true, 'pyproject.toml', '[build-system]\nrequires = ["scikit-build-core"]'],
    [true, 'Cargo.toml', '[build-dependencies]\ncmake = "0.1"'],
    [false, 'package.json', { devDependencies: { prettier: '3' } }],
  ])('an addon: %s, beside %s', (expected, file, content) => {
    const tree = openTree(scratch(project('', { [file]: content })));
    expect(cmake.isPartOf([{ manager: 'other', file, directory: '.' }], tree, '.')).toBe(expected);
  });

  test("a Flutter app's runner is none", () => {
    const app = {
      'pubspec.yaml': 'flutter:',
      'linux/CMakeLists.txt': 'project(runner)\nadd_subdirectory(${FLUTTER_MANAGED_DIR})',
    };
    expect(detect(app, { directory: 'linux' })).toBeUndefined();
  });
});

describe('commands', () => {
  test('a folder named build is left alone', () => {
    expect(commandsOf(project('', { 'build/release.sh': '' }))).toEqual([
      'cmake -S . -B cmake-build && cmake --build cmake-build',
    ]);
  });

  test('ctest runs where unseen code may add tests', () => {
    expect(commandsOf(project('include(CTest)\necm_add_tests(a.cpp)'))[1]).toContain('ctest');
  });

  test('tests that only `check` builds', () => {
    const code = `add_executable(a EXCLUDE_FROM_ALL a.c)\n${TEST}add_custom_target(check COMMAND \${CMAKE_CTEST_COMMAND})`;
    expect(commandsOf(project(code))[1]).toBe('cmake --build build --target check');
  });

  test('a configure that downloads is the install, and the notice names what it needs', () => {
    const urls =
      'file(DOWNLOAD https://github.com/a/b/c.txt c)\nExternalProject_Add(z URL https://z.example.test/z.tgz)';
    const files = project(FETCH + urls);
    expect(commandsOf(files)).toEqual(['cmake -S . -B build', 'cmake --build build']);
    expect(detect(files).notices[0].help).toBe(
      'The scenario needs:   clone: [acme/fmt]   network: { hosts: { install: [github], build: [z.example.test] } }',
    );
  });

  test('without `install`, nothing runs on a project that was never configured', () => {
    const { steps } = planFiles(project(FETCH + TEST), { allow: ['build', 'test'] });
    expect(steps.map(({ blocked }) => blocked?.code)).toEqual(['not-allowed', 'not-allowed', 'not-allowed']);
  });

  test('a lone test step configures and builds', () => {
    expect(detect(project(TEST), { steps: [{ action: 'test' }] }).commands.test.command).toBe(
      'cmake -S . -B build && cmake --build build && cd build && ctest --output-on-failure',
    );
  });

  test('manifests that no step installs are named', () => {
    const { notices } = detect(project('', { 'vcpkg.json': {}, 'conanfile.txt': '' }));
    expect(notices.map(({ place }) => place.file)).toEqual(['vcpkg.json', 'conanfile.txt']);
  });
});

describe('presets', () => {
  const withPresets = (configurePresets, files = {}) =>
    project(TEST, { 'CMakePresets.json': { version: 4, configurePresets }, ...files });
  const isLinux = { type: 'inList', string: '${hostSystemName}', list: ['Linux'] };

  test.each([
    ['the plainest name', [{ name: 'release' }, { name: 'dev' }], 'dev'],
    ['not for Visual Studio', [{ name: 'default', generator: 'Visual Studio 17 2022' }, { name: 'gcc' }], 'gcc'],
    [
      'a condition that fails',
      [{ name: 'dev', condition: { type: 'not', condition: isLinux } }, { name: 'gcc' }],
      'gcc',
    ],
    ['one that holds', [{ name: 'dev', condition: { type: 'allOf', conditions: [isLinux, true] } }], 'dev'],
    ['a cycle', [{ name: 'dev', inherits: 'dev' }], 'dev'],
  ])('%s', (_, presets, name) => {
    expect(commandsOf(withPresets(presets))[0]).toBe(`cmake --preset ${name} -B build && cmake --build build`);
  });

  test('an included one, with several configurations', () => {
    const files = project(TEST, {
      'CMakePresets.json': { version: 4, include: ['cmake/p.json'] },
      'cmake/p.json': { configurePresets: [{ name: 'ninja', generator: 'Ninja Multi-Config' }] },
    });
    expect(commandsOf(files)[1]).toBe('cd build && ctest -C Debug --output-on-failure');
  });

  test('those for CI are not taken, and a notice says so', () => {
    const { commands, notices } = detect(withPresets([{ name: 'ci-ubuntu' }]));
    expect([commands.build.command, notices[0].code]).toEqual([
      'cmake -S . -B build && cmake --build build',
      'preset-not-chosen',
    ]);
  });

  test('a broken file is named with its line, and the plain commands run', () => {
    const { notices, commands } = detect(project('', { 'CMakePresets.json': '{\n"version": 3\n"a": 1}' }));
    expect(notices).toMatchObject([{ code: 'presets-unreadable', place: { file: 'CMakePresets.json', line: 3 } }]);
    expect(commands.build.command).toMatch(/^cmake -S /);
  });

  test('pins', () => {
    const presets = { version: 6, cmakeMinimumRequired: { major: 3, minor: 26 } };
    const files = {
      'CMakeLists.txt': 'CMAKE_MINIMUM_REQUIRED (VERSION 2.8.12.2...3.28 FATAL_ERROR)',
      'CMakePresets.json': presets,
    };
    const pins = cmake.toolchains[0].pins(openTree(scratch(files)), '.');
    expect(pins.map(({ range }) => range)).toEqual(['>=2.8.12', '>=3.26.0', '>=3.25.0']);
  });
});

describe('what is an install', () => {
  const OPTIONAL = project(`option(DOCS "" OFF)\nif(DOCS AND UNIX)\n${FETCH}endif()`);
  const preset = { name: 'docs', cacheVariables: { DOCS: { type: 'BOOL', value: 'ON' } } };
  const PRESET = {
    ...OPTIONAL,
    'CMakePresets.json': { configurePresets: [preset], workflowPresets: [{ name: 'w', steps: [{ name: 'docs' }] }] },
  };

  test.each(
    [
      ['a module', project('include(Deps)', { 'cmake/Deps.cmake': FETCH })],
      ['a find module', project('find_package(fmt)', { 'cmake/Findfmt.cmake': FETCH })],
      [
        'a path in a variable',
        project('set(D ${CMAKE_CURRENT_LIST_DIR}/x)\ninclude("${D}/d.cmake")', { 'x/d.cmake': FETCH }),
      ],
      [
        'a function that is called',
        project('function(get url)\nfile(DOWNLOAD ${url} f)\nendfunction()\nget(https://example.test/f)'),
      ],
      ['a template', project('configure_file(CMakeLists.txt.in g/CMakeLists.txt)', { 'CMakeLists.txt.in': FETCH })],
      ['curl', project('execute_process(COMMAND curl -O https://example.test/f)')],
      ['the other branch', project(`option(SYSTEM "" OFF)\nif(SYSTEM)\nelse()\n${FETCH}endif()`)],
      ['an option that the code sets', project(`option(A "")\nset(A ON)\nif(A)\n${FETCH}endif()`)],
      ['CRLF', { 'CMakeLists.txt': `\ufeff${FETCH.replaceAll(' ', ' # a note\r\n')}` }],
      ['an option that is given', OPTIONAL, 'cmake -B build -DDOCS:BOOL=ON'],
      [
        'a dependency provider',
        project('', {
          'p.cmake': `macro(provide)\n${FETCH}endmacro()\ncmake_language(SET_DEPENDENCY_PROVIDER provide)`,
        }),
        'cmake -B b -DCMAKE_PROJECT_TOP_LEVEL_INCLUDES=p.cmake',
      ],
      ['an initial cache', project('', { 'c.cmake': FETCH }), 'cmake -B b -C c.cmake'],
      ['a preset', PRESET, 'cmake --preset docs'],
      ['a workflow', PRESET, 'cmake --workflow --preset w'],
      ['from the build folder', project(FETCH), 'mkdir b && cd b && cmake -G Ninja ..'],
      ['through cmake -E', project(FETCH), 'cmake -E chdir b cmake -E env A=1 cmake ..'],
      ['a script', { 'get.cmake': 'file(DOWNLOAD https://example.test/f f)' }, 'cmake -P get.cmake'],
      ['vcpkg', project('', { 'vcpkg.json': {} }), 'cmake -B b --toolchain vcpkg/scripts/buildsystems/vcpkg.cmake'],
      ['Conan', project(''), 'cmake -B b -DCMAKE_PROJECT_TOP_LEVEL_INCLUDES=conan_provider.cmake'],
    ].map(([name, files, command]) => ({ name, files, command })),
  )('$name is', ({ files, command }) => {
    expect(installs(files, command)).toBe(true);
  });

  test.each(
    [
      ['comments and strings', project(`# ${FETCH}#[=[\n]]${FETCH}]=]\nmessage("\\"\n${FETCH}")`)],
      ['an option that is off', OPTIONAL],
      ['a function that is not called', project(`macro(get)\n${FETCH}endmacro()`)],
      ['a file that is not included', project('', { 'cmake/Deps.cmake': FETCH })],
      ['a local archive', project('FetchContent_Declare(a URL ${CMAKE_SOURCE_DIR}/a.tgz)')],
      ['an option that is taken away', project(`option(A "" ON)\nif(A)\n${FETCH}endif()`), 'cmake -B b -D A=OFF'],
      ['a disconnected configure', project(FETCH), 'cmake -B b -DFETCHCONTENT_FULLY_DISCONNECTED=ON'],
      ['a build', project(FETCH), 'cmake --build . && cmake --version && cmake -E true'],
    ].map(([name, files, command]) => ({ name, files, command })),
  )('$name is not', ({ files, command }) => {
    expect(installs(files, command)).toBe(false);
  });
});
