import { posix } from 'node:path';
import { findFile } from '../../files/search.ts';
import type { Tree } from '../../files/tree.ts';
import { semver } from '../../process/libraries.ts';
import { levelPin, readLevel, sdkmanPin } from '../common/jvm/java-pins.ts';
import { hasWrapper } from '../common/jvm/project.ts';
import { java, suppliedHome, WITH_OWN_JDK } from '../common/jvm/toolchain.ts';
import { listedTools } from '../common/version-files.ts';
import type { Pin, Toolchain, ToolPackage } from '../toolchain.ts';
import { BUILD_FILES, buildRoot, distributionUrl, matchesIn, scriptsOf, WRAPPER_SETTINGS } from './build.ts';
import { GRADLE } from './calls.ts';

/** Names the JDK that was supplied for a build's toolchain alone. */
export const TOOLCHAIN_HOME = 'FIRSTRUN_TOOLCHAIN_JDK';

/** The first Gradle that runs on each Java, from Gradle's compatibility matrix. */
const FIRST_GRADLE = new Map([
  [9, '4.3'],
  [10, '4.7'],
  [11, '5.0'],
  [12, '5.4'],
  [13, '6.0'],
  [14, '6.3'],
  [15, '6.7'],
  [16, '7.0'],
  [17, '7.3'],
  [18, '7.5'],
  [19, '7.6'],
  [20, '8.3'],
  [21, '8.5'],
  [22, '8.8'],
  [23, '8.10'],
  [24, '8.14'],
  [25, '9.1'],
  [26, '9.4'],
]);
const TOOLCHAIN = /\b(?:JavaLanguageVersion\.of|jvmToolchain)\( *["']?([1-9]\d?)\b/g;
const LEVEL =
  /\b(?:(?:source|target)Compatibility|options\.release)[ =]*(?:\.set\()?(?:JavaVersion\.VERSION_|["'])?([\d._]+)/g;

export const javaForGradle: Toolchain = {
  ...java,
  neededBy: ['gradle'],
  projectPins(tree, directory) {
    const { runtime, toolchain, level } = readPins(tree, directory);
    const own = toolchain ?? level;
    if (runtime === undefined || own === undefined) return runtime ? [runtime] : [];
    // Where no one JDK does both, a toolchain gets a second. Without one, Gradle's limit is often only on paper.
    return agree(own, runtime) ? [own, runtime] : [toolchain ? runtime : own];
  },
};

/** For a build whose toolchain is a Java on which its Gradle does not run. */
export const secondJava: Toolchain = {
  ...java,
  name: 'java-toolchain',
  aliases: [],
  neededBy: ['gradle'],
  pins: undefined,
  isNeededIn(tree, directory) {
    const { runtime, toolchain } = readPins(tree, directory);
    return runtime !== undefined && toolchain !== undefined && !agree(toolchain, runtime);
  },
  projectPins: (tree, directory) => [readPins(tree, directory).toolchain ?? []].flat(),
  official: offPath(java.official),
  condaForge: offPath(java.condaForge),
  variables: ({ prefix }) => ({ [TOOLCHAIN_HOME]: suppliedHome(prefix) }),
};

export const gradleToolchain: Toolchain = {
  name: 'gradle',
  title: 'Gradle',
  neededBy: ['gradle'],
  program: 'gradle',
  setUpWith: 'gradle/actions/setup-gradle',
  isNeededIn(tree, directory) {
    const root = buildRoot(tree, directory);
    return root !== undefined && !hasWrapper(GRADLE, tree, root);
  },
  projectPins: (tree, directory) => sdkmanPin(tree, directory, 'gradle'),
  series: 1,
  official: { id: 'aqua:gradle/gradle-distributions', hosts: ['services.gradle.org', 'downloads.gradle.org'] },
  condaForge: { id: 'conda:gradle', finish: WITH_OWN_JDK },
};

/** The Java that Gradle itself needs, the one that the build compiles with, and the one that it compiles for. */
function readPins(tree: Tree, directory: string): Partial<Record<'runtime' | 'toolchain' | 'level', Pin>> {
  const root = buildRoot(tree, directory);
  if (root === undefined) return {};
  const scripts = scriptsOf(tree, root);
  const [toolchain] = matchesIn(scripts, TOOLCHAIN).map(({ value, ...place }) => ({
    written: value,
    range: value,
    place,
    key: 'the toolchain',
  }));
  const [highest] = matchesIn(scripts, LEVEL)
    .map(({ value, ...place }) => ({ level: readLevel(value) ?? 0, place }))
    .sort((a, b) => b.level - a.level);
  const level = highest?.level ? levelPin(highest.level, highest.place, 'the compatibility') : undefined;
  return { runtime: runtimePin(tree, root), toolchain, level };
}

function runtimePin(tree: Tree, root: string): Pin {
  const wrapped = /gradle-(\d+\.\d+)/.exec(posix.basename(distributionUrl(tree, root) ?? ''))?.[1];
  const [{ written, place } = {}] = [
    ...(wrapped ? [{ written: wrapped, place: { file: posix.join(root, WRAPPER_SETTINGS) } }] : []),
    ...listedTools(tree, root).filter(({ name }) => name === 'gradle'),
    ...sdkmanPin(tree, root, 'gradle'),
  ];
  const version = semver.coerce(written);
  // Where no version is named, a newcomer installs today's Gradle.
  if (version === null || place === undefined) {
    const file = findFile(tree, root, BUILD_FILES) ?? root;
    return { written: '17 or later', range: '>=17', place: { file }, key: 'a current Gradle' };
  }
  const least = version.major >= 9 ? 17 : 8;
  const tooNew = [...FIRST_GRADLE].find(([, first]) => semver.lt(version, `${first}.0`))?.[0];
  return {
    written: tooNew ? `${least} to ${tooNew - 1}` : `${least} or later`,
    range: tooNew ? `>=${least} <${tooNew}` : `>=${least}`,
    place,
    key: `Gradle ${written}`,
  };
}

function agree(one: Pin, other: Pin): boolean {
  return semver.intersects(one.range ?? '*', other.range ?? '*');
}

/** Its `java` must not be the one that starts Gradle. */
function offPath<Package extends ToolPackage>(source: Package): Package {
  return { ...source, finish: `${source.finish}\nfind bin -type l ! -name javac -delete` };
}
