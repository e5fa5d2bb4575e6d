import { posix } from 'node:path';
import { MAX_SETTINGS_BYTES } from '../../files/limits.ts';
import { sharedReading } from '../../files/metered.ts';
import { memoize } from '../../files/remember.ts';
import { filesBelow, findFile } from '../../files/search.ts';
import type { Tree } from '../../files/tree.ts';
import { quote } from '../../text/shell-quote.ts';
import { liesInSources, missingWrapperFiles, starterOf, unresolvedNotices, wrapperJar } from '../common/jvm/project.ts';
import type { DetectedProject, Detection, DetectionRequest, FoundProject } from '../project.ts';
import {
  BUILD_FILES,
  buildRoot,
  distributionUrl,
  includesBuild,
  matchesIn,
  scriptsOf,
  WRAPPER_SETTINGS,
} from './build.ts';
import { GRADLE } from './calls.ts';

/** Gradle's own host, and those that it redirects to. */
const DISTRIBUTION_HOSTS = [
  'services.gradle.org',
  'downloads.gradle.org',
  'github.com',
  'release-assets.githubusercontent.com',
];
const TEST_SOURCE = /(?:^|\/)(?:src\/\w*Test|tests?)\/.*\.(?:java|kt|groovy|scala|clj)$/;

export function find(tree: Tree, directory: string): DetectedProject | undefined {
  const file = findFile(tree, directory, BUILD_FILES);
  return file === undefined ? undefined : { file, manager: 'gradle' };
}

export function detect(request: DetectionRequest, given: Tree): Detection | undefined {
  const tree = sharedReading(given);
  const { directory } = request;
  const root = buildRoot(tree, directory);
  if (root === undefined) return undefined;
  const choice = directory === root ? '' : ` -p ${quote(posix.relative(`/${root}`, `/${directory}`))}`;
  const run = (task: string): { command: string; directory: string } => ({
    command: `${starterOf(GRADLE, tree, root)}${choice} ${task}`,
    directory: root,
  });
  const { hasPlugins, isMultiplatform } = traitsOf(tree)(root);

  const commands: Detection['commands'] = { install: run('dependencies') };
  // Only plugins bring these tasks. Kotlin Multiplatform has one for each target, and none named `test`.
  if (hasPlugins) commands.build = run('assemble');
  if (hasPlugins && hasTests(given, directory)) commands.test = run(isMultiplatform ? 'check' : 'test');
  const isOfficial = /^https?:\/\/(?:services|downloads)\.gradle\.org\//.test(distributionUrl(tree, root) ?? '');
  return {
    project: {
      manager: 'gradle',
      root,
      registryGroups: ['maven'],
      installHosts: isOfficial ? DISTRIBUTION_HOSTS : undefined,
      buildRunsScripts: true,
      downloadsWhileBuilding: true,
    },
    commands,
    notices: [
      ...missingWrapperFiles(GRADLE, tree, root, [WRAPPER_SETTINGS, wrapperJar(WRAPPER_SETTINGS)]),
      ...unresolvedNotices(request, 'Gradle fails on a missing one only when a task needs it'),
    ],
  };
}

const traitsOf = memoize(
  (tree: Tree) =>
    memoize((root: string) => {
      const scripts = scriptsOf(tree, root);
      const says = (pattern: RegExp): boolean => matchesIn(scripts, pattern).length > 0;
      return { hasPlugins: says(/\bplugins\b|\bapply\b/g), isMultiplatform: says(/\bkotlin[.("]*multiplatform/gi) };
    }),
  new WeakMap(),
);

function hasTests(tree: Tree, directory: string): boolean {
  const start = directory === '.' ? 0 : directory.length;
  for (const file of filesBelow(tree, directory)) if (TEST_SOURCE.test(file.slice(start))) return true;
  return false;
}

export function isPartOf(others: FoundProject[], tree: Tree, directory: string): boolean {
  // A subproject goes with its build.
  const root = buildRoot(tree, directory) ?? directory;
  const serves = ({ manager, directory: folder }: FoundProject): boolean =>
    manager === 'gradle' ? includesBuild(tree, folder, root) : manager === 'maven' && folder === root;
  return isAppShell(tree, root) || others.some(serves) || liesInSources(others, root);
}

/** The Android side of an app that is written with another framework. */
function isAppShell(tree: Tree, root: string): boolean {
  const parent = posix.dirname(root);
  if (posix.basename(root) !== 'android') return false;
  const manifest = tree.readBytes(posix.join(parent, 'package.json'), MAX_SETTINGS_BYTES)?.toString() ?? '';
  return (
    /"(?:react-native|expo|@capacitor\/\w+)"/.test(manifest) || findFile(tree, parent, ['pubspec.yaml']) !== undefined
  );
}
