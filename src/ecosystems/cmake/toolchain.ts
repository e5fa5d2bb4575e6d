import { posix } from 'node:path';
import { decodeText } from '../../files/text.ts';
import type { Tree } from '../../files/tree.ts';
import { valueAt } from '../../files/values.ts';
import { semver } from '../../process/libraries.ts';
import { C_TOOLS } from '../common/native-code.ts';
import type { Pin, Toolchain } from '../toolchain.ts';
import { LISTS, MAX_FILE_BYTES } from './configure.ts';
import { readPresets } from './presets.ts';
import { parseStatements } from './syntax.ts';

/** The first CMake that reads each version of the presets' format, from 1 on. */
const READS_PRESETS = ['3.19', '3.20', '3.21', '3.23', '3.24', '3.25', '3.27', '3.28', '3.30', '3.31'];

export const cmakeToolchain: Toolchain = {
  name: 'cmake',
  title: 'CMake',
  neededBy: ['cmake'],
  program: 'cmake',
  brings: new RegExp(`^(?:ctest|cpack|${C_TOOLS})$`),
  setUpWith: 'lukka/get-cmake',
  pins: (tree, directory) => [...leastVersion(tree, directory), ...presetsVersion(tree, directory)],
  // CMake 4 refuses many projects that were written for 3, and their dependencies.
  usual: (range) => (semver.intersects(range, '3') ? '3' : '*'),
  official: { id: 'aqua:Kitware/CMake', hosts: [] },
  condaForge: { id: 'conda:cmake' },
};

function leastVersion(tree: Tree, directory: string): Pin[] {
  const file = posix.join(directory, LISTS);
  const bytes = tree.readBytes(file, MAX_FILE_BYTES);
  const statements = bytes ? parseStatements(file, decodeText(bytes)) : [];
  const { args = [], line } = statements.find(({ name }) => name === 'cmake_minimum_required') ?? {};
  // The end of `3.15...3.28` chooses policies, and excludes no version.
  return atLeast(/^\d+\.\d+(?:\.\d+)?/.exec(args[1] ?? '')?.[0], { file, line });
}

function presetsVersion(tree: Tree, directory: string): Pin[] {
  const presets = readPresets(tree, directory);
  const [file] = presets.files;
  if (file === undefined) return [];
  const numbers = ['major', 'minor', 'patch'].map((key) => valueAt(presets.top, 'cmakeMinimumRequired', key));
  const stated = numbers.filter((number) => typeof number === 'number').join('.');
  return [stated, READS_PRESETS[Number(valueAt(presets.top, 'version')) - 1]].flatMap((one) => atLeast(one, { file }));
}

function atLeast(written: string | undefined, place: Pin['place']): Pin[] {
  const version = written && semver.coerce(written)?.version;
  return written && version ? [{ written: `${written} or later`, range: `>=${version}`, place }] : [];
}
