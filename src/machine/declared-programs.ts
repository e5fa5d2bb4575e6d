import { posix } from 'node:path';
import { listedTools } from '../ecosystems/common/version-files.ts';
import { MAX_SETTINGS_BYTES } from '../files/limits.ts';
import { ancestry } from '../files/paths.ts';
import type { Tree } from '../files/tree.ts';
import type { Need } from './needs.ts';

/** Lists of system packages. Firstrun installs none of them, but a program that one names is no surprise. */
const PACKAGE_LISTS = ['Brewfile', 'Aptfile', 'apt.txt', 'devbox.json', 'flake.nix', 'shell.nix', 'environment.yml'];

/** The programs that a repository says it needs: by name, and by the toolchains that bring them. */
export interface DeclaredPrograms {
  names: string[];
  patterns: RegExp[];
}

export function declaredPrograms(tree: Tree, folders: string[], needs: Need[], managers: string[]): DeclaredPrograms {
  const packages = [...new Set(folders.flatMap(ancestry))]
    .flatMap((folder) => PACKAGE_LISTS.map((name) => posix.join(folder, name)))
    .map((file) => tree.readBytes(file, MAX_SETTINGS_BYTES)?.toString() ?? '')
    .flatMap((text) => text.replaceAll(/#.*/g, '').match(/\w[\w+-]*/g) ?? []);
  const listed = folders.flatMap((folder) => listedTools(tree, folder)).map(({ name }) => name.replace(/.*[:/]/, ''));
  return {
    names: [...new Set([...managers, ...needs.map(({ toolchain }) => toolchain.program), ...listed, ...packages])],
    patterns: needs.flatMap(({ toolchain }) => toolchain.brings ?? []),
  };
}
