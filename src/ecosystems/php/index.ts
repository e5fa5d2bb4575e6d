import { findFile } from '../../files/search.ts';
import type { Ecosystem } from '../ecosystem.ts';

const find: Ecosystem['find'] = (tree, directory) => {
  const file = findFile(tree, directory, ['composer.json']);
  return file === undefined ? undefined : { file, manager: 'composer' };
};

export const php: Ecosystem = {
  rank: 90,
  managers: ['composer'],
  marker: 'composer.json',
  find,
  detect: ({ directory }, tree) =>
    find(tree, directory) && {
      project: { manager: 'composer', root: directory, registryGroups: ['packagist'] },
      commands: { install: { command: 'composer install', directory } },
      notices: [],
    },
  commands: { open: () => ({ effectsOf: () => undefined }) },
};
