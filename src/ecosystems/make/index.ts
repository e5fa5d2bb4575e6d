import { findFile } from '../../files/search.ts';
import type { Ecosystem } from '../ecosystem.ts';
import { commands } from './calls.ts';
import { readme } from './readme.ts';

const find: Ecosystem['find'] = (tree, directory) => {
  const file = findFile(tree, directory, ['Makefile']);
  return file === undefined ? undefined : { file, manager: 'make' };
};

export const make: Ecosystem = {
  rank: 130,
  managers: ['make'],
  marker: 'Makefile',
  find,
  detect: ({ directory }, tree) =>
    find(tree, directory) && {
      project: { manager: 'make', root: directory, registryGroups: [] },
      commands: { build: { command: 'make', directory } },
      notices: [],
    },
  commands,
  readme,
};
