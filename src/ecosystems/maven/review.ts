import { posix } from 'node:path';
import { elementsAt, readXml, type XmlElement, xmlTextAt } from '../../files/xml.ts';
import type { Gap } from '../../report/gaps.ts';
import { quote } from '../../text/shell-quote.ts';
import type { AlwaysRun, Inspector, InstallScript, LockedPackage } from '../common/inspection.ts';
import { hasWrapper, wrapperJar } from '../common/jvm/project.ts';
import { readProperty } from '../common/jvm/java-pins.ts';
import { isMovingVersion, wrapperCode } from '../common/jvm/review.ts';
import { hostLabel } from '../common/origins.ts';
import { MVN } from './calls.ts';
import { WRAPPER_SETTINGS } from './detect.ts';
import { lineage, type Pom, reactorOf, valueAt, withProfiles } from './pom.ts';
import { runnerMirrors } from './runner.ts';

const NOT_OPENED: Gap = {
  code: 'archives-not-opened',
  archives: "Maven's plugins and the dependencies",
  effect: 'Plugins and annotation processors run in any step, with the registry open.',
};
const NOT_RESOLVED: Gap = {
  code: 'lockfile-missing',
  effect: 'what the dependencies and plugins depend on in turn is not listed',
};

export const inspectMaven: Inspector = async ({ tree, project: { root }, runner }) => {
  const modules = reactorOf(tree, root)?.all ?? [];
  const poms = [...new Map(modules.flatMap(lineage).map((pom) => [pom.file, pom])).values()];
  // Throws what is wrong with a POM that could not be read.
  for (const { file, xml } of poms) if (xml === undefined) readXml(tree, file);
  const own = new Set(poms.map((pom) => valueAt(pom, pom.xml, 'artifactId')));
  const isForeign = (pom: Pom, element: XmlElement): boolean => !own.has(valueAt(pom, element, 'artifactId'));
  const at = (name: string): string => posix.join(root, name);
  const wrapper = at(WRAPPER_SETTINGS);
  const extensions: Pom = {
    file: at('.mvn/extensions.xml'),
    xml: readXml(tree, at('.mvn/extensions.xml')),
    parent: undefined,
  };

  const parents = poms.flatMap((pom) =>
    pom.parent ? [] : elementsAt(pom.xml, 'parent').map((one) => nameOf(pom, one)),
  );
  const addresses = [
    readProperty(tree, wrapper, 'distributionUrl'),
    ...poms.flatMap((pom) =>
      [
        ...inSections(pom, 'repositories', 'repository'),
        ...inSections(pom, 'pluginRepositories', 'pluginRepository'),
      ].map((repository) => valueAt(pom, repository, 'url')),
    ),
  ];
  const mirrors = runnerMirrors(runner.env).map(({ url }) => url);
  return {
    manifests: poms.map((pom) => ({
      file: pom.file,
      summary: `${valueAt(pom, pom.xml, 'artifactId') ?? 'unnamed'}, ${inSections(pom, 'dependencies', 'dependency').length} dependencies`,
    })),
    workspaces: modules.slice(1).map(({ file }) => posix.dirname(file)),
    lockfile: undefined,
    configFiles: [
      wrapper,
      ...['maven.config', 'jvm.config', 'extensions.xml', 'settings.xml'].map((name) => at(`.mvn/${name}`)),
    ],
    otherInputs: [wrapperJar(wrapper)],
    packages: poms.flatMap((pom) =>
      [
        ...elementsAt(pom.xml, 'parent'),
        ...inSections(pom, 'dependencies', 'dependency'),
        ...inSections(pom, 'dependencyManagement', 'dependencies', 'dependency'),
        ...pluginsOf(pom),
      ]
        .filter((element) => isForeign(pom, element))
        .flatMap((element) => movingPackage(pom, element)),
    ),
    scripts: poms.flatMap((pom) => pluginsOf(pom).flatMap((plugin) => executionsOf(pom, plugin))),
    alwaysRun: [
      ...(hasWrapper(MVN, tree, root) ? wrapperCode(tree, wrapper) : []),
      ...elementsAt(extensions.xml, 'extension').map((element) => extension(extensions, element)),
      ...poms.flatMap((pom) =>
        [
          ...inSections(pom, 'build', 'extensions', 'extension'),
          ...pluginsOf(pom).filter((plugin) => xmlTextAt(plugin, 'extensions') === 'true'),
        ].map((element) => extension(pom, element)),
      ),
    ],
    hosts: [...new Set(['maven', ...addresses.flatMap((url) => hostLabel(url, 'maven', mirrors) ?? [])])],
    gaps: [NOT_OPENED, NOT_RESOLVED, ...inherited([...new Set(parents)])],
  };
};

function inSections({ xml }: Pom, ...names: string[]): XmlElement[] {
  return withProfiles(xml).flatMap((section) => elementsAt(section, ...names));
}

function pluginsOf(pom: Pom): XmlElement[] {
  return [
    ...inSections(pom, 'build', 'plugins', 'plugin'),
    ...inSections(pom, 'build', 'pluginManagement', 'plugins', 'plugin'),
  ];
}

function nameOf(pom: Pom, element: XmlElement): string {
  return `${valueAt(pom, element, 'groupId') ?? 'org.apache.maven.plugins'}:${valueAt(pom, element, 'artifactId')}`;
}

/** A release never changes in a Maven repository, so only the others are listed. */
function movingPackage(pom: Pom, element: XmlElement): LockedPackage[] {
  const version = valueAt(pom, element, 'version') ?? '';
  const place = { file: pom.file, line: element.line };
  return isMovingVersion(version)
    ? [{ name: nameOf(pom, element), version, source: 'registry', pinned: false, ...place }]
    : [];
}

/** The goals that a POM adds to the lifecycle. Where one starts a program, its command line is read as a script's. */
function executionsOf(pom: Pom, plugin: XmlElement): InstallScript[] {
  return elementsAt(plugin, 'executions', 'execution').flatMap((execution) => {
    const goals = elementsAt(execution, 'goals', 'goal').map(({ text }) => text);
    const phase = valueAt(pom, execution, 'phase');
    if (goals.length === 0 || /^(?:none|(?:site-)?deploy)$/.test(phase ?? '')) return [];
    const commands = [execution, plugin]
      .flatMap((section) => elementsAt(section, 'configuration'))
      .flatMap((one) => commandsIn(pom, one));
    return {
      package: nameOf(pom, plugin),
      version: valueAt(pom, plugin, 'version') ?? 'inherited',
      event: `${goals.join(', ')}${phase ? ` in ${phase}` : ''}`,
      command: commands.join('\n') || null,
      directory: commands.length > 0 ? posix.dirname(pom.file) : undefined,
      file: pom.file,
      line: execution.line,
    };
  });
}

/** Those of the Exec plugin, and Ant's `exec` tasks. */
function commandsIn(pom: Pom, configuration: XmlElement): string[] {
  const word = (text = ''): string => quote(text.replace(/^\$\{(?:project\.)?basedir\}/, '.'));
  const program = valueAt(pom, configuration, 'executable');
  const args = elementsAt(configuration, 'arguments', 'argument').map((argument) => word(valueAt(pom, argument)));
  const tasks = [...elementsAt(configuration, 'target', 'exec'), ...elementsAt(configuration, 'tasks', 'exec')];
  return [
    ...(program ? [[word(program), ...args, valueAt(pom, configuration, 'commandlineArgs') ?? '']] : []),
    ...tasks.map((task) => [
      word(task.attributes.executable),
      ...elementsAt(task, 'arg').map(({ attributes }) => attributes.line ?? word(attributes.value)),
    ]),
  ].map((words) => words.join(' ').trim());
}

function extension(pom: Pom, element: XmlElement): AlwaysRun {
  return { what: `the Maven extension ${nameOf(pom, element)}`, file: pom.file, line: element.line };
}

function inherited(packages: string[]): Gap[] {
  const gap = { packages, more: 0, question: 'parent POMs add plugins', cause: 'they are not in the repository' };
  return packages.length > 0 ? [{ code: 'packages-not-read', ...gap }] : [];
}
