import { posix } from 'node:path';
import { sharedReading } from '../../files/metered.ts';
import { memoize } from '../../files/remember.ts';
import { findFile } from '../../files/search.ts';
import type { Tree } from '../../files/tree.ts';
import { elementsAt, xmlTextAt } from '../../files/xml.ts';
import { quote } from '../../text/shell-quote.ts';
import { missingWrapperFiles, starterOf, unresolvedNotices } from '../common/jvm/project.ts';
import type { DetectedProject, Detection, DetectionRequest } from '../project.ts';
import { MVN } from './calls.ts';
import { dependenciesWithin, type Pom, pluginsNamed, type Reactor, reactorOf, valueAt } from './pom.ts';

export const WRAPPER_SETTINGS = '.mvn/wrapper/maven-wrapper.properties';

export function find(tree: Tree, directory: string): DetectedProject | undefined {
  const file = findFile(tree, directory, ['pom.xml']);
  return file === undefined ? undefined : { file, manager: 'maven' };
}

export function detect(request: DetectionRequest, given: Tree): Detection | undefined {
  const tree = sharedReading(given);
  const { directory } = request;
  const reactor = reactorOf(tree, directory);
  if (reactor === undefined) return undefined;
  const { root, poms } = reactor;
  const file = posix.join(directory, 'pom.xml');
  const path = quote(posix.relative(`/${root}`, `/${directory}`));
  // A module is built with those that it needs. One that only a profile adds cannot be picked that way.
  const choice = directory === root ? '' : poms.some((pom) => pom.file === file) ? ` -pl ${path} -am` : ` -f ${path}`;
  const run = (goals: string, modules = choice): { command: string; directory: string } => ({
    command: `${starterOf(MVN, tree, root)} -B${modules} ${goals}`,
    directory: root,
  });

  const { resolvesLate, needsJars } = traitsOf(reactor);
  return {
    project: {
      manager: 'maven',
      root,
      registryGroups: ['maven'],
      buildRunsScripts: true,
      downloadsWhileBuilding: true,
    },
    commands: {
      install: resolvesLate ? run('validate', ' -N') : run('dependency:resolve'),
      build: run('-DskipTests package'),
      test: run(needsJars ? 'clean package' : 'test'),
    },
    notices: [
      ...missingWrapperFiles(MVN, tree, root, [WRAPPER_SETTINGS]),
      ...(resolvesLate
        ? unresolvedNotices(request, 'some are made by the build, so Maven resolves them only then')
        : []),
    ],
  };
}

const traitsOf = memoize(({ poms, all }: Reactor) => {
  const artifacts = new Set(all.map((pom) => valueAt(pom, pom.xml, 'artifactId')));
  const inner = all.flatMap((pom) => dependenciesWithin(pom, artifacts));
  // `dependency:resolve` would look in the registry for what the build itself makes or installs, and so may a
  // module's plugins in any phase.
  const resolvesLate = inner.length > 0 || poms.some(installsFiles);
  // `test` gives a module only the classes of another, and `package` twice over breaks plugins that rewrite the jar.
  const needsJars = inner.length > 0 && (inner.some((one) => xmlTextAt(one, 'classifier')) || poms.some(usesJars));
  return { resolvesLate, needsJars };
}, new WeakMap());

function installsFiles({ xml }: Pom): boolean {
  const goals = pluginsNamed(xml, /^maven-install-plugin$/).flatMap((plugin) =>
    elementsAt(plugin, 'executions', 'execution', 'goals', 'goal'),
  );
  return goals.some(({ text }) => text === 'install-file');
}

function usesJars({ xml }: Pom): boolean {
  const rewrites = pluginsNamed(xml, /^(?:maven-(?:shade|dependency)|moditect-maven)-plugin$/).length > 0;
  return rewrites || xmlTextAt(xml, 'packaging') === 'maven-plugin';
}
