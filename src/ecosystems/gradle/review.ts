import { posix } from 'node:path';
import { filesBelow } from '../../files/search.ts';
import type { Inspector } from '../common/inspection.ts';
import { hasWrapper, wrapperJar } from '../common/jvm/project.ts';
import { isMovingVersion, wrapperCode } from '../common/jvm/review.ts';
import { hostLabel } from '../common/origins.ts';
import { distributionUrl, includesBuild, matchesIn, scriptsOf, WRAPPER_SETTINGS } from './build.ts';
import { GRADLE } from './calls.ts';
import { MIRROR } from './init-script.ts';

const PLUGIN = /\b(?:id|alias|kotlin|classpath|apply plugin:|apply from:)[ (]+["']?((?<=["'])[^"'\s]+|libs\.[\w.]+)/g;
const COORDINATES = /["']([\w.-]+:[\w.-]+:[^"':$]+)["']/g;
const REPOSITORY =
  /\b(?:url|setUrl|maven)[ =(]+(?:uri\()?["'](https?:\/\/[^"'\s]+\/(?:[^"'\s]*(?:maven|repo|m2|release|snapshot)[^"'\s]*)|https:\/\/jitpack\.io)/g;

export const inspectGradle: Inspector = async ({ tree, project: { root }, runner }) => {
  const scripts = scriptsOf(tree, root);
  const at = (name: string): string => posix.join(root, name);
  const wrapper = at(WRAPPER_SETTINGS);
  const folders = [...new Set(scripts.map(({ file }) => posix.dirname(file)))];
  const included = [...new Set([at('buildSrc'), ...folders])].filter(
    (folder) => tree.kind(folder) && includesBuild(tree, root, folder),
  );
  // Gradle's own plugins have no dot in their names.
  const plugins = matchesIn(scripts, PLUGIN).filter(({ value }) => value.includes('.'));
  const addresses = [
    distributionUrl(tree, root),
    ...matchesIn(scripts, REPOSITORY).map(({ value }) => value),
    ...matchesIn(scripts, /\bgoogle\(\)/g).map(() => 'https://dl.google.com'),
  ];
  return {
    manifests: scripts.map(({ file }) => ({ file, summary: 'a build script' })),
    workspaces: folders.filter((folder) => folder !== root),
    lockfile: undefined,
    configFiles: [wrapper, at('gradle.properties')],
    otherInputs: [
      wrapperJar(wrapper),
      ...['gradle/libs.versions.toml', 'gradle/verification-metadata.xml'].map(at),
      ...folders.map((folder) => posix.join(folder, 'gradle.lockfile')),
      ...included.flatMap((folder) => [...filesBelow(tree, posix.join(folder, 'src/main'))]),
    ],
    packages: matchesIn(scripts, COORDINATES).flatMap(({ value, ...place }) => {
      const [group, artifact, version = ''] = value.split(':');
      return isMovingVersion(version)
        ? { name: `${group}:${artifact}`, version, source: 'registry', pinned: false, ...place }
        : [];
    }),
    scripts: [],
    alwaysRun: [
      ...(hasWrapper(GRADLE, tree, root) ? wrapperCode(tree, wrapper) : []),
      ...scripts.map(({ file }) => ({ what: `the build script ${file}`, file, path: file })),
      ...included.map((folder) => ({ what: `the code in ${folder}, whose sources were not read`, file: folder })),
      ...new Map(
        plugins.map(({ value, ...place }) => [value, { what: `the Gradle plugin ${value}`, ...place }]),
      ).values(),
    ],
    hosts: [...new Set(['maven', ...addresses.flatMap((url) => hostLabel(url, 'maven', [runner.env[MIRROR]]) ?? [])])],
    gaps: [
      { code: 'manifest-dynamic', declarers: "Gradle's build scripts" },
      {
        code: 'archives-not-opened',
        archives: "Gradle's plugins and the dependencies",
        effect: 'Plugins and annotation processors run in any step, with the registry open.',
      },
    ],
  };
};
