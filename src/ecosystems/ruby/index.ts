import { findFile } from '../../files/search.ts';
import type { Ecosystem } from '../ecosystem.ts';

const find: Ecosystem['find'] = (tree, directory) => {
  const file = findFile(tree, directory, ['Gemfile']);
  return file === undefined ? undefined : { file, manager: 'bundler' };
};

export const ruby: Ecosystem = {
  rank: 80,
  managers: ['bundler'],
  marker: 'Gemfile',
  find,
  detect: ({ directory }, tree) =>
    find(tree, directory) && {
      project: { manager: 'bundler', root: directory, registryGroups: ['rubygems'] },
      commands: { install: { command: 'bundle install', directory } },
      notices: [],
    },
  commands: { open: () => ({ effectsOf: () => undefined }) },
};
