import { findFile } from '../../files/search.ts';
import { buildToolCommands } from '../common/jvm/tasks.ts';
import type { Ecosystem } from '../ecosystem.ts';
import { MVN } from './calls.ts';
import { readme } from './readme.ts';

const find: Ecosystem['find'] = (tree, directory) => {
  const file = findFile(tree, directory, ['pom.xml']);
  return file === undefined ? undefined : { file, manager: 'maven' };
};

export const maven: Ecosystem = {
  rank: 60,
  managers: ['maven'],
  marker: 'pom.xml',
  find,
  detect: ({ directory }, tree) =>
    find(tree, directory) && {
      project: { manager: 'maven', root: directory, registryGroups: ['maven'] },
      commands: {
        install: { command: 'mvn dependency:resolve', directory },
        build: { command: 'mvn compile', directory },
        test: { command: 'mvn test', directory },
      },
      notices: [],
    },
  commands: buildToolCommands(MVN),
  readme,
};
