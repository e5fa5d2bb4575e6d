import { findFile } from '../../files/search.ts';
import type { Ecosystem } from '../ecosystem.ts';
import { readme } from './readme.ts';

const find: Ecosystem['find'] = (tree, directory) => {
  const file = findFile(tree, directory, ['mix.exs']);
  return file === undefined ? undefined : { file, manager: 'mix' };
};

export const elixir: Ecosystem = {
  rank: 110,
  managers: ['mix'],
  marker: 'mix.exs',
  find,
  detect: ({ directory }, tree) =>
    find(tree, directory) && {
      project: { manager: 'mix', root: directory, registryGroups: [] },
      commands: {
        install: { command: 'mix deps.get', directory },
        build: { command: 'mix compile', directory },
        test: { command: 'mix test', directory },
      },
      notices: [],
    },
  commands: { open: () => ({ effectsOf: () => undefined }) },
  readme,
};
