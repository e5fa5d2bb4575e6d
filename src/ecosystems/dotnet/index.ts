import { findFile } from '../../files/search.ts';
import type { Ecosystem } from '../ecosystem.ts';
import { readme } from './readme.ts';

const find: Ecosystem['find'] = (tree, directory) => {
  const file = findFile(tree, directory, ['global.json']);
  return file === undefined ? undefined : { file, manager: 'dotnet' };
};

export const dotnet: Ecosystem = {
  rank: 100,
  managers: ['dotnet'],
  marker: 'global.json',
  find,
  detect: ({ directory }, tree) =>
    find(tree, directory) && {
      project: { manager: 'dotnet', root: directory, registryGroups: ['nuget'] },
      commands: {
        install: { command: 'dotnet restore', directory },
        build: { command: 'dotnet build', directory },
        test: { command: 'dotnet test', directory },
      },
      notices: [],
    },
  commands: { open: () => ({ effectsOf: () => undefined }) },
  readme,
};
