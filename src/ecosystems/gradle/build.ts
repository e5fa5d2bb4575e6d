import { posix } from 'node:path';
import { checkCount } from '../../files/limits.ts';
import { ancestry } from '../../files/paths.ts';
import { filesBelow, findFile } from '../../files/search.ts';
import type { Tree } from '../../files/tree.ts';
import { readProperty } from '../common/jvm/java-pins.ts';
import { hasWrapper } from '../common/jvm/project.ts';
import { GRADLE } from './calls.ts';

export const MAX_SCRIPTS = 5000;
export const SETTINGS = ['settings.gradle.kts', 'settings.gradle'];
export const BUILD_FILES = [...SETTINGS, 'build.gradle.kts', 'build.gradle'];
export const WRAPPER_SETTINGS = 'gradle/wrapper/gradle-wrapper.properties';

/** A build script. It is a program, so only what it says in plain words is known. */
export interface Script {
  file: string;
  /** With its comments blanked. */
  lines: string[];
}

/** The folder of the build that holds `directory`: as for Gradle, the nearest with settings. Undefined: it holds none. */
export function buildRoot(tree: Tree, directory: string): string | undefined {
  if (findFile(tree, directory, BUILD_FILES) === undefined) return undefined;
  return (
    ancestry(directory).find((folder) => findFile(tree, folder, SETTINGS) ?? hasWrapper(GRADLE, tree, folder)) ??
    directory
  );
}

/** Whether the build in `root` uses the one in `folder`, as it does those that hold its plugins. */
export function includesBuild(tree: Tree, root: string, folder: string): boolean {
  const file = findFile(tree, root, SETTINGS);
  const included = matchesIn(file ? [readScript(tree, file)] : [], /\bincludeBuild[ (]+["']([^"']+)/g);
  return ['buildSrc', ...included.map(({ value }) => value)].some((path) => posix.join(root, path, '.') === folder);
}

/** The scripts of a build and of those that it includes, the nearest first. */
export function scriptsOf(tree: Tree, root: string): Script[] {
  const files = [...filesBelow(tree, root)].filter((file) => /\.gradle(?:\.kts)?$/.test(file));
  checkCount(files[0] ?? root, files.length, MAX_SCRIPTS, 'build scripts beside it');
  const others = files
    .filter((file) => SETTINGS.includes(posix.basename(file)))
    .map((file) => posix.dirname(file))
    .filter((folder) => folder !== root && !includesBuild(tree, root, folder));
  return files
    .filter((file) => !others.some((folder) => file.startsWith(`${folder}/`)))
    .map((file) => readScript(tree, file));
}

/** What the first group of a global `pattern` captures in scripts, with its place. */
export function matchesIn(scripts: Script[], pattern: RegExp): { value: string; file: string; line: number }[] {
  return scripts.flatMap(({ file, lines }) =>
    lines.flatMap((text, index) =>
      [...text.matchAll(pattern)].map(([all, value = all]) => ({ value, file, line: index + 1 })),
    ),
  );
}

export function distributionUrl(tree: Tree, root: string): string | undefined {
  return hasWrapper(GRADLE, tree, root)
    ? readProperty(tree, posix.join(root, WRAPPER_SETTINGS), 'distributionUrl')
    : undefined;
}

function readScript(tree: Tree, file: string): Script {
  // After white space only, since addresses and globs hold the same signs.
  const text = (tree.read(file) ?? '').replaceAll(/(?<!\S)(?:\/\/[^\n]*|\/\*.*?(?:\*\/|$))/gs, (comment) =>
    comment.replaceAll(/[^\n]+/g, ''),
  );
  return { file, lines: text.split('\n').map((line) => line.slice(0, 1000)) };
}
