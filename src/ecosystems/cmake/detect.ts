import { posix } from 'node:path';
import type { Tree } from '../../files/tree.ts';
import { textAt } from '../../files/values.ts';
import { quote } from '../../text/shell-quote.ts';
import type { Detection, DetectionRequest } from '../project.ts';
import { type Reached, readConfigure } from './configure.ts';
import { activeDownloads } from './downloads.ts';
import { explainDownloads, testsOff, unusedManifests, unusedPresets } from './notices.ts';
import { choosePreset, definitionsOf, fieldOf, type Preset, type Presets, readPresets } from './presets.ts';
import { hasLists, rootOf } from './project.ts';

export function detect(request: DetectionRequest, tree: Tree): Detection | undefined {
  const { directory, allow, steps } = request;
  if (!hasLists(tree, directory)) return undefined;
  const root = rootOf(tree, directory);
  const presets = readPresets(tree, root);
  const preset = choosePreset(presets);
  const definitions = preset ? definitionsOf(preset) : {};
  const configure = readConfigure(tree, root, definitions);
  const downloads = activeDownloads(tree, configure, definitions);
  const lines = commandLines(tree, root, presets, preset, configure.statements);

  // A step does what it needs of the steps that will not run.
  const installs =
    allow.includes('install') && (steps?.some(({ action, run }) => action === 'install' && !run) ?? true);
  const isConfigured = downloads.length > 0 && installs;
  const build = isConfigured ? lines.build : `${lines.configure} && ${lines.build}`;
  const builds = allow.includes('build') && (steps?.some(({ action }) => action === 'build') ?? true);
  const isBuilt = builds && (downloads.length === 0 || allow.includes('install'));
  const tests = configure.statements.filter(addsTest);
  const commands: Detection['commands'] = {
    ...(downloads.length > 0 && { install: { command: lines.configure, directory: root } }),
    build: { command: build, directory: root },
    ...(mayHaveTests(configure.statements) && {
      test: { command: isBuilt ? lines.test : `${build} && ${lines.test}`, directory: root },
    }),
  };
  const notices = [
    ...explainDownloads(downloads),
    ...(steps
      ? []
      : [...unusedManifests(tree, root, downloads), ...testsOff(tests), ...unusedPresets(presets, preset)]),
  ];
  return { project: { manager: 'cmake', root, registryGroups: [] }, commands, notices };
}

function commandLines(
  tree: Tree,
  root: string,
  presets: Presets,
  preset: Preset | undefined,
  statements: Reached[],
): Record<'configure' | 'build' | 'test', string> {
  const [building, testing] = (['build', 'test'] as const).map((kind) => {
    const fitting = presets.usable(kind).filter((one) => preset && fieldOf(one, 'configurePreset') === preset.name);
    return fitting.find(({ name }) => name === preset?.name) ?? fitting[0];
  });
  const chosen = preset ? `--preset ${quote(preset.name)}` : '-S .';
  if (preset && fieldOf(preset, 'binaryDir') && building && (testing || !mayHaveTests(statements))) {
    return {
      configure: `cmake ${chosen}`,
      build: `cmake --build --preset ${quote(building.name)}`,
      test: `ctest --preset ${quote(testing?.name ?? '')} --output-on-failure`,
    };
  }
  const folder = tree.kind(posix.join(root, 'build')) ? 'cmake-build' : 'build';
  const config = preset && textAt(fieldOf(preset, 'generator'))?.includes('Multi-Config') ? ' -C Debug' : '';
  return {
    configure: `cmake ${chosen} -B ${folder}`,
    build: `cmake --build ${folder}`,
    // --test-dir is newer than many projects' CMake.
    test: buildsTestsOnDemand(statements)
      ? `cmake --build ${folder} --target check`
      : `cd ${folder} && ctest${config} --output-on-failure`,
  };
}

/** Code that is not seen may add them. Where there are none after all, ctest says so. */
function mayHaveTests(statements: Reached[]): boolean {
  return statements.some(
    (one) => addsTest(one) || one.name === 'enable_testing' || (one.name === 'include' && one.args[0] === 'CTest'),
  );
}

function addsTest({ name }: Reached): boolean {
  return /^(?:add_test|gtest_add_tests|\w+_discover_tests)$/.test(name);
}

/** Tests that a plain build leaves out would fail as not run, unless a `check` target builds them first. */
function buildsTestsOnDemand(statements: Reached[]): boolean {
  const active = statements.filter(({ offBy }) => !offBy);
  return (
    active.some(({ args }) => args.includes('EXCLUDE_FROM_ALL')) &&
    active.some(
      ({ name, args }) => name === 'add_custom_target' && args[0] === 'check' && /ctest/i.test(args.join(' ')),
    )
  );
}
