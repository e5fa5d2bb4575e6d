import { findFile } from '../../files/search.ts';
import { buildToolCommands } from '../common/jvm/tasks.ts';
import type { Ecosystem } from '../ecosystem.ts';
import { GRADLE } from './calls.ts';
import { readme } from './readme.ts';

const find: Ecosystem['find'] = (tree, directory) => {
  const file = findFile(tree, directory, ['build.gradle']);
  return file === undefined ? undefined : { file, manager: 'gradle' };
};

export const gradle: Ecosystem = {
  rank: 70,
  managers: ['gradle'],
  marker: 'build.gradle',
  find,
  detect: ({ directory }, tree) =>
    find(tree, directory) && {
      project: { manager: 'gradle', root: directory, registryGroups: ['maven'] },
      commands: {
        install: { command: 'gradle dependencies', directory },
        build: { command: 'gradle assemble', directory },
        test: { command: 'gradle test', directory },
      },
      notices: [],
    },
  commands: buildToolCommands(GRADLE),
  readme,
};
