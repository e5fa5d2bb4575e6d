import { findFile } from '../../files/search.ts';
import type { Ecosystem } from '../ecosystem.ts';
import { readme } from './readme.ts';

const find: Ecosystem['find'] = (tree, directory) => {
  const file = findFile(tree, directory, ['CMakeLists.txt']);
  return file === undefined ? undefined : { file, manager: 'cmake' };
};

export const cmake: Ecosystem = {
  rank: 120,
  managers: ['cmake'],
  marker: 'CMakeLists.txt',
  find,
  detect: ({ directory }, tree) =>
    find(tree, directory) && {
      project: { manager: 'cmake', root: directory, registryGroups: [] },
      commands: { build: { command: 'cmake -B build && cmake --build build', directory } },
      notices: [],
    },
  commands: { open: () => ({ effectsOf: () => undefined }) },
  readme,
};
